import type { Random } from '@/core/random'
import { type Board, emptyTube, layersOf, type Style } from './board'
import { type Colour, colourOf, isHidden } from './colours'

/** A full tube of each colour, and then the spare ones. */
export function sortedBoard(style: Style, colours: readonly Colour[], capacity: number, spares: number): Board {
  const full = colours.map((colour) => ({ capacity, layers: colour.repeat(capacity) }))
  return { style, tubes: [...full, ...Array.from({ length: spares }, () => emptyTube(capacity))] }
}

/** Puts these colours in the places of the board's layers. A hidden place stays hidden. */
export function refilled(board: Board, colours: readonly string[]): Board {
  let next = 0
  const refill = (layer: string): string => {
    const colour = colourOf(colours[next++] ?? layer)
    return isHidden(layer) ? colour.toLowerCase() : colour
  }
  return { ...board, tubes: board.tubes.map((tube) => ({ ...tube, layers: [...tube.layers].map(refill).join('') })) }
}

export const shuffled = (board: Board, random: Random): Board => refilled(board, random.shuffled(layersOf(board)))

/** All but the top one. */
export const hiddenBelowTop = (layers: string): string =>
  layers.slice(0, -1).toLowerCase() + layers.slice(-1).toUpperCase()
