import { type Cell, clampInto, type Size, sameCell } from '@/core/grid'
import { shapeOf } from '../shared/sliding/layout'
import { type Change, partsOutside, putDown, withoutParts } from '../shared/sliding/operations'
import { goalOf, type Layout, type Part } from './layout'

/** Puts parts down in place of the `lifted` ones. A goal piece takes over. */
export function place(layout: Layout, parts: readonly Part[], lifted: readonly Part[] = []): Change<Layout> {
  const bringsGoal = parts.some((part) => part.isGoal)
  const staying = withoutParts(layout, lifted).parts.map((part) =>
    bringsGoal && part.isGoal ? { ...part, isGoal: false } : part,
  )
  const placed = putDown({ ...layout, parts: staying }, parts)
  return bringsGoal ? { ...placed, layout: followGoal(layout, placed.layout) } : placed
}

/** The piece as an ordinary one, which gets its goal back if it is made the goal piece again. */
export function withoutGoal(layout: Layout, piece: Part): Part {
  return { ...piece, isGoal: false, formerTarget: layout.target }
}

/** A board has one goal piece, so a copy of it is an ordinary one. */
export function asCopies(layout: Layout, parts: readonly Part[]): Part[] {
  return parts.map((part) => ({ ...part, isGoal: part.isGoal && !goalOf(layout), formerTarget: undefined }))
}

/** Parts that no longer fit are removed whole. */
export function resize(layout: Layout, size: Size): { layout: Layout; lost: Part[] } {
  const lost = partsOutside(layout, size)
  return { layout: followGoal(layout, { ...withoutParts(layout, lost), ...size }), lost }
}

/** Puts the goal as near to `corner` as the goal piece's axis and the board allow. */
export function aimGoal(layout: Layout, corner: Cell): Layout {
  const goal = goalOf(layout)
  if (!goal) return layout
  const shape = shapeOf(goal)
  const onAxis = {
    x: goal.motion === 'vertical' ? shape.corner.x : corner.x,
    y: goal.motion === 'horizontal' ? shape.corner.y : corner.y,
  }
  return { ...layout, target: clampInto(onAxis, layout, shape) }
}

/** Keeps the goal sensible when its piece or the board changes: on the piece's axis, and on the far edge if it was there. */
function followGoal(before: Layout, after: Layout): Layout {
  const [old, goal] = [goalOf(before), goalOf(after)]
  if (!goal) return after
  if (!old && goal.formerTarget) return aimGoal(after, goal.formerTarget)
  const { width, height, corner } = shapeOf(goal)
  const far = { x: after.width - width, y: after.height - height }
  // A new axis can leave the old goal right where the piece starts.
  const isStranded =
    goal.motion !== old?.motion && sameCell(aimGoal(after, before.target ?? corner).target ?? corner, corner)
  const hasTurned = goal.motion !== old?.motion && goal.motion !== 'free' && old?.motion !== 'free'
  if (!old || !before.target || isStranded || hasTurned) {
    const x = goal.motion === 'free' ? Math.floor(far.x / 2) : corner.x === far.x ? 0 : far.x
    return aimGoal(after, { x, y: corner.y === far.y ? 0 : far.y })
  }
  const { x, y } = before.target
  return aimGoal(after, {
    x: x > 0 && x + shapeOf(old).width === before.width ? far.x : x,
    y: y > 0 && y + shapeOf(old).height === before.height ? far.y : y,
  })
}
