import { type DragEvent, type KeyboardEvent, type ReactNode, useMemo, useState } from 'react'
import { type Cell, describeCell } from '@/core/grid'
import type { EditorProps } from '@/kinds/view-contract'
import { squareIn } from '@/ui/grid/svg'
import { boxOf, endOf, type Stroke, useGridInput } from '@/ui/grid/use-grid-input'
import { StageBoard } from '@/ui/stage/StageBoard'
import staging from '@/ui/stage/stage.module.css'
import { useStage } from '@/ui/stage/use-stage'
import { type Board, cluesAfter, cluesOf, pictureOf, sizeOf } from '../board'
import { changesIn } from '../edits'
import { gutterOf } from '../pointing'
import { blankRows, FILLED, markAt, rowsFromDigits } from '../rows'
import type { State } from '../rules'
import { Cells } from '../view/Cells'
import { ClueStrip } from '../view/ClueStrip'
import sheet from '../view/nonogram.module.css'
import { redraw, selectedBox, selectionOf } from './actions'
import styles from './editing.module.css'
import { Footer } from './Footer'
import { Marks } from './Marks'
import { afterStroke, tools } from './tools'
import { useImage } from './use-image'

export function Editor({ session, preview, insight }: EditorProps<Board, State>): ReactNode {
  const { board, tool } = session
  const [size, picture, trace] = [sizeOf(board), pictureOf(board), useImage(session)]
  // Room for long clues, so that the grid stays put under the brush as the clues grow.
  const gutter = gutterOf(cluesOf(board))
  const room = {
    width: Math.max(gutter.width, Math.min(1 + size.width / 4, 9)),
    height: Math.max(gutter.height, Math.min(1 + size.height / 4, 9)),
  }
  const area = { x: -room.width, y: -room.height, width: size.width + room.width, height: size.height + room.height }
  const stage = useStage(area, 0)
  /** Where Shift and the arrow keys began a selection. */
  const [anchor, setAnchor] = useState<Cell>()

  const onStroke = (made: Stroke): void => {
    const label = tools.find(({ id }) => id === tool)?.label ?? 'Paint'
    if (tool === 'select') session.select(selectionOf(made.cells[0], endOf(made)))
    else redraw(session, label, (rows) => afterStroke(rows, tool, made))
  }
  const onKey = ({ key, shiftKey }: KeyboardEvent, at: Cell): boolean => {
    if (key.startsWith('Arrow')) setAnchor(shiftKey ? (anchor ?? at) : undefined)
    const box = selectedBox(session)
    if (key === 'Escape' && session.selection.length > 0) session.select([])
    else if (key === 'Enter' && box && tool === 'box')
      onStroke({ cells: [box, { x: box.x + box.width - 1, y: box.y + box.height - 1 }], isAlternate: shiftKey })
    else return false
    return true
  }
  const { surface, props, stroke, cursor, usesKeys } = useGridInput({ size, isDisabled: !!preview, onStroke, onKey })
  const onKeyUp = ({ key }: KeyboardEvent): void => {
    if (anchor && key.startsWith('Arrow')) session.select(selectionOf(anchor, cursor))
  }
  // A file is traced, so the editor must not offer to skin a cell with it.
  const claimFiles = (event: DragEvent): void => {
    if (event.dataTransfer.types.includes('Files')) event.preventDefault()
  }
  const onDrop = (event: DragEvent): void => {
    const image = [...event.dataTransfer.files].find(({ type }) => type.startsWith('image/'))
    if (!image) return
    event.preventDefault()
    // Otherwise the window would import the image as levels.
    event.stopPropagation()
    void trace(image)
  }

  const changes = useMemo(() => ({ changed: changesIn(session.selection) }), [session.selection])
  const answer = insight?.answer
  const solved = useMemo(
    () => (board.clues && answer ? rowsFromDigits(answer, sizeOf(board)) : undefined),
    [board, answer],
  )
  const draft = useMemo(
    () => (picture && stroke && tool !== 'select' ? afterStroke(picture, tool, stroke) : undefined),
    [picture, stroke, tool],
  )
  const rows = preview ?? draft ?? picture ?? solved ?? blankRows(size)
  const clues = picture && draft ? cluesAfter(picture, cluesOf(board), draft) : cluesOf(board)
  const marquee = stroke && tool === 'select' ? boxOf(stroke) : selectedBox(session)
  const active = stroke?.cells.at(-1) ?? (usesKeys ? cursor : undefined)
  const spoken = usesKeys && `${markAt(rows, cursor) === FILLED ? 'Filled' : 'Empty'}, ${describeCell(cursor)}`
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the footer's button does the same as a drop
    <div className={staging.bench} onDragEnter={claimFiles} onDragOver={claimFiles} onDrop={onDrop}>
      <StageBoard stage={stage} surface={surface} spoken={spoken} {...props} onKeyUp={onKeyUp}>
        <ClueStrip clues={clues} axis="row" marks={preview} active={active?.y} />
        <ClueStrip clues={clues} axis="column" marks={preview} active={active?.x} />
        <g cursor="crosshair">
          <Cells rows={rows} isFaint={!picture && !preview} />
        </g>
        <g>
          {!preview && insight?.marks && <Marks marks={insight.marks} width={size.width} />}
          {!preview && <Marks marks={changes} width={size.width} />}
          {marquee && <rect className={styles.marquee} {...marquee} />}
          {usesKeys && <rect className={sheet.cursor} {...squareIn(cursor)} />}
        </g>
      </StageBoard>
      <Footer session={session} marks={{ ...insight?.marks, ...changes }} solved={solved} onImage={trace} />
    </div>
  )
}
