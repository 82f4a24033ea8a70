import type { Kind, Kinds } from '../kind'
import { secondsPlayed } from '../play/run'
import { starsFor } from '../play/stars'
import { readPlayable } from '../proof'
import { InputError } from '../text/input-error'
import { isRecord, parseJson } from '../text/json'
import {
  RESULTS_FORMAT,
  RESULTS_MARK,
  type Results,
  type RunRecord,
  replayRecord,
  resultsSchema,
  versionOf,
} from './records'

/** A run whose figures come from replaying it, not from what its file claims. */
export interface Played {
  readonly record: RunRecord
  readonly testerName: string
  readonly kind: Kind
  readonly board: unknown
  readonly outcome: 'solved' | 'failed' | 'quit'
  /** These three are those of the last attempt. */
  readonly moves: number
  readonly seconds: number
  readonly stars: number
  readonly failures: number
  readonly undos: number
  readonly hints: number
}

export function readResults(text: string): Results {
  const json = parseJson(text)
  if (!isRecord(json) || json.type !== RESULTS_MARK)
    throw new InputError("This is not a results file. Testers save one from the game's menu.")
  if (typeof json.format === 'number' && json.format > RESULTS_FORMAT)
    throw new InputError('A newer Puzzlewright made these results. Update to read them.')
  const { data, error } = resultsSchema.safeParse(json)
  if (data) return data
  const [list, index] = error.issues[0]?.path ?? []
  throw new InputError(
    list === 'runs' && typeof index === 'number' ? `Run ${index + 1} is damaged.` : 'The file is damaged.',
  )
}

/** `broken` counts the runs that the rules do not bear out. */
export function replayAll({ runs, boards, testers }: Results, kinds: Kinds): { played: Played[]; broken: number } {
  const readings = new Map(
    Object.entries(boards).flatMap(([version, stored]) =>
      versionOf(stored.kind, stored.board) === version ? [[version, readPlayable(stored, kinds)] as const] : [],
    ),
  )
  const names = new Map(Object.entries(testers))
  const played = runs.flatMap((record): Played[] => {
    const reading = readings.get(record.version)
    try {
      return reading?.type === 'read'
        ? [
            judge(
              record,
              reading.kind,
              reading.board,
              names.get(record.tester) || `Tester ${record.tester.slice(0, 4)}`,
            ),
          ]
        : []
    } catch {
      return []
    }
  })
  return { played, broken: runs.length - played.length }
}

function judge(record: RunRecord, kind: Kind, board: unknown, testerName: string): Played {
  const run = replayRecord(record, kind, board).reduce((_, last) => last)
  const seconds = secondsPlayed(run, Math.max(record.clock ?? 0, record.events.at(-1)?.at ?? 0))
  const count = (type: string): number => record.events.filter((event) => event.type === type).length
  const outcome = ({ won: 'solved', locked: 'failed', playing: 'quit', resetting: 'quit' } as const)[run.phase]
  const stars = outcome === 'solved' ? starsFor(record.pars, run.moves, seconds) : 0
  return {
    record,
    testerName,
    kind,
    board,
    outcome,
    moves: run.moves,
    seconds,
    stars,
    failures: run.failures.length,
    undos: count('undo'),
    hints: count('hint'),
  }
}

/** A tester's later file repeats the earlier one, and may have gone further in a run or rated it. In order of play. */
export function withoutRepeats(all: readonly Played[]): Played[] {
  const inOrder = [...all].sort(({ record: left }, { record: right }) => left.playedAt - right.playedAt)
  const latest = new Map<string, Played>()
  const names = new Map<string, string>()
  for (const played of inOrder) {
    const { id, tester, events } = played.record
    if (events.length >= (latest.get(id)?.record.events.length ?? 0)) latest.set(id, played)
    names.set(tester, played.testerName)
  }
  return inOrder
    .filter((played) => latest.get(played.record.id) === played)
    .map((played) => ({ ...played, testerName: names.get(played.record.tester) ?? '' }))
}
