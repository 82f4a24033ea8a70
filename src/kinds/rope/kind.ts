import type { Kind } from '@/core/kind'
import { loadEngine } from '../shared/physics/engine'
import { type Board, boardSchema, type Move } from './board'
import { boardOf } from './building'
import { examine } from './examine'
import { generator } from './generator'
import { catalogue } from './messages'
import { apply, canonical, check, describeMove, gesture, parts, premiseOf, type State, start, status } from './rules'
import { slots } from './slots'
import { type Findings, solve } from './solver/solve'

export const rope: Kind<Board, State, Move, Findings> = {
  id: 'rope',
  label: 'Rope',
  catalogue,
  canLose: true,
  isOpenEnded: true,
  board: boardSchema,
  slots,
  levelDefaults: { parMoves: 'auto' },
  prepare: () => loadEngine().then(() => ({})),
  blank: () => boardOf({ x: 4000, y: 6500 }, { x: 4000, y: 1000 }, []),
  check,
  start,
  apply,
  status,
  solve,
  examine,
  generator,
  parts,
  gesture,
  describeMove,
  premiseOf,
  canonical,
}
