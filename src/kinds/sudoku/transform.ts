import type { Cell } from '@/core/grid'
import { cellAtIndex, indexOfCell } from '@/core/grid'
import { type Digits, sizeOf } from './board'

/** Where a cell's digit comes from, given the index of the last row. */
type Turn = (place: Cell, last: number) => Cell

export const TURNS = {
  none: (place) => place,
  quarter: ({ x, y }, last) => ({ x: y, y: last - x }),
  half: ({ x, y }, last) => ({ x: last - x, y: last - y }),
  mirror: ({ x, y }, last) => ({ x: last - x, y }),
  flip: ({ x, y }, last) => ({ x, y: last - y }),
  diagonal: ({ x, y }) => ({ x: y, y: x }),
} satisfies Record<string, Turn>

export function sourceOf(cell: number, size: number, turn: Turn): number {
  return indexOfCell(turn(cellAtIndex(cell, size), size - 1), size)
}

export function turned(digits: Digits, turn: Turn): Digits {
  return digits.map((_, cell) => digits[sourceOf(cell, sizeOf(digits), turn)] ?? 0)
}

/** The boxes of a 6×6 board are wider than they are high, so a quarter turn would make it another puzzle. */
export function hasSquareBoxes(digits: Digits): boolean {
  return sizeOf(digits) !== 6
}

export function canonicalForm(digits: Digits): string {
  const bases = hasSquareBoxes(digits) ? [digits, turned(digits, TURNS.diagonal)] : [digits]
  const forms = bases.flatMap((base) =>
    [TURNS.none, TURNS.half, TURNS.mirror, TURNS.flip].map((turn) => {
      const form = turned(base, turn)
      const order = [...new Set([0, ...form])]
      return form.map((digit) => order.indexOf(digit)).join('')
    }),
  )
  return forms.sort()[0] ?? ''
}

/** Keeps the givens that still have a cell, and whose digit the new size has. */
export function resized(digits: Digits, size: number): Digits {
  const before = sizeOf(digits)
  return Array.from({ length: size * size }, (_, cell) => {
    const place = cellAtIndex(cell, size)
    const digit = place.x < before ? (digits[indexOfCell(place, before)] ?? 0) : 0
    return digit > size ? 0 : digit
  })
}
