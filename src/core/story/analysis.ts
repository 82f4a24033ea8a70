import { findCycles } from './cycles'
import { buildStory, type NodeSpec, type Story, type StoryNode } from './graph'
import { Playthrough, type Strategy } from './playthrough'
import { findReach, type Reach } from './reach'
import { WorkBudget } from './search'
import { findSoftLocks, type SoftLock } from './soft-locks'

export interface Analysis extends Reach {
  readonly story: Story
  readonly cycles: readonly (readonly StoryNode[])[]
  /** A level maps to undefined if the work budget ran out before it was decided. */
  readonly softLocks: ReadonlyMap<StoryNode, SoftLock | undefined>
  /** The search had this many times the ordinary budget. */
  readonly effort: number
  /** What the search cost on this thread. */
  readonly work: number
}

/** What a search found, by the nodes' indexes. Plain data, so that one thread can spare another the search. */
export interface Findings {
  readonly specs: readonly NodeSpec[]
  readonly effort: number
  readonly answers: Analysis['answers']
  readonly shutGates: readonly (readonly [gate: number, mostStars?: number])[]
  readonly softLocks: readonly (readonly [level: number, target?: number, isCertain?: boolean])[]
}

let latest: Analysis | undefined

/**
 * Most edits do not change the story, so the last analysis is reused if the specs are the same. Unless it must be
 * thorough, it makes only the ordinary effort itself, but takes the findings of a harder search that it was given.
 */
export function analyseStory(specs: readonly NodeSpec[], effort = 1, isThorough = false): Analysis {
  const least = isThorough ? effort : 1
  const known = latest && latest.effort >= least && latest.effort <= effort ? latest.story.nodes : undefined
  if (latest && known?.length === specs.length && specs.every((spec, index) => isSame(spec, known[index])))
    return latest
  const story = buildStory(specs)
  const start = Playthrough.start(story)
  const budget = WorkBudget.for(story, least)
  const reach = findReach(start, budget.share())
  const softLocks = findSoftLocks(start, reach.answers, budget)
  latest = { story, ...reach, cycles: cyclesIn(story, reach), softLocks, effort: least, work: budget.spent }
  return latest
}

const cyclesIn = (story: Story, { answers }: Pick<Reach, 'answers'>): Analysis['cycles'] =>
  answers.every(Boolean) ? [] : findCycles(story)

/** The nodes of which it is not known whether they can be reached, or whether failing them strands a player. */
export function unsettledIn({ story, answers, softLocks }: Analysis): StoryNode[] {
  return story.nodes.filter(
    (node) => answers[node.index] === undefined || (softLocks.has(node) && !softLocks.get(node)),
  )
}

export function findingsOf({ story, effort, answers, shutGates, softLocks }: Analysis): Findings {
  return {
    specs: story.nodes.map(({ index, needs, gives, ...spec }) => spec),
    effort,
    answers,
    shutGates: shutGates.map(({ gate, mostStars }) => [story.gates.indexOf(gate), mostStars]),
    softLocks: [...softLocks].map(([level, lock]) => [level.index, lock?.target.index, lock?.isCertain]),
  }
}

/** Makes another thread's findings the last analysis. */
export function adoptFindings(findings: Findings): void {
  const { specs, effort, answers } = findings
  const story = buildStory(specs)
  const shutGates = findings.shutGates.flatMap(([index, mostStars]) => {
    const gate = story.gates[index]
    return gate ? { gate, mostStars } : []
  })
  const softLocks = findings.softLocks.flatMap(([index, targetIndex = -1, isCertain = false]) => {
    const [level, target] = [story.nodes[index], story.nodes[targetIndex]]
    return level ? [[level, target && { target, isCertain }] as const] : []
  })
  latest = {
    story,
    answers,
    shutGates,
    cycles: cyclesIn(story, findings),
    softLocks: new Map(softLocks),
    effort,
    work: 0,
  }
}

const PLAIN_FIELDS = ['type', 'gate', 'onSolve', 'onFail', 'stars', 'hasFinalStars', 'canSolve', 'canFail'] as const

function isSame(spec: NodeSpec, other: NodeSpec | undefined): boolean {
  return (
    other?.requires.length === spec.requires.length &&
    spec.requires.every((flag, index) => flag === other.requires[index]) &&
    PLAIN_FIELDS.every((field) => spec[field] === other[field])
  )
}

/** Where a player ends who solves everything, with at most this many stars on each level. */
export function playWithStars({ story }: Analysis, starsPerLevel: number): Playthrough {
  return Playthrough.start(story, { starsPerLevel }).finish(() => 'solve')
}

/**
 * The gates that a player can miss only because a replay cannot raise some levels' stars, with the stars earned by
 * then. It tries a player who solves every level, and one who fails every level that can fail for good.
 */
export function gatesNeedingLuck({ story }: Analysis): Map<number, number> {
  const shortfalls = new Map<number, number>()
  if (story.gates.length < 2 || !story.nodes.some(({ hasFinalStars }) => hasFinalStars)) return shortfalls
  for (const strategy of [() => 'solve', () => 'fail'] satisfies Strategy[]) {
    const ceiling = Playthrough.start(story).finish(strategy).nextGate
    const play = Playthrough.start(story, { ceiling, isUnlucky: true })
    for (; play.finish(strategy).nextGate < ceiling; play.passGate()) shortfalls.set(play.nextGate, play.stars)
  }
  return shortfalls
}

/** The levels and packs that are normally reachable, but not after this level has failed for good. */
export function shutByFailing({ story, answers }: Analysis, level: StoryNode): StoryNode[] {
  const hope = Playthrough.start(story).finish((other) => (other === level ? 'fail' : 'both'))
  return story.nodes.filter((node) => node.type !== 'flag' && answers[node.index] && !hope.has(node))
}
