import { NONE, type Yard } from './yard'

// A knot is a set of blocks of which none could get out even if all other blocks had left. The first of them to move
// is therefore moved aside, so each knot that shares no block with another costs a drag of its own.

/** Takes out every one of these blocks that can reach a gate, in turn, and returns the rest. */
export function leaveKnotted(yard: Yard, blocks: readonly number[]): number[] {
  const left = blocks.slice()
  for (let at = 0, misses = 0; misses < left.length; at %= left.length) {
    if (yard.wayOut(left[at]!) === NONE) {
      at++
      misses++
    } else {
      yard.set(left[at]!, 0)
      left.splice(at, 1)
      misses = 0
    }
  }
  return left
}

/** Shows only these blocks of a position. */
export function showOnly(yard: Yard, codes: Int32Array, blocks: readonly number[]): void {
  for (let block = 0; block < codes.length; block++) yard.set(block, blocks.includes(block) ? codes[block]! : 0)
}

/** Knots that share no block, each with none to spare. It stops at `most`, and leaves the yard in disorder. */
export function knotsIn(yard: Yard, codes: Int32Array, most: number): number[][] {
  const knots: number[][] = []
  let rest: number[] = []
  for (let block = 0; block < codes.length; block++) if (codes[block] !== 0) rest.push(block)
  while (knots.length < most) {
    showOnly(yard, codes, rest)
    rest = leaveKnotted(yard, rest)
    if (rest.length === 0) break
    let knot = rest
    for (const block of rest) {
      if (!knot.includes(block)) continue
      yard.set(block, 0)
      const smaller = leaveKnotted(
        yard,
        knot.filter((other) => other !== block),
      )
      if (smaller.length > 0) knot = smaller
      else for (const other of knot) yard.set(other, codes[other]!)
    }
    knots.push(knot)
    rest = rest.filter((block) => !knot.includes(block))
  }
  return knots
}
