import { type Cell, cellKey, DIRECTIONS, minus, ORIGIN, plus, sameCell } from '@/core/grid'

interface Edge {
  readonly from: Cell
  readonly heading: Cell
}

/** The corner at which each side of a cell starts, going clockwise from the top side. */
const SIDE_STARTS: readonly Cell[] = [ORIGIN, { x: 1, y: 0 }, { x: 1, y: 1 }, { x: 0, y: 1 }]

const rightOf = ({ x, y }: Cell): Cell => ({ x: -y, y: x })
const scaled = ({ x, y }: Cell, factor: number): Cell => ({ x: x * factor, y: y * factor })
const written = ({ x, y }: Cell): string => `${x.toFixed(3)} ${y.toFixed(3)}`

/** An SVG path around any set of cells, holes included, drawn `inset` inside their edge with rounded corners. */
export function outline(cells: readonly Cell[], inset: number, radius: number): string {
  const filled = new Set(cells.map(cellKey))
  const edges = new Map<string, Edge>()
  const keyOf = ({ from, heading }: Edge): string => `${cellKey(from)} ${cellKey(heading)}`
  for (const cell of cells) {
    for (const [side, heading] of DIRECTIONS.entries()) {
      const edge = { from: plus(cell, SIDE_STARTS[side] ?? ORIGIN), heading }
      if (!filled.has(cellKey(minus(cell, rightOf(heading))))) edges.set(keyOf(edge), edge)
    }
  }
  // The inside is always on the right. Turning right first keeps cells that touch only at a corner apart.
  const following = ({ from, heading }: Edge): Edge | undefined =>
    [rightOf(heading), heading, scaled(rightOf(heading), -1)]
      .map((turn) => edges.get(keyOf({ from: plus(from, heading), heading: turn })))
      .find(Boolean)

  const unwalked = new Set(edges.values())
  let path = ''
  for (const first of unwalked) {
    let command = 'M'
    for (let edge = first, next = following(edge); next && unwalked.delete(edge); edge = next, next = following(edge)) {
      if (sameCell(edge.heading, next.heading)) continue
      const corner = plus(next.from, scaled(plus(rightOf(edge.heading), rightOf(next.heading)), inset))
      const isConvex = sameCell(rightOf(edge.heading), next.heading)
      const [enter, leave] = [plus(corner, scaled(edge.heading, -radius)), plus(corner, scaled(next.heading, radius))]
      path += `${command}${written(enter)}A${radius} ${radius} 0 0 ${isConvex ? 1 : 0} ${written(leave)}`
      command = 'L'
    }
    path += 'Z'
  }
  return path
}
