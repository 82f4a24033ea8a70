import type { Slot } from '@/core/art/skin'
import { COLOUR_ONLY, FLAT } from '@/core/art/takes'
import { capitalised } from '@/core/text/words'
import { allCells, type Board, blockerAt, jellyAt, MAX_BLOCKER_LAYERS, MAX_JELLY_LAYERS } from './board'
import type { Game, GameId } from './game'

export const COLOURS = ['red', 'blue', 'yellow', 'green', 'purple', 'orange'] as const

/** Colours count from 1. */
export const gemKey = (id: GameId, colour: number): string => `${id}/${COLOURS[colour - 1]}`
export const floorKey = (id: GameId): string => `${id}/floor`
export const frameKey = (id: GameId): string => `${id}/frame`

/** One layer has the plain key, on which thicker ones fall back. */
export function layerKeys(id: GameId, thing: 'blocker' | 'jelly', layers: number): [string, ...string[]] {
  return layers > 1 ? [`${id}/${thing}-${layers}`, `${id}/${thing}`] : [`${id}/${thing}`]
}

function layerSlots(id: GameId, thing: 'blocker' | 'jelly', most: number, onBoard: readonly number[]): Slot[] {
  return Array.from({ length: most }, (_, below) => {
    const [key, ...fallbacks] = layerKeys(id, thing, below + 1)
    const label = capitalised(thing) + (below > 0 ? `, ${below + 1} layers` : '')
    // Play wears a thick one down through the thinner ones.
    return { key, label, takes: FLAT, fallbacks, isSpare: onBoard.every((layers) => layers <= below) }
  })
}

/** The kind's `own` follow the gems. */
export function slotsOf({ id, names }: Game, board: Board, own: readonly Slot[]): Slot[] {
  const cells = allCells(board)
  return [
    ...names.map((name, at) => ({
      key: gemKey(id, at + 1),
      label: capitalised(name),
      takes: FLAT,
      isSpare: at >= board.colours,
    })),
    ...own,
    ...layerSlots(
      id,
      'blocker',
      MAX_BLOCKER_LAYERS,
      cells.map((cell) => blockerAt(board, cell)),
    ),
    ...layerSlots(
      id,
      'jelly',
      MAX_JELLY_LAYERS,
      cells.map((cell) => jellyAt(board, cell)),
    ),
    { key: floorKey(id), label: 'Floor', takes: FLAT },
    { key: frameKey(id), label: 'Frame', takes: COLOUR_ONLY },
  ]
}
