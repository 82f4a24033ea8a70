import { RotateCw } from 'lucide-react'
import type { ReactNode } from 'react'
import { ORIGIN } from '@/core/grid'
import type { PlayProps } from '@/kinds/view-contract'
import { Button } from '@/ui/Button'
import { Drawing } from '@/ui/grid/Drawing'
import { placedAt, squaresPath } from '@/ui/grid/svg'
import { useTranslator } from '@/ui/translator'
import { piecePart } from '../../shared/polyomino/parts'
import { cellsAt } from '../../shared/polyomino/shape'
import { middleOf, type Spot } from '../../shared/polyomino/spot'
import table from '../../shared/polyomino/view/polyomino.module.css'
import { Table } from '../../shared/polyomino/view/Table'
import { TablePiece } from '../../shared/polyomino/view/TablePiece'
import { Ground } from '../../shared/polyomino/view/Wells'
import type { Board } from '../board'
import { isIn } from '../cells'
import { handStart, queueOf } from '../queue'
import { fitsSomewhere, landingAt, type Move, nextPieces, pieceIn, type State, status } from '../rules'
import { KEYS } from '../slots'
import { tableOf } from '../table'
import { everyCell, Gems, PieceBlocks, SmallPiece, Stack } from './Blocks'
import { Clearing } from './Clearing'
import styles from './line-clear.module.css'
import { describeHand, goalWords } from './speech'
import { type Hand, useHand } from './use-hand'
import { useShow } from './use-show'

interface Position {
  readonly board: Board
  readonly state: State
}

export function Play(props: PlayProps<Board, State, Move>): ReactNode {
  const t = useTranslator()
  const { board } = props
  const { show, play } = useShow(props)
  const state = show?.after ?? props.state
  const ending = status(board, state)
  const isOver = props.isOver || ending !== 'playing'
  const hand = useHand(board, props.state, isOver, play)
  const left = queueOf(board).length - state.played
  const to = isOver || show?.landing.lines.rows.length ? undefined : hand.held?.landing
  const bar = (
    <>
      <p className={styles.goal} role="status">
        {board.goal === 'gems' && (
          <Drawing area={{ width: 1, height: 1 }}>
            <Gems cells={[ORIGIN]} />
          </Drawing>
        )}
        <b>{t.format(goalWords(board, state))}</b>
        <span data-spent={ending === 'lost'}>
          {ending === 'lost' && left > 0 ? t('lineClear.nothingFits') : t('lineClear.piecesLeft', { count: left })}
        </span>
      </p>
      {board.rotate && (
        <Button disabled={isOver} onClick={hand.turn}>
          <RotateCw /> {t('lineClear.turn')} <kbd>T</kbd>
        </Button>
      )}
    </>
  )
  return (
    <Table
      bar={bar}
      takesFocus={!props.isOver}
      aria-busy={show !== undefined}
      spoken={hand.usesKeys && !isOver && t.format(describeHand(board, state, hand))}
      {...hand.props}
    >
      <Drawing ref={hand.svg} area={tableOf(board).view}>
        <Ground cells={everyCell(board)} keys={KEYS} />
        {show ? <Clearing key={state.played} mode={board.mode} show={show} /> : <Stack rows={state.rows} />}
        {to && <Ghost board={board} state={state} shape={hand.shapeIn(hand.chosen)} to={to} />}
        <Next board={board} state={state} />
        {board.mode === 'drop' ? (
          <Lane board={board} state={state} hand={isOver ? undefined : hand} />
        ) : (
          <Tray board={board} state={state} hand={isOver ? undefined : hand} />
        )}
      </Drawing>
    </Table>
  )
}

/** Where the piece would land, with the lines that it would clear. */
function Ghost({ board, state, shape, to }: Position & Spot): ReactNode {
  const { lines } = landingAt(board, state, { shape, to })
  return (
    <g pointerEvents="none">
      <path className={styles.doomed} d={squaresPath(everyCell(board).filter((cell) => isIn(lines, cell)))} />
      <g transform={placedAt(to)} opacity={0.4}>
        <PieceBlocks shape={shape} />
      </g>
      <path className={styles.ghost} d={squaresPath(cellsAt(shape, to), 0.07)} />
    </g>
  )
}

function Next({ board, state }: Position): ReactNode {
  const t = useTranslator()
  const { next, heading, unit } = tableOf(board)
  const pieces = nextPieces(board, state)
  return (
    <g opacity={pieces.length > 0 ? 1 : 0.4}>
      <rect className={styles.rack} {...next.box} rx={0.3} />
      <text className={styles.heading} transform={`${placedAt(heading)} scale(${unit / 36})`}>
        {t('lineClear.next')}
      </text>
      {[...pieces.entries()].map(([at, { shape }]) => (
        <SmallPiece key={at} shape={shape} middle={next.middles[at] ?? ORIGIN} scale={next.scale} />
      ))}
    </g>
  )
}

/** With no `hand`, the game is over. */
type HandProps = Position & { readonly hand?: Hand }

/** The piece above the board. Its part stays in the middle, so that a hint holds still. */
function Lane({ board, state, hand }: HandProps): ReactNode {
  const { box, side } = tableOf(board).hand
  const shape = hand?.shapeIn(0) ?? pieceIn(board, state, 0)?.shape
  const x = hand?.held?.corner.x ?? Math.floor((box.width - (shape?.width ?? 0)) / 2)
  return (
    <>
      <rect {...box} x={(box.width - side) / 2} width={side} data-part={piecePart(0)} fill="none" />
      {shape && (
        <g
          key={state.played}
          className={styles.waiting}
          data-blocked={!hand?.held?.landing}
          style={{ translate: `${x}px ${box.y + box.height - shape.height}px` }}
        >
          <PieceBlocks shape={shape} />
        </g>
      )}
    </>
  )
}

function Tray({ board, state, hand }: HandProps): ReactNode {
  const { box, middles, side, scale } = tableOf(board).hand
  const { chosen = -1, held, usesKeys } = hand ?? {}
  const ring = (usesKeys || board.rotate) && middles[chosen]
  return (
    <>
      <rect className={styles.rack} {...box} rx={0.3} />
      {ring && (
        <rect className={styles.ring} x={ring.x - side / 2} y={ring.y - side / 2} width={side} height={side} rx={0.3} />
      )}
      {state.hand.map((slot) => {
        const piece = pieceIn(board, state, slot)
        const shape = hand?.shapeIn(slot) ?? piece?.shape
        if (!piece || !shape) return undefined
        return (
          <TablePiece
            key={handStart(board, state.played) + slot}
            piece={slot}
            shape={shape}
            middle={middles[slot] ?? ORIGIN}
            slot={{ side, scale }}
            heldAt={held && slot === chosen ? middleOf({ shape, to: held.corner }) : undefined}
          >
            <g className={styles.dealt} data-blocked={!fitsSomewhere(board, state, piece)}>
              <PieceBlocks shape={shape} />
            </g>
          </TablePiece>
        )
      })}
      {hand && held && (
        <g className={table.lifted} data-blocked={usesKeys && !held.landing} transform={placedAt(held.corner)}>
          <PieceBlocks shape={hand.shapeIn(chosen)} />
        </g>
      )}
    </>
  )
}
