import { groupBy } from '../group'
import { memoize } from '../memo'
import type { GameFlag, TutorialStep } from '../project/schema'
import { meets, needsMetBy } from '../story/tag-names'
import { tagKey } from '../story/tags'
import { plural } from '../text/words'
import { advance, type Failure, type Run, type RunAction, type RunRules, secondsPlayed, startRun } from './run'
import { describePenalty, enemiesSpawned, failuresToLock, type Stakes } from './stakes'
import { type Pars, starsFor } from './stars'
import { settlesStep } from './tutorial'

export const FULL_METER = 100
const LOG_LIMIT = 200

export interface PlayableLevel extends RunRules {
  readonly id: string
  readonly name: string
  readonly pars: Pars
  readonly budget: number
  readonly tutorial: readonly TutorialStep[]
}

export interface GameRules {
  readonly gameFlags: readonly GameFlag[]
  readonly freeHints: number
  /** Idle seconds before the free hint. 0 is never. */
  readonly hintDelay: number
  level(id: string): PlayableLevel | undefined
}

export type GameAction =
  | RunAction
  | { readonly type: 'enter'; readonly level: string }
  | { readonly type: 'replay' }
  /** Ends a tutorial's step, or all of it. */
  | { readonly type: 'dismiss'; readonly isWhole: boolean }
  | { readonly type: 'flag'; readonly flag: string; readonly isSet: boolean }

export type GameEvent = GameAction & { readonly at: number }

export interface LogEntry {
  /** Counts on when old entries are dropped. */
  readonly number: number
  readonly at: number
  readonly tone: 'good' | 'bad' | 'plain'
  readonly text: string
}

/** What a player has done on one level. */
export interface Visit {
  readonly run: Run
  /** The best so far. A level that has any is solved, whatever a replay does. */
  readonly stars: number
  /** Whether the level was solved before this run began. */
  readonly isReplay: boolean
}

/** A player's whole state, over all levels. */
export interface Game {
  readonly seed: string
  readonly flags: readonly string[]
  readonly health: number
  readonly stress: number
  readonly traps: number
  readonly enemies: number
  readonly hintsUsed: number
  readonly seenSteps: readonly string[]
  readonly current?: string
  readonly visits: ReadonlyMap<string, Visit>
  /** A run has a clock of its own, which moves only while its level is being played. */
  readonly clocks: ReadonlyMap<string, number>
  readonly startedAt: number
  readonly at: number
  readonly log: readonly LogEntry[]
}

export function startGame(seed: string, at: number): Game {
  const meters = { health: FULL_METER, stress: 0, traps: 0, enemies: 0 }
  return {
    seed,
    flags: [],
    ...meters,
    hintsUsed: 0,
    seenSteps: [],
    visits: new Map(),
    clocks: new Map(),
    startedAt: at,
    at,
    log: [],
  }
}

export function hasFlag({ flags }: Game, need: string): boolean {
  return flags.some((flag) => meets(flag, need))
}

/** The flag that keeps the level from being started. One that was started stays open. */
export function missingFlag(game: Game, { id, stakes: { requiredFlag } }: PlayableLevel): string | undefined {
  return requiredFlag && !game.visits.has(id) && !hasFlag(game, requiredFlag) ? requiredFlag : undefined
}

/** A replay can only raise the stars, so it is played without the penalty and the lock. */
export function rulesInForce(game: Game, level: PlayableLevel): PlayableLevel {
  if (!game.visits.get(level.id)?.isReplay) return level
  return { ...level, stakes: { ...level.stakes, maxAttempts: 0, resettable: true, penalty: 'None' } }
}

export function hintsLeft({ freeHints }: GameRules, { hintsUsed }: Game): number {
  return Math.max(0, freeHints - hintsUsed)
}

/** The tutorial step that the player has yet to see. The level's clock waits while there is one. */
export function dueStep(game: Game, { id, tutorial }: PlayableLevel): TutorialStep | undefined {
  if (game.visits.get(id)?.run.phase !== 'playing') return undefined
  return tutorial.find((each) => !game.seenSteps.includes(stepKey(id, each)))
}

const stepKey = (level: string, { id }: TutorialStep): string => `${level} ${id}`

