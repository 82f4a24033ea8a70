import { expect, test } from 'vitest'
import { allLevels } from '@/core/project/lookup'
import { readSource } from '@/formats/import'
import { TWO_MOVES } from '../support/fixtures'

const kindsIn = (text) => allLevels(readSource({ path: 'in', text }).project).map(({ kind }) => kind)
const RUSH = TWO_MOVES.rows.join('')
const SUDOKU = '123456789456789123789'.padEnd(81, '.')
const TILES = '1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15'
const nonogram = (rows, between = '', after = '') =>
  `width 2\nheight 2\nrows\n${rows}\n${between}\ncolumns\n2\n1\n${after}`

test.each([
  ['1..4\n.4..\n..2.\n2..3', ['sudoku']],
  ['Small\n1..4.6\n.4..2.\n..2..1\n2..3..\n.1..4.\n......', ['sudoku']],
  [`2024,01,15\n${TILES}\n${TILES.replaceAll(' ', '-')}`, ['tiles', 'tiles']],
  [nonogram('2\n1', '-----', '(c) 2004\nx-source web'), ['nonogram']],
])('each file goes to its own reader: %s', (text, expected) => {
  expect(kindsIn(text)).toEqual(expected)
})

test.each([
  [`${SUDOKU}\n4.00000805E+80`, /line 2: A spreadsheet/],
  [`${SUDOKU}\n${SUDOKU.replaceAll('...', '…')}`, /line 2: This Sudoku has "…"/],
  [`${SUDOKU}\n${SUDOKU.replaceAll('.', '?')}`, /line 2: This Sudoku has "\?"/],
  [`id,puzzle,note\n1,${SUDOKU},a\n2,,b`, /line 3: This row has nothing in its puzzle column/],
  [`${TILES}\nPuzzle 2: 13 5 4 10 9 12`, /line 2: /],
  [nonogram('xx\n1'), /line 4: "xx" is not the length of a run/],
  [
    `name,board,a,b,c,d,e,f,g,h,i\na,${RUSH},1,2,3,4,5,6,7,8,9\nb,${RUSH.slice(1)},1,2,3,4,5,6,7,8,9`,
    /line 3: This board has 35 cells/,
  ],
  [`${RUSH}\n${RUSH.slice(1)}\n${SUDOKU}`, /could be blocks or sudoku/],
])('a broken line is reported by the right reader: %s', (text, message) => {
  expect(() => kindsIn(text)).toThrow(message)
})
