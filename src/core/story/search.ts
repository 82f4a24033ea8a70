import { isChoice, type Outcome, type Story, type StoryNode } from './graph'
import type { Playthrough } from './playthrough'

/** Undefined means that the work budget ran out before the question was answered. */
export type Answer<Yes> = Yes | false | undefined

const MIN_WORK = 40_000_000
const WORK_PER_PART = 1000
/** Copying a playthrough costs about as much as visiting this many nodes. */
const PASS_OVERHEAD = 20

const sizeOf = ({ nodes, needs }: Story): number => nodes.length + needs.length

/** Counts work, not time, so that the answers are the same on every machine. */
export class WorkBudget {
  spent = 0

  constructor(
    private left: number,
    private readonly parent?: WorkBudget,
  ) {}

  static for(story: Story, effort: number): WorkBudget {
    return new WorkBudget((MIN_WORK + WORK_PER_PART * sizeOf(story)) * effort)
  }

  /** Half of the remaining budget, so that one hard question cannot use it all. */
  share(): WorkBudget {
    return new WorkBudget(this.left / 2, this)
  }

  /** Deducts the cost of some passes over a story. Returns false if too little is left. */
  pays(story: Story, passes: number): boolean {
    const cost = passes * (sizeOf(story) + PASS_OVERHEAD)
    if (cost > this.left) return false
    this.left -= cost
    this.spent += cost
    return this.parent?.pays(story, passes) ?? true
  }
}

/** The outcomes by which `hope` reached the target. `clash` is a level that it had to both solve and fail. */
export function wayTo(
  target: StoryNode | undefined,
  hope: Playthrough,
  from: Playthrough,
): { outcomes: Map<StoryNode, Outcome>; clash?: StoryNode } {
  const outcomes = new Map<StoryNode, Outcome>()
  let clash: StoryNode | undefined
  const queue = target ? [target] : []
  for (const { needs } of queue) {
    for (const need of needs) {
      const source = from.isMet(need) ? undefined : hope.sourceOf(need)
      if (!source) continue
      const earlier = outcomes.get(source.node)
      if (earlier && earlier !== source.outcome) clash ??= source.node
      if (earlier) continue
      outcomes.set(source.node, source.outcome)
      queue.push(source.node)
    }
  }
  return { outcomes, clash }
}

interface Goal {
  readonly target?: StoryNode
  /** Whether the goal is still possible, given a playthrough that takes every open choice both ways. */
  isInSight(hope: Playthrough): boolean
  /** Whether a real playthrough meets the goal. */
  isMet(play: Playthrough, outcomes: ReadonlyMap<StoryNode, Outcome>): boolean
}

/** Branch and bound over the choices. It branches only on a level whose failure the bound relied on. */
export function searchPlays(from: Playthrough, goal: Goal, budget: WorkBudget): Answer<Playthrough> {
  const stack = [new Map<StoryNode, Outcome>()]
  for (let fixed = stack.pop(); fixed; fixed = stack.pop()) {
    if (!budget.pays(from.story, 2)) return undefined
    const decided = fixed
    const hope = from.copy().finish((level) => decided.get(level) ?? 'both')
    if (!goal.isInSight(hope)) continue
    const way = wayTo(goal.target, hope, from)
    const outcomes = new Map([...way.outcomes, ...decided])
    const play = from.copy().finish((level) => outcomes.get(level) ?? 'solve')
    if (goal.isMet(play, outcomes)) return play
    const isOpenFork = (node: StoryNode): boolean =>
      isChoice(node) &&
      !decided.has(node) &&
      node.gives.fail.some((need) => {
        const source = from.isMet(need) ? undefined : hope.sourceOf(need)
        return source?.node === node && source.outcome === 'fail'
      })
    const fork = way.clash ?? [...way.outcomes.keys()].find(isOpenFork) ?? from.story.nodes.find(isOpenFork)
    if (fork) stack.push(new Map(decided).set(fork, 'fail'), new Map(decided).set(fork, 'solve'))
  }
  return false
}

export function playTo(target: StoryNode, from: Playthrough, budget: WorkBudget): Answer<Playthrough> {
  const hasTarget = (play: Playthrough): boolean => play.has(target)
  return searchPlays(from, { target, isInSight: hasTarget, isMet: hasTarget }, budget)
}
