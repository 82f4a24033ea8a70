import { drawRows } from '@/core/grid'
import type { Kind } from '@/core/kind'
import { type Board, boardSchemaFor, PLAIN } from '../shared/matching/board'
import { commonRules } from '../shared/matching/rules'
import { slotsOf } from '../shared/matching/slots'
import type { State } from '../shared/matching/state'
import { examine } from './examine'
import { game } from './game'
import { generator } from './generator'
import type { Move } from './line'
import { catalogue } from './messages'
import { apply, describeMove, gesture, premiseOf, solve } from './rules'

export const dots: Kind<Board, State, Move> = {
  ...commonRules(game),
  catalogue,
  board: boardSchemaFor('dots', game.noun),
  slots: (board) => slotsOf(game, board, []),
  generator,
  blank: () => ({
    rows: drawRows({ width: 6, height: 6 }, () => PLAIN),
    colours: 4,
    seed: 1,
    goals: { collect: [15, 15], jelly: true, blockers: true, score: 0 },
  }),
  apply,
  solve,
  examine,
  gesture,
  describeMove,
  premiseOf,
}
