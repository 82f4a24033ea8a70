import { type Box, type Cell, clamp, sizeOfRows } from '@/core/grid'
import { memoize } from '@/core/memo'
import type { Board } from './board'
import { handSize, queueOf } from './queue'

const MARGIN = 0.35
const GAP = 0.55

/** Squares in a row or a column, each for one piece. */
export interface Rack {
  readonly box: Box
  readonly middles: readonly Cell[]
  readonly side: number
  /** The size of a piece in it. */
  readonly scale: number
}

/** In the board's cells, with the board at the origin. Every screen has this one layout, as gestures depend on it. */
export interface Table {
  readonly view: Box
  readonly hand: Rack
  readonly next: Rack
  /** The middle of the next pieces' heading. */
  readonly heading: Cell
  /** The heading's scale, which grows with the board. */
  readonly unit: number
}

type Layout = Omit<Table, 'view' | 'unit'>

const places = (count: number, at: (middle: number) => Cell): Cell[] =>
  Array.from({ length: count }, (_, index) => at(index + 0.5))

/** The piece waits above the board, and those to come are beside it. */
function wellOf(board: Board, longest: number, unit: number): Layout {
  const { width } = sizeOfRows(board.rows)
  const lane = Math.max(2, ...queueOf(board).flatMap(({ ways }) => ways.map(({ height }) => height)))
  const [side, x, top] = [1.9 * unit, width + GAP, 0.7 * unit]
  return {
    hand: {
      box: { x: 0, y: -0.3 - lane, width, height: lane },
      middles: [{ x: width / 2, y: -0.3 - lane / 2 }],
      side: lane,
      scale: 1,
    },
    next: {
      box: { x, y: -0.1, width: side, height: top + board.preview * side + 0.1 },
      middles: places(board.preview, (at) => ({ x: x + side / 2, y: top + at * side })),
      side,
      scale: (0.82 * side) / longest,
    },
    heading: { x: x + side / 2, y: 0.4 * unit },
  }
}

/** The hand lies under the board, and the pieces to come under that. */
function trayOf(board: Board, longest: number, unit: number): Layout {
  const { width, height } = sizeOfRows(board.rows)
  const [count, side, small, label] = [handSize(board), clamp(width / 3, 2, 4), 1.2 * unit, 1.9 * unit]
  const box = { x: (width - count * side) / 2, y: height + GAP, width: count * side, height: side }
  const across = label + board.preview * small
  const strip = { x: (width - across) / 2, y: box.y + side + 0.2, width: across + 0.1, height: small }
  const y = strip.y + small / 2
  return {
    hand: {
      box,
      middles: places(count, (at) => ({ x: box.x + at * side, y: box.y + side / 2 })),
      side,
      scale: (0.86 * side) / longest,
    },
    next: {
      box: strip,
      middles: places(board.preview, (at) => ({ x: strip.x + label + at * small, y })),
      side: small,
      scale: (0.82 * small) / longest,
    },
    heading: { x: strip.x + label / 2, y },
  }
}

export const tableOf: (board: Board) => Table = memoize((board: Board) => {
  const size = sizeOfRows(board.rows)
  const longest = Math.max(4, ...queueOf(board).flatMap(({ shape }) => [shape.width, shape.height]))
  const unit = Math.max(1, size.width / 9, size.height / 12)
  const layout = (board.mode === 'drop' ? wellOf : trayOf)(board, longest, unit)
  const boxes = [{ x: 0, y: 0, ...size }, layout.hand.box, layout.next.box]
  const [x, y] = [Math.min(...boxes.map(({ x }) => x)) - MARGIN, Math.min(...boxes.map(({ y }) => y)) - MARGIN]
  const right = Math.max(...boxes.map(({ x, width }) => x + width)) + MARGIN
  const bottom = Math.max(...boxes.map(({ y, height }) => y + height)) + MARGIN
  return { ...layout, unit, view: { x, y, width: right - x, height: bottom - y } }
})
