import type { Bots } from '@/core/kind'
import { Random } from '@/core/random'
import type { Board } from '../board'
import type { Game } from '../game'
import type { State } from '../state'
import { Bot } from './bot'
import { Dice } from './dice'
import type { Engine } from './engine'
import { layoutOf } from './layout'

interface Terms {
  readonly isSkilled: boolean
  /** Seeds the bot's choice among moves that look about as good. */
  readonly choiceSeed: number
  readonly daring?: number
  readonly mostMoves: number
  readonly mostWork?: number
}

interface Played<Option> {
  readonly moves: readonly Option[]
  readonly isWon: boolean
  readonly work: number
}

export function engineAt<Option>(
  game: Game<unknown, Option>,
  board: Board,
  state: State,
): { readonly engine: Engine<Option>; readonly dice: Dice } {
  const engine = game.engineFor(layoutOf(board))
  engine.position.load(state)
  return { engine, dice: new Dice(state.random | 0) }
}

export function playGame<Option>(
  game: Game<unknown, Option>,
  board: Board,
  from: State,
  { isSkilled, choiceSeed, daring, mostMoves, mostWork = Number.POSITIVE_INFINITY }: Terms,
): Played<Option> {
  const { engine, dice } = engineAt(game, board, from)
  const { position } = engine
  const bot = new Bot(game, position.layout, isSkilled, Dice.seeded(choiceSeed), daring)
  const moves: Option[] = []
  while (position.need() > 0 && moves.length < mostMoves && bot.work + engine.work < mostWork) {
    const move = bot.choose(position)
    engine.play(move, dice)
    moves.push(move)
  }
  return { moves, isWon: position.need() === 0, work: bot.work + engine.work }
}

export function botsOf(game: Game): Bots<Board> {
  return {
    skills: [
      { id: 'greedy', label: 'Greedy', description: game.skills.greedy },
      { id: 'skilled', label: 'Skilled', description: game.skills.skilled },
    ],
    play(board, skill, seed, mostMoves): number | undefined {
      const luck = new Random(seed)
      const from = { ...game.openingOf(board), random: luck.below(2 ** 32) }
      const terms = { isSkilled: skill === 'skilled', choiceSeed: luck.below(2 ** 32), mostMoves }
      const { moves, isWon } = playGame(game, board, from, terms)
      return isWon ? moves.length : undefined
    },
  }
}