/** The rules of play, whole: time reaches them only through `at`. */
export function step(rules: GameRules, before: Game, event: GameEvent): Game {
  const levelOf = ({ current }: Game): PlayableLevel | undefined =>
    current === undefined ? undefined : rules.level(current)
  const level = levelOf(before)
  const lesson = level && dueStep(before, level)
  const timed = { ...before, at: Math.max(before.at, event.at) }
  const played = level
    ? play(rules, timed, level, runActionOf(rules, before, event), lesson ? 0 : timed.at - before.at)
    : timed
  const game = steer(rules, level && lesson ? teach(before, played, level, lesson, event) : played, event)
  const open = levelOf(game)
  if (!open || missingFlag(game, open)) return game
  const visit = game.visits.get(open.id)
  const isAgain = visit?.run.phase === 'won' && (event.type === 'replay' || event.type === 'enter')
  return !visit || isAgain ? begin(game, open) : game
}

function runActionOf(rules: GameRules, game: Game, event: GameEvent): RunAction {
  switch (event.type) {
    case 'enter':
      return { type: event.level === game.current ? 'tick' : 'leave' }
    case 'hint':
      return { type: hintsLeft(rules, game) > 0 ? 'hint' : 'tick' }
    case 'replay':
    case 'flag':
    case 'dismiss':
      return { type: 'tick' }
    default:
      return event
  }
}

/** A step is over once it is dismissed or the player moves, unless its own move is still waiting to be made. */
function teach(before: Game, game: Game, level: PlayableLevel, lesson: TutorialStep, event: GameEvent): Game {
  const { id, tutorial } = level
  const [from, to] = [before, game].map(({ visits }) => visits.get(id)?.run.state)
  const isDone = event.type === 'move' && from !== to && settlesStep(level, lesson, from, event.move, to)
  if (!isDone && event.type !== 'dismiss') return game
  const seen = event.type === 'dismiss' && event.isWhole ? tutorial : [lesson]
  return { ...game, seenSteps: [...new Set([...game.seenSteps, ...seen.map((each) => stepKey(id, each))])] }
}

function steer(rules: GameRules, game: Game, event: GameEvent): Game {
  if (event.type === 'flag') return setByHand(rules, game, event.flag, event.isSet)
  if (event.type === 'enter') return enter(rules, game, event.level)
  return event.type === 'leave' ? { ...game, current: undefined } : game
}

function note(game: Game, tone: LogEntry['tone'], text: string): Game {
  const entry = { number: (game.log.at(-1)?.number ?? 0) + 1, at: game.at - game.startedAt, tone, text }
  return { ...game, log: [...game.log, entry].slice(-LOG_LIMIT) }
}

function withVisit(game: Game, id: string, visit: Visit): Game {
  return { ...game, visits: new Map(game.visits).set(id, visit) }
}

function enter(rules: GameRules, game: Game, id: string): Game {
  const level = rules.level(id)
  const missing = level && missingFlag(game, level)
  const entered = { ...game, current: id }
  return missing ? note(entered, 'plain', `"${level.name}" cannot be started until ${missing} is set.`) : entered
}

function begin(game: Game, level: PlayableLevel): Game {
  const stars = game.visits.get(level.id)?.stars ?? 0
  const run = startRun(level, `${game.seed} ${level.id} ${game.at}`, 0)
  const begun = withVisit({ ...game, clocks: new Map(game.clocks).set(level.id, 0) }, level.id, {
    run,
    stars,
    isReplay: stars > 0,
  })
  return note(
    begun,
    'plain',
    stars > 0 ? `Replaying "${level.name}". Only its stars can change.` : `Started "${level.name}".`,
  )
}

function play(rules: GameRules, before: Game, original: PlayableLevel, action: RunAction, elapsed: number): Game {
  const visit = before.visits.get(original.id)
  if (!visit) return before
  const level = rulesInForce(before, original)
  const at = (before.clocks.get(level.id) ?? 0) + elapsed
  const run = advance(level, visit.run, { ...action, at })
  let game: Game = { ...before, clocks: new Map(before.clocks).set(level.id, at) }
  if (run === visit.run) return game
  game = withVisit(game, level.id, { ...visit, run })
  for (const [index, failure] of run.failures.entries()) {
    if (index >= visit.run.failures.length) game = punish(game, level, failure, index + 1)
  }
  if (action.type === 'hint' && run.phase === 'playing' && run.failures === visit.run.failures)
    game = note({ ...game, hintsUsed: game.hintsUsed + 1 }, 'plain', 'Took a hint.')
  if (run.phase === 'locked') return lock(rules, game, level)
  return run.phase === 'won' ? win(rules, game, level, { ...visit, run }) : game
}

