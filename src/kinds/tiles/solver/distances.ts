import { GAP } from '../board'
import type { SlideGraph } from './placements'

export const UNREACHED = 255

/**
 * How many moves of its own a group of tiles needs to get home from each placement, by set and then by order.
 * The search is breadth-first with a bit for each order, so it fits the cache, and most slides move 32 at once.
 */
export function distancesOf(graph: SlideGraph, group: readonly number[]): Uint8Array {
  const words = Math.ceil(graph.orderCount / 32)
  const distances = new Uint8Array(graph.setCount * graph.orderCount).fill(UNREACHED)
  const seen = new Int32Array(graph.setOfNode.length * words)
  let [layer, next] = [seen.slice(), seen.slice()]
  layer[graph.nodeOf(group, GAP) * words] = 1
  for (let depth = 0; spread(graph, layer, next, seen, distances, depth); depth++) [layer, next] = [next, layer.fill(0)]
  return distances
}

/** Records what is new in one layer and fills the next. Returns whether anything was new. */
function spread(
  { orderCount, setOfNode, firstEdge, edgeTarget, edgeReordering, reorderings }: SlideGraph,
  layer: Int32Array,
  next: Int32Array,
  seen: Int32Array,
  distances: Uint8Array,
  depth: number,
): boolean {
  const words = (orderCount + 31) >> 5
  const orders = new Int32Array(orderCount)
  let hasGrown = false
  for (let node = 0; node < setOfNode.length; node++) {
    const [start, firstPlacement] = [node * words, setOfNode[node]! * orderCount]
    let found = 0
    for (let word = 0; word < words; word++) {
      let bits = layer[start + word]! & ~seen[start + word]!
      seen[start + word]! |= bits
      for (; bits !== 0; bits &= bits - 1) {
        const order = word * 32 + 31 - Math.clz32(bits & -bits)
        orders[found++] = order
        if (distances[firstPlacement + order] === UNREACHED) distances[firstPlacement + order] = depth
      }
    }
    if (found === 0) continue
    hasGrown = true
    for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
      const target = edgeTarget[edge]! * words
      const reordering = edgeReordering[edge]!
      if (reordering < 0) for (let word = 0; word < words; word++) next[target + word]! |= layer[start + word]!
      else {
        for (let at = 0; at < found; at++) {
          const order = reorderings[reordering + orders[at]!]!
          next[target + (order >> 5)]! |= 1 << order
        }
      }
    }
  }
  return hasGrown
}
