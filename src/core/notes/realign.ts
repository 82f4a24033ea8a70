// A release keeps no notes, and a level keeps no record of its turns. So how its cells moved is read from the two boards.
import { z } from 'zod'
import { type Cell, cellsOf, plus, type Size, type Turn, turning } from '../grid'
import { movePins } from './edits'
import type { Note } from './schema'

const lines = z.array(z.string())
/** Every board that can be turned or trimmed is stored as rows of characters. */
const drawnBoard = z.object({ rows: lines.optional(), picture: lines.optional() })

/** The eight ways that a board can lie, the simplest first. */
const TURNS: readonly (readonly Turn[])[] = [
  [],
  ['rotate', 'rotate', 'rotate'],
  ['mirror'],
  ['flip'],
  ['rotate'],
  ['mirror', 'flip'],
  ['rotate', 'mirror'],
  ['rotate', 'flip'],
]

type MoveCell = (cell: Cell) => Cell

interface Drawing extends Size {
  readonly rows: readonly (readonly string[])[]
}

function drawingOf(board: unknown): Drawing {
  const { data } = drawnBoard.safeParse(board)
  const rows = (data?.rows ?? data?.picture ?? []).map((row) => [...row])
  return { rows, width: rows[0]?.length ?? 0, height: rows.length }
}

const signAt = ({ rows }: Drawing, { x, y }: Cell): string => rows[y]?.[x] ?? '.'
const marksOf = (drawing: Drawing): Cell[] => cellsOf(drawing).filter((cell) => signAt(drawing, cell) !== '.')

function turned(size: Size, [turn, ...rest]: readonly Turn[]): { readonly size: Size; readonly move: MoveCell } {
  if (!turn) return { size, move: (cell) => cell }
  const first = turning(size, turn)
  const after = turned(turn === 'rotate' ? { width: size.height, height: size.width } : size, rest)
  return { size: after.size, move: (cell) => after.move(first(cell)) }
}

/** Each place at which the smaller of two boards lies within the larger, with their top-left corners together first. */
function shiftsBetween(from: Size, to: Size): Cell[] {
  const [across, down] = [to.width - from.width, to.height - from.height]
  return cellsOf({ width: Math.abs(across) + 1, height: Math.abs(down) + 1 }).map(({ x, y }) => ({
    x: x * Math.sign(across),
    y: y * Math.sign(down),
  }))
}

/** The turn and shift that lay most of one board's contents on the other's. Nothing for boards that are unalike. */
function alignment(from: Drawing, to: Drawing): MoveCell | undefined {
  const marks = marksOf(from)
  const signs = marks.map((cell) => signAt(from, cell))
  const most = Math.min(marks.length, marksOf(to).length)
  let best: { readonly hits: number; readonly move?: MoveCell } = { hits: most / 2 }
  for (const turns of TURNS) {
    const { size, move } = turned(from, turns)
    const moved = marks.map(move)
    for (const shift of shiftsBetween(size, to)) {
      const hits = moved.filter((cell, at) => signAt(to, plus(cell, shift)) === signs[at]).length
      if (hits > best.hits) best = { hits, move: (cell) => plus(move(cell), shift) }
      if (hits === most) return best.move
    }
  }
  return best.move
}

/** For a board that gives way to another version of itself, which may lie another way round or have another size. */
export function realignPins(notes: Note[], from: unknown, to: unknown): Note[] {
  const move = notes.some(({ cell }) => cell) && alignment(drawingOf(from), drawingOf(to))
  return move ? movePins(notes, move) : notes
}
