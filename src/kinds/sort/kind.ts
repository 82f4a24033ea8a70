import type { Kind } from '@/core/kind'
import { type Board, boardSchema, emptyTube, USUAL_CAPACITY } from './board'
import { canonical } from './canonical'
import { check } from './check'
import { examine } from './examine'
import { generator } from './generator'
import { catalogue } from './messages'
import { gesture, parts, premiseOf } from './pointing'
import { apply, isSorted, type Move, type State, start } from './rules'
import { slots } from './slots'
import { idleTubes } from './solver/idle'
import { solve } from './solver/solve'
import { readBoards } from './text'

export const sort: Kind<Board, State, Move> = {
  id: 'sort',
  label: 'Water or ball sort',
  catalogue,
  // A player who is stuck is told so, and can undo.
  canLose: false,
  board: boardSchema,
  slots,
  levelDefaults: { parMoves: 'auto' },
  text: { describes: 'water or ball sorts (a line "water sort", then a tube a line)', read: readBoards },
  generator,
  blank: () => ({ style: 'water', tubes: Array.from({ length: 5 }, () => emptyTube(USUAL_CAPACITY)) }),
  check,
  start,
  apply,
  status: (board, state) => (isSorted(board, state) ? 'won' : 'playing'),
  solve,
  examine,
  idleParts: idleTubes,
  partNoun: 'spare tube',
  parts,
  gesture,
  describeMove: ({ from, to }) => `tube ${from + 1} to ${to + 1}`,
  premiseOf,
  canonical,
}
