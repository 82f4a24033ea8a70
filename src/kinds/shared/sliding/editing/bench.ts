import type { Cell } from '@/core/grid'
import { plural } from '@/core/text/words'
import type { BoardSession, SelectionActions } from '@/kinds/view-contract'
import type { GestureContext } from '../gestures'
import type { Layout, Part, PartOf } from '../layout'
import { type Change, nearestFit, withoutParts } from '../operations'

/** A board that is being edited, with its kind's own ways to change it. */
export interface Bench<L extends Layout> extends Pick<GestureContext<L>, 'layout' | 'selected' | 'noun' | 'place'> {
  readonly session: Omit<BoardSession, 'edit'>
  asCopies(parts: readonly PartOf<L>[]): readonly PartOf<L>[]
  commit(label: string, change: Change<L>): void
}

export const NO_ROOM = 'There is no room for that. Clear some cells or make the board larger.'
export const TURN_VERBS = { rotate: 'Rotate', mirror: 'Mirror', flip: 'Flip' }

/** The cell that was right-clicked, until the board is next used. A paste from the context menu goes there. */
export const pasteAt: { cell?: Cell } = {}

/** "piece", "wall", "3 pieces" or "2 pieces and 1 wall". */
export function nameParts(parts: readonly Part[], noun: string, alwaysCounts = false): string {
  const walls = parts.filter((part) => part.motion === 'wall').length
  const pieces = parts.length - walls
  if (parts.length === 1 && !alwaysCounts) return walls ? 'wall' : noun
  return [pieces && plural(pieces, noun), walls && plural(walls, 'wall')].filter(Boolean).join(' and ')
}

/** Puts parts on the nearest free spot, or says that there is none. */
export function commitNearby<L extends Layout>(
  bench: Bench<L>,
  verb: string,
  parts: readonly PartOf<L>[],
  lifted: readonly PartOf<L>[] = [],
): void {
  const moved = nearestFit(bench.layout, parts, lifted)
  if (moved) bench.commit(`${verb} ${nameParts(parts, bench.noun)}`, bench.place(bench.layout, moved, lifted))
  else bench.session.refuse(NO_ROOM)
}

export function partActions<Board, L extends Layout>(
  benchOf: (session: BoardSession<Board>) => Bench<L>,
): Omit<SelectionActions<Board>, 'copy' | 'paste'> {
  return {
    selectAll: (session) => session.select(benchOf(session).layout.parts.map((part) => part.id)),
    remove(session): void {
      const { layout, selected, noun, commit } = benchOf(session)
      commit(`Delete ${nameParts(selected, noun)}`, { layout: withoutParts(layout, selected), ids: [] })
    },
    duplicate(session): void {
      const bench = benchOf(session)
      commitNearby(bench, 'Duplicate', bench.asCopies(bench.selected))
    },
  }
}
