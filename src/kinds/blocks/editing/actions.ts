import { cellKey, type Size, sameCell, type Turn, turning } from '@/core/grid'
import { contentLines } from '@/core/text/table'
import { movingCells } from '@/kinds/view-commands'
import type { BoardSession, SelectionActions } from '@/kinds/view-contract'
import {
  type Bench,
  commitNearby,
  NO_ROOM,
  nameParts,
  partActions,
  pasteAt,
  TURN_VERBS,
} from '../../shared/sliding/editing/bench'
import { type Change, nearestFit, partsWithIds } from '../../shared/sliding/operations'
import { boundsOfParts, shiftParts } from '../../shared/sliding/transform'
import type { Board } from '../board'
import { boardOf, goalOf, type Layout, layoutOf, type Part } from '../layout'
import { aimGoal, asCopies, place, resize } from '../operations'
import { readPlainBlock, writeBoard, writeParts } from '../text/plain'
import { turnLayout, turnParts } from '../transform'

export type Session = BoardSession<Board>

export function selectedParts({ board, selection }: Session): Part[] {
  return partsWithIds(layoutOf(board), selection)
}

/** Describes any side effect that editing a piece had on the goal. */
function describeGoalChange(before: Layout, after: Layout): string | undefined {
  const [old, goal] = [goalOf(before), goalOf(after)]
  if (!old || !goal || !before.target || !after.target) return undefined
  if (old.id !== goal.id && after.parts.some(({ id }) => id === old.id))
    return 'A board has one goal piece, so the other is now an ordinary piece.'
  const isSamePlace = String(old.cells.map(cellKey)) === String(goal.cells.map(cellKey))
  return isSamePlace && old.motion !== goal.motion && !sameCell(before.target, after.target)
    ? 'The goal moved to where the piece can now go.'
    : undefined
}

/** A change that leaves the board as it was only selects, and adds nothing to the history. */
export function commit(session: Session, label: string, { layout, ids }: Change<Layout>, loss?: string): void {
  const board = boardOf(layout, session.board)
  const isSame = writeBoard(board) === writeBoard(boardOf(layoutOf(session.board)))
  if (isSame) session.select(ids)
  else session.edit({ label, board, selection: ids, loss: loss ?? describeGoalChange(layoutOf(session.board), layout) })
}

export function benchOf(session: Session): Bench<Layout> {
  const layout = layoutOf(session.board)
  return {
    session,
    layout,
    selected: selectedParts(session),
    noun: 'piece',
    place,
    asCopies: (parts) => asCopies(layout, parts),
    commit: (label, change) => commit(session, label, change),
  }
}

/** Turns the selection. With nothing selected, or the whole puzzle, it turns the board, goal and all. */
export function turn(session: Session, how: Turn): void {
  const layout = layoutOf(session.board)
  const parts = selectedParts(session)
  if (parts.length === 0 || (layout.target && parts.length > 1 && parts.length === layout.parts.length)) {
    const turned = layoutOf(boardOf(turnLayout(layout, how)))
    commit(movingCells(session, turning(layout, how)), `${TURN_VERBS[how]} board`, {
      layout: turned,
      ids: parts.length > 0 ? turned.parts.map((part) => part.id) : [],
    })
  } else commitNearby(benchOf(session), TURN_VERBS[how], turnParts(parts, boundsOfParts(parts), how), parts)
}

export function resizeBoard(session: Session, size: Size): void {
  const { layout, lost } = resize(layoutOf(session.board), size)
  const goalNote = lost.some((part) => part.isGoal) ? ', the goal piece included' : ''
  const loss = lost.length > 0 ? `Shrinking the board removed ${nameParts(lost, 'piece', true)}${goalNote}.` : undefined
  const ids = partsWithIds(layout, session.selection).map((part) => part.id)
  commit(session, `Resize board to ${layout.width}×${layout.height}`, { layout, ids }, loss)
}

export const selectionActions: SelectionActions<Board> = {
  ...partActions(benchOf),
  copy(session): string {
    const parts = selectedParts(session)
    return parts.length > 0 ? writeParts(layoutOf(session.board), parts) : writeBoard(session.board)
  },
  paste(session, text): boolean {
    const lines = contentLines(text)
    const block = readPlainBlock(lines, 0)
    // Text with more in it goes to the importer, which accounts for every line.
    if (block?.holds !== 'pieces' || block.lineCount < lines.length) return false
    const [before, copied] = [layoutOf(session.board), layoutOf(block.board)]
    if (copied.parts.length === 0) return true
    // On a new level, a pasted puzzle's goal piece replaces the starting piece.
    const isFresh = copied.target && copied.parts.length > 1 && before.parts.every((part) => part.isGoal)
    const layout = isFresh ? { ...before, parts: [] } : before
    const parts = asCopies(layout, shiftParts(copied.parts, pasteAt.cell ?? block.corner))
    const moved = nearestFit(layout, parts)
    const change = moved && place(layout, moved)
    // If the pasted goal piece becomes this board's goal piece, its target comes with it.
    const target = goalOf(layout) ? undefined : copied.target
    const aimed = change && target ? { ...change, layout: aimGoal(change.layout, target) } : change
    if (aimed) commit(session, `Paste ${nameParts(parts, 'piece')}`, aimed)
    else session.refuse(NO_ROOM)
    return true
  },
}
