import type { Kind } from '@/core/kind'
import { loadEngine } from '../shared/physics/engine'
import { type Aim, describeAim } from './aims'
import { type Board, boardSchema } from './board'
import { boardOf, storey, targetOn } from './building'
import { examine } from './examine'
import { generator } from './generator'
import { catalogue } from './messages'
import { apply, canonical, check, gesture, parts, premiseOf, type State, start, status } from './rules'
import { slots } from './slots'
import { type Findings, solve } from './solver/solve'

export const launch: Kind<Board, State, Aim, Findings> = {
  id: 'launch',
  label: 'Launch',
  catalogue,
  canLose: true,
  isOpenEnded: true,
  board: boardSchema,
  slots,
  levelDefaults: { parMoves: 'auto' },
  prepare: () => loadEngine().then(() => ({})),
  blank: () => boardOf([...storey('wood', 12_000, 0, 2000), targetOn(12_000, 2000)], 3),
  check,
  start,
  apply,
  status,
  solve,
  examine,
  generator,
  positionKey: (_board, { shotsLeft, poses }) => JSON.stringify([shotsLeft, poses]),
  parts,
  gesture,
  describeMove: describeAim,
  premiseOf,
  canonical,
}
