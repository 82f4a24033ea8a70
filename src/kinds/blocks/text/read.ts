import type { NamedBoard, ReadOptions } from '@/core/kind'
import { InputError } from '@/core/text/input-error'
import { contentLines, type Line, readTable, type TableRow } from '@/core/text/table'
import { type Board, METRICS, type Metric } from '../board'
import { FORMS, readCells } from './community'
import { readPlainBlock } from './plain'

const SEPARATORS = /[\s,;|"']+/

/** Every board in a text: a table with a `board` column, or any mix of one-line boards, grids and plain blocks. */
export function readBoards(text: string, options: ReadOptions): NamedBoard<Board>[] {
  const metric = METRICS.find((candidate) => candidate === options.metric)
  const table = readTable(text, 'board')
  const found = table ? table.flatMap((row) => readRow(row, metric)) : readLines(contentLines(text), metric)
  return found.map(({ name, board, isNamed }, index) => ({ name: isNamed ? name : `${name} ${index + 1}`, board }))
}

interface Found extends NamedBoard<Board> {
  readonly isNamed?: boolean
}

function readRow({ line, cells }: TableRow, metric: Metric | undefined): Found[] {
  const filled = [...cells.values()].filter(Boolean)
  const [only = ''] = filled
  if (filled.length <= 1 && !only.split(SEPARATORS).some(looksLikeBoard)) return []
  // Spreadsheets put an apostrophe before a cell that starts with @.
  const written = cells.get('board')?.replace(/^'|\s/g, '')
  if (!written) throw new InputError('This row has nothing in its board column.', { line })
  const found = readCells(written, line, metric)
  const name = cells.get('name')?.replace(/\s+/g, ' ')
  return [name ? { ...found, name, isNamed: true } : found]
}

function readLines(lines: readonly Line[], metric: Metric | undefined): Found[] {
  const found: Found[] = []
  for (let index = 0, line = lines[0]; line; line = lines[index]) {
    const block = readPlainBlock(lines, index)
    const grid = block ? undefined : readGrid(lines, index)
    if (block) found.push({ name: 'Level', board: block.board })
    else
      for (const cells of grid ? [grid.join('')] : boardsOnLine(line)) found.push(readCells(cells, line.number, metric))
    index += block?.lineCount ?? grid?.length ?? 1
  }
  return found
}

function boardsOnLine({ text }: Line): string[] {
  const words = text.split(SEPARATORS).filter(Boolean)
  const [before = '', middle = '', after = ''] = words
  const isNumber = (word: string): boolean => /^-?[\d.]+$/.test(word)
  // In `moves board states` the middle is a board, however badly it is damaged.
  if (words.length >= 3 && isNumber(before) && isNumber(after) && middle.length > 9) return [middle]
  if (
    words.length === 2 &&
    isNumber(before) &&
    /^[A-Zox.@]+$/.test(middle) &&
    /(.)\1/.test(middle) &&
    middle.length > 9
  )
    return [middle]
  const spelledOut = words.length > 16 && words.every((word) => word.length === 1)
  return (spelledOut ? [words.join('')] : words).filter(looksLikeBoard)
}

/** Boards repeat each letter from cell to cell, which words, links and numbers rarely do. */
function looksLikeBoard(word: string): boolean {
  if (word.length < 12 || !/[a-z]/i.test(word)) return false
  if (/^[A-Z0-9ox.@]+$/.test(word) && [20, 36].includes(word.length)) return true
  const symbols = [...word]
  const repeats = symbols.filter((symbol, at) => [1, 4, 6].some((back) => symbols[at - back] === symbol)).length
  return repeats >= word.length / 3 && !/[a-np-wyz]{3}.*[A-Z]|[A-Z].*[a-np-wyz]{3}|[-=_*~/]{2}/.test(word)
}

/** The cells of a line that could be one row of a grid, written together or apart. */
function gridRow(line: Line | undefined): string | undefined {
  const words = line?.text.split(SEPARATORS).filter(Boolean) ?? []
  const row = words.length === 1 || words.every((word) => word.length === 1) ? words.join('') : ''
  const isTitle = words.length === 1 && /^[A-Z][a-z]+\d*$/.test(row) && /[a-np-wyz]/.test(row)
  return /^[A-Za-z0-9.@]{2,11}$/.test(row) && !isTitle ? row : undefined
}

/** "HARDER" is as wide as the grid below it. It is a title if it joins no piece there, and leaves a row over. */
function isCapitalTitle(lines: readonly Line[], index: number, [first = '', second = '', ...rest]: string[]): boolean {
  if (/[ox.@]/.test(first) || [...first].some((letter, at) => letter === second[at])) return false
  let rows = 0
  while (gridRow(lines[index + rows])?.length === first.length) rows++
  return rows % (rest.length + 2) !== 0
}

/** The rows of the grid that starts at `lines[index]`, if one does. */
function readGrid(lines: readonly Line[], index: number): string[] | undefined {
  const rows = Array.from({ length: 7 }, (_, offset) => gridRow(lines[index + offset]))
  const [first, second] = rows
  if (!first) return undefined
  const gridFrom = (start: number): string[] | undefined => {
    const form = FORMS.find(({ width }) => width === rows[start]?.length)
    const grid = rows
      .slice(start, start + (form?.height ?? 0))
      .filter((row): row is string => row?.length === form?.width)
    return grid.length === form?.height ? grid : undefined
  }
  const grid = gridFrom(0)
  if (grid) return gridFrom(1) && isCapitalTitle(lines, index, grid) ? undefined : grid

  const line = lines[index]?.number
  const form = FORMS.find(({ width }) => width === first.length)
  // Alone, or just above a whole grid, a short word is a title or a number, unless it has the marks of a row.
  const hasMarksOfRow = form !== undefined && /^[A-Zox.@]+$/.test(first) && /[ox.@]/.test(first)
  if ((!second || gridFrom(1)) && !hasMarksOfRow) return undefined
  if (!form) {
    throw new InputError(
      `This grid is ${first.length} cells wide. Rush Hour is 6×6 and Klotski is 4×5; start any other board with a line like "blocks 7x7".`,
      { line },
    )
  }
  const good = rows.findIndex((row) => row?.length !== form.width)
  const reason = `The ${form.name} grid that starts on line ${line} needs ${form.height} rows of ${form.width} letters, but has only ${good}.`
  throw new InputError(reason, { line: lines[index + good]?.number ?? line })
}
