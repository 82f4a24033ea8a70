import { memoize } from '../memo'
import type { Story, StoryNode } from './graph'
import type { Playthrough } from './playthrough'
import type { WorkBudget } from './search'

/** All the plays so far that have the same possibilities left. They differ only in their stars. */
interface Group {
  readonly play: Playthrough
  /** Bit n is set if one of them has n stars. */
  totals: bigint
  /** The stars that are still to be had. */
  readonly prospects: number
}

/** A position in which one level is the only choice left, with the star counts that it can have, from the lowest. */
export interface Ending {
  readonly play: Playthrough
  readonly stars: readonly number[]
}

type Groups = Map<string, Group>

const EVERY_STAR = 2 ** 30

/** Depth first, so that one branch is finished before the next begins and few are open at once. */
const rankedChoices = memoize(({ nodes }: Story): Map<StoryNode, number> => {
  const ranks = new Map<StoryNode, number>()
  const stack = [...nodes].reverse()
  const seen = new Set<unknown>()
  for (let node = stack.pop(); node; node = stack.pop()) {
    if (ranks.has(node)) continue
    ranks.set(node, ranks.size)
    for (const need of [...node.gives.solve, ...node.gives.fail]) {
      if (!seen.has(need)) for (const next of need.waiting) stack.push(next)
      seen.add(need)
    }
  }
  return ranks
})

function countsIn(totals: bigint): number[] {
  return [...totals.toString(2)].reverse().flatMap((bit, count) => (bit === '1' ? count : []))
}

/**
 * Goes through every play that leaves one level to the last, a gate at a time. Plays with the same possibilities left
 * go on as one, with a set of star counts, so the cost follows the branches that are open at once and not all of them.
 */
export class Sweep {
  /** Known once `endings` has run to its end. It is `narrowed` if there were more than `width` groups at some point. */
  result: 'complete' | 'narrowed' | 'stopped' = 'complete'

  constructor(
    private readonly level: StoryNode,
    private readonly start: Playthrough,
    private readonly width: number,
    private readonly budget: WorkBudget,
  ) {}

  *endings(): Generator<Ending> {
    let groups: Groups = new Map()
    this.add(groups, this.start.held(), 1n << BigInt(this.start.stars))
    while (groups.size > 0 && this.result !== 'stopped') {
      const choice = this.nextChoice(groups)
      groups = this.narrow(choice ? this.decide(groups, choice) : yield* this.passGate(groups))
    }
  }

  private nextChoice(groups: Groups): StoryNode | undefined {
    const ranks = rankedChoices(this.start.story)
    let first: { node?: StoryNode; rank: number } = { rank: Number.POSITIVE_INFINITY }
    for (const { play } of groups.values()) {
      for (const node of play.choices) {
        const rank = ranks.get(node) ?? 0
        if (node !== this.level && rank < first.rank) first = { node, rank }
      }
    }
    return first.node
  }

  private decide(groups: Groups, choice: StoryNode): Groups {
    const next: Groups = new Map([...groups].filter(([, { play }]) => !play.choices.includes(choice)))
    for (const [key, { play, totals }] of groups) {
      for (const outcome of next.has(key) ? [] : (['solve', 'fail'] as const)) {
        const after = play.copy().choose(choice, outcome)
        this.add(next, after, totals << BigInt(after.stars - play.stars))
      }
    }
    return next
  }

  /** Yields the plays that are short of the next gate, and returns the others beyond it. */
  private *passGate(groups: Groups): Generator<Ending, Groups> {
    const next: Groups = new Map()
    for (const { play, totals } of groups.values()) {
      const { nextGate } = play
      const short = Number.isFinite(nextGate) && totals >> BigInt(nextGate) ? BigInt.asUintN(nextGate, totals) : totals
      if (short && play.has(this.level)) yield { play, stars: countsIn(short) }
      if (short === totals) continue
      const after = play.copy().passGate()
      this.add(next, after, (totals - short) << BigInt(after.stars - nextGate))
    }
    return next
  }

  private add(groups: Groups, play: Playthrough, totals: bigint): void {
    if (!this.budget.pays(play.story, 2)) this.result = 'stopped'
    if (this.result === 'stopped') return
    const hope = play.withStars(EVERY_STAR).finish(() => 'both')
    if (!hope.has(this.level) || this.isHarmless(play)) return
    const key = play.outlook(hope)
    const known = groups.get(key)
    if (known) known.totals |= totals
    else groups.set(key, { play, totals, prospects: hope.stars - EVERY_STAR })
  }

  /** Solving the level would give nothing that is still needed. */
  private isHarmless(play: Playthrough): boolean {
    const { solve, fail } = this.level.gives
    return play.nextGate >= play.ceiling && solve.every((need) => play.isMet(need) || fail.includes(need))
  }

  /** Keeps an even spread from the poorest prospects to the richest. */
  private narrow(groups: Groups): Groups {
    if (groups.size <= this.width || this.result === 'stopped') return groups
    this.result = 'narrowed'
    const sorted = [...groups].sort(([, left], [, right]) => left.prospects - right.prospects)
    const step = (sorted.length - 1) / (this.width - 1)
    const kept = new Set(Array.from({ length: this.width }, (_, index) => Math.round(index * step)))
    return new Map(sorted.filter((_, index) => kept.has(index)))
  }
}
