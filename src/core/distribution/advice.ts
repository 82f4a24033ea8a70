import { compact, groupBy } from '../group'
import { formatDuration, formatNumber, formatPercent, listNames, plural } from '../text/words'
import type { DealName } from './deal'
import { describeMissing, describeRemedy } from './missing-flags'
import type { Plan } from './plan'
import type { Figures, SizeResult } from './simulate'
import { secondsOf, timeRange } from './workload'

/** How often a fair deal may be called unfair, over all the tests of one simulation. */
const FALSE_ALARMS = 0.001
/** A workload gap above this share of a player's total time is reported. */
const WIDE_GAP = 0.25

export interface Advice {
  readonly tone: 'error' | 'warning' | 'note' | 'good'
  readonly text: string
}

/** The p-value below which one table counts as uneven. It falls with the number of tables, to limit false alarms. */
export function unevenBelow(results: readonly SizeResult[]): number {
  return (
    FALSE_ALARMS /
    (results.flatMap(({ objects, patterns }) => [...objects, ...patterns].filter(({ uniformity }) => uniformity))
      .length || 1)
  )
}

const note = (text: string): Advice => ({ tone: 'note', text })
const warning = (text: string): Advice => ({ tone: 'warning', text })
const withPlayers = (players: number): string => `With ${plural(players, 'player')}`
const nameAt = ({ puzzles }: Plan, index: number): string => `"${puzzles[index]?.name}"`

/** The worst first. */
export function adviceFor(plan: Plan, results: readonly SizeResult[], deal: DealName = 'app'): Advice[] {
  const sizes = results.map(({ players }) => players)
  const [fewest, most] = [Math.min(...sizes), Math.max(...sizes)]
  const dealAdvice = (): Advice[] => {
    if (plan.usesTimeline) return [...placementAdvice(plan), ...timelineAdvice(plan)]
    if (!isDealing(plan)) return [note('No object has linked puzzles, so none is dealt.')]
    return [
      ...objectAdvice(plan, fewest, most),
      ...placementAdvice(plan),
      ...workloadAdvice(plan, results),
      ...(deal === 'app' ? [evennessAdvice(plan, results)] : neglectAdvice(plan, results)),
    ]
  }
  const all = [...flagAdvice(plan, results), ...dealAdvice(), ...patternAdvice(plan, fewest, most)]
  return (['error', 'warning', 'note', 'good'] as const).flatMap((tone) => all.filter((advice) => advice.tone === tone))
}

export const isDealing = ({ objects }: Plan): boolean => objects.some(({ dealt }) => dealt.length > 0)

export const stuckShare = ({ brokenGames, games }: Figures): number => brokenGames / games

/** What the balanced deal does for the team sizes that it helps most. Nothing if it does not help. */
export function describeGain(results: readonly SizeResult[]): string | undefined {
  const gapOf = ({ workload }: Figures): number => Math.floor(workload?.meanGap ?? 0)
  const mostHelped = (figure: (figures: Figures) => number): SizeResult | undefined => {
    const gain = ({ deals }: SizeResult): number => figure(deals.app) - figure(deals.balanced)
    // A smaller gain may be chance.
    const helped = results.filter((result) => gain(result) > figure(result.deals.app) / 10)
    return helped.sort((left, right) => gain(right) - gain(left))[0]
  }
  const [gap, stuck] = [mostHelped(gapOf), mostHelped(stuckShare)]
  const sentences = compact([
    gap &&
      `${withPlayers(gap.players)}, the balanced deal cuts the gap between the busiest and the idlest from ${formatDuration(gapOf(gap.deals.app))} to ${formatDuration(gapOf(gap.deals.balanced))}.`,
    stuck &&
      `${withPlayers(stuck.players)}, the balanced deal cuts stuck teams from ${formatPercent(stuckShare(stuck.deals.app))} to ${formatPercent(stuckShare(stuck.deals.balanced))}.`,
  ])
  return sentences.join(' ') || undefined
}

/** To even out times, the balanced deal may pass over a puzzle that is much longer or shorter than the rest. */
function neglectAdvice(plan: Plan, results: readonly SizeResult[]): Advice[] {
  const cases = results.flatMap(({ players, games, objects }) => {
    const seen = new Set<number>()
    for (const [index, { dealt }] of plan.objects.entries())
      for (const [column, puzzle] of dealt.entries()) if (objects[index]?.unseen[column] !== games) seen.add(puzzle)
    const never = [...new Set(plan.objects.flatMap(({ dealt }) => dealt))].filter((puzzle) => !seen.has(puzzle))
    const names = listNames(never.map((index) => nameAt(plan, index)))
    return names ? note(`${withPlayers(players)}, none of these teams was dealt ${names}.`) : []
  })
  return cases.slice(-1)
}

function patternAdvice({ knots }: Plan, fewest: number, most: number): Advice[] {
  return knots.flatMap(({ name, patterns: { length } }) =>
    compact([
      most > length &&
        warning(`${withPlayers(most)}, "${name}" needs ${plural(most - length, 'more pattern')} for nobody to share.`),
      fewest < length &&
        note(
          `${withPlayers(fewest)}, a team never sees ${formatNumber(length - fewest)} of the ${plural(length, 'pattern')} of "${name}".`,
        ),
    ]),
  )
}

