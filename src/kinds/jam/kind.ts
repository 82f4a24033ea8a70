import type { Kind } from '@/core/kind'
import { type Board, boardSchema } from './board'
import { examine } from './examine'
import { generator } from './generation/generator'
import { layoutOf } from './layout'
import { catalogue } from './messages'
import { describeMove, gesture, parts, premiseOf } from './pointing'
import { apply, check, type Move, type State, start, status } from './rules'
import { slots } from './slots'
import { type Findings, solve } from './solver/solve'
import { canonicalForm } from './transform'

export const jam: Kind<Board, State, Move, Findings> = {
  id: 'jam',
  label: 'Colour block jam',
  catalogue,
  canLose: false,
  board: boardSchema,
  levelDefaults: { parMoves: 'auto' },
  blank: () => ({ rows: Array<string>(6).fill('......'), blocks: {}, gates: [] }),
  check,
  start,
  apply,
  status,
  solve: (board, from, budget) => solve(layoutOf(board), from, budget),
  examine,
  generator,
  parts,
  slots,
  gesture,
  describeMove,
  premiseOf,
  canonical: (board) => canonicalForm(layoutOf(board)),
}
