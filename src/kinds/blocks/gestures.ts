import { isInside, minus, plus } from '@/core/grid'
import { type Gesture, type GestureEffect, type Stroke, strokeEffect } from '../shared/sliding/gestures'
import { naturalMotion, partAt, shapeOf } from '../shared/sliding/layout'
import { goalOf, type Layout, type Part } from './layout'
import { aimGoal, place } from './operations'

interface Context {
  readonly layout: Layout
  readonly selected: readonly Part[]
  /** Whether straight pieces are made free too, as in Klotski. */
  readonly makesFreePieces: boolean
}

export function effectOf(
  gesture: Gesture,
  { layout, selected, makesFreePieces }: Context,
): GestureEffect<Layout> | undefined {
  return strokeEffect<Layout>(
    gesture,
    {
      layout,
      selected,
      noun: 'piece',
      place,
      newPiece: (cells) => ({ id: '', motion: makesFreePieces ? 'free' : naturalMotion(cells), cells }),
      offcutOf: (piece) => ({ ...piece, isGoal: false }),
    },
    { goal },
  )
}

/** A drag from a piece makes it the goal piece and places its target. A drag from elsewhere moves the target. */
function goal({ layout, first, last, trail }: Stroke<Layout>): GestureEffect<Layout> | undefined {
  const piece = partAt(layout, first)
  if (piece && piece.motion !== 'wall') {
    const chosen = piece.isGoal ? layout : place(layout, [{ ...piece, isGoal: true }], [piece]).layout
    const aimed = trail.length > 1 ? aimGoal(chosen, plus(shapeOf(piece).corner, minus(last, first))) : chosen
    return { label: piece.isGoal ? 'Move goal' : 'Set goal piece', layout: aimed, ids: [] }
  }
  const current = goalOf(layout)
  if (!current || !isInside(first, layout)) return undefined
  const { width, height } = shapeOf(current)
  const middle = { x: Math.floor((width - 1) / 2), y: Math.floor((height - 1) / 2) }
  return { label: 'Move goal', layout: aimGoal(layout, minus(last, middle)), ids: [] }
}
