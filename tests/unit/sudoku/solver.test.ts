import { describe, expect, test } from 'vitest'
import { Random } from '@/core/random'
import { boardOf, emptyDigits, filledCells, givensOf, withDigit } from '@/kinds/sudoku/board'
import { madeUnique } from '@/kinds/sudoku/generator'
import { partOf } from '@/kinds/sudoku/geometry'
import { sudoku } from '@/kinds/sudoku/kind'
import { advance } from '@/kinds/sudoku/solver/logic'
import { Sheet } from '@/kinds/sudoku/solver/sheet'
import { TURNS, turned } from '@/kinds/sudoku/transform'
import { hasReferenceData, referenceRows } from '../../support/reference'
import { BUDGET, boardFrom, naiveSolutions, proveSudoku } from '../../support/sudoku'

const answersOf = (set) => referenceRows(`sudoku/${set}.answers.txt`).map(([line]) => line.split(':'))

describe.runIf(hasReferenceData)('reference data', () => {
  test.each(['easy50', 'top95', 'hardest375', '17clue-sample', 'counts43'])('%s', (set) => {
    for (const [cells, count, answer] of answersOf(set)) {
      const board = boardFrom(cells)
      const { type, insight } = proveSudoku(board, { isBrief: true })
      expect([type, insight.solutions]).toEqual([count === '0' ? 'unsolvable' : 'solved', Math.min(2, Number(count))])
      expect(sudoku.count(board, BUDGET)).toEqual({ of: 'solutions', total: Number(count), complete: true })
      if (answer) expect(insight.answer).toBe(answer)
    }
  })

  test('no technique ever rules out the right digit', () => {
    const used = new Set()
    for (const [cells, , solved] of [...answersOf('top95'), ...answersOf('hardest375').slice(0, 25)]) {
      const [sheet, answer] = [new Sheet(givensOf(boardFrom(cells))), givensOf(boardFrom(solved))]
      while (sheet.digits.includes(0)) {
        const { deductions, entry } = advance(sheet, answer)
        for (const { name } of [...deductions, entry]) used.add(name)
        sheet.enter(entry.cell, entry.digit)
        expect(
          answer.every((digit, cell) => sheet.digits[cell] === digit || sheet.candidates[cell] & (1 << (digit - 1))),
        ).toBe(true)
      }
    }
    expect([...used]).toEqual(
      expect.arrayContaining([
        'locked candidates',
        'naked pair',
        'hidden triple',
        'X-wing',
        'swordfish',
        'XY-wing',
        'XYZ-wing',
        'X-chain',
        'trial and error',
      ]),
    )
  }, 60_000)
})

test.each([
  [4, 0.3],
  [6, 0.4],
  [9, 0.5],
])(
  'agrees with a naive solver on random boards of size %i',
  (size, share) => {
    const random = new Random(`naive ${size}`)
    const met = new Set()
    for (let round = 0; round < 120; round++) {
      const givens = madeUnique(emptyDigits(size), random).answer.map((digit) => (random.next() < share ? digit : 0))
      if (round % 3 === 0) givens[random.below(givens.length)] = 1 + random.below(size)
      const [board, all] = [boardOf(givens), naiveSolutions(givens)]
      const { insight } = proveSudoku(board)
      met.add(insight.solutions)
      expect([insight.solutions, sudoku.count(board, BUDGET).total]).toEqual([Math.min(2, all.length), all.length])
      expect(insight.marks?.ambiguous ?? []).toEqual(
        [...givens.keys()].filter((cell) => all.some((each) => each[cell] !== all[0][cell])),
      )
      const isSpare = (cell) => all.length === 1 && naiveSolutions(withDigit(givens, [cell], 0)).length === 1
      if (size < 9)
        expect(sudoku.idleParts(board, [], BUDGET)).toEqual(
          filledCells(givens)
            .filter(isSpare)
            .map((cell) => partOf(cell, size)),
        )
    }
    expect(met.size).toBe(3)
  },
  60_000,
)

test('clashing givens are unsolvable, marked and explained', () => {
  expect(proveSudoku(boardFrom('1..1............'))).toMatchObject({
    type: 'unsolvable',
    insight: {
      solutions: 0,
      marks: { faulty: [0, 3] },
      explanation: expect.stringContaining('more than one 1 in row 1'),
    },
  })
  expect(proveSudoku(boardFrom('123....4........')).insight.explanation).toContain('No digit fits at column 4, row 1')
  expect(proveSudoku(boardFrom('5...............')).type).toBe('invalid')
})

test('a spent budget is unknown, and settles no count', () => {
  const board = sudoku.blank()
  expect(sudoku.solve(board, sudoku.start(board), { nodes: 3 }).type).toBe('unknown')
  expect(sudoku.count(board, { nodes: 500 }).complete).toBe(false)
  expect(sudoku.count(boardOf(emptyDigits(4)), BUDGET).total).toBe(288)
})

test('turning and relabelling keep the canonical form', () => {
  const board = sudoku.generator.generate(2, { size: '9', symmetry: 'none' }, 'turn')
  const other = turned(givensOf(board), TURNS.quarter).map((digit) => digit && 10 - digit)
  expect(sudoku.canonical(boardOf(other))).toBe(sudoku.canonical(board))
})

test.each(['4', '6', '9'])(
  'the generator hits each grade that it offers at size %s',
  (size) => {
    const options = { size, symmetry: 'half' }
    for (let grade = 1; grade <= sudoku.generator.range(options).most; grade++) {
      const hits = (seed) => {
        const board = sudoku.generator.generate(grade, options, seed)
        const pattern = givensOf(board).map(Boolean)
        expect(pattern).toEqual(pattern.toReversed())
        return proveSudoku(board).insight.measures.Grade === grade
      }
      expect([grade, [...'abcdef'].some(hits)]).toEqual([grade, true])
    }
  },
  60_000,
)
