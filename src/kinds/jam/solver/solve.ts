import type { Budget, Verdict } from '@/core/kind'
import type { Layout } from '../layout'
import type { Move, State } from '../rules'
import { knotsIn, showOnly } from './knots'
import { Search, type Way } from './search'
import { CORNER, NONE, ONE_LAYER, Yard } from './yard'

/** The share of the budget that is kept for looking at pairs of blocks, if the whole board is too roomy. */
const FOR_PAIRS = 0.1

export interface Findings {
  readonly nodes: number
  /** Of a board with no solution: the letters of blocks that can never leave. */
  readonly stuck?: readonly string[]
}

const noWay = (stuck: readonly string[], nodes: number): Verdict<Move, Findings> => ({
  type: 'unsolvable',
  findings: { nodes, stuck },
})

/** The first of the block's colours, counted from the outside, that could not go out even on an otherwise empty board. */
export function hopelessLayer(yard: Yard, codes: Int32Array, block: number): number {
  showOnly(yard, codes, [block])
  const layers = codes[block]! >> 8
  for (let left = layers; left > 0; left--) {
    yard.set(block, (codes[block]! & CORNER) | (left * ONE_LAYER))
    if (yard.wayOut(block) === NONE) return layers - left
  }
  return NONE
}

/**
 * Takes out one colour after another, each by the fewest drags. Any other drag can be taken back, and what has gone out
 * is in nobody's way, so this never spoils a board: if it comes to a stop, there is no solution.
 */
function inStages(search: Search, start: Int32Array): { readonly way: Way; readonly end?: 'exhausted' | 'gave-up' } {
  let way: Way = { moves: [], asides: 0, codes: start }
  while (way.codes.some((code) => code !== 0)) {
    const stage = search.run(way.codes)
    if (typeof stage === 'string') return { way, end: stage }
    way = { moves: [...way.moves, ...stage.moves], asides: way.asides + stage.asides, codes: stage.codes }
  }
  return { way }
}

/** Two blocks that could not both leave even if they had the board to themselves. */
function hopelessPair(search: Search, codes: Int32Array): number[] | undefined {
  const blocks = [...codes.keys()].filter((block) => codes[block] !== 0)
  return blocks
    .flatMap((first, at) => blocks.slice(at + 1).map((second) => [first, second]))
    .find(
      (pair) =>
        inStages(
          search,
          codes.map((code, block) => (pair.includes(block) ? code : 0)),
        ).end === 'exhausted',
    )
}

/** The blocks that wait for more blocks or keys than could ever leave before them. */
function neverFreed(yard: Yard, codes: Int32Array): number[] {
  yard.show(codes)
  let left = [...codes.keys()].filter((block) => codes[block] !== 0)
  for (let before = 0; left.length !== before; ) {
    before = left.length
    for (const block of left) if (yard.flood(block)) yard.set(block, 0)
    left = left.filter((block) => yard.codes[block] !== 0)
  }
  return left
}

export function solve(layout: Layout, from: State, { nodes }: Budget): Verdict<Move, Findings> {
  const yard = new Yard(layout)
  const start = yard.codesOf(from)
  const letters = (blocks: readonly number[]): string[] => blocks.map((block) => yard.blocks[block]!.id)
  const hopeless = [...start.keys()].filter((block) => hopelessLayer(yard, start, block) !== NONE)
  const stuck = hopeless.length > 0 ? hopeless : neverFreed(yard, start)
  if (stuck.length > 0) return noWay(letters(stuck), 0)

  const search = new Search(yard, nodes * (1 - FOR_PAIRS))
  const { way, end } = inStages(search, start)
  if (end) {
    const pair = hopelessPair(new Search(yard, nodes * FOR_PAIRS), way.codes)
    if (!pair && end === 'gave-up') return { type: 'unknown', findings: { nodes: search.nodes } }
    return noWay(letters(pair ?? [...start.keys()].filter((block) => way.codes[block] !== 0)), search.nodes)
  }
  let shorter: ReturnType<Search['run']> = 'exhausted'
  for (let most = knotsIn(yard, start, way.asides).length; most < way.asides && shorter === 'exhausted'; most++)
    shorter = search.run(start, { mostAsides: most })
  const { moves } = typeof shorter === 'string' ? way : shorter
  return { type: 'solved', solution: moves, optimal: shorter !== 'gave-up', findings: { nodes: search.nodes } }
}

/** Of these blocks, those that every solution with at most so many drags aside is proven to move aside. */
export function provenAside(
  layout: Layout,
  letters: readonly string[],
  mostAsides: number,
  { nodes }: Budget,
): string[] {
  const yard = new Yard(layout)
  const start = yard.codesOf({})
  return letters.filter((letter) => {
    const fixed = yard.blocks.findIndex(({ id }) => id === letter)
    return new Search(yard, nodes / letters.length).run(start, { mostAsides, fixed }) === 'exhausted'
  })
}
