import { CaretsToAxisDashedVertical, RotateCw } from 'lucide-react'
import type { ReactNode } from 'react'
import { cellName } from '@/core/messages/board'
import { list, message, type Value } from '@/core/messages/message'
import type { PlayProps } from '@/kinds/view-contract'
import { Button } from '@/ui/Button'
import { Drawing } from '@/ui/grid/Drawing'
import { placedAt } from '@/ui/grid/svg'
import { useTranslator } from '@/ui/translator'
import { middleOf } from '../../shared/polyomino/spot'
import styles from '../../shared/polyomino/view/polyomino.module.css'
import { Table } from '../../shared/polyomino/view/Table'
import { TablePiece } from '../../shared/polyomino/view/TablePiece'
import { Ground } from '../../shared/polyomino/view/Wells'
import type { Board } from '../board'
import { boardCells, shapeIn } from '../model'
import { type Move, placeOf, type State, spotOf } from '../rules'
import { KEYS } from '../slots'
import { tableOf } from '../tray'
import { PieceShape, Silhouette } from './Shapes'
import { type Hand, useHand } from './use-hand'

export function Play(props: PlayProps<Board, State, Move>): ReactNode {
  const t = useTranslator()
  const { board, state, isOver } = props
  const { view, tray, slots, slotSide, scale } = tableOf(board)
  const hand = useHand(props)
  const { chosen, held, usesKeys } = hand
  const canTwist = board.rotate || board.flip
  const heldShape = shapeIn(board, chosen, hand.poseOf(chosen))

  return (
    <Table
      bar={
        canTwist && (
          <>
            {board.rotate && (
              <Button disabled={isOver} onClick={() => hand.twist('turn')}>
                <RotateCw /> {t('fit.turn')} <kbd>T</kbd>
              </Button>
            )}
            {board.flip && (
              <Button disabled={isOver} onClick={() => hand.twist('flip')}>
                <CaretsToAxisDashedVertical /> {t('fit.flip')} <kbd>F</kbd>
              </Button>
            )}
          </>
        )
      }
      takesFocus={!isOver}
      spoken={usesKeys && t.format(describeHand(board, state, hand))}
      {...hand.props}
    >
      <Drawing ref={hand.svg} area={view}>
        <Ground cells={boardCells(board)} keys={KEYS} />
        <rect {...tray} rx={0.3} fill="var(--line-strong)" opacity={0.25} />
        {held?.landing && (
          <Silhouette board={board} piece={chosen} shape={heldShape} transform={placedAt(held.landing)} opacity={0.4} />
        )}
        {slots.map(({ piece, middle: home }) => {
          const placed = placeOf(state, piece)
          const shape = shapeIn(board, piece, placed ?? hand.poseOf(piece))
          const isChosen = piece === chosen && !held && !isOver && (usesKeys || canTwist)
          return (
            <TablePiece
              key={piece}
              piece={piece}
              shape={shape}
              middle={placed ? middleOf(spotOf(board, placed)) : home}
              slot={placed ? undefined : { side: slotSide, scale }}
              heldAt={piece === chosen ? held?.middle : undefined}
            >
              <PieceShape board={board} piece={piece} shape={shape} isChosen={isChosen} />
            </TablePiece>
          )
        })}
        {held && (
          <g className={styles.lifted} data-blocked={usesKeys && !held.landing} transform={placedAt(held.corner)}>
            <PieceShape board={board} piece={chosen} shape={heldShape} isChosen={usesKeys} />
          </g>
        )}
      </Drawing>
    </Table>
  )
}

/** For a screen reader. */
function describeHand(board: Board, state: State, { chosen, held, poseOf }: Hand): Value {
  const { cells, key } = shapeIn(board, chosen, poseOf(chosen))
  const rows = key.split('/').map((row) =>
    list(
      'sentences',
      [...row].map((symbol) => message(symbol === '#' ? 'fit.cell' : 'fit.gap')),
    ),
  )
  const number = tableOf(board).slots.findIndex(({ piece }) => piece === chosen) + 1
  const corner = held?.corner ?? placeOf(state, chosen)?.to
  const id = held ? (held.landing ? 'fit.heldFitting' : 'fit.heldBlocked') : 'fit.placed'
  return list('sentences', [
    corner ? message(id, { number, cell: cellName(corner) }) : message('fit.inTray', { number }),
    message('fit.shape', { count: cells.length, rows: list('clauses', rows) }),
  ])
}
