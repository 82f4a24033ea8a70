import { InvalidArgumentError } from 'commander'
import { adviceFor, describeGain, isDealing, stuckShare } from '@/core/distribution/advice'
import type { DealName } from '@/core/distribution/deal'
import { patternId } from '@/core/distribution/patterns'
import { type Plan, planOf } from '@/core/distribution/plan'
import {
  defaultGames,
  type Figures,
  LARGEST_TEAM,
  MAX_GAMES,
  type ObjectResult,
  type SizeResult,
} from '@/core/distribution/simulate'
import { compact, sumOf } from '@/core/group'
import { formatDuration, formatNumber, formatPercent, plural } from '@/core/text/words'
import { kinds } from '@/kinds/rules'
import { runSimulation } from '@/workers/simulation'
import { withPool } from './pool'
import { loadProject, report, withProgress } from './shared'

interface SimulateOptions {
  readonly players: readonly [number, number]
  readonly games?: number
  readonly deal?: DealName
  readonly seed: string
  readonly json?: boolean
}

export function parseSizes(written: string): [number, number] {
  const [, from, to = from] = /^(\d+)(?:(?:-|\.\.)(\d+))?$/.exec(written) ?? []
  const [fewest, most] = [Number(from), Number(to)]
  if (fewest >= 1 && fewest <= most && most <= LARGEST_TEAM) return [fewest, most]
  throw new InvalidArgumentError(`Give a team size from 1 to ${LARGEST_TEAM}, or a range such as 2-8.`)
}

export function parseGames(written: string): number {
  const games = Number(written)
  if (Number.isInteger(games) && games >= 1 && games <= MAX_GAMES) return games
  throw new InvalidArgumentError(`Give a whole number from 1 to ${formatNumber(MAX_GAMES)}.`)
}

export async function simulateGames(file: string, options: SimulateOptions): Promise<void> {
  const project = await loadProject(file, options)
  const plan = planOf(project, kinds)
  const [fewestPlayers, mostPlayers] = options.players
  const { seed, deal = project.settings.deal, games = defaultGames(plan, deal, mostPlayers) } = options
  const results = await withPool(mostPlayers - fewestPlayers + 1, (pool) =>
    withProgress((onProgress) =>
      runSimulation(pool, plan, { fewestPlayers, mostPlayers, games, seed, deal }, onProgress),
    ),
  )
  const advice = adviceFor(plan, results, deal)
  const sizes = results.map((result) => asJson(plan, result))
  const lines = [
    ...results.flatMap((result) => [...asLines(plan, result), '']),
    ...comparison(plan, results),
    ...advice.map(({ text }) => text),
  ]
  report(options, { games, seed, mode: plan.usesTimeline ? 'timeline' : 'dealt', deal, sizes, advice }, lines)
}

function asJson({ objects, puzzles, knots }: Plan, result: SizeResult): object {
  const idAt = (index: number): string | undefined => puzzles[index]?.id
  return {
    ...result,
    objects: result.objects.map((figures, index) => ({
      id: objects[index]?.id,
      puzzles: objects[index]?.dealt.map(idAt),
      ...figures,
    })),
    patterns: result.patterns.map((figures, index) => ({
      id: knots[index]?.id,
      puzzles: knots[index]?.patterns.map((_, column) => patternId(column)),
      ...figures,
    })),
    missingFlags: result.missingFlags.map((missing) => ({
      ...missing,
      leftOut: missing.leftOut.map(idAt),
      later: missing.later.map(idAt),
      waiting: idAt(missing.waiting),
    })),
  }
}

function asLines(plan: Plan, { players, games, objects, patterns, workload, brokenGames }: SizeResult): string[] {
  const row = ({ unseen, sharing, uniformity }: ObjectResult, name: string | undefined, noun: string): string => {
    const never = sumOf(unseen) / (games * unseen.length)
    const test = uniformity ? `, uniformity p = ${uniformity.p.toFixed(3)}` : ''
    return unseen.length === 0
      ? ''
      : `  ${name}: ${plural(unseen.length, noun)}, each unseen in ${formatPercent(never)} of games, ${sharing} sharing${test}`
  }
  const rows = [
    ...objects.map((figures, index) => row(figures, plan.objects[index]?.name, 'puzzle')),
    ...patterns.map((figures, index) => row(figures, plan.knots[index]?.name, 'pattern')),
  ]
  return compact([
    `${plural(players, 'player')}, ${plural(games, 'game')}`,
    ...rows,
    workload &&
      `  Busiest less idlest: ${formatDuration(workload.meanGap)} on average, ${formatDuration(workload.worstGap)} at worst`,
    `  Stuck for want of a flag in ${formatPercent(brokenGames / games)} of games`,
  ])
}

/** The two deals side by side. */
function comparison(plan: Plan, results: readonly SizeResult[]): string[] {
  if (!isDealing(plan) || plan.usesTimeline) return []
  const cell = (figures: Figures): string =>
    `gap ${formatDuration(figures.workload?.meanGap ?? 0)}, ${formatPercent(stuckShare(figures))} stuck`
  const rows = [
    ['Players', "The app's deal", 'The balanced deal'],
    ...results.map(({ players, deals }) => [String(players), cell(deals.app), cell(deals.balanced)]),
  ]
  const width = Math.max(...rows.map(([, app = '']) => app.length))
  const lines = rows.map(([size = '', app = '', balanced]) => `${size.padEnd(9)}${app.padEnd(width + 3)}${balanced}`)
  return [...lines, ...compact([describeGain(results)]), '']
}
