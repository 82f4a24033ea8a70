import { drawRows } from '@/core/grid'
import type { Kind } from '@/core/kind'
import { type Board, boardSchemaFor, PLAIN } from '../shared/matching/board'
import { commonRules } from '../shared/matching/rules'
import type { State } from '../shared/matching/state'
import { examine } from './examine'
import { game } from './game'
import { generator } from './generator'
import { catalogue } from './messages'
import { apply, gesture, premiseOf } from './rules'
import { slots } from './slots'
import type { Move } from './state'

export const match3: Kind<Board, State, Move> = {
  ...commonRules(game),
  catalogue,
  board: boardSchemaFor('match-3', game.noun),
  slots,
  generator,
  blank: () => ({
    rows: drawRows({ width: 8, height: 8 }, () => PLAIN),
    colours: 5,
    seed: 1,
    goals: { collect: [20], jelly: true, blockers: true, score: 0 },
  }),
  apply,
  examine,
  gesture,
  premiseOf,
}
