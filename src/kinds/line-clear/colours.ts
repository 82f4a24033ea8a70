import { memoize } from '@/core/memo'
import { HUES } from '../shared/polyomino/hues'
import { drawnShape, pieceOf } from '../shared/polyomino/piece'
import type { Shape } from '../shared/polyomino/shape'
import { TETROMINOES } from '../shared/polyomino/stock'
import { turnsOf } from './queue'

/** The tetrominoes have the colours that players know. */
const USUAL: Readonly<Record<string, number>> = { I: 7, O: 1, T: 4, L: 8, J: 9, S: 11, Z: 3 }
const FIRST_MARK = 'a'.charCodeAt(0)

/** The same however a shape is turned. */
export function familyOf(shape: Shape): string {
  return (
    turnsOf(shape)
      .map(({ key }) => key)
      .sort()[0] ?? shape.key
  )
}

const usualByFamily = new Map(
  Object.entries(TETROMINOES.shapes).map(([letter, rows]) => [familyOf(drawnShape(pieceOf(rows))), USUAL[letter]]),
)

/** The letter that a shape's cells have on the board, which stands for its colour. */
export const markOf: (shape: Shape) => string = memoize((shape: Shape) => {
  const family = familyOf(shape)
  const mixed = [...family].reduce((sum, symbol) => (sum * 31 + symbol.charCodeAt(0)) % 997, 0)
  return String.fromCharCode(FIRST_MARK + (usualByFamily.get(family) ?? mixed % HUES))
})

export const colourOf = (mark: string): number => mark.charCodeAt(0) - FIRST_MARK
