import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DIRECTIONS, plus } from '@/core/grid'
import { COLOUR_COUNT, coloursOf, ownColourOf } from '@/kinds/blocks/colours'
import { layoutOf } from '@/kinds/blocks/layout'
import { partAt, piecesOf } from '@/kinds/shared/sliding/layout'
import { nudged, putDown, withoutParts } from '@/kinds/shared/sliding/operations'
import { LETTERS } from '@/kinds/shared/sliding/rows'

const OPTIONS = { seed: 17, numRuns: 150 }
// So few own colours that neighbours clash all the time.
const ALIKE = LETTERS.filter((letter) => ownColourOf(letter) < 3)

/** Each cell is empty, starts a piece, or joins the piece to its left or above. */
const layouts = (mostSide) =>
  fc
    .record({
      width: fc.integer({ min: 2, max: mostSide }),
      height: fc.integer({ min: 2, max: mostSide }),
      choices: fc.array(fc.nat(3), { minLength: 256, maxLength: 256 }),
      letters: fc.constantFrom(ALIKE, LETTERS).chain((all) => fc.shuffledSubarray([...all], { minLength: all.length })),
    })
    .map(({ width, height, choices, letters }) => {
      const [rows, spare] = [[], [...letters]]
      for (let y = 0; y < height; y++) {
        rows.push('')
        for (let x = 0; x < width; x++) {
          const choice = choices[y * 16 + x]
          rows[y] += (choice === 0 ? spare.pop() : [undefined, rows[y][x - 1], rows[y - 1]?.[x]][choice - 1]) ?? '.'
        }
      }
      return layoutOf({ rows })
    })

const touching = (layout, piece) =>
  new Set(
    piece.cells
      .flatMap((cell) => DIRECTIONS.map((step) => partAt(layout, plus(cell, step))))
      .filter((other) => other && other !== piece),
  )

function expectNoClash(layout) {
  const colours = coloursOf(layout)
  for (const piece of piecesOf(layout)) {
    expect(colours.get(piece.id)).toBeLessThan(COLOUR_COUNT)
    expect([...touching(layout, piece)].map(({ id }) => colours.get(id))).not.toContain(colours.get(piece.id))
  }
}

test('touching pieces never share a colour', () => fc.assert(fc.property(layouts(16), expectNoClash), OPTIONS))

test('a piece that touches every colour still gets one of its own', () => {
  const [above, below] = [LETTERS.slice(0, 16).join(''), LETTERS.slice(16, 32).join('')]
  expectNoClash(layoutOf({ rows: [above, LETTERS[40].repeat(16), below] }))
})

test('up to sixteen pieces all differ, so that no move in play or in the editor makes a clash or a change', () =>
  fc.assert(
    fc.property(layouts(7), fc.constantFrom(...DIRECTIONS), (layout, step) => {
      const pieces = piecesOf(layout)
      fc.pre(pieces.length > 0 && pieces.length <= COLOUR_COUNT)
      expect(new Set(coloursOf(layout).values()).size).toBe(pieces.length)
      const last = pieces.slice(-1)
      const moved = putDown(layout, nudged(layout, last, step) ?? last, last).layout
      expect(coloursOf(moved)).toEqual(coloursOf(layout))
    }),
    OPTIONS,
  ))

test('a piece whose own colour no other piece has keeps it, whatever else is removed', () =>
  fc.assert(
    fc.property(layouts(12), fc.nat(), (layout, at) => {
      const pieces = piecesOf(layout)
      const isAlone = ({ id }) => pieces.filter((other) => ownColourOf(other.id) === ownColourOf(id)).length === 1
      const isCrowded = (piece) => touching(layout, piece).size >= COLOUR_COUNT
      fc.pre(!pieces.some(isCrowded))
      for (const each of [layout, withoutParts(layout, [pieces[at % pieces.length]])])
        for (const { id } of piecesOf(each).filter(isAlone)) expect(coloursOf(each).get(id)).toBe(ownColourOf(id))
    }),
    OPTIONS,
  ))
