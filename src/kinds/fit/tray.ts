import { type Box, type Cell, cellAtIndex, clamp, type Size, sizeOfRows } from '@/core/grid'
import { memoize } from '@/core/memo'
import { Random } from '@/core/random'
import { drawnShape } from '../shared/polyomino/piece'
import { AS_DRAWN, type Pose } from '../shared/polyomino/shape'
import type { Board } from './board'
import { familiesOf, poseFor } from './model'

const MARGIN = 0.35
const GAP = 0.6
/** A phone's height over width. One layout is used on every screen, because a hint's gesture depends on it. */
const SCREEN_SHAPE = 1.1

export interface Slot {
  readonly piece: number
  readonly middle: Cell
  /** How the piece lies at first. */
  readonly pose: Pose
}

/** In the board's cells, with the board at the origin. */
export interface Table {
  readonly view: Box
  readonly tray: Box
  readonly slots: readonly Slot[]
  readonly slotSide: number
  /** The size of a piece in the tray. */
  readonly scale: number
}

/** The order and poses are seeded by the shapes alone, so they do not reveal how the designer cut the board. */
export const dealOf: (board: Board) => readonly Omit<Slot, 'middle'>[] = memoize((board: Board) => {
  const families = [...familiesOf(board)].sort((left, right) => (left.key < right.key ? -1 : 1))
  const random = new Random(families.map(({ key }) => key).join())
  return random.shuffled(families).flatMap(({ pieces, shapes }) =>
    pieces.map((piece) => {
      const shape = random.pick(shapes)
      return { piece, pose: (shape && poseFor(board, piece, shape)) ?? AS_DRAWN }
    }),
  )
})

export const tableOf: (board: Board) => Table = memoize((board: Board) => {
  const size = sizeOfRows(board.rows)
  const count = Math.max(1, board.pieces.length)
  const longest = Math.max(1, ...board.pieces.map(drawnShape).flatMap(({ width, height }) => [width, height]))
  const scale = clamp((0.8 * Math.sqrt((size.width * size.height) / count)) / longest, 0.3, 0.5)
  const slotSide = Math.max(1.4, longest * scale + 0.35)
  const trays = Array.from({ length: count }, (_, index) => index + 1).flatMap((columns) => {
    const [width, height] = [columns * slotSide, Math.ceil(count / columns) * slotSide]
    return [
      { x: (size.width - width) / 2, y: size.height + GAP, width, height },
      { x: size.width + GAP, y: (size.height - height) / 2, width, height },
    ]
  })
  const cost = (tray: Box): number => {
    const { width, height } = viewAround(size, tray)
    // Among layouts that fit equally well, the one with the fewest empty slots.
    return Math.max(width * SCREEN_SHAPE, height) + (tray.width * tray.height) / 100
  }
  const tray = trays.reduce((best, each) => (cost(each) < cost(best) ? each : best))
  const columns = Math.round(tray.width / slotSide)
  const slots = dealOf(board).map((slot, index) => {
    const { x, y } = cellAtIndex(index, columns)
    return { ...slot, middle: { x: tray.x + (x + 0.5) * slotSide, y: tray.y + (y + 0.5) * slotSide } }
  })
  return { view: viewAround(size, tray), tray, slots, slotSide, scale }
})

function viewAround(board: Size, tray: Box): Box {
  const [x, y] = [Math.min(0, tray.x) - MARGIN, Math.min(0, tray.y) - MARGIN]
  return {
    x,
    y,
    width: Math.max(board.width, tray.x + tray.width) + MARGIN - x,
    height: Math.max(board.height, tray.y + tray.height) + MARGIN - y,
  }
}
