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
  withVisit,
} from '../play/game-state'
import { type Run, startRun } from '../play/run'
import { amount } from '../project/fields'
import { listsOf } from '../resources/resolve'
import { unlessThrown } from '../text/input-error'
import { isSameJson } from '../text/json'
import { judge } from './played'
import {
  boardsSchema,
  isBegun,
  lineupsSchema,
  RESULTS_FORMAT,
  RESULTS_MARK,
  type Results,
  type RunRecord,
  recordSchema,
  replayRecord,
  resourcesSchema,
  rulesRecord,
  versionOf,
} from './records'
import type { ShippedPack } from './shipped'

export const standingSchema = z.looseObject({
  id: z.string(),
  stars: amount,
  isLocked: z.boolean(),
  run: z.string(),
  clock: amount,
})

export const progressSchema = z.looseObject({
  flags: z.array(z.string()).readonly(),
  health: amount,
  stress: amount,
  traps: amount,
  enemies: amount,
  hintsUsed: amount,
  seenSteps: z.array(z.string()).readonly(),
  levels: z.array(standingSchema),
})

/** One tester of one game. Resetting the progress keeps the runs. */
export const profileSchema = z.looseObject({
  format: z.literal(1),
  id: z.string(),
  name: z.string(),
  namedAt: amount.optional(),
  isDesigner: z.boolean().optional(),
  isUnlocked: z.boolean(),
  progress: progressSchema.optional(),
  boards: boardsSchema,
  resources: resourcesSchema.optional(),
  lineups: lineupsSchema.optional(),
  runs: z.array(recordSchema),
  /** The `playedAt` of the latest run in the last results file. */
  sentUpTo: amount.optional(),
  /** Damaged fields, kept unchanged so that nothing is lost. */
  unreadable: z.array(z.unknown()).optional(),
})

export type Profile = z.output<typeof profileSchema>
type Standing = z.output<typeof standingSchema>

export function newProfile(id: string, name: string): Profile {
  return { format: 1, id, name, isUnlocked: false, boards: {}, runs: [] }
}

export const runIdOf = ({ seed }: Run): string => hashText(seed)

/** The game as the tester left it, with the flags that the game itself gives. */
export function resume({ progress, runs, boards }: Profile, rules: GameRules, seed: string, at: number): Game {
  const { levels = [], ...saved } = progress ?? {}
  const records = new Map(runs.map((record) => [record.id, record]))
  const fresh = startGame(seed, at)
  const visits = new Map<string, Visit>()
  const clocks = new Map<string, number>()
  for (const standing of levels) {
    const level = rules.level(standing.id)
    const record = records.get(standing.run)
    const visit = level && resumeVisit(fresh, standing, record, level, boards)
    if (!visit) continue
    visits.set(standing.id, visit)
    clocks.set(standing.id, standing.clock)
  }
  const game: Game = { ...fresh, ...saved, visits, clocks }
  // A new build may have a link from a level that the tester has ended, or a game flag whose prerequisites they have.
  const known = new Set(game.flags)
  const earned = levels.flatMap(({ id, stars, isLocked }) => {
    const stakes = rules.level(id)?.stakes
    const flag = stars > 0 ? stakes?.onSolveFlag : isLocked && stakes?.onFailFlag
    return flag && !known.has(flag) ? { flag } : []
  })
  const given = rules.gameFlags.filter(({ requires }) => requires.every((need) => hasFlag(game, need)))
  return [...earned, ...given].reduce(
    (each, { flag }) => step(rules, each, { type: 'flag', flag, isSet: true, at }),
    game,
  )
}

/** Resumes the attempt in progress, unless the level has changed. Stars and locks are kept in either case. */
function resumeVisit(
  game: Game,
  { stars, isLocked }: Standing,
  record: RunRecord | undefined,
  level: PlayableLevel,
  boards: Profile['boards'],
): Visit | undefined {
  const isReplay = stars > 0 && record?.isReplay === true
  const phase = isLocked ? 'locked' : 'won'
  const over: Visit = { run: { ...startRun(level, record?.seed ?? '', 0), phase, endedAt: 0 }, stars, isReplay }
  const inForce = rulesInForce(withVisit(game, level.id, over), level)
  const run = record && (stars === 0 || isReplay) ? resumeRun(record, inForce, boards) : undefined
  if (!record || !run) return stars > 0 || isLocked ? over : undefined
  // A win always earns a star, so 0 means that the stored number was damaged. Score the run again.
  return {
    run,
    stars: stars === 0 && run.phase === 'won' ? judge(record, level.kind, level.board).stars : stars,
    isReplay,
  }
}

/** Whether the level judges every move as the record's board does, though its words may have changed. */
function playsAsRecorded({ version }: RunRecord, level: PlayableLevel, boards: Profile['boards']): boolean {
  const { kind, board, resources } = level
  if (version === versionOf(kind.id, board, resources)) return true
  const old = kind.essenceOfBoard && kind.board.safeParse(boards[version]?.board).data
  if (old === undefined || version !== versionOf(kind.id, old, resources)) return false
  return isSameJson(kind.essenceOfBoard?.(old, 'verdicts'), kind.essenceOfBoard?.(board, 'verdicts'))
}

