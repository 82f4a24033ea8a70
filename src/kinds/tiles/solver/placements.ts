import type { Size } from '@/core/grid'
import { neighboursOf } from '../board'

// A placement of a few tiles is the set of cells that they cover, and the order in which they are read off it.

/** Every set of `count` cells, each in rising order. */
export function cellSets(cells: number, count: number): number[][] {
  if (count === 0) return [[]]
  return cellSets(cells, count - 1).flatMap((set) => {
    const first = (set.at(-1) ?? -1) + 1
    return Array.from({ length: cells - first }, (_, step) => [...set, first + step])
  })
}

/** Every order of `count` tiles. The first is the rising one. */
export function ordersOf(count: number): number[][] {
  if (count === 0) return [[]]
  const rest = ordersOf(count - 1)
  return Array.from({ length: count }, (_, first) =>
    rest.map((order) => [first, ...order.map((tile) => (tile < first ? tile : tile + 1))]),
  ).flat()
}

/** Its nodes are a set of covered cells, and the region of free cells that the gap is in. */
export interface SlideGraph {
  readonly setCount: number
  readonly orderCount: number
  readonly setOfNode: Int32Array
  /** A node's edges run up to the next node's first. */
  readonly firstEdge: Int32Array
  readonly edgeTarget: Int32Array
  /** Where in `reorderings` the edge's effect on the order begins, or -1 if it has none. */
  readonly edgeReordering: Int32Array
  readonly reorderings: Uint16Array
  nodeOf(cells: readonly number[], gap: number): number
}

const maskOf = (cells: readonly number[]): number => cells.reduce((mask, cell) => mask | (1 << cell), 0)

/** For each pair of places in the reading order, what moving a tile from one to the other does to each order. */
function reorderingsOf(orders: readonly number[][], count: number): Uint16Array {
  const keyOf = (order: readonly number[]): number => order.reduce((key, tile) => key * count + tile, 0)
  const ranks = new Map(orders.map((order, rank) => [keyOf(order), rank]))
  return Uint16Array.from({ length: count * count * orders.length }, (_, at) => {
    const pair = Math.floor(at / orders.length)
    const order = [...orders[at % orders.length]!]
    order.splice(pair % count, 0, ...order.splice(Math.floor(pair / count), 1))
    return ranks.get(keyOf(order))!
  })
}

export function slideGraph(size: Size, count: number): SlideGraph {
  const cells = size.width * size.height
  const neighbours = Array.from({ length: cells }, (_, cell) => neighboursOf(size, cell))
  const [sets, orders] = [cellSets(cells, count), ordersOf(count)]
  const masks = sets.map(maskOf)
  const setOfMask = new Map(masks.map((mask, set) => [mask, set]))
  const nodeAt = new Int32Array(sets.length * cells).fill(-1)
  const setOfNode: number[] = []
  const flood = (set: number, cell: number): boolean => {
    if (masks[set]! & (1 << cell) || nodeAt[set * cells + cell]! >= 0) return false
    nodeAt[set * cells + cell] = setOfNode.length
    for (const next of neighbours[cell]!) flood(set, next)
    return true
  }
  for (const set of sets.keys()) for (let cell = 0; cell < cells; cell++) if (flood(set, cell)) setOfNode.push(set)

  const [firstEdge, edgeTarget, edgeReordering]: [number[], number[], number[]] = [[0], [], []]
  for (const [node, set] of setOfNode.entries()) {
    const covered = sets[set]!
    for (let place = 0; place < count; place++) {
      const from = covered[place]!
      for (const to of neighbours[from]!) {
        if (nodeAt[set * cells + to] !== node) continue
        const nextSet = setOfMask.get(masks[set]! ^ (1 << from) ^ (1 << to))!
        const nextPlace = sets[nextSet]!.indexOf(to)
        edgeTarget.push(nodeAt[nextSet * cells + from]!)
        edgeReordering.push(place === nextPlace ? -1 : (place * count + nextPlace) * orders.length)
      }
    }
    firstEdge.push(edgeTarget.length)
  }
  return {
    setCount: sets.length,
    orderCount: orders.length,
    setOfNode: new Int32Array(setOfNode),
    firstEdge: new Int32Array(firstEdge),
    edgeTarget: new Int32Array(edgeTarget),
    edgeReordering: new Int32Array(edgeReordering),
    reorderings: reorderingsOf(orders, count),
    nodeOf: (covered, gap) => nodeAt[setOfMask.get(maskOf(covered))! * cells + gap]!,
  }
}