function timelineAdvice(plan: Plan): Advice[] {
  const unreached = plan.objects.flatMap(({ name, dealt }) => {
    const names = listNames(
      dealt.filter((index) => !plan.puzzles[index]?.isAlwaysPlayed).map((index) => nameAt(plan, index)),
    )
    const text = `Nobody plays ${names}, which only a link ties to ${name}. Turn its links into timeline items.`
    return names ? warning(text) : []
  })
  const text =
    'This game uses timelines, so everyone plays the same puzzles. Apart from the flags, the figures show what dealing the links would do.'
  return [...unreached, note(text)]
}

function flagAdvice(plan: Plan, results: readonly SizeResult[]): Advice[] {
  const cases = results.flatMap(({ players, games, missingFlags }) =>
    missingFlags.map((missing) => ({ missing, players, share: missing.games / games })),
  )
  const byVictim = groupBy(
    cases.sort((left, right) => right.share - left.share),
    ({ missing }) => [missing.waiting],
  )
  return [...byVictim.values()]
    .flatMap((each) => each.slice(0, 1))
    .map(({ missing, players, share }) => {
      const isEveryTeam = plan.usesTimeline || !isDealing(plan)
      const who = isEveryTeam ? 'Every team is' : `${withPlayers(players)}, ${formatPercent(share)} of teams are`
      return { tone: 'error', text: `${who} ${describeMissing(plan, missing)}. ${describeRemedy(plan, missing)}` }
    })
}

/** Objects with the same number of puzzles share one sentence. */
function objectAdvice({ objects }: Plan, fewest: number, most: number): Advice[] {
  const byCount = groupBy(objects, ({ dealt, timeline }) =>
    dealt.length === 0 && timeline.length > 0 ? [] : [dealt.length],
  )
  return [...byCount]
    .sort(([left], [right]) => left - right)
    .flatMap(([count, alike]): Advice[] => {
      const [names, isOne] = [listNames(alike.map(({ name }) => name)), alike.length === 1]
      if (count === 0) return [note(`${names} ${isOne ? 'has' : 'have'} no puzzles.`)]
      const more = plural(most - count, 'more puzzle')
      const from = count + 1 < most && count + 1 > fewest ? ` Sharing starts at ${plural(count + 1, 'player')}.` : ''
      const sharing = `${withPlayers(most)}, ${names} ${isOne ? 'needs' : 'each need'} ${more} for nobody to share.${from}`
      const unseen = `${withPlayers(fewest)}, a team never sees ${formatNumber(count - fewest)} of the ${plural(count, 'puzzle')} at ${isOne ? '' : 'each of '}${names}.`
      return compact([most > count && warning(sharing), fewest < count && note(unseen)])
    })
}

function placementAdvice(plan: Plan): Advice[] {
  const dealers = groupBy(plan.objects, ({ dealt }) => dealt)
  const onTimelines = new Set(plan.objects.flatMap(({ timeline }) => timeline))
  const twice = [...dealers].flatMap(([index, { length }]) =>
    length > 1 && !plan.usesTimeline ? nameAt(plan, index) : [],
  )
  const nowhere = [...plan.puzzles.keys()].flatMap((index) =>
    dealers.has(index) || onTimelines.has(index) ? [] : nameAt(plan, index),
  )
  const unplaced = `No object leads to ${listNames(nowhere)}. The figures assume that teams meet them, and their flags, in some other way.`
  return compact([
    twice.length > 0 && warning(`A player can be dealt ${listNames(twice)} twice, at different objects.`),
    nowhere.length > 0 && note(unplaced),
  ])
}

function workloadAdvice(plan: Plan, results: readonly SizeResult[]): Advice[] {
  const dealt = [...new Set(plan.objects.flatMap((object) => object.dealt))]
  const untimed = dealt.filter((index) => !plan.puzzles[index]?.seconds).map((index) => nameAt(plan, index))
  if (untimed.length === dealt.length)
    return [note('Give the dealt puzzles par times or estimates to see how evenly the work is shared.')]
  const guessed = `For want of a par time or an estimate, the average time stands in for ${listNames(untimed)}.`
  const advice = untimed.length > 0 ? [note(guessed)] : []
  const [widest] = results
    .flatMap(({ players, workload }) => (workload ? { players, ...workload } : []))
    .sort((left, right) => right.meanGap - left.meanGap)
  if (!widest || widest.meanGap <= widest.meanLoad * WIDE_GAP) return advice
  const seconds = secondsOf(plan)
  const spreads = plan.objects.map((object) => ({ name: object.name, ...timeRange(object, seconds) }))
  const { name, least, most } = spreads.reduce((wide, each) =>
    each.most - each.least > wide.most - wide.least ? each : wide,
  )
  const text = `${withPlayers(widest.players)}, the busiest works ${formatDuration(widest.meanGap)} longer than the idlest, on average. Even out ${name} first: its puzzles take from ${formatDuration(least)} to ${formatDuration(most)}.`
  return [...advice, warning(text)]
}

function evennessAdvice(plan: Plan, results: readonly SizeResult[]): Advice {
  const limit = unevenBelow(results)
  const tables = results.flatMap(({ players, objects }) =>
    objects.map(({ uniformity, unseen }, index) => ({ players, uniformity, index, isChoice: unseen.length > 1 })),
  )
  const uneven = tables.find(({ uniformity }) => uniformity && uniformity.p < limit)
  if (uneven)
    return {
      tone: 'error',
      text: `${withPlayers(uneven.players)}, some players get some puzzles at ${plan.objects[uneven.index]?.name} more often than chance explains.`,
    }
  if (tables.some(({ uniformity, isChoice }) => isChoice && !uniformity))
    return note('Simulate more games to test whether the deal is even.')
  return {
    tone: 'good',
    text: 'The deal is even: no place on the roster gets any puzzle more often than chance explains.',
  }
}
