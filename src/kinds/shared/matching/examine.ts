import { MAX_BOT_MOVES } from '@/core/bots'
import { difficultyFor } from '@/core/difficulty/scale'
import type { Insight, Verdict } from '@/core/kind'
import type { Board } from './board'
import type { Game } from './game'
import { botsOf } from './solver/games'

const GREEDY_GAMES = 21
const SKILLED_GAMES = 5
/** Puts a level of 30 careless moves, some five minutes of play, near 50. */
const DIFFICULTY_SCALE = 45

/** The median, in which a game that was given up counts as one move more than a bot may take. */
function usualMoves(game: Game, board: Board, skill: string, games: number): number {
  const bots = botsOf(game)
  const played = Array.from(
    { length: games },
    (_, index) => bots.play(board, skill, `game ${index}`, MAX_BOT_MOVES) ?? MAX_BOT_MOVES + 1,
  )
  return played.sort((left, right) => left - right)[games >> 1] ?? 0
}

/** The jelly that is a goal, and that no plain move can reach. */
interface Remote {
  /** By their numbers, row by row. */
  readonly cells: readonly number[]
  readonly fact: string
  readonly cure: string
}

export function examineWith(
  game: Game,
  board: Board,
  verdict: Verdict,
  detail: 'brief' | 'full',
  remote: Remote,
): Insight {
  const { jelly } = game.openingOf(board)
  const marks = { remote: remote.cells }
  const facts = remote.cells.length > 0 ? [remote.fact] : []
  if (verdict.type !== 'solved') {
    const cure = remote.cells.length > 0 ? remote.cure : 'Ask for less, open more cells, use fewer colours'
    const explanation = `No win was found, even with the refills known. ${cure}, or let the solver try harder.`
    return { facts, marks, explanation }
  }
  const warnings =
    jelly.some(Boolean) && !board.goals.jelly
      ? ['The jelly does nothing, since it is not a goal. Make it one, or erase it.']
      : []
  if (detail === 'brief') return { warnings }
  const greedy = usualMoves(game, board, 'greedy', GREEDY_GAMES)
  if (greedy > MAX_BOT_MOVES && usualMoves(game, board, 'skilled', SKILLED_GAMES) > MAX_BOT_MOVES)
    warnings.push(
      `The bots seldom win within ${MAX_BOT_MOVES} moves, so the solution and par may rest on luck or on knowing the refills. Ask for less, or use fewer colours.`,
    )
  return {
    facts,
    marks,
    warnings,
    measures: { Moves: verdict.solution.length, "Greedy bot's moves": greedy, Colours: board.colours },
    difficulty: difficultyFor(greedy, DIFFICULTY_SCALE),
  }
}
