import { list, message, type Value } from '@/core/messages/message'
import type { Board } from '../board'
import { isHidden, nameOf } from '../colours'
import { isFinished, lockOn, type Move, type State } from '../rules'

const colourName = (layer: string): Value => message(isHidden(layer) ? 'sort.hidden' : `sort.${nameOf(layer)}`)

export function describeLock(board: Board, state: State, tube: number): Value | undefined {
  const { lockCount, lockColour } = lockOn(board, state, tube) ?? {}
  if (lockColour) return message('sort.lockColour', { colour: colourName(lockColour) })
  return lockCount ? message('sort.lockCount', { count: lockCount }) : undefined
}

/** For a screen reader. */
export function describeTube(board: Board, state: State, tube: number): Value {
  const [number, layers = ''] = [tube + 1, state[tube]]
  if (isFinished(board, layers)) return message('sort.finished', { number, colour: colourName(layers.charAt(0)) })
  const count = (board.tubes[tube]?.capacity ?? 0) - layers.length
  return list('sentences', [
    layers
      ? message('sort.holds', { number, layers: list('commas', [...layers].reverse().map(colourName)) })
      : message('sort.empty', { number }),
    count > 0 && message('sort.room', { count }),
    describeLock(board, state, tube),
  ])
}

export function describeMove(board: Board, before: State, after: State, { from, to }: Move): Value {
  const opened = [...after.keys()].filter((tube) => lockOn(board, before, tube) && !lockOn(board, after, tube))
  return list('sentences', [
    describeTube(board, after, to),
    describeTube(board, after, from),
    ...opened.map((tube) => message('sort.opened', { number: tube + 1 })),
  ])
}