function resumeRun(record: RunRecord, level: PlayableLevel, boards: Profile['boards']): Run | undefined {
  if (!playsAsRecorded(record, level, boards) || !isSameJson(record.rules, rulesRecord(level))) return undefined
  // A log that no longer replays is treated as one of a changed level.
  return unlessThrown(() => replayRecord(record, level.kind, level.board).at(-1))
}

export function isUnfinished(visit: Visit | undefined): visit is Visit {
  return visit?.run.phase === 'playing' || visit?.run.phase === 'resetting'
}

/** The unfinished levels to offer: begun ones before those only opened, and the most recent first in each group. */
export function levelsToContinue({ runs }: Profile, { visits }: Game): string[] {
  const latestFirst = [...runs].sort((left, right) => left.playedAt - right.playedAt).reverse()
  const open = latestFirst.filter((record, place) => {
    const visit = visits.get(record.level)
    // A replay counts as abandoned once the tester plays anything else.
    const isWanted = !record.isReplay || (place === 0 && isBegun(record))
    return isWanted && isUnfinished(visit) && runIdOf(visit.run) === record.id
  })
  return [...open.filter(isBegun), ...open.filter((record) => !isBegun(record))].map(({ level }) => level)
}

/** The profile after play on these levels. `playedAt` is the date, which the game's own clock does not know. */
export function withGame(
  profile: Profile,
  game: Game,
  played: readonly PlayableLevel[],
  playedAt: number,
  packs: readonly ShippedPack[],
): Profile {
  const { flags, health, stress, traps, enemies, hintsUsed, seenSteps } = game
  const standings = new Map(profile.progress?.levels.map((standing) => [standing.id, standing]))
  const records = new Map(profile.runs.map((record) => [record.id, record]))
  const [boards, lineups] = [{ ...profile.boards }, { ...profile.lineups }]
  let { resources } = profile
  for (const level of played) {
    const visit = game.visits.get(level.id)
    if (!visit) continue
    const { run, stars, isReplay } = visit
    const [id, version] = [runIdOf(run), versionOf(level.kind.id, level.board, level.resources)]
    const [known, clock] = [records.get(id), game.clocks.get(level.id) ?? 0]
    const begun = {
      id,
      tester: profile.id,
      level: level.id,
      version,
      isReplay,
      isUnlocked: profile.isUnlocked,
      isAfterReset: !standings.has(level.id) && profile.runs.some((record) => record.level === level.id),
      seed: run.seed,
      rules: rulesRecord(rulesInForce(game, level)),
    }
    // A run that was already over keeps its record, whatever has changed since.
    if (!known || run.phase === 'playing' || run.events.length > known.events.length) {
      const neighbours = packs.find(({ levels }) => levels.some((each) => each.id === level.id))?.levels ?? []
      const ids = neighbours.map((each) => each.id)
      const lineup = hashText(JSON.stringify(ids))
      records.set(id, {
        ...(known ?? begun),
        lineup,
        addsUpAttempts: true,
        pars: level.pars,
        playedAt,
        clock,
        events: run.events,
      })
      const stored = level.resources?.filter(({ data }) => data) ?? []
      const key = stored.length > 0 ? hashText(stored.map(({ digest }) => digest).join()) : undefined
      if (key) resources = { ...resources, [key]: listsOf(stored) as NonNullable<Profile['resources']>[string] }
      boards[version] = { kind: level.kind.id, board: level.board, resources: key }
      lineups[lineup] = ids
    }
    standings.set(level.id, {
      id: level.id,
      stars,
      isLocked: run.phase === 'locked',
      run: id,
      clock,
    })
  }
  const progress = { flags, health, stress, traps, enemies, hintsUsed, seenSteps, levels: [...standings.values()] }
  // New art replaces the old under a board's version, which leaves the old unused.
  const used = new Set(Object.values(boards).map((board) => board.resources))
  resources &&= Object.fromEntries(Object.entries(resources).filter(([key]) => used.has(key)))
  return { ...profile, progress, boards, resources, lineups, runs: [...records.values()] }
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

export function resultsOf(profile: Profile, game: string): Results {
  const { id, name, namedAt, isDesigner, boards, resources, lineups, runs } = profile
  return {
    type: RESULTS_MARK,
    format: RESULTS_FORMAT,
    game,
    testers: { [id]: name },
    namedAt: namedAt === undefined ? undefined : { [id]: namedAt },
    designers: isDesigner ? [id] : undefined,
    boards,
    resources,
    lineups,
    runs,
  }
}

/** The runs that were played or rated since the tester last saved their results. */
export function unsentRuns({ runs, sentUpTo = -1 }: Profile): RunRecord[] {
  return runs.filter(({ playedAt }) => playedAt > sentUpTo)
}

export function withRunsSent(profile: Profile): Profile {
  return { ...profile, sentUpTo: profile.runs.reduce((latest, { playedAt }) => Math.max(latest, playedAt), 0) }
}
