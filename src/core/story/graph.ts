import { groupBy } from '../group'
import { needsMetBy } from './tag-names'
import { tagKey } from './tags'

export type Outcome = 'solve' | 'fail'

/** All that the story depends on in a pack, a level or a game flag. */
export interface NodeSpec {
  readonly type: 'pack' | 'level' | 'flag'
  /** The stars that open its pack. */
  readonly gate: number
  readonly requires: readonly string[]
  readonly onSolve: string
  /** Empty unless its config lets it fail for good. */
  readonly onFail: string
  readonly stars: number
  readonly canSolve: boolean
  readonly canFail: boolean
}

export interface StoryNode extends NodeSpec {
  readonly index: number
  readonly needs: Need[]
  /** Only what something needs. */
  readonly gives: Readonly<Record<Outcome, Need[]>>
}

export interface Source {
  readonly node: StoryNode
  readonly outcome: Outcome
}

/** A flag that something requires. */
export interface Need {
  readonly index: number
  readonly flag: string
  readonly waiting: StoryNode[]
  readonly sources: Source[]
}

export interface Gate {
  readonly stars: number
  /** In file order, so a pack comes first. */
  readonly nodes: readonly StoryNode[]
}

export interface Story {
  /** In the order of their specs. */
  readonly nodes: readonly StoryNode[]
  readonly needs: readonly Need[]
  /** From the lowest up. */
  readonly gates: readonly Gate[]
}

export function buildStory(specs: readonly NodeSpec[]): Story {
  const needs = new Map<string, Need>()
  const nodes = specs.map(
    ({ type, gate, requires, onSolve, onFail, stars, canSolve, canFail }, index): StoryNode => ({
      type,
      gate,
      requires,
      onSolve,
      onFail,
      stars,
      canSolve,
      canFail,
      index,
      needs: [],
      gives: { solve: [], fail: [] },
    }),
  )
  for (const node of nodes) {
    for (const flag of node.requires) {
      const key = tagKey(flag)
      const need = needs.get(key) ?? { index: needs.size, flag, waiting: [], sources: [] }
      if (need.waiting.at(-1) === node) continue
      needs.set(key, need)
      need.waiting.push(node)
      node.needs.push(need)
    }
  }
  const connect = (node: StoryNode, outcome: Outcome, flag: string): void => {
    for (const key of needsMetBy(flag)) {
      const need = needs.get(key)
      need?.sources.push({ node, outcome })
      if (need) node.gives[outcome].push(need)
    }
  }
  for (const node of nodes) {
    connect(node, 'solve', node.onSolve)
    connect(node, 'fail', node.onFail)
  }
  const gates = [...groupBy(nodes, ({ gate }) => [gate])].map(([stars, behind]) => ({ stars, nodes: behind }))
  return { nodes, needs: [...needs.values()], gates: gates.sort((left, right) => left.stars - right.stars) }
}

/** Whether a player can end it either way. */
export function isChoice({ canSolve, canFail }: NodeSpec): boolean {
  return canSolve && canFail
}

/** Whether failing it can open something that solving it does not. */
export function isFork(node: StoryNode): boolean {
  return isChoice(node) && node.gives.fail.some((need) => !node.gives.solve.includes(need))
}

export function isPossible({ node, outcome }: Source): boolean {
  return outcome === 'solve' ? node.canSolve : node.canFail
}
