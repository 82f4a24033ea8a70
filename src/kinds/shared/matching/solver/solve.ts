import type { Budget, Verdict } from '@/core/kind'
import type { Board } from '../board'
import type { Game } from '../game'
import type { State } from '../state'
import { worthOf } from './bot'
import { Dice } from './dice'
import { engineAt, playGame } from './games'
import { Position } from './position'

/** How many games the bot plays without seeing refills. More would find wins that depend on luck. */
const ATTEMPTS = 6
const MAX_MOVES = 150
/** What one unit of a budget buys: a move takes a round or two, and a round some microseconds. */
const ROUNDS_A_UNIT = 0.6

interface Branch<Option> {
  readonly before?: Branch<Option>
  readonly move: Option
  readonly worth: number
}

export function solve<Move, Option>(
  game: Game<Move, Option>,
  board: Board,
  from: State,
  budget: Budget,
): Verdict<Move> {
  const allowance = budget.nodes * ROUNDS_A_UNIT
  let best: readonly Option[] | undefined
  let spent = 0
  for (let choiceSeed = 0; choiceSeed < ATTEMPTS; choiceSeed++) {
    const mostMoves = best ? best.length - 1 : MAX_MOVES
    // The refills are the same in every attempt, so each attempt varies the bot's choices instead.
    const played = playGame(game, board, from, {
      isSkilled: true,
      choiceSeed,
      daring: 1 + choiceSeed,
      mostMoves,
      mostWork: allowance / 2 - spent,
    })
    spent += played.work
    if (played.isWon) best = played.moves
  }
  if (!best || best.length > (budget.mostMoves ?? best.length))
    best = search(game, board, from, allowance - spent, budget.mostMoves) ?? best
  if (!best) return { type: 'unknown' }
  const solution = best.map(game.moveOf)
  return { type: 'solved', solution, optimal: solution.length <= 1 }
}

/** A beam search that does see the refills. It goes deeper, and then wider, for as long as the allowance lasts. */
export function search<Option>(
  game: Game<unknown, Option>,
  board: Board,
  from: State,
  allowance: number,
  mostMoves = 4 * MAX_MOVES,
): Option[] | undefined {
  const { engine } = engineAt(game, board, from)
  const { position } = engine
  const root = new Position(position.layout).copy(position)
  const play = (at: Position, random: number, move: Option): number => {
    const dice = new Dice(random)
    position.copy(at)
    engine.play(move, dice)
    return dice.state
  }
  for (let width = 8; ; width *= 4) {
    let beam: { at: Position; random: number; branch?: Branch<Option> }[] = [{ at: root, random: from.random | 0 }]
    let isPruned = false
    for (let depth = 0; depth < mostMoves; depth++) {
      const found = new Map<string, { parent: (typeof beam)[number]; branch: Branch<Option> }>()
      for (const parent of beam) {
        for (const move of engine.optionsOf(parent.at)) {
          if (engine.work >= allowance) return undefined
          const random = play(parent.at, parent.random, move)
          const branch = { before: parent.branch, move, worth: worthOf(engine, position) }
          if (position.need() === 0) return movesTo(branch)
          // Branches that agree in all of these are most likely one position, reached in another order.
          found.set(`${random} ${branch.worth} ${move}`, { parent, branch })
        }
      }
      isPruned ||= found.size > width
      beam = [...found.values()]
        .sort((left, right) => right.branch.worth - left.branch.worth)
        .slice(0, width)
        .map(({ parent, branch }) => {
          const random = play(parent.at, parent.random, branch.move)
          return { at: new Position(position.layout).copy(position), random, branch }
        })
      if (beam.length === 0) return undefined
    }
    if (!isPruned) return undefined
  }
}

function movesTo<Option>({ before, move }: Branch<Option>): Option[] {
  return [...(before ? movesTo(before) : []), move]
}
