import type { ReactNode } from 'react'
import { type Cell, minus } from '@/core/grid'
import type { BoardSession } from '@/kinds/view-contract'
import { AtPointer, DragBadge, type Pointer, useLivePointer } from '@/ui/drag'
import { type Carry, useCarry } from '@/ui/stage/use-carry'
import type { Stage } from '@/ui/stage/use-stage'
import { asCopies, isFixture } from '../arranging'
import { type Body, METRE } from '../body'
import type { Field, Stocked } from '../field'
import { SAND } from '../view/drawing'
import type { FieldActions } from './actions'
import { Halo } from './Marks'

/** Where a pointer is, in the board's own units. */
export function fieldPoint(stage: Stage, pointer: Omit<Pointer, 'altKey'>): Cell {
  const { x, y } = stage.pointAt(pointer)
  return { x: x * METRE, y: -y * METRE }
}

/** A piece from the shelf, with a number of its own. */
export function newFrom<Board extends Stocked<Piece>, Piece extends Body>(
  field: Field<Board, Piece>,
  board: Board,
  stencil: Piece,
): Piece[] {
  return isFixture(stencil) ? [stencil] : asCopies(board, [stencil], field.leastIdOf)
}

function isCopying({ isNew, pieces }: Carry<unknown, Body>, { altKey }: Pointer): boolean {
  return altKey && !isNew && !pieces.every(isFixture)
}

function landingOf<Board extends Stocked<Piece>, Piece extends Body>(
  field: Field<Board, Piece>,
  carry: Carry<Board, Piece>,
  stage: Stage,
  pointer: Pointer,
): Piece[] | undefined {
  const { board, pieces, grip } = carry
  const [point, { width, height }] = [fieldPoint(stage, pointer), field.sizeOf(board)]
  const isOnField = point.x > 0 && point.x < width && point.y > -SAND * METRE && point.y < height
  if (!isOnField && carry.isNew) return undefined
  return field.dropped(
    board,
    isCopying(carry, pointer) ? asCopies(board, pieces, field.leastIdOf) : pieces,
    minus(point, grip),
  )
}

/** Makes each drop one edit. */
export function useCarriedPieces<Board extends Stocked<Piece>, Piece extends Body>(
  actions: FieldActions<Board, Piece>,
  session: BoardSession<Board>,
  stage: Stage,
): Carry<Board, Piece> | undefined {
  return useCarry<Board, Piece>(session.board, {
    lift: (stencil, press) => ({
      pieces: stencil ? newFrom(actions.field, session.board, stencil) : actions.selected(session),
      grip: stencil ?? fieldPoint(stage, press),
    }),
    drop(carry, pointer): void {
      const landing = landingOf(actions.field, carry, stage, pointer)
      if (!landing) return
      const verb = carry.isNew && !landing.some(isFixture) ? 'Add' : 'Move'
      actions.commit(session, isCopying(carry, pointer) ? 'Copy' : verb, landing)
      stage.focus()
    },
  })
}

interface CarriedProps<Board extends Stocked<Piece>, Piece extends Body> {
  readonly field: Field<Board, Piece>
  readonly carry: Carry<Board, Piece>
  readonly stage: Stage
  draw(pieces: readonly Piece[]): ReactNode
}

/** The pieces where they would land, or at the pointer while that is off the field. It renders in the field's SVG. */
export function Carried<Board extends Stocked<Piece>, Piece extends Body>({
  field,
  carry,
  stage,
  draw,
}: CarriedProps<Board, Piece>): ReactNode {
  const pointer = useLivePointer()
  const landing = landingOf(field, carry, stage, pointer)
  return (
    <>
      {landing && draw(landing)}
      {landing?.map((piece) => (
        <Halo key={piece.id} piece={piece} />
      ))}
      <AtPointer pointer={pointer}>
        {!landing && <DragBadge>Drop it on the field</DragBadge>}
        {isCopying(carry, pointer) && <DragBadge>+ Copy</DragBadge>}
      </AtPointer>
    </>
  )
}
