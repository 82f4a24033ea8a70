import type { NamedBoard, ReadOptions } from '@/core/kind'
import { InputError } from '@/core/text/input-error'
import { contentLines, type Line, readTable, type TableRow } from '@/core/text/table'
import { type Board, METRICS, type Metric } from '../board'
import { readCells } from './community'
import { readGrid } from './grids'
import { boardsOnLine, looksLikeBoard } from './lines'
import { readPlainBlock } from './plain'

interface Found extends NamedBoard<Board> {
  readonly isNamed?: boolean
}

/** Every board in a text: any mix of one-line boards, grids and plain blocks, and then a table with a `board` column. */
export function readBoards(text: string, options: ReadOptions): NamedBoard<Board>[] {
  const metric = METRICS.find((candidate) => candidate === options.metric)
  const table = readTable(text, 'board')
  const found = readLines(contentLines(table?.before ?? text), metric).concat(
    table?.rows.flatMap((row) => readRow(row, metric)) ?? [],
  )
  return found.map(({ name, board, isNamed }, index) => ({ name: isNamed ? name : `${name} ${index + 1}`, board }))
}

function readRow({ line, cells }: TableRow, metric: Metric | undefined): Found[] {
  const filled = [...cells.values()].filter(Boolean)
  // Spreadsheets put an apostrophe before a cell that starts with @.
  const written = cells.get('board')?.replace(/^'|\s/g, '') ?? ''
  const isWording = filled.length <= 1 || (/[a-np-wyz]/.test(written) && !looksLikeBoard(written))
  if (isWording && !filled.some((cell) => boardsOnLine(cell).length > 0)) return []
  if (!written) throw new InputError('This row has nothing in its board column.', { line })
  const found = readCells(written, line, metric)
  const name = cells.get('name')?.replace(/\s+/g, ' ')
  return [name ? { ...found, name, isNamed: true } : found]
}

function readLines(lines: readonly Line[], metric: Metric | undefined): Found[] {
  const found: Found[] = []
  for (let index = 0, line = lines[0]; line; line = lines[index]) {
    const block = readPlainBlock(lines, index, metric)
    const grid = block ? undefined : readGrid(lines, index)
    if (block) found.push({ name: 'Level', board: block.board })
    else
      for (const cells of grid ? [grid.cells] : boardsOnLine(line.text))
        found.push(readCells(cells, line.number, metric))
    index += block?.lineCount ?? grid?.lineCount ?? 1
  }
  return found
}
