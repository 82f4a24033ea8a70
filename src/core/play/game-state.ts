import type { Skin } from '../art/skin'
import type { BoardTexts } from '../languages/text'
import type { GameFlag, TutorialStep } from '../project/schema'
import type { ResourceLists } from '../resources/registry'
import type { Resource } from '../resources/type'
import { meets } from '../story/tag-names'
import type { Run, RunAction, RunRules } from './run'
import type { Pars } from './stars'

export const FULL_METER = 100
const LOG_LIMIT = 200

export interface PlayableLevel extends RunRules {
  readonly id: string
  readonly name: string
  readonly pars: Pars
  readonly budget: number
  readonly tutorial: readonly TutorialStep[]
  /** Markdown. */
  readonly clue?: string
  /** They come before the solver's hints, and use up none of the free ones. */
  readonly hints?: readonly string[]
  /** What its board and its rule set say, in the player's language. */
  readonly texts?: BoardTexts
  /** Its own looks, over its pack's and the project's. */
  readonly skin?: Skin
  /** The resources that are recorded with the level's runs. */
  readonly resources?: readonly Resource[]
}

export interface GameRules extends ResourceLists {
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

/** Lets the editor word a line of the log with the flags' names on the chart. */
export interface FlagChange {
  readonly flag: string
  /** The first two are by hand. */
  readonly cause: 'set' | 'cleared' | 'played'
  /** The prerequisites that a game flag was waiting for. */
  readonly needs?: readonly string[]
}

export interface LogEntry {
  /** Keeps rising when old entries are dropped. */
  readonly number: number
  readonly at: number
  readonly tone: 'good' | 'bad' | 'plain'
  readonly text: string
  readonly change?: FlagChange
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
  /** Tutorial steps that are still shown, although the player has made a different move. */
  readonly ignoredSteps: readonly string[]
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
    ignoredSteps: [],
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

/** If moves reveal the answer, a player who replays the level already knows it, so a replay earns no stars. */
export function areStarsFinal({ kind }: PlayableLevel, { isReplay }: Visit): boolean {
  return isReplay && kind.movesReveal === true
}

export function hintsLeft({ freeHints }: GameRules, { hintsUsed }: Game): number {
  return Math.max(0, freeHints - hintsUsed)
}

export function unreadHints({ hints = [] }: PlayableLevel, run: Run | undefined): number {
  return Math.max(0, hints.length - (run?.hintsRead ?? 0))
}

/** The tutorial step that the player has yet to see. */
export function dueStep(game: Game, { id, tutorial }: PlayableLevel): TutorialStep | undefined {
  if (game.visits.get(id)?.run.phase !== 'playing') return undefined
  return tutorial.find((each) => !game.seenSteps.includes(stepKey(id, each)))
}

/** The level's clock is paused while the player reads a tutorial step. Making a move ends the pause. */
export function isReading(game: Game, level: PlayableLevel): boolean {
  const lesson = dueStep(game, level)
  return lesson !== undefined && !game.ignoredSteps.includes(stepKey(level.id, lesson))
}

export const stepKey = (level: string, { id }: TutorialStep): string => `${level} ${id}`

export function note(game: Game, tone: LogEntry['tone'], text: string, change?: FlagChange): Game {
  const entry = { number: (game.log.at(-1)?.number ?? 0) + 1, at: game.at - game.startedAt, tone, text, change }
  return { ...game, log: [...game.log, entry].slice(-LOG_LIMIT) }
}

export function withVisit(game: Game, id: string, visit: Visit): Game {
  return { ...game, visits: new Map(game.visits).set(id, visit) }
}
