import { z } from 'zod'
import { hashText } from '../hash'
import { step } from '../play/game'
import {
  type Game,
  type GameRules,
  hasFlag,
  type PlayableLevel,
  rulesInForce,
  startGame,
  type Visit,
} from '../play/game-state'
import { type Run, startRun } from '../play/run'
import {
  boardsSchema,
  RESULTS_FORMAT,
  RESULTS_MARK,
  type Results,
  type RunRecord,
  recordSchema,
  replayRecord,
  rulesRecord,
  versionOf,
} from './records'

const amount = z.number().min(0)

const progressSchema = z.looseObject({
  flags: z.array(z.string()).readonly(),
  health: amount,
  stress: amount,
  traps: amount,
  enemies: amount,
  hintsUsed: amount,
  seenSteps: z.array(z.string()).readonly(),
  levels: z.array(
    z.looseObject({ id: z.string(), stars: amount, isLocked: z.boolean(), run: z.string(), clock: amount }),
  ),
})

/** One tester of one game. Resetting the progress keeps the runs. */
export const profileSchema = z.looseObject({
  format: z.literal(1),
  id: z.string(),
  name: z.string(),
  isUnlocked: z.boolean(),
  progress: progressSchema.optional(),
  boards: boardsSchema,
  runs: z.array(recordSchema),
})

export type Profile = z.output<typeof profileSchema>
type Standing = z.output<typeof progressSchema>['levels'][number]

export function newProfile(id: string, name: string): Profile {
  return { format: 1, id, name, isUnlocked: false, boards: {}, runs: [] }
}

export const runIdOf = ({ seed }: Run): string => hashText(seed)

/** The game as the tester left it, with the flags that the game itself gives. */
export function resume({ progress, runs }: Profile, rules: GameRules, seed: string, at: number): Game {
  const { levels = [], ...saved } = progress ?? {}
  const records = new Map(runs.map((record) => [record.id, record]))
  const visits = new Map<string, Visit>()
  const clocks = new Map<string, number>()
  for (const standing of levels) {
    const level = rules.level(standing.id)
    const run = level && resumeRun(standing, records.get(standing.run), level)
    if (run) visits.set(standing.id, { run, stars: standing.stars, isReplay: false })
    if (run) clocks.set(standing.id, standing.clock)
  }
  const game: Game = { ...startGame(seed, at), ...saved, visits, clocks }
  // A new build may have a game flag whose prerequisites the tester already has.
  const given = rules.gameFlags.filter(({ requires }) => requires.every((need) => hasFlag(game, need)))
  return given.reduce((each, { flag }) => step(rules, each, { type: 'flag', flag, isSet: true, at }), game)
}

/** An attempt goes on where it was, unless the level has changed. Stars and locks outlast any change. */
function resumeRun(
  { stars, isLocked }: Standing,
  record: RunRecord | undefined,
  level: PlayableLevel,
): Run | undefined {
  const isSame =
    record?.version === versionOf(level.kind.id, level.board) &&
    JSON.stringify(record.rules) === JSON.stringify(rulesRecord(level))
  try {
    if (isSame && stars === 0) return replayRecord(record, level.kind, level.board).at(-1)
  } catch {
    // A log that no longer replays is treated as one of a changed level.
  }
  return stars > 0 || isLocked
    ? { ...startRun(level, record?.seed ?? '', 0), phase: isLocked ? 'locked' : 'won', endedAt: 0 }
    : undefined
}

/** The profile after play on these levels. `playedAt` is the date, which the game's own clock does not know. */
export function withGame(profile: Profile, game: Game, played: readonly PlayableLevel[], playedAt: number): Profile {
  const { flags, health, stress, traps, enemies, hintsUsed, seenSteps } = game
  const standings = new Map(profile.progress?.levels.map((standing) => [standing.id, standing]))
  const records = new Map(profile.runs.map((record) => [record.id, record]))
  const boards = { ...profile.boards }
  for (const level of played) {
    const visit = game.visits.get(level.id)
    if (!visit) continue
    const { run, stars, isReplay } = visit
    const [id, version] = [runIdOf(run), versionOf(level.kind.id, level.board)]
    const [known, clock] = [records.get(id), game.clocks.get(level.id) ?? 0]
    const begun = {
      id,
      tester: profile.id,
      level: level.id,
      version,
      isReplay,
      seed: run.seed,
      rules: rulesRecord(rulesInForce(game, level)),
    }
    // A run that was already over keeps its record, whatever has changed since.
    if (!known || run.phase === 'playing' || run.events.length > known.events.length)
      records.set(id, { ...begun, ...known, pars: level.pars, playedAt, clock, events: run.events })
    boards[version] = { kind: level.kind.id, board: level.board }
    standings.set(level.id, {
      id: level.id,
      stars,
      isLocked: run.phase === 'locked',
      run: id,
      clock,
    })
  }
  const progress = { flags, health, stress, traps, enemies, hintsUsed, seenSteps, levels: [...standings.values()] }
  return { ...profile, progress, boards, runs: [...records.values()] }
}

export function withFeedback(
  profile: Profile,
  runId: string,
  feedback: Pick<RunRecord, 'rating' | 'comment'>,
  playedAt: number,
): Profile {
  return {
    ...profile,
    runs: profile.runs.map((record) => (record.id === runId ? { ...record, ...feedback, playedAt } : record)),
  }
}

export function resultsOf({ id, name, boards, runs }: Profile, game: string): Results {
  return { type: RESULTS_MARK, format: RESULTS_FORMAT, game, testers: { [id]: name }, boards, runs }
}
