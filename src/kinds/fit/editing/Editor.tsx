import { type KeyboardEvent, type ReactNode, useState } from 'react'
import { type Cell, cellAtIndex, cellsOf, clampInto, describeCell, ORIGIN, plus, sizeOfRows } from '@/core/grid'
import { plural } from '@/core/text/words'
import type { EditorProps } from '@/kinds/view-contract'
import { Cursor } from '@/ui/grid/Cursor'
import { pathInEach, placedAt, squaresPath } from '@/ui/grid/svg'
import { type Stroke, useGridInput } from '@/ui/grid/use-grid-input'
import { arrowOf } from '@/ui/shortcuts'
import { StageBoard } from '@/ui/stage/StageBoard'
import { useStage } from '@/ui/stage/use-stage'
import { PieceShelf, SHELF_WIDTH } from '../../shared/polyomino/editing/PieceShelf'
import { choosePiece, selectedPieces } from '../../shared/polyomino/editing/piece-list'
import { without } from '../../shared/polyomino/shape'
import { Wells } from '../../shared/polyomino/view/Wells'
import type { Board } from '../board'
import { cutRegion, paintBoard, pieceAt, uncut } from '../edits'
import { boardCells, cutOf, piecesArea } from '../model'
import { type State, spotOf } from '../rules'
import { KEYS } from '../slots'
import { PieceShape } from '../view/Shapes'
import { list, type Session } from './actions'
import styles from './editing.module.css'

/** What a stroke would do, or undefined for the Select tool. */
function effectOf(
  { board, tool }: Session,
  { cells, isAlternate }: Stroke,
): { label: string; board: Board } | undefined {
  if (tool === 'cut') return { label: 'Cut a piece', board: cutRegion(board, cells, !isAlternate) }
  if (tool === 'erase') return { label: 'Erase from pieces', board: uncut(board, cells) }
  if (tool !== 'board') return undefined
  const isOn = board.rows[cells[0].y]?.[cells[0].x] !== '#'
  return { label: isOn ? 'Add cells' : 'Remove cells', board: paintBoard(board, cells, isOn) }
}

export function Editor({ session, preview, insight }: EditorProps<Board, State>): ReactNode {
  const size = sizeOfRows(session.board.rows)
  const stage = useStage(size, SHELF_WIDTH)
  const [begun, setTyped] = useState<Stroke & Pick<Session, 'board' | 'tool'>>()
  // An undo or a change of tool ends a stroke that the keyboard began.
  const typed = begun?.board === session.board && begun.tool === session.tool ? begun : undefined
  if (begun && !typed) setTyped(undefined)
  const onStroke = (stroke: Stroke): void => {
    const effect = effectOf(session, stroke)
    setTyped(undefined)
    if (effect) list.commit(session, effect.label, effect.board)
    else choosePiece(session, pieceAt(session.board, stroke.cells[0]), stroke.isAlternate)
  }
  /** A cut takes one Enter to start and another to finish. */
  const onKey = (event: KeyboardEvent, cursor: Cell): boolean => {
    const arrow = arrowOf(event)
    if (arrow && typed) setTyped({ ...typed, cells: [...typed.cells, clampInto(plus(cursor, arrow), size)] })
    if (event.key === 'Escape' && (typed || session.selection.length > 0)) {
      if (typed) setTyped(undefined)
      else session.select([])
      return true
    }
    if (event.key !== 'Enter' || session.tool !== 'cut') return false
    if (typed) onStroke(typed)
    else setTyped({ cells: [cursor], isAlternate: event.shiftKey, board: session.board, tool: session.tool })
    return true
  }
  const { surface, props, stroke = typed, cursor, usesKeys } = useGridInput({ size, onStroke, onKey })

  const board = (stroke && effectOf(session, stroke)?.board) ?? session.board
  const selected = preview || board !== session.board ? [] : selectedPieces(session)
  const shown = preview
    ? preview.placed.map((each) => ({ piece: each.piece, ...spotOf(session.board, each) }))
    : cutOf(board).flatMap((spot, piece) => (spot ? [{ piece, ...spot }] : []))
  const gaps = without(cellsOf({ ...ORIGIN, ...size }), boardCells(board))
  const crossed = (insight?.marks?.cells ?? []).map((index) => cellAtIndex(index, size.width))
  return (
    <StageBoard
      stage={stage}
      surface={surface}
      hasCrosshair={session.tool !== 'select'}
      spoken={usesKeys && `${describeContents(board, cursor)}, ${describeCell(cursor)}`}
      beside={
        <PieceShelf
          session={session}
          caption={{
            text: `${piecesArea(session.board)} of ${plural(boardCells(session.board).length, 'cell')}`,
            title: 'Cells in the pieces, and cells of the board',
          }}
          draw={(shape, piece) => <PieceShape board={session.board} piece={piece} shape={shape} />}
          onAdd={() => list.newPiece.run(session)}
          faulty={insight?.marks?.pieces ?? []}
        />
      }
      {...props}
    >
      <path className={styles.gaps} d={squaresPath(gaps, 0.22)} />
      <Wells cells={boardCells(board)} keys={KEYS} />
      {shown.map(({ piece, shape, to }) => (
        <g key={piece} transform={placedAt(to)}>
          <PieceShape board={board} piece={piece} shape={shape} isChosen={selected.includes(piece)} />
        </g>
      ))}
      <path className={styles.crosses} d={pathInEach(crossed, 'm.32.32l.36.36m0-.36l-.36.36')} />
      {usesKeys && <Cursor cell={cursor} />}
    </StageBoard>
  )
}

function describeContents(board: Board, cell: Cell): string {
  if (board.rows[cell.y]?.[cell.x] !== '#') return 'Off the board'
  const piece = pieceAt(board, cell)
  return piece < 0 ? 'Uncut' : `Piece ${piece + 1}`
}
