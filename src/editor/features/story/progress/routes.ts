// An arrow that ran behind a box would seem to start or end there. Those that no room's layout has placed go round:
// along the gap under their start, up or down a free lane, and along the gap above their end.
import { HEAD, type Point, type Rect } from './geometry'

const LANE = 6
/** Lanes on each side of the map. */
const OUTER_LANES = 2
const CLEARANCE = 5
const CORNER = 9
/** The distances from a box at which an arrow may run along its row. */
const OFFSETS = [14, 18, 22]
/** In pixels of detour that are worth taking to avoid each. */
const COSTS = { box: 100_000, arrow: 400, room: 40 }

const span = (from: Point, to: Point): Rect => ({
  x: Math.min(from.x, to.x),
  y: Math.min(from.y, to.y),
  width: Math.abs(from.x - to.x),
  height: Math.abs(from.y - to.y),
})

const isNear = (one: Rect, other: Rect, gap: number): boolean =>
  one.x < other.x + other.width + gap &&
  other.x < one.x + one.width + gap &&
  one.y < other.y + other.height + gap &&
  other.y < one.y + one.height + gap

function cheapest(choices: readonly number[], costOf: (choice: number, index: number) => number): number {
  const costs = choices.map(costOf)
  return choices[costs.indexOf(Math.min(...costs))] ?? 0
}

/** A path through the points, with round corners. */
function rounded(points: readonly Point[]): string {
  const steps = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]]
    if (!before || !after) return `${before ? 'L' : 'M'}${point.x},${point.y}`
    const [entry, exit] = [before, after].map(({ x, y }) => {
      const share = Math.min(0.5, CORNER / Math.hypot(x - point.x, y - point.y))
      return `${point.x + (x - point.x) * share},${point.y + (y - point.y) * share}`
    })
    return `L${entry}Q${point.x},${point.y} ${exit}`
  })
  return steps.join('')
}

export type Router = (start: Point, tip: Point) => string

/** Each arrow keeps off the `solids`, and if it can, off the `rooms` and the arrows before it. */
export function createRouter(solids: readonly Rect[], rooms: readonly Rect[], width: number): Router {
  const lanes = Array.from(
    { length: Math.ceil(width / LANE) + 2 * OUTER_LANES + 1 },
    (_, at) => (at - OUTER_LANES) * LANE,
  )
  const [rows, columns]: [Rect[], Rect[]] = [[], []]

  const laneBetween = (from: Point, to: Point): number => {
    const costs = lanes.map(() => 0)
    const charge = (left: number, right: number, cost: number): void => {
      const last = Math.min(lanes.length - 1, Math.floor(right / LANE) + OUTER_LANES)
      for (let at = Math.max(0, Math.ceil(left / LANE) + OUTER_LANES); at <= last; at++)
        costs[at] = (costs[at] ?? 0) + cost
    }
    const band = span(from, to)
    const chargeAll = (rects: readonly Rect[], gap: number, cost: number): void => {
      for (const { x, y, width: across, height } of rects)
        if (y < band.y + band.height && band.y < y + height) charge(x - gap, x + across + gap, cost)
    }
    chargeAll(solids, CLEARANCE, COSTS.box)
    chargeAll(rooms, CLEARANCE, COSTS.room)
    chargeAll(columns, 1, COSTS.arrow)
    // Something in the way along a row puts every lane beyond it out of reach.
    for (const end of [from, to]) {
      for (const { x } of solids.filter(({ y, height }) => y < end.y && end.y < y + height)) {
        if (x > end.x) charge(x, Infinity, COSTS.box)
        else charge(-Infinity, x, COSTS.box)
      }
    }
    return cheapest(lanes, (x, at) => (costs[at] ?? 0) + Math.abs(x - from.x) + Math.abs(x - to.x) * 1.01)
  }
  const rowAt = ({ x, y }: Point, side: number, towards: number): number =>
    cheapest(
      OFFSETS.map((offset) => y + side * offset),
      (row) => rows.filter((other) => isNear(span({ x, y: row }, { x: towards, y: row }), other, 3)).length,
    )

  return (start, tip) => {
    const end = { x: tip.x, y: tip.y - HEAD }
    const [least = 0] = OFFSETS
    const isNextRow = tip.y > start.y && tip.y - start.y < 3 * least
    const x = isNextRow ? tip.x : laneBetween({ x: start.x, y: start.y + least }, { x: tip.x, y: tip.y - least })
    const leaving = rowAt(start, 1, x)
    const arriving = isNextRow ? leaving : rowAt(tip, -1, x)
    const [out, turn, back, over] = [
      { x: start.x, y: leaving },
      { x, y: leaving },
      { x, y: arriving },
      { x: tip.x, y: arriving },
    ] as const
    rows.push(span(out, turn), span(back, over))
    columns.push(span(turn, back))
    return rounded([start, out, turn, back, over, end])
  }
}
