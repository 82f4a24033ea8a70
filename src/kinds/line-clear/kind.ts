import type { Kind } from '@/core/kind'
import { pieceOf } from '../shared/polyomino/piece'
import { type Board, boardSchema } from './board'
import { canonical } from './canonical'
import { examine } from './examine'
import { generator } from './generator'
import { catalogue } from './messages'
import { gesture, parts, premiseOf } from './pointing'
import { apply, check, type Move, positionKey, type State, start, status } from './rules'
import { slots } from './slots'
import { solve } from './solver/solve'

export const lineClear: Kind<Board, State, Move> = {
  id: 'lineClear',
  label: 'Line clear',
  catalogue,
  canLose: true,
  // No budget proves a long game shortest, so a good win must be enough to ship it.
  isOpenEnded: true,
  board: boardSchema,
  slots,
  levelDefaults: { parMoves: 'auto' },
  generator,
  blank: () => ({
    mode: 'drop',
    rows: [...Array<string>(7).fill('........'), '#......#', '##...###', '###.####'],
    pieces: ['###/.#.', '##/##', '####', '###/#..'].map(pieceOf),
    rotate: true,
    hand: 3,
    preview: 3,
    goal: 'lines',
    lines: 3,
  }),
  check,
  start,
  apply,
  status,
  solve,
  examine,
  positionKey,
  parts,
  gesture,
  premiseOf,
  canonical,
}
