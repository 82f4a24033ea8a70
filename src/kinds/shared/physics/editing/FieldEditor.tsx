import type { ReactNode } from 'react'
import type { BoardFault } from '@/core/kind'
import type { BoardSession } from '@/kinds/view-contract'
import { DragArea } from '@/ui/drag'
import { rulingPath } from '@/ui/grid/svg'
import { Shelf, Stencil } from '@/ui/stage/Shelf'
import { StageBoard } from '@/ui/stage/StageBoard'
import staging from '@/ui/stage/stage.module.css'
import { useStage } from '@/ui/stage/use-stage'
import { withPieces } from '../arranging'
import { type Body, METRE } from '../body'
import type { Stocked } from '../field'
import { drawn, frameOf } from '../view/drawing'
import { Scenery, type SceneryKeys } from '../view/Scenery'
import type { FieldActions } from './actions'
import { Carried, newFrom, useCarriedPieces } from './carrying'
import styles from './field-marks.module.css'
import { Badge, Halo, Handles } from './Marks'
import { useFieldInput } from './use-field-input'

const SHELF_WIDTH = 104

interface FieldEditorProps<Board extends Stocked<Piece>, Piece extends Body> {
  readonly actions: FieldActions<Board, Piece>
  readonly session: BoardSession<Board>
  readonly faults: readonly BoardFault[]
  readonly scenery: SceneryKeys
  /** The field shows a moment of play, so the selection is not marked. */
  readonly isPreview: boolean
  /** By their names. */
  readonly stencils: Readonly<Record<string, Piece>>
  /** Above the stencils on the shelf. */
  readonly choices?: ReactNode
  drawIcon(stencil: Piece): ReactNode
  /** Where a new piece goes that was picked with a click or Enter. */
  placed(pieces: readonly Piece[]): Piece[]
  /** The board is as a drag of a handle would leave it. */
  drawBoard(board: Board): ReactNode
  drawCarried(pieces: readonly Piece[]): ReactNode
  /** `scale` is in pixels to a metre. */
  drawMarks(board: Board, scale: number): ReactNode
}

/** A field on the stage, with its shelf. Pieces are dragged in, selected, moved, resized and turned. */
export function FieldEditor<Board extends Stocked<Piece>, Piece extends Body>(
  props: FieldEditorProps<Board, Piece>,
): ReactNode {
  return (
    <DragArea autoScroll={false}>
      <StagedField {...props} />
    </DragArea>
  )
}

function StagedField<Board extends Stocked<Piece>, Piece extends Body>(
  props: FieldEditorProps<Board, Piece>,
): ReactNode {
  const { actions, session, faults } = props
  const { field } = actions
  const size = field.sizeOf(session.board)
  const frame = frameOf(size)
  const stage = useStage(frame, SHELF_WIDTH)
  const carry = useCarriedPieces(actions, session, stage)
  const { reshaped, marquee, handlers } = useFieldInput(actions, session, stage)

  const board = withPieces(field, session.board, reshaped)
  const selected = props.isPreview || carry ? [] : actions.selected({ ...session, board })
  const [only] = selected.length === 1 ? selected : []
  const { scale } = stage
  const addNew = (stencil: Piece): void => {
    actions.commit(session, 'Add', props.placed(newFrom(actions.field, board, stencil)))
    stage.focus()
  }
  const shelf = (
    <Shelf className={styles.palette}>
      {props.choices}
      {Object.entries(props.stencils).map(([name, piece]) => (
        <Stencil key={name} className={styles.stencil} label={name} piece={piece} onClick={() => addNew(piece)}>
          {props.drawIcon(piece)}
        </Stencil>
      ))}
    </Shelf>
  )
  return (
    <StageBoard stage={stage} hasFocusRing spoken={only && field.describe(only)} beside={shelf} {...handlers}>
      <Scenery {...size} keys={props.scenery} bleed={0} />
      <path
        className={styles.grid}
        transform={`translate(0 ${frame.y})`}
        d={rulingPath({ width: frame.width, height: -frame.y }, 1)}
      />
      <g cursor="grab" opacity={carry && !carry.isNew ? 0.55 : 1}>
        {props.drawBoard(board)}
      </g>
      {selected.map((piece) => (
        <Halo key={piece.id} piece={piece} />
      ))}
      {props.drawMarks(board, scale)}
      {faults.map(({ cell, message }) => cell && <Badge key={message} at={cell} sign="fault" scale={scale} />)}
      {only && <Handles piece={only} scale={scale} {...field.handlesOf(only)} />}
      {marquee && (
        <rect
          className={staging.marquee}
          {...drawn({ x: marquee.x, y: marquee.y + marquee.height })}
          width={marquee.width / METRE}
          height={marquee.height / METRE}
        />
      )}
      {carry && <Carried field={field} carry={carry} stage={stage} draw={props.drawCarried} />}
    </StageBoard>
  )
}
