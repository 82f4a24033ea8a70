import { formatDuration, formatNumber, formatPercent, listNames, plural } from '../text/words'
import type { Plan, PlannedObject } from './plan'
import type { SizeResult } from './simulate'
import { secondsOf } from './workload'

/** How often a fair deal may be called unfair, over all the tests of one simulation. */
const FALSE_ALARMS = 0.001
/** A gap above this share of a player's whole time is worth a word. */
const WIDE_GAP = 0.25

export interface Advice {
  readonly tone: 'error' | 'warning' | 'note' | 'good'
  readonly text: string
}

/** The p-value below which one table counts as uneven. The more tables, the more often one strays by luck. */
export function unevenBelow(results: readonly SizeResult[]): number {
  return FALSE_ALARMS / (results.flatMap(({ objects }) => objects.filter(({ uniformity }) => uniformity)).length || 1)
}

const withPlayers = (players: number): string => `With ${plural(players, 'player')}`
const nameAt = ({ puzzles }: Plan, index: number): string => `"${puzzles[index]?.name}"`

/** The worst first. */
export function adviceFor(plan: Plan, results: readonly SizeResult[]): Advice[] {
  if (plan.usesTimeline) return timelineAdvice(plan)
  if (plan.objects.every(({ dealt }) => dealt.length === 0))
    return [{ tone: 'note', text: 'No object has linked puzzles, so nothing is dealt.' }]
  const sizes = results.map(({ players }) => players)
  const objects = plan.objects.flatMap((object) => objectAdvice(object, Math.min(...sizes), Math.max(...sizes)))
  const all = [
    ...flagAdvice(plan, results),
    ...objects,
    ...workloadAdvice(plan, results),
    evennessAdvice(plan, results),
  ]
  return (['error', 'warning', 'note', 'good'] as const).flatMap((tone) => all.filter((advice) => advice.tone === tone))
}

function timelineAdvice(plan: Plan): Advice[] {
  const unreached = plan.objects.flatMap(({ name, dealt }): Advice[] => {
    const names = dealt.filter((index) => !plan.puzzles[index]?.isAlwaysPlayed).map((index) => nameAt(plan, index))
    return names.length > 0
      ? [
          {
            tone: 'warning',
            text: `Nobody plays ${listNames(names)}, which only a link ties to ${name}. Turn its links into timeline items.`,
          },
        ]
      : []
  })
  return [
    ...unreached,
    {
      tone: 'good',
      text: 'This game uses timelines, so everyone plays the same puzzles. The figures show what dealing the links would do.',
    },
  ]
}

function flagAdvice(plan: Plan, results: readonly SizeResult[]): Advice[] {
  const cases = results.flatMap(({ players, games, missingFlags }) =>
    missingFlags.map((missing) => ({ ...missing, players, share: missing.games / games })),
  )
  const worst = new Map<number, (typeof cases)[number]>()
  for (const each of cases.sort((left, right) => right.share - left.share))
    if (!worst.has(each.leftOut)) worst.set(each.leftOut, each)
  return [...worst.values()].map(({ players, share, leftOut, waiting, flag }) => ({
    tone: 'error',
    text: `${withPlayers(players)}, ${formatPercent(share)} of teams are stuck at ${nameAt(plan, waiting)}: nobody was dealt ${nameAt(plan, leftOut)}, which sets ${flag}. Put it on a timeline, so that everyone plays it.`,
  }))
}

function objectAdvice({ name, dealt, timeline }: PlannedObject, fewest: number, most: number): Advice[] {
  const count = dealt.length
  if (count === 0) return timeline.length > 0 ? [] : [{ tone: 'note', text: `${name} has no puzzles.` }]
  const advice: Advice[] = []
  if (most > count) {
    const short = most - count
    advice.push({
      tone: 'warning',
      text: `${withPlayers(most)}, ${name} needs ${formatNumber(short)} more ${short === 1 ? 'puzzle' : 'puzzles'} for nobody to share.`,
    })
  }
  if (fewest < count) {
    advice.push({
      tone: 'note',
      text: `${withPlayers(fewest)}, a team never sees ${formatNumber(count - fewest)} of the ${plural(count, 'puzzle')} at ${name}.`,
    })
  }
  return advice
}

function workloadAdvice(plan: Plan, results: readonly SizeResult[]): Advice[] {
  const dealt = [...new Set(plan.objects.flatMap((object) => object.dealt))]
  const untimed = dealt.filter((index) => !plan.puzzles[index]?.seconds).map((index) => nameAt(plan, index))
  if (untimed.length === dealt.length)
    return [
      { tone: 'note', text: 'Give the dealt puzzles par times or estimates to see how evenly the work is shared.' },
    ]
  const advice: Advice[] = []
  if (untimed.length > 0)
    advice.push({
      tone: 'note',
      text: `For want of a par time or an estimate, the average time stands in for ${listNames(untimed)}.`,
    })
  const [widest] = results
    .flatMap(({ players, workload }) => (workload ? { players, ...workload } : []))
    .sort((left, right) => right.meanGap - left.meanGap)
  if (!widest || widest.meanGap <= widest.meanLoad * WIDE_GAP) return advice
  const seconds = secondsOf(plan)
  const spreads = plan.objects.map(({ name, dealt: indexes }) => {
    const times = indexes.map((index) => seconds[index] ?? 0).sort((left, right) => left - right)
    return { name, least: times[0] ?? 0, most: times.at(-1) ?? 0 }
  })
  const [{ name = '', least = 0, most = 0 } = {}] = spreads.sort(
    (left, right) => right.most - right.least - (left.most - left.least),
  )
  const text = `${withPlayers(widest.players)}, the busiest works ${formatDuration(widest.meanGap)} longer than the idlest, on average. Even out ${name} first: its puzzles take from ${formatDuration(least)} to ${formatDuration(most)}.`
  return [...advice, { tone: 'warning', text }]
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
    return { tone: 'note', text: 'Simulate more games to test whether the deal is even.' }
  return {
    tone: 'good',
    text: 'The deal is even: no place on the roster gets any puzzle more often than chance explains.',
  }
}
