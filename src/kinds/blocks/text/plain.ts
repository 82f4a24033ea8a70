import { type Cell, minus, ORIGIN } from '@/core/grid'
import { InputError } from '@/core/text/input-error'
import type { Line } from '@/core/text/table'
import { WALL } from '../../shared/sliding/rows'
import { boundsOfParts, shiftParts } from '../../shared/sliding/transform'
import { type Board, boardSchema, type Metric } from '../board'
import { boardOf, type Layout, layoutOf, type Part } from '../layout'

// Puzzlewright's own text form, which can hold any board. A wall is `x` here, because `#` starts a comment.
const HEADER = /^(blocks|pieces) (\d+)\s*[x×]\s*(\d+)(?: at (\d+),\s*(\d+))?$/i
const SETTING = /^([a-z]+)\s*:\s*(.*)$/i

export interface PlainBlock {
  /** `pieces` is a copied selection, which lay at `corner`. */
  readonly holds: 'blocks' | 'pieces'
  readonly corner: Cell
  readonly board: Board
  readonly lineCount: number
}

export function writeBoard(board: Board): string {
  return write(board, `blocks ${board.rows[0]?.length}x${board.rows.length}`)
}

export function writeParts(layout: Layout, parts: readonly Part[]): string {
  const box = boundsOfParts(parts)
  const { width, height } = box
  const moved = shiftParts(parts, minus(ORIGIN, box))
  const board = boardOf({ width, height, parts: moved, target: layout.target, metric: 'slide' })
  return write(board, `pieces ${width}x${height} at ${box.x + 1},${box.y + 1}`)
}

function write({ rows, horizontal, vertical, goal, metric }: Board, header: string): string {
  const lines = [
    header,
    ...rows.map((row) => row.replaceAll(WALL, 'x')),
    horizontal && `horizontal: ${horizontal}`,
    vertical && `vertical: ${vertical}`,
    goal && `goal: ${goal.piece} to ${goal.x + 1},${goal.y + 1}`,
    metric && `metric: ${metric}`,
  ]
  return `${lines.filter(Boolean).join('\n')}\n`
}

/** Reads the block that starts at `lines[index]`, if one does. */
export function readPlainBlock(lines: readonly Line[], index: number, metric?: Metric): PlainBlock | undefined {
  const header = HEADER.exec(lines[index]?.text ?? '')
  if (!header) return undefined
  const line = lines[index]?.number
  const [width, height] = [Number(header[2]), Number(header[3])]
  const rows = lines.slice(index + 1, index + 1 + height)
  const uneven = rows.find((row) => row.text.length !== width)
  if (uneven)
    throw new InputError(`This row should have ${width} cells, as line ${line} says.`, { line: uneven.number })
  if (rows.length < height)
    throw new InputError(`The board should have ${height} rows, but has ${rows.length}.`, { line })

  const fields: Record<string, unknown> = {
    metric,
    rows: rows.map((row) => row.text.replaceAll('x', WALL).replaceAll('o', '.')),
  }
  const cells = rows.map((row) => row.text).join('')
  let end = index + 1 + height
  for (let setting = SETTING.exec(lines[end]?.text ?? ''); setting; setting = SETTING.exec(lines[++end]?.text ?? '')) {
    const [, name = '', value = ''] = setting
    fields[name.toLowerCase()] = readSetting(name.toLowerCase(), value, cells, lines[end]?.number)
  }
  const parsed = boardSchema.safeParse(fields)
  if (!parsed.success) throw new InputError(parsed.error.issues[0]?.message ?? '', { line })
  return {
    holds: /blocks/i.test(header[1] ?? '') ? 'blocks' : 'pieces',
    corner: { x: Number(header[4] ?? 1) - 1, y: Number(header[5] ?? 1) - 1 },
    board: boardOf(layoutOf(parsed.data)),
    lineCount: end - index,
  }
}

function readSetting(name: string, value: string, cells: string, line: number | undefined): unknown {
  const fail = (reason: string): never => {
    throw new InputError(reason, { line })
  }
  const onBoard = (letters: string): string => {
    const stray = [...letters].find((letter) => !cells.includes(letter))
    return stray ? fail(`The board has no piece ${stray}.`) : letters
  }
  if (name === 'metric') return value.toLowerCase()
  if (name === 'horizontal' || name === 'vertical') return onBoard(value.replace(/[\s,]/g, ''))
  if (name !== 'goal')
    fail(`"${name}" is not a setting. Use horizontal, vertical, goal or metric, or start a note with #.`)
  const [, piece, column, row] = /^(\S) to (-?\d+),\s*(-?\d+)$/i.exec(value) ?? []
  if (!piece) return fail('Write the goal as a piece, a column and a row, like "goal: A to 5,3".')
  return { piece: onBoard(piece), x: Number(column) - 1, y: Number(row) - 1 }
}
