import { groupBy } from '../group'
import { allLevels } from '../project/lookup'
import type { Level, Project } from '../project/schema'
import { isPossible, type Need, type StoryNode } from '../story/graph'
import { meets, needsMetBy } from '../story/tag-names'
import { tagError, tagKey } from '../story/tags'
import { formatNumber, listNames, plural } from '../text/words'
import { type Finding, nameOf } from './problem'
import { type Progress, placeOf } from './progress'

type Found = readonly [StoryNode, Finding]

/** What is wrong with the flags and the gates, each cause once. */
export function checkStory(project: Project, progress: Progress): Found[] {
  return [
    ...unsetFlags(project, progress),
    ...excludedNodes(progress),
    ...cycles(progress),
    ...shutGates(progress),
    ...softLocks(progress),
    ...unsettled(progress),
  ]
}

const quoted = (progress: Progress, node: StoryNode): string =>
  node.type === 'flag' ? node.onSolve : `"${nameOf(placeOf(progress, node))}"`

/** A game flag's problem is shown on the first level that it holds up, where the designer will see it. */
function firstHeldUp({ answers }: Progress, held: readonly StoryNode[]): StoryNode | undefined {
  const seen = new Set(held)
  for (const node of seen) {
    if (node.type === 'level') return node
    for (const need of node.gives.solve) for (const next of need.waiting) if (!answers[next.index]) seen.add(next)
  }
  return held[0]
}

const subjectOf = (node: StoryNode): string => (node.type === 'flag' ? `The game flag ${node.onSolve}` : 'This level')

function unsetFlags(project: Project, progress: Progress): Found[] {
  const unset = progress.story.needs.filter(({ flag, sources }) => sources.length === 0 && !tagError(flag))
  const wouldSet = groupBy(unset.length > 0 ? allLevels(project) : [], ({ config }) =>
    [config.onSolveFlag, config.onFailFlag].flatMap(needsMetBy),
  )
  return unset.flatMap(({ flag, waiting }) =>
    waiting.map((node): Found => {
      const message = `${subjectOf(node)} needs ${flag}, ${whyUnset(flag, wouldSet.get(tagKey(flag))?.[0])}`
      return [firstHeldUp(progress, [node]) ?? node, { code: 'flag-never-set', message, subject: flag }]
    }),
  )
}

function whyUnset(flag: string, setter: Level | undefined): string {
  if (!setter) return 'but nothing sets it. Let a level set it, or make it a game flag.'
  if (setter.draft) return `which only the draft "${setter.name}" sets. Finish that level, or set the flag elsewhere.`
  const role = meets(setter.config.onFailFlag, flag) ? 'fail flag' : 'flag'
  return `the ${role} of "${setter.name}", but that level cannot fail for good. Limit its attempts, or set the flag elsewhere.`
}

/** Nodes whose needs can each be had, but never in one play. */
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
      const needs = [
        ...node.needs.map(({ flag }) => flag),
        ...(node.gate > 0 ? [`the ${plural(node.gate, 'star')} that open its pack`] : []),
      ]
      const message = `${subjectOf(node)} needs ${listNames(needs)}, but they lie on branches that exclude each other: a level is either solved or failed. Drop one of the needs, or add another way to it.`
      return [firstHeldUp(progress, [node]) ?? node, { code: 'flag-never-set', message }]
    })
}

function cycles(progress: Progress): Found[] {
  return progress.cycles.flatMap((cycle): Found[] => {
    const names = listNames(cycle.map((node) => quoted(progress, node)))
    const fault =
      cycle.length > 1
        ? `${names} wait for each other's flags, so none can start.`
        : `${names} needs a flag that only it sets.`
    const place = firstHeldUp(progress, cycle)
    if (!place) return []
    const subject = cycle.includes(place) ? place.requires[0] : undefined
    return [
      [place, { code: 'flag-cycle', message: `${fault} Remove a requirement, or set a flag from outside.`, subject }],
    ]
  })
}

function shutGates({ shutGates: shut }: Progress): Found[] {
  return shut.flatMap(({ gate, mostStars }) => {
    const shortfall =
      mostStars === undefined ? 'no play earns that many' : `at most ${formatNumber(mostStars)} can be earned`
    const message = `The pack opens at ${plural(gate.stars, 'star')}, but ${shortfall} before it. Lower the number, or add stars to earlier packs.`
    return gate.nodes
      .filter(({ type }) => type === 'pack')
      .map((pack): Found => [pack, { code: 'gate-unreachable', message, amount: mostStars }])
  })
}

function softLocks(progress: Progress): Found[] {
  return [...progress.softLocks].flatMap(([level, lock]): Found[] => {
    if (!lock) return []
    const name = quoted(progress, lock.target)
    const ifCertain = lock.isCertain ? `can never reach ${name}` : `may have no way left to reach ${name}`
    const loss = lock.target.type === 'pack' ? `may be left without the stars for ${name}` : ifCertain
    return [
      [
        level,
        {
          code: 'soft-lock',
          message: `A player who fails this level for good ${loss}. Allow unlimited attempts, or add another way on.`,
        },
      ],
    ]
  })
}

function unsettled({ story, answers, softLocks: locks }: Progress): Found[] {
  const open = story.nodes.filter((node) => answers[node.index] === undefined || (locks.has(node) && !locks.get(node)))
  const first = open.find(({ type }) => type !== 'flag') ?? open[0]
  if (!first) return []
  const question = answers[first.index] ? 'failing this level can strand a player' : `this ${first.type} can be reached`
  const others = open.length > 1 ? `, with ${plural(open.length - 1, 'more question')} open on the progress map` : ''
  const message = `The story has too many branches to settle whether ${question}${others}. Let fewer levels fail for good, or playtest it.`
  return [[first, { code: 'progress-unknown', message }]]
}
