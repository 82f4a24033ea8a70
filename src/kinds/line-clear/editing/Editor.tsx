import type { KeyboardEvent, ReactNode } from 'react'
import { cellsOf, describeCell, sizeOfRows } from '@/core/grid'
import type { EditorProps } from '@/kinds/view-contract'
import { Cursor } from '@/ui/grid/Cursor'
import { boxOf, type Stroke, useGridInput } from '@/ui/grid/use-grid-input'
import { FaultMarks } from '@/ui/stage/Marks'
import { StageBoard } from '@/ui/stage/StageBoard'
import { useStage } from '@/ui/stage/use-stage'
import { PieceShelf, SHELF_WIDTH } from '../../shared/polyomino/editing/PieceShelf'
import type { Shape } from '../../shared/polyomino/shape'
import { Wells } from '../../shared/polyomino/view/Wells'
import { type Board, EMPTY, FILLED, GEM } from '../board'
import { fullLines, isIn } from '../cells'
import type { State } from '../rules'
import { KEYS } from '../slots'
import { everyCell, PieceBlocks, Stack } from '../view/Blocks'
import { areaOf, Strip } from '../view/Picture'
import { list, paint, type Session } from './actions'

const MARKS: Readonly<Record<string, string>> = { fill: FILLED, gem: GEM }
const LABELS: Readonly<Record<string, string>> = { [FILLED]: 'Fill cells', [GEM]: 'Add gems', [EMPTY]: 'Erase cells' }
const NAMES: Readonly<Record<string, string>> = { [FILLED]: 'Filled', [GEM]: 'Gem', [EMPTY]: 'Empty' }

export const drawPiece = (shape: Shape): ReactNode => <PieceBlocks shape={shape} />

/** A stroke that starts on the tool's own mark takes it away. */
function effectOf({ board, tool }: Session, stroke: Stroke): { label: string; board: Board } {
  const [{ x, y }] = stroke.cells
  const own = MARKS[tool] ?? EMPTY
  const mark = board.rows[y]?.[x] === own ? EMPTY : own
  const cells = stroke.isAlternate ? cellsOf(boxOf(stroke)) : stroke.cells
  return { label: LABELS[mark] ?? '', board: paint(board, cells, mark) }
}

export function Editor({ session, preview, insight }: EditorProps<Board, State>): ReactNode {
  const stage = useStage(areaOf(session.board), SHELF_WIDTH)
  const onStroke = (stroke: Stroke): void => {
    const { label, board } = effectOf(session, stroke)
    list.commit(session, label, board)
  }
  const onKey = ({ key }: KeyboardEvent): boolean => {
    const deselects = key === 'Escape' && session.selection.length > 0
    if (deselects) session.select([])
    return deselects
  }
  const { surface, props, stroke, cursor, usesKeys } = useGridInput({
    size: sizeOfRows(session.board.rows),
    onStroke,
    onKey,
  })
  const board = stroke ? effectOf(session, stroke).board : session.board
  const full = fullLines(board.mode, board.rows)
  const caption = board.deal
    ? { text: `Bag of ${board.pieces.length}`, title: 'The queue is dealt from these, in a new order each time round' }
    : { text: `Queue of ${board.pieces.length}`, title: 'The player gets these in this order' }
  const cells = everyCell(session.board)
  return (
    <StageBoard
      stage={stage}
      surface={surface}
      hasCrosshair
      spoken={usesKeys && `${NAMES[board.rows[cursor.y]?.[cursor.x] ?? EMPTY]}, ${describeCell(cursor)}`}
      beside={
        <PieceShelf
          session={session}
          caption={caption}
          faulty={insight?.marks?.pieces ?? []}
          draw={drawPiece}
          onAdd={() => list.newPiece.run(session)}
        />
      }
      {...props}
    >
      <Wells cells={cells} keys={KEYS} />
      <Stack rows={preview && !stroke ? preview.rows : board.rows} />
      <Strip board={session.board} state={preview} />
      <FaultMarks cells={cells.filter((cell) => isIn(full, cell))} />
      {usesKeys && <Cursor cell={cursor} />}
    </StageBoard>
  )
}
