import { groupBy } from '@/core/group'
import { drawnShape } from '../shared/polyomino/piece'
import { posed, posesFor, type Shape } from '../shared/polyomino/shape'
import { type Board, FILLED, GEM } from './board'
import { posedRows } from './cells'
import { familyOf } from './colours'
import { handSize, queueOf } from './queue'

/** The same text for boards that differ only by mirroring, by turning where nothing falls, or by a hand's order. */
export function canonical(board: Board): string {
  const { mode, goal, rotate } = board
  const rows = goal === 'gems' ? board.rows : board.rows.map((row) => row.replaceAll(GEM, FILLED))
  const hands = [...groupBy(queueOf(board).entries(), ([at]) => [Math.floor(at / handSize(board))]).values()]
  const forms = posesFor({ rotate: mode === 'place', flip: true }).map((pose) => {
    const keyOf = (shape: Shape): string => (rotate ? familyOf(shape) : shape.key)
    const keys = board.pieces.map((piece) => keyOf(posed(drawnShape(piece), pose)))
    const dealt = hands.map((held) => held.map(([, { piece }]) => keys[piece]).sort())
    return `${posedRows(rows, pose).join('/')} ${dealt.join(' ')}`
  })
  return `${mode} ${rotate} ${goal === 'lines' ? board.lines : goal} ${forms.sort()[0]}`
}
