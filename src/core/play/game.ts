import type { TutorialStep } from '../project/schema'
import {
  areStarsFinal,
  dueStep,
  type Game,
  type GameEvent,
  type GameRules,
  hintsLeft,
  isReading,
  missingFlag,
  note,
  type PlayableLevel,
  rulesInForce,
  stepKey,
  unreadHints,
  withVisit,
} from './game-state'
import { applyFailure, lock, setByHand, win } from './outcomes'
import { advance, isHintPaidFor, type RunAction, startRun } from './run'
import { settlesStep } from './tutorial'

/** Applies one event to the game. It reads no clock: the time comes from `event.at`. */
export function step(rules: GameRules, before: Game, event: GameEvent): Game {
  const levelOf = ({ current }: Game): PlayableLevel | undefined =>
    current === undefined ? undefined : rules.level(current)
  const level = levelOf(before)
  const lesson = level && dueStep(before, level)
  const timed = { ...before, at: Math.max(before.at, event.at) }
  const elapsed = level && isReading(before, level) ? 0 : timed.at - before.at
  const played = level ? play(rules, timed, level, runActionOf(rules, before, level, event), elapsed) : timed
  const game = steer(rules, level && lesson ? teach(before, played, level, lesson, event) : played, event)
  const open = levelOf(game)
  if (!open || missingFlag(game, open)) return game
  const visit = game.visits.get(open.id)
  const isAgain = visit?.run.phase === 'won' && (event.type === 'replay' || event.type === 'enter')
  return !visit || isAgain ? begin(game, open) : game
}

function runActionOf(rules: GameRules, game: Game, level: PlayableLevel, event: GameEvent): RunAction {
  switch (event.type) {
    case 'enter':
      return { type: event.level === game.current ? 'tick' : 'leave' }
    case 'hint': {
      const run = game.visits.get(level.id)?.run
      if (run && unreadHints(level, run) > 0) return { type: 'hint', written: run.hintsRead + 1 }
      return { type: run && hintsLeft(rules, game) > 0 && !isHintPaidFor(level, run) ? 'hint' : 'tick' }
    }
    case 'replay':
    case 'flag':
    case 'dismiss':
      return { type: 'tick' }
    default:
      return event
  }
}

/** A step is over once it is dismissed or the player moves, unless its own move is still waiting to be made. A win ends them all. */
function teach(before: Game, game: Game, level: PlayableLevel, lesson: TutorialStep, event: GameEvent): Game {
  const { id, tutorial } = level
  const [from, to] = [before, game].map(({ visits }) => visits.get(id)?.run.state)
  const adding = (keys: readonly string[], steps: readonly TutorialStep[]): string[] => [
    ...new Set([...keys, ...steps.map((each) => stepKey(id, each))]),
  ]
  const end = (isWhole: boolean): Game => ({
    ...game,
    seenSteps: adding(game.seenSteps, isWhole ? tutorial : [lesson]),
  })
  if (event.type === 'dismiss') return end(event.isWhole)
  if (event.type !== 'move' || from === to) return game
  const isWon = game.visits.get(id)?.run.phase === 'won'
  if (isWon || settlesStep(level, lesson, from, event.move, to)) return end(isWon)
  return { ...game, ignoredSteps: adding(game.ignoredSteps, [lesson]) }
}

function steer(rules: GameRules, game: Game, event: GameEvent): Game {
  if (event.type === 'flag') return setByHand(rules, game, event.flag, event.isSet)
  if (event.type === 'enter') return enter(rules, game, event.level)
  return event.type === 'leave' ? { ...game, current: undefined } : game
}

function enter(rules: GameRules, before: Game, id: string): Game {
  // An item or a clue that nothing reveals is the player's from the start.
  const given = rules.gameFlags.filter(({ box, requires }) => box && requires.length === 0)
  const game = given.reduce((each, { flag }) => setByHand(rules, each, flag, true), before)
  const level = rules.level(id)
  const missing = level && missingFlag(game, level)
  const entered = { ...game, current: id }
  return missing ? note(entered, 'plain', `"${level.name}" cannot be started until ${missing} is set.`) : entered
}

function begin(game: Game, level: PlayableLevel): Game {
  const stars = game.visits.get(level.id)?.stars ?? 0
  const run = startRun(level, `${game.seed} ${level.id} ${game.at}`, 0)
  const visit = { run, stars, isReplay: stars > 0 }
  const begun = withVisit({ ...game, clocks: new Map(game.clocks).set(level.id, 0) }, level.id, visit)
  const atStake = areStarsFinal(level, visit) ? 'The answer is known, so its stars stay.' : 'Only its stars can change.'
  return note(begun, 'plain', visit.isReplay ? `Replaying "${level.name}". ${atStake}` : `Started "${level.name}".`)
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
    if (index >= visit.run.failures.length) game = applyFailure(game, level, failure, index + 1)
  }
  if (run.hintsRead > visit.run.hintsRead) game = note(game, 'plain', `Read written hint ${run.hintsRead}.`)
  else if (action.type === 'hint' && run.phase === 'playing' && run.failures === visit.run.failures)
    game = note({ ...game, hintsUsed: game.hintsUsed + 1 }, 'plain', 'Took a hint.')
  if (run.phase === 'locked') return lock(rules, game, level)
  return run.phase === 'won' ? win(rules, game, level, { ...visit, run }) : game
}
