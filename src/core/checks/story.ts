import { groupBy } from '../group'
import type { Kinds } from '../kind'
import { canFail } from '../play/stakes'
import { allLevels } from '../project/lookup'
import type { GameFlag, Level, Project } from '../project/schema'
import { gatesNeedingLuck, playWithStars, unsettledIn } from '../story/analysis'
import { isFailureNeeded } from '../story/flags'
import { type Gate, isPossible, type Need, type StoryNode } from '../story/graph'
import { readMadeFlag } from '../story/made-flags'
import { needsMetBy } from '../story/tag-names'
import { tagError, tagKey } from '../story/tags'
import { formatNumber, listNames, plural } from '../text/words'
import { type Finding, nameOf } from './problem'
import { type Progress, placeOf } from './progress'
import { lateClues } from './story-clues'

type Found = readonly [StoryNode, Finding]

/** What is wrong with the flags and the gates, each cause once. */
export function checkStory(project: Project, progress: Progress, kinds: Kinds): Found[] {
  return [
    ...unsetFlags(project, progress, kinds),
    ...excludedNodes(progress),
    ...cycles(progress),
    ...shutGates(progress),
    ...failureGates(progress),
    ...luckGates(progress),
    ...softLocks(project, progress),
    ...lateClues(progress),
    ...unsettled(progress),
  ]
}

const boxAt = (progress: Progress, node: StoryNode): GameFlag['box'] => placeOf(progress, node).gameFlag?.box

const quoted = (progress: Progress, node: StoryNode): string =>
  node.type === 'flag' && !boxAt(progress, node)?.name ? node.onSolve : `"${nameOf(placeOf(progress, node))}"`

/** A game flag's problem is shown on the first level that it holds up, where the designer will see it. */
function firstHeldUp({ answers }: Progress, held: readonly StoryNode[]): StoryNode | undefined {
  const seen = new Set(held)
  for (const node of seen) {
    if (node.type === 'level') return node
    for (const need of node.gives.solve) for (const next of need.waiting) if (!answers[next.index]) seen.add(next)
  }
  return held[0]
}

function subjectOf(progress: Progress, node: StoryNode): string {
  const box = boxAt(progress, node)
  if (node.type !== 'flag' || box?.type === 'join') return 'This level'
  return `The ${box?.type ?? 'game flag'} ${quoted(progress, node)}`
}

/** A flag that was made for a link goes by what sets it. */
function describeNeed(progress: Progress, { flag, sources: [source] }: Need): string {
  if (!source) return flag
  const name = quoted(progress, source.node)
  if (boxAt(progress, source.node)?.name) return name
  const isMade = source.node.type === 'level' && readMadeFlag(flag)
  return isMade ? `${name} ${source.outcome === 'solve' ? 'solved' : 'failed'}` : flag
}

function unsetFlags(project: Project, progress: Progress, kinds: Kinds): Found[] {
  const unset = progress.story.needs.filter(({ flag, sources }) => sources.length === 0 && !tagError(flag))
  const wouldSet = groupBy(unset.length > 0 ? allLevels(project) : [], ({ config }) =>
    [config.onSolveFlag, config.onFailFlag].flatMap(needsMetBy),
  )
  return unset.flatMap(({ flag, waiting }) =>
    waiting.map((node): Found => {
      const message = `${subjectOf(progress, node)} needs ${flag}, ${whyUnset(wouldSet.get(tagKey(flag))?.[0], kinds)}`
      return [firstHeldUp(progress, [node]) ?? node, { code: 'flag-never-set', message, subject: flag }]
    }),
  )
}

function whyUnset(setter: Level | undefined, kinds: Kinds): string {
  if (!setter) return 'but nothing sets it. Let a level set it, or make it a game flag.'
  if (setter.draft) return `which only the draft "${setter.name}" sets. Finish that level, or set the flag elsewhere.`
  const cure = canFail(setter, kinds.get(setter.kind))
    ? 'Limit its attempts'
    : 'Give it a time or move limit and limited attempts'
  return `the fail flag of "${setter.name}", but that level cannot fail for good. ${cure}, or set the flag elsewhere.`
}

/** Reports nodes whose needs can each be met, but never all in the same playthrough. */
function excludedNodes(progress: Progress): Found[] {
  const { story, answers } = progress
  const openGates = new Set(
    story.gates.filter(({ nodes }) => nodes.some(({ index }) => answers[index])).map(({ stars }) => stars),
  )
  const canBeMet = ({ sources }: Need): boolean =>
    sources.some((source) => answers[source.node.index] && isPossible(source))
  return story.nodes
    .filter((node) => answers[node.index] === false && openGates.has(node.gate) && node.needs.every(canBeMet))
    .map((node) => {
      const needs = node.needs.map((need) => describeNeed(progress, need))
      if (node.gate > 0) needs.push(`the ${plural(node.gate, 'star')} that open its pack`)
      const message = `${subjectOf(progress, node)} needs ${listNames(needs)}, but they lie on branches that exclude each other: a level is either solved or failed. Drop one of the needs, or add another way to it.`
      return [firstHeldUp(progress, [node]) ?? node, { code: 'flag-never-set', message }]
    })
}

