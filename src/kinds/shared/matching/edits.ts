import { type Cell, cellKey, drawRows, isInside, type Size } from '@/core/grid'
import {
  allCells,
  type Board,
  blockerAt,
  fixedAt,
  HOLE,
  jellyAt,
  LETTERS,
  MAX_BLOCKER_LAYERS,
  MAX_JELLY_LAYERS,
  markAt,
  PLAIN,
  sizeOf,
} from './board'

interface Contents {
  readonly mark: string
  readonly jelly: number
}

const EMPTY: Contents = { mark: PLAIN, jelly: 0 }

function contentsAt(board: Board, cell: Cell): Contents {
  return isInside(cell, sizeOf(board)) ? { mark: markAt(board, cell), jelly: jellyAt(board, cell) } : EMPTY
}

function redrawn({ jelly: _old, ...board }: Board, size: Size, contents: (cell: Cell) => Contents): Board {
  const jelly = drawRows(size, (cell) => String((contents(cell).mark !== HOLE && contents(cell).jelly) || PLAIN))
  const hasJelly = jelly.some((row) => /\d/.test(row))
  return { ...board, rows: drawRows(size, (cell) => contents(cell).mark), ...(hasJelly && { jelly }) }
}

/** The first cell decides whether the whole stroke adds a layer or clears. `isErasing` always clears. */
export function painted(
  board: Board,
  tool: string,
  cells: readonly [Cell, ...Cell[]],
  colour: number,
  isErasing: boolean,
): Board {
  const [first] = cells
  const next = (layers: number, most: number): number => (isErasing ? 0 : (layers + 1) % (most + 1))
  const change = (cell: Cell): Contents => {
    const old = contentsAt(board, cell)
    const marked = (mark: string | false | undefined, isOfTool: unknown): Contents => ({
      ...old,
      mark: mark || (isOfTool ? PLAIN : old.mark),
    })
    if (tool === 'erase') return EMPTY
    if (tool === 'shape') return marked(!isErasing && markAt(board, first) !== HOLE && HOLE, old.mark === HOLE)
    if (old.mark === HOLE) return old
    if (tool === 'jelly') return { ...old, jelly: next(jellyAt(board, first), MAX_JELLY_LAYERS) }
    if (tool === 'gem')
      return marked(!isErasing && fixedAt(board, first) !== colour && LETTERS[colour - 1], fixedAt(board, cell))
    const layers = next(blockerAt(board, first), MAX_BLOCKER_LAYERS)
    return marked(layers > 0 && String(layers), blockerAt(board, cell))
  }
  const touched = new Set(cells.map(cellKey))
  return redrawn(board, sizeOf(board), (cell) => (touched.has(cellKey(cell)) ? change(cell) : contentsAt(board, cell)))
}

export function resized(board: Board, size: Size): Board {
  return redrawn(board, size, (cell) => contentsAt(board, cell))
}

export function cleared(board: Board): Board {
  return redrawn(board, sizeOf(board), () => EMPTY)
}

/** Copies the left half onto the right. */
export function symmetric(board: Board): Board {
  const size = sizeOf(board)
  return redrawn(board, size, ({ x, y }) => contentsAt(board, { x: Math.min(x, size.width - 1 - x), y }))
}

/** Fixed gems and goals of the colours that go are removed with them. */
export function withColours(board: Board, colours: number): Board {
  const kept = redrawn(board, sizeOf(board), (cell) => ({
    ...contentsAt(board, cell),
    ...(fixedAt(board, cell) > colours && { mark: PLAIN }),
  }))
  return { ...kept, colours, goals: { ...board.goals, collect: board.goals.collect.slice(0, colours) } }
}

export function countPainted(board: Board): number {
  return allCells(board).filter((cell) => markAt(board, cell) !== PLAIN || jellyAt(board, cell)).length
}
