// What a win or a failure does to the player: penalties, flags and lines in the log, which only the editor shows.
import { groupBy } from '../group'
import { memoize } from '../memo'
import type { GameFlag } from '../project/schema'
import { meets, needsMetBy } from '../story/tag-names'
import { tagKey } from '../story/tags'
import { plural } from '../text/words'
import {
  areStarsFinal,
  type FlagChange,
  type Game,
  type GameRules,
  note,
  type PlayableLevel,
  type Visit,
  withVisit,
} from './game-state'
import { type Failure, type RunRules, scoreOf } from './run'
import { describePenalty, enemiesSpawned, failuresToLock, type Stakes } from './stakes'
import { starsFor } from './stars'

function describeCause({ kind }: RunRules, { cause }: Failure): string {
  if (cause === 'time') return 'Out of time'
  if (cause === 'moves') return 'Out of moves'
  return kind.device ? 'Wrong answer' : 'Not this time'
}

export function applyFailure(game: Game, level: PlayableLevel, failure: Failure, attempt: number): Game {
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
    `${describeCause(level, failure)} on attempt ${attempt}${limit > 0 ? ` of ${limit}` : ''}.`,
    effect && `That ${effect}.`,
    game.health > 0 && punished.health === 0 && 'No health is left.',
  ]
  return note(punished, 'bad', sentences.filter(Boolean).join(' '))
}

function whyLocked({ penalty, resettable }: Stakes): string {
  if (penalty === 'LockPermanent') return 'Its penalty is a permanent lock.'
  return resettable ? 'That was the last attempt.' : 'It is not resettable.'
}

export function lock(rules: GameRules, game: Game, { name, stakes }: PlayableLevel): Game {
  const locked = note(game, 'bad', `"${name}" is locked for good. ${whyLocked(stakes)}`)
  return raise(rules, locked, { flag: stakes.onFailFlag, cause: 'played' }, `Failing "${name}" set`)
}

export function win(rules: GameRules, game: Game, level: PlayableLevel, visit: Visit): Game {
  const { id, name, pars, stakes } = level
  const { run, stars: best, isReplay } = visit
  const { moves, seconds } = scoreOf(run, 0)
  const stars = areStarsFinal(level, visit) ? best : starsFor(pars, moves, seconds)
  const text = `Solved "${name}" on attempt ${run.attempt}, for ${plural(stars, 'star')}.`
  const won = note(withVisit(game, id, { run, stars: Math.max(stars, best), isReplay }), 'good', text)
  return best > 0 ? won : raise(rules, won, { flag: stakes.onSolveFlag, cause: 'played' }, `Solving "${name}" set`)
}

export function setByHand(rules: GameRules, game: Game, flag: string, isSet: boolean): Game {
  if (isSet) return raise(rules, game, { flag, cause: 'set' }, 'You set')
  const flags = game.flags.filter((other) => !meets(other, flag))
  return flags.length === game.flags.length
    ? game
    : note({ ...game, flags }, 'plain', `You cleared ${flag}.`, { flag, cause: 'cleared' })
}

const waitingFor = memoize((gameFlags: readonly GameFlag[]) =>
  groupBy(gameFlags, ({ requires }) => requires.map(tagKey)),
)

/** Sets a flag, and every game flag that was waiting only for it. */
function raise(rules: GameRules, before: Game, first: FlagChange, firstWords: string): Game {
  let game = before
  const flags = new Map(before.flags.map((flag) => [tagKey(flag), flag]))
  const met = new Set(before.flags.flatMap(needsMetBy))
  const queue = first.flag ? [{ change: first, words: firstWords }] : []
  for (const { change, words } of queue) {
    const { flag } = change
    if (flags.has(tagKey(flag))) continue
    flags.set(tagKey(flag), flag)
    game = note(game, 'plain', `${words} ${flag}.`, change)
    for (const key of needsMetBy(flag)) {
      met.add(key)
      for (const { flag: next, requires } of waitingFor(rules.gameFlags).get(key) ?? []) {
        if (requires.every((need) => met.has(tagKey(need))))
          queue.push({
            change: { flag: next, cause: 'played', needs: requires },
            words: `With ${requires.join(' and ')}, the game set`,
          })
      }
    }
  }
  return { ...game, flags: [...flags.values()] }
}