function cycles(progress: Progress): Found[] {
  return progress.cycles.flatMap((cycle): Found[] => {
    const shown = cycle.filter((node) => boxAt(progress, node)?.type !== 'join')
    const names = listNames([...new Set(shown.map((node) => quoted(progress, node)))])
    const fault =
      shown.length > 1
        ? `${names} wait for each other's flags, so none can start.`
        : `${names} needs a flag that only it sets.`
    const place = firstHeldUp(progress, cycle)
    if (!place) return []
    const subject = cycle.includes(place) ? place.requires[0] : undefined
    const message = `${fault} Remove a requirement, or set a flag from outside.`
    return [[place, { code: 'flag-cycle', message, subject }]]
  })
}

const packsAt = ({ nodes }: Gate): StoryNode[] => nodes.filter(({ type }) => type === 'pack')

function shutGates(progress: Progress): Found[] {
  const { story, answers, shutGates: shut } = progress
  if (shut.length === 0) return []
  const perfect = playWithStars(progress, 3)
  const broken = story.nodes.filter(
    (node) =>
      node.type === 'level' &&
      node.gate < (shut[0]?.gate.stars ?? 0) &&
      (answers[node.index] === false || !node.canSolve),
  )
  const names = listNames(broken.map((node) => quoted(progress, node)))
  const advice =
    broken.length > 0
      ? `Mend ${names} first, which no play can solve.`
      : 'Lower the number, or add stars to earlier packs.'
  return shut.flatMap(({ gate, mostStars }) => {
    const shortfall =
      mostStars === undefined ? 'no play earns that many' : `at most ${formatNumber(mostStars)} can be earned`
    const message = `The pack opens at ${plural(gate.stars, 'star')}, but ${shortfall} before it. ${advice}`
    // Lowering a gate is offered as a fix only if nothing before the gate is broken.
    const amount = broken.length === 0 && perfect.nextGate === gate.stars ? perfect.stars : undefined
    return packsAt(gate).map((pack): Found => [pack, { code: 'gate-unreachable', message, amount }])
  })
}

/** Reports the first gate that a player who solves everything cannot open, although a player who fails a level can. */
function failureGates(progress: Progress): Found[] {
  if (progress.story.gates.length < 2) return []
  const { stars, nextGate } = playWithStars(progress, 3)
  const gate = progress.story.gates.find((each) => each.stars === nextGate)
  const message = `The pack opens at ${plural(nextGate, 'star')}, but a player who solves everything earns only ${formatNumber(stars)} before it. The rest lie behind a failure. Lower the number, or add stars.`
  return (gate ? packsAt(gate) : []).flatMap((pack): Found[] =>
    progress.answers[pack.index] ? [[pack, { code: 'gate-needs-failure', message, amount: stars }]] : [],
  )
}

function luckGates(progress: Progress): Found[] {
  const { story, answers } = progress
  const shortfalls = gatesNeedingLuck(progress)
  return story.gates.flatMap((gate) => {
    const amount = shortfalls.get(gate.stars)
    if (amount === undefined) return []
    const levels = story.nodes.filter((node) => node.hasFinalStars && node.gate < gate.stars && answers[node.index])
    const names = listNames(levels.map((node) => quoted(progress, node)))
    const message = `The pack opens at ${plural(gate.stars, 'star')}, but a player can be left with ${formatNumber(amount)} for good, since replaying ${names} earns no more stars. Lower the number, or add other levels before it.`
    const finding: Finding = { code: 'gate-needs-luck', message, amount, identity: String(gate.stars) }
    return packsAt(gate).map((pack): Found => [pack, finding])
  })
}

function waysOutOfLock(project: Project, level: Level | undefined): string {
  // If it could no longer fail, what its failure opens would be a dead end.
  if (level && isFailureNeeded(project, level)) return 'Add another way on, or accept this if the story branches here'
  if (level?.config.penalty === 'LockPermanent') return 'Choose another penalty, or add another way on'
  return `${level?.config.resettable ? 'Allow unlimited attempts' : 'Make it resettable'}, or add another way on`
}

function softLocks(project: Project, progress: Progress): Found[] {
  return [...progress.softLocks].flatMap(([level, lock]): Found[] => {
    if (!lock) return []
    const [name, target] = [quoted(progress, lock.target), placeOf(progress, lock.target)]
    const ifCertain = lock.isCertain
      ? `can never reach ${name}`
      : `may, with other choices already made, have no way left to reach ${name}`
    const loss =
      lock.target.type === 'pack'
        ? `may, if other stars were missed too, be left without enough for ${name}`
        : ifCertain
    const message = `A player who fails this level for good ${loss}. ${waysOutOfLock(project, placeOf(progress, level).level)}.`
    return [[level, { code: 'soft-lock', message, identity: (target.level ?? target.pack)?.id ?? lock.target.onSolve }]]
  })
}

function unsettled(progress: Progress): Found[] {
  const [{ answers }, open] = [progress, unsettledIn(progress)]
  const first = open.find(({ type }) => type !== 'flag') ?? open[0]
  if (!first) return []
  const question = answers[first.index] ? 'failing this level can strand a player' : `this ${first.type} can be reached`
  const others = open.length > 1 ? `, with ${plural(open.length - 1, 'more question')} open on the progress map` : ''
  const message = `The story has too many branches to settle whether ${question}${others}. Try harder, let fewer levels fail for good, or playtest it.`
  return [[first, { code: 'progress-unknown', message, identity: question }]]
}
