import Papa from 'papaparse'
import { formatInstant } from '../distribution/instant'
import { groupBy } from '../group'
import type { Kinds } from '../kind'
import { findLevel } from '../project/lookup'
import type { Level, Pack, Project } from '../project/schema'
import { type Proof, readBoard } from '../proof'
import type { Played } from './played'
import { versionOf } from './records'

/** Fewer wins than this say too little about a par. */
export const LEAST_WINS = 3

export function currentVersion(level: Level, kinds: Kinds): string {
  const reading = readBoard(level, kinds)
  return versionOf(level.kind, reading.type === 'read' ? reading.board : level.board)
}

export interface Summary {
  /** First plays. A replay is by someone who knows the answer, and would flatter the level. */
  readonly runs: number
  readonly wins: number
  /** Medians of the wins. */
  readonly moves?: number
  readonly seconds?: number
  /** Means: stars of the wins, and the others of all first plays. */
  readonly stars?: number
  readonly failures?: number
  readonly hints?: number
  readonly rating?: number
}

function median(values: readonly number[]): number | undefined {
  const sorted = [...values].sort((left, right) => left - right)
  return mean(sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1))
}

function mean(values: readonly number[]): number | undefined {
  return values.length > 0 ? values.reduce((sum, value) => sum + value, 0) / values.length : undefined
}

/** For each tester, the first run that came to an end, or else their last. One after a reset is a replay in all but name. */
function firstPlays(played: readonly Played[]): Played[] {
  const byTester = groupBy(
    played.filter(({ record }) => !record.isReplay),
    ({ record }) => [record.tester],
  )
  return [...byTester.values()].flatMap((runs) => runs.find(({ outcome }) => outcome !== 'quit') ?? runs.slice(-1))
}

/** Takes the runs of one version of one level. */
export function summarise(played: readonly Played[]): Summary {
  const firsts = firstPlays(played)
  const wins = firsts.filter(({ outcome }) => outcome === 'solved')
  return {
    runs: firsts.length,
    wins: wins.length,
    moves: median(wins.map(({ moves }) => moves)),
    seconds: median(wins.map(({ seconds }) => seconds)),
    stars: mean(wins.map(({ stars }) => stars)),
    failures: mean(firsts.map(({ failures }) => failures)),
    hints: mean(firsts.map(({ hints }) => hints)),
    rating: mean(firsts.flatMap(({ record }) => record.rating ?? [])),
  }
}

/** Pars at which half of the winners earn three stars. */
export function suggestPars({
  wins,
  moves = 0,
  seconds = 0,
}: Summary): { parMoves: number; parTime: number } | undefined {
  return wins < LEAST_WINS ? undefined : { parMoves: Math.ceil(moves), parTime: Math.max(1, Math.ceil(seconds)) }
}

/** The shortest win, if it is under a par that the solver could not prove. */
export function parBeater(played: readonly Played[], par: number, proof: Proof | undefined): Played | undefined {
  if (proof?.type !== 'unknown' && (proof?.type !== 'solved' || proof.optimal)) return undefined
  return played
    .filter(({ outcome, moves }) => outcome === 'solved' && moves < par)
    .sort((left, right) => left.moves - right.moves)[0]
}

/** Of the testers who began a pack: how many finished it, and for the rest, the last of its levels that they played. */
export function stopsIn(
  { levels }: Pack,
  played: readonly Played[],
): { began: number; finished: number; stops: Map<string, number> } {
  const shipped = levels.filter(({ draft }) => !draft)
  const inPack = new Set(shipped.map(({ id }) => id))
  // A story may branch, so a level that needs a flag can be missed, unless it is the last.
  const expected = shipped.filter((level) => !level.config.requiredFlag || level === shipped.at(-1))
  const testers = groupBy(
    played.filter(({ record }) => inPack.has(record.level)),
    ({ record }) => [record.tester],
  )
  const stops = new Map<string, number>()
  let finished = 0
  for (const runs of testers.values()) {
    const done = new Set(runs.filter(({ outcome }) => outcome !== 'quit').map(({ record }) => record.level))
    const isFinished = expected.every(({ id }) => done.has(id)) && runs.every(({ record }) => done.has(record.level))
    const last = (runs.filter(({ record }) => !record.isReplay).at(-1) ?? runs.at(-1))?.record.level ?? ''
    if (isFinished) finished++
    else stops.set(last, (stops.get(last) ?? 0) + 1)
  }
  return { began: testers.size, finished, stops }
}

export function resultsAsCsv(project: Project, played: readonly Played[], kinds: Kinds): string {
  const rows = played.map(({ record, testerName, outcome, moves, seconds, stars, failures, undos, hints }) => {
    const place = findLevel(project, record.level)
    return {
      pack: place?.pack.name,
      level: place?.level.name,
      level_id: record.level,
      version: record.version,
      is_current: place !== undefined && currentVersion(place.level, kinds) === record.version,
      tester: testerName,
      played_at: formatInstant(record.playedAt),
      is_replay: record.isReplay,
      outcome,
      moves,
      par_moves: record.pars.moves,
      seconds,
      par_seconds: record.pars.seconds,
      stars,
      failures,
      undos,
      hints,
      rating: record.rating,
      comment: record.comment,
    }
  })
  // The mark makes a spreadsheet read it as UTF-8.
  return `\uFEFF${Papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/, newline: '\n' })}\n`
}
