import type { HTMLAttributes, KeyboardEvent } from 'react'
import type { Box, Cell } from '@/core/grid'
import type { BoardSession } from '@/kinds/view-contract'
import { hasModifier } from '@/ui/device/keys'
import { arrowOf } from '@/ui/shortcuts'
import { usePress } from '@/ui/stage/use-press'
import type { Stage } from '@/ui/stage/use-stage'
import { type PointerSample, useGesture } from '@/ui/use-gesture'
import { everything, GRID, shifted } from '../arranging'
import type { Body } from '../body'
import type { Stocked } from '../field'
import type { FieldActions } from './actions'
import { fieldPoint } from './carrying'
import { boxBetween, handled, pieceAt, piecesIn, TURN_HANDLE } from './strokes'

/** A drag of a handle, or else of a marquee. */
interface Stroke {
  readonly handle?: string
  readonly from: Cell
  readonly to: Cell
}

interface FieldInput<Piece> {
  /** The selected piece as the drag of a handle would leave it. */
  readonly reshaped: readonly Piece[]
  readonly marquee?: Box
  readonly handlers: HTMLAttributes<HTMLDivElement>
}

export function useFieldInput<Board extends Stocked<Piece>, Piece extends Body>(
  actions: FieldActions<Board, Piece>,
  session: BoardSession<Board>,
  stage: Stage,
): FieldInput<Piece> {
  const { field } = actions
  const { partOf, stretched } = field
  const { board, selection } = session
  const press = usePress(selection, session.select)
  const reshape = ({ handle, from, to }: Stroke): Piece[] =>
    handle && to !== from
      ? actions.selectedPieces(session).flatMap((piece) => handled(field, board, piece, handle, from, to))
      : []

  const start = ({ point, event }: PointerSample): Stroke | undefined => {
    const handle = event.target instanceof SVGElement ? event.target.dataset.handle : undefined
    const piece = handle ? undefined : pieceAt(field, board, point)
    if (event.button === 0 && !piece) return { handle, from: point, to: point }
    if (!handle) press.start(piece && partOf(piece), event)
    return undefined
  }
  const { gesture: stroke, handlers } = useGesture<Stroke>({
    dependsOn: [board],
    accepts: ({ isPrimary }) => isPrimary,
    pointAt: (event) => fieldPoint(stage, event),
    start,
    move: (held, { point }) => ({ ...held, to: point }),
    end(made, { shiftKey }): void {
      if (made.handle) actions.commit(session, made.handle === TURN_HANDLE ? 'Turn' : 'Resize', reshape(made))
      else {
        const caught = piecesIn(board, boxBetween(made.from, made.to)).map(partOf)
        session.select([...new Set([...(shiftKey ? selection : []), ...caught])])
      }
    },
  })

  const selectNext = (by: number): void => {
    const parts = everything(field, board)
      .sort((one, other) => one.x - other.x || one.y - other.y)
      .map(partOf)
    const at = parts.indexOf(selection.at(-1) ?? '')
    const next = parts.at((at < 0 ? Math.min(by, 0) : at + by) % parts.length)
    if (next) session.select([next])
  }
  const stretch = (arrow: Cell): void => {
    const pieces = actions.selectedPieces(session).map((piece) => stretched(piece, arrow))
    actions.commit(session, 'Resize', pieces)
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    if (hasModifier(event)) return
    const arrow = arrowOf(event)
    if (event.key === 'Escape') {
      if (!press.isDown()) session.select([])
      press.cancel()
    }
    if (stroke || press.isDown() || (!arrow && event.key !== 'Enter')) return
    event.preventDefault()
    if (!arrow) selectNext(event.shiftKey ? -1 : 1)
    else if (actions.selected(session).length === 0) selectNext(1)
    else if (event.shiftKey) stretch(arrow)
    else actions.commit(session, 'Move', shifted(actions.selected(session), { x: arrow.x * GRID, y: -arrow.y * GRID }))
  }

  return {
    reshaped: stroke ? reshape(stroke) : [],
    marquee: stroke && !stroke.handle ? boxBetween(stroke.from, stroke.to) : undefined,
    handlers: {
      ...handlers,
      onPointerUp(event): void {
        press.end(event)
        handlers.onPointerUp(event)
      },
      onPointerLeave: press.cancel,
      onKeyDown,
    },
  }
}