export function describeCause(
  { kind, stakes, maxMoves }: RunRules,
  { cause }: Failure,
): { title: string; detail?: string } {
  if (cause === 'time') return { title: 'Out of time', detail: `The limit is ${plural(stakes.timeLimit, 'second')}.` }
  if (cause === 'moves') return { title: 'Out of moves', detail: `This level allows ${plural(maxMoves, 'move')}.` }
  return { title: kind.device ? 'Wrong answer' : 'Not this time' }
}

function punish(game: Game, level: PlayableLevel, failure: Failure, attempt: number): Game {
  const { penalty, penaltyValue } = level.stakes
  const limit = failuresToLock(level.stakes)
  const effect = describePenalty(level.stakes)
  const punished = {
    ...game,
    health: Math.max(0, game.health - (penalty === 'Damage' ? penaltyValue : 0)),
    stress: game.stress + (penalty === 'Stress' ? penaltyValue : 0),
    traps: game.traps + (penalty === 'Trapped' ? 1 : 0),
    enemies: game.enemies + (penalty === 'SpawnEnemy' ? enemiesSpawned(penaltyValue) : 0),
  }
  const sentences = [
    `${describeCause(level, failure).title} on attempt ${attempt}${limit > 0 ? ` of ${limit}` : ''}.`,
    effect && `That ${effect}.`,
    game.health > 0 && punished.health === 0 && 'No health is left.',
  ]
  return note(punished, 'bad', sentences.filter(Boolean).join(' '))
}

export function whyLocked({ penalty, resettable }: Stakes): string {
  if (penalty === 'LockPermanent') return 'Its penalty is a permanent lock.'
  return resettable ? 'That was the last attempt.' : 'It is not resettable.'
}

function lock(rules: GameRules, game: Game, { name, stakes }: PlayableLevel): Game {
  const locked = note(game, 'bad', `"${name}" is locked for good. ${whyLocked(stakes)}`)
  return raise(rules, locked, stakes.onFailFlag, `Failing "${name}" set`)
}

function win(
  rules: GameRules,
  game: Game,
  { id, name, pars, stakes }: PlayableLevel,
  { run, stars: best, isReplay }: Visit,
): Game {
  const stars = starsFor(pars, run.moves, secondsPlayed(run, 0))
  const text = `Solved "${name}" on attempt ${run.attempt}, for ${plural(stars, 'star')}.`
  const won = note(withVisit(game, id, { run, stars: Math.max(stars, best), isReplay }), 'good', text)
  return best > 0 ? won : raise(rules, won, stakes.onSolveFlag, `Solving "${name}" set`)
}

function setByHand(rules: GameRules, game: Game, flag: string, isSet: boolean): Game {
  if (isSet) return raise(rules, game, flag, 'You set')
  const flags = game.flags.filter((other) => !meets(other, flag))
  return flags.length === game.flags.length ? game : note({ ...game, flags }, 'plain', `You cleared ${flag}.`)
}

const waitingFor = memoize((gameFlags: readonly GameFlag[]) =>
  groupBy(gameFlags, ({ requires }) => requires.map(tagKey)),
)

/** Sets a flag, and every game flag that was waiting only for it. */
function raise(rules: GameRules, before: Game, first: string, firstCause: string): Game {
  let game = before
  const flags = new Map(before.flags.map((flag) => [tagKey(flag), flag]))
  const met = new Set(before.flags.flatMap(needsMetBy))
  const queue = first ? [{ flag: first, cause: firstCause }] : []
  for (const { flag, cause } of queue) {
    if (flags.has(tagKey(flag))) continue
    flags.set(tagKey(flag), flag)
    game = note(game, 'plain', `${cause} ${flag}.`)
    for (const key of needsMetBy(flag)) {
      met.add(key)
      for (const { flag: next, requires } of waitingFor(rules.gameFlags).get(key) ?? []) {
        if (requires.every((need) => met.has(tagKey(need))))
          queue.push({ flag: next, cause: `With ${requires.join(' and ')}, the game set` })
      }
    }
  }
  return { ...game, flags: [...flags.values()] }
}
