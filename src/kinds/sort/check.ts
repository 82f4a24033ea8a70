import type { BoardFault } from '@/core/kind'
import { capitalised, plural } from '@/core/text/words'
import { type Board, stockOf, tallestOf } from './board'
import { nameOf } from './colours'

export const unitOf = ({ style }: Board): string => (style === 'ball' ? 'ball' : 'layer')

/** The size of each tubeful that must be finished, the largest first. */
function batchesOf(board: Board): number[] {
  return [...stockOf(board).values()]
    .flatMap(({ total, batch }) => Array<number>(Math.floor(total / batch)).fill(batch))
    .sort((left, right) => right - left)
}

function colourFaults(board: Board): BoardFault[] {
  return [...stockOf(board)].flatMap(([colour, { total, batch }]) => {
    const over = total % batch
    const message = `${capitalised(nameOf(colour))} has ${plural(total, unitOf(board))}, which cannot be sorted into tubes of ${tallestOf(board)}. Remove ${over} or add ${batch - over}.`
    return over > 0 ? [{ message }] : []
  })
}

function roomFaults(board: Board): BoardFault[] {
  const batches = batchesOf(board)
  const holding = (size: number): number => board.tubes.filter(({ capacity }) => capacity >= size).length
  const size = batches.find((batch, before) => holding(batch) <= before)
  if (size === undefined) return []
  const needed = batches.filter((batch) => batch >= size).length
  return [
    {
      message: `The colours need ${plural(needed, 'tube')} with room for ${size} or more, and the board has ${holding(size)}. Add a tube, or make one taller.`,
    },
  ]
}

/** A fault's cell has the tube as its column. */
function lockFaults(board: Board): BoardFault[] {
  const most = batchesOf(board).length
  return board.tubes.flatMap(({ lockCount = 0, lockColour }, tube) => {
    const fault = (wait: string): BoardFault[] => [
      { message: `Tube ${tube + 1} waits for ${wait}. Change its lock.`, cell: { x: tube, y: 0 } },
    ]
    if (lockColour && !stockOf(board).has(lockColour)) return fault(`${nameOf(lockColour)}, which the board lacks`)
    return lockCount > most ? fault(`${plural(lockCount, 'finished tube')}, and the colours fill only ${most}`) : []
  })
}

export function check(board: Board): BoardFault[] {
  if (stockOf(board).size === 0)
    return [{ message: 'The tubes are empty. Paint colours into them, or press R to deal some.' }]
  const faults = colourFaults(board)
  return faults.length > 0 ? faults : [...roomFaults(board), ...lockFaults(board)]
}
