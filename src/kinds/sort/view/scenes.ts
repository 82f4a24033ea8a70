import { type Box, type Cell, clamp, minus, plus } from '@/core/grid'
import type { Board } from '../board'
import { boxOf, layoutOf, NECK } from '../layout'
import type { Move, State } from '../rules'
import type { Pose } from './Rack'

/** Where a picked tube, or the middle of a picked ball, is from the tube's mouth. */
export const LIFT: Cell = { x: 0, y: -0.65 }
/** From the mouth that is poured into, up to the lip that pours. */
const POURING_HEIGHT = 0.75
/** The shares of a pour's time at which the liquid starts and stops. */
const [FLOW_STARTS, FLOW_ENDS] = [0.3, 0.74]
const DROP_STARTS = 0.55

/** What is drawn besides the position. */
export interface Scene {
  readonly poses: ReadonlyMap<number, Pose>
  readonly ball?: { readonly layer: string; readonly at: Cell }
  readonly stream?: { readonly layer: string; readonly box: Box }
}

export interface Transfer extends Move {
  readonly before: State
  readonly after: State
  /** Where the tube or the ball was let go, as `LIFT` is measured. */
  readonly offset: Cell
}

function mouthOf(board: Board, tube: number): Cell {
  const { x, y } = boxOf(board, tube)
  return { x: x + 0.5, y }
}

const mix = (from: number, to: number, share: number): number => from + (to - from) * share
const between = (from: Cell, to: Cell, share: number): Cell => ({
  x: mix(from.x, to.x, share),
  y: mix(from.y, to.y, share),
})
const shareOf = (time: number, from: number, to: number): number => clamp((time - from) / (to - from), 0, 1)
const eased = (share: number): number => share * share * (3 - 2 * share)

export function holding(board: Board, state: State, tube: number, offset: Cell): Scene {
  if (board.style === 'water') return { poses: new Map([[tube, { offset, isDriven: offset !== LIFT }]]) }
  const layers = state[tube] ?? ''
  return {
    poses: new Map([[tube, { layers: layers.slice(0, -1) }]]),
    ball: { layer: layers.slice(-1), at: plus(mouthOf(board, tube), offset) },
  }
}

export function millisecondsFor(board: Board, { before, after, to }: Transfer): number {
  return board.style === 'ball' ? 340 : 620 + 90 * ((after[to]?.length ?? 0) - (before[to]?.length ?? 0))
}

function flying(board: Board, { from, to, before, after, offset }: Transfer, time: number): Scene {
  const above = plus(mouthOf(board, to), LIFT)
  const { y, height } = boxOf(board, to)
  const rest = { x: above.x, y: y + height - (before[to]?.length ?? 0) - 0.5 }
  const across = eased(shareOf(time, 0, DROP_STARTS))
  const carried = between(plus(mouthOf(board, from), offset), above, across)
  const at = between(plus(carried, { x: 0, y: -1.4 * across * (1 - across) }), rest, shareOf(time, DROP_STARTS, 1) ** 2)
  return { poses: new Map([[from, { layers: after[from] }]]), ball: { layer: before[from]?.slice(-1) ?? '', at } }
}

/** The tube leans just so far that its liquid, which stays level, reaches the lip. */
function pouring(board: Board, { from, to, before, after, offset }: Transfer, time: number): Scene {
  const flow = shareOf(time, FLOW_STARTS, FLOW_ENDS)
  const levelIn = (tube: number): number => mix(before[tube]?.length ?? 0, after[tube]?.length ?? 0, flow)
  const [home, target] = [mouthOf(board, from), mouthOf(board, to)]
  // It lies over the middle of the board, where there is room for it.
  const side = target.x >= layoutOf(board).width / 2 ? 1 : -1
  const lean = Math.atan(2 * ((board.tubes[from]?.capacity ?? 0) + NECK - levelIn(from)))
  const over = minus(
    { x: target.x - (side * Math.cos(lean)) / 2, y: target.y - POURING_HEIGHT - Math.sin(lean) / 2 },
    home,
  )
  const isBack = time > FLOW_ENDS
  const reach = eased(isBack ? shareOf(time, 1, FLOW_ENDS) : shareOf(time, 0, FLOW_STARTS))
  const source: Pose = {
    offset: between(isBack ? { x: 0, y: 0 } : offset, over, reach),
    tilt: (side * lean * reach * 180) / Math.PI,
    layers: isBack ? after[from] : before[from],
    level: levelIn(from),
    isDriven: true,
  }
  const { y, height } = boxOf(board, to)
  const top = target.y - POURING_HEIGHT
  const box = { x: target.x - 0.07, y: top, width: 0.14, height: y + height - levelIn(to) - top }
  const filled = (before[to] ?? '') + (after[to] ?? '').slice(before[to]?.length)
  return {
    poses: new Map([
      [from, source],
      [to, { layers: filled, level: levelIn(to), tilt: 0 }],
    ]),
    stream: flow > 0 && !isBack ? { layer: filled.slice(-1), box } : undefined,
  }
}

/** `time` goes from 0 to 1. */
export const transferring = (board: Board, transfer: Transfer, time: number): Scene =>
  (board.style === 'ball' ? flying : pouring)(board, transfer, time)
