import { z } from 'zod'
import { minus, ORIGIN, type Size, type Turn, turning } from '@/core/grid'
import { unlessThrown } from '@/core/text/input-error'
import { plural } from '@/core/text/words'
import { movingCells } from '@/kinds/view-commands'
import type { BoardSession, SelectionActions } from '@/kinds/view-contract'
import {
  type Bench,
  commitNearby,
  nameParts,
  partActions,
  pasteAt,
  TURN_VERBS,
} from '../../shared/sliding/editing/bench'
import { piecesOf } from '../../shared/sliding/layout'
import { type Change, partsOutside, partsWithIds, putDown, withoutParts } from '../../shared/sliding/operations'
import { boundsOfParts, shiftParts, turnShapes } from '../../shared/sliding/transform'
import { type Board, boardSchema } from '../board'
import { type Block, boardOf, edgeKey, isRim, type Layout, layoutOf, type Opening } from '../layout'
import { turnLayout } from '../transform'

export type Session = BoardSession<Board>

const clipSchema = z.object({
  jam: boardSchema,
  /** Where a selection lay. A whole board has no place. */
  at: z.object({ x: z.int(), y: z.int() }).optional(),
  /** Gates cannot be selected, so a selection of everything brings its board, for a level that is still blank. */
  whole: boardSchema.optional(),
})

export function benchOf(session: Session): Bench<Layout> {
  const layout = layoutOf(session.board)
  return {
    session,
    layout,
    selected: partsWithIds(layout, session.selection),
    noun: 'block',
    place: putDown,
    asCopies: (parts) => parts,
    commit: (label, change) => commit(session, label, change),
  }
}

export const selectedBlocks = (session: Session): Block[] =>
  partsWithIds(layoutOf(session.board), session.selection).filter(({ motion }) => motion !== 'wall')

/** A change that leaves the board as it was only selects. Gates that it leaves out of the rim go, and it says so. */
function commit(session: Session, label: string, { layout, ids }: Change<Layout>, loss?: string): void {
  const board = boardOf(layout, session.board)
  const isSame = JSON.stringify(board) === JSON.stringify(boardOf(layoutOf(session.board), session.board))
  const lost = layout.openings.filter((opening) => !isRim(layout, opening)).length
  const gateLoss = lost > 0 && `Removed ${plural(lost, 'cell')} of gate, which no longer lay in the rim.`
  if (isSame && lost === 0) session.select(ids)
  else session.edit({ label, board, selection: ids, loss: [loss, gateLoss].filter(Boolean).join(' ') || undefined })
}

export function changeBlocks(session: Session, label: string, changed: (block: Block) => Block): void {
  const blocks = selectedBlocks(session)
  commit(session, label, {
    layout: putDown(layoutOf(session.board), blocks.map(changed), blocks).layout,
    ids: session.selection,
  })
}

const isAllOfSeveral = ({ layout, selected }: Bench<Layout>): boolean =>
  selected.length > 1 && selected.length === layout.parts.length

/** Turns the selection. With nothing selected, or all of several, it turns the board, gates and all. */
export function turn(session: Session, how: Turn): void {
  const bench = benchOf(session)
  const { layout, selected } = bench
  if (selected.length === 0 || isAllOfSeveral(bench)) {
    const turned = layoutOf(boardOf(turnLayout(layout, how)))
    const ids = selected.length > 0 ? turned.parts.map(({ id }) => id) : []
    commit(movingCells(session, turning(layout, how)), `${TURN_VERBS[how]} board`, { layout: turned, ids })
  } else commitNearby(bench, TURN_VERBS[how], turnShapes(selected, boundsOfParts(selected), how), selected)
}

/** Gates on the right and at the bottom move with those sides. */
export function resizeBoard(session: Session, { width, height }: Size): void {
  const before = layoutOf(session.board)
  const lost = partsOutside(before, { width, height })
  const follow = (opening: Opening): Opening => ({
    ...opening,
    x: opening.side === 'right' && opening.x === before.width - 1 ? width - 1 : opening.x,
    y: opening.side === 'bottom' && opening.y === before.height - 1 ? height - 1 : opening.y,
  })
  const openings = before.openings.map(follow)
  const layout = { ...withoutParts(before, lost), width, height, openings }
  const covered = openings.length - new Set(openings.map(edgeKey)).size
  const dropped = [nameParts(lost, 'block', true), covered > 0 && `${plural(covered, 'cell')} of gate`].filter(Boolean)
  const loss = dropped.length > 0 ? `Shrinking the board removed ${dropped.join(' and ')}.` : undefined
  const ids = partsWithIds(layout, session.selection).map(({ id }) => id)
  commit(session, `Resize board to ${width}×${height}`, { layout, ids }, loss)
}

export const selectionActions: SelectionActions<Board> = {
  ...partActions(benchOf),
  copy(session): string {
    const bench = benchOf(session)
    const { selected } = bench
    if (selected.length === 0) return JSON.stringify({ jam: session.board })
    const { width, height, ...at } = boundsOfParts(selected)
    return JSON.stringify({
      jam: boardOf({ width, height, parts: shiftParts(selected, minus(ORIGIN, at)), openings: [] }),
      at,
      ...(isAllOfSeveral(bench) && { whole: session.board }),
    })
  },
  paste(session, text): boolean {
    const clip = clipSchema.safeParse(unlessThrown((): unknown => JSON.parse(text))).data
    if (!clip) return false
    const [bench, layout] = [benchOf(session), layoutOf(clip.jam)]
    const isBlank = bench.layout.parts.length + bench.layout.openings.length === 0
    if (clip.whole && isBlank) commit(session, 'Paste board', { layout: layoutOf(clip.whole), ids: [] })
    else if (!clip.at) {
      const loss = piecesOf(bench.layout).length > 0 ? 'The pasted board replaced this one.' : undefined
      commit(session, 'Paste board', { layout, ids: [] }, loss)
    } else if (layout.parts.length > 0) commitNearby(bench, 'Paste', shiftParts(layout.parts, pasteAt.cell ?? clip.at))
    return true
  },
}
