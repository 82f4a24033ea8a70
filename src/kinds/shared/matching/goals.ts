import { type Message, message } from '@/core/messages/message'
import type { Board } from './board'
import type { Game } from './game'
import type { State } from './state'

const NAMES = { jelly: 'jellies', blockers: 'blockers', score: 'points' } as const

export interface Goal {
  readonly type: 'collect' | keyof typeof NAMES
  /** Of the gems to collect, from 1. */
  readonly colour?: number
  /** Their name, to follow the count. */
  readonly things: Message
  /** Jelly and blockers count by the cell. */
  readonly left: number
}

/** The goals that asked for something at the opening, as they stand. */
export function goalsOf(game: Game, board: Board, state: State): Goal[] {
  const { collect, jelly, blockers, score } = board.goals
  const goal = (type: keyof typeof NAMES, left: number): Goal => ({
    type,
    left,
    things: message(`${game.id}.${NAMES[type]}`, { count: left }),
  })
  const standing = (at: State): Goal[] => [
    ...collect.map((count, index): Goal => {
      const left = Math.max(0, count - (at.collected[index] ?? 0))
      return { type: 'collect', colour: index + 1, things: game.nameOf(index + 1, left), left }
    }),
    goal('jelly', jelly ? at.jelly.filter(Boolean).length : 0),
    goal('blockers', blockers ? at.blockers.filter(Boolean).length : 0),
    goal('score', Math.max(0, score - at.score)),
  ]
  const atOpening = standing(game.openingOf(board))
  return standing(state).filter((_, index) => atOpening[index]?.left)
}

/** Each goal in words, as in "12 red hearts". */
export function amountsOf(game: Game, board: Board, state = game.openingOf(board)): Message[] {
  return goalsOf(game, board, state).map(({ left, things }) => message(`${game.id}.amount`, { count: left, things }))
}
