import { useEffect } from 'react'
import { create } from 'zustand'
import { moveLooks } from '@/core/art/moving'
import type { Kind } from '@/core/kind'
import { memoize } from '@/core/memo'
import { movePins } from '@/core/notes/edits'
import { lacksFingerprint, withFingerprints } from '@/core/play/tutorial'
import { type Edit, updateLevels } from '@/core/project/edits'
import type { Level } from '@/core/project/schema'
import { type Reading, readBoard } from '@/core/proof'
import { bindKinds } from '@/core/resources/bind'
import { type Need, needsOf, preparedNow } from '@/core/resources/prepare'
import { resolve } from '@/core/resources/resolve'
import { kinds } from '@/kinds/rules'
import type { BoardSession, KindViews } from '@/kinds/view-contract'
import { kindViews } from '@/kinds/views'
import { usePrepared } from '@/player/Prepared'
import { currentPlace, edit, projectOf, useDocument } from './document'
import { announceLoss, notify } from './notices'
import { selectionOf } from './selection'
import { useView } from './view'

export interface OpenBoard {
  readonly kind: Kind
  readonly views: KindViews
  readonly board: unknown
}

// Cached by stored board, so that renaming a level keeps its parsed board and everything memoized on it.
const readings = memoize((_board: object) => new Map<string, Reading>())

export function readingOf(level: Level): Reading {
  const byKind = typeof level.board === 'object' && level.board ? readings(level.board) : undefined
  const reading = byKind?.get(level.kind) ?? readBoard(level, kinds)
  byKind?.set(level.kind, reading)
  return reading
}

function needsOfLevel(level: Level | undefined): Need[] {
  return needsOf(level ? [level] : [], projectOf(), kinds)
}

/** Returns undefined if this version cannot draw the level. The kind is bound, and prepared once that is done. */
export function openBoard(level: Level): OpenBoard | undefined {
  const reading = readingOf(level)
  const views = kindViews.get(level.kind)
  if (reading.type !== 'read' || !views) return undefined
  const ready = preparedNow(needsOfLevel(level), kinds) ?? bindKinds(projectOf(), kinds)
  return { kind: ready.get(level.kind) ?? reading.kind, board: reading.board, views }
}

/** Renders again when one of the level's resources is edited, which does not change the level object. */
export function useResourcesOf(level: Level | undefined): void {
  useDocument((state) => level && kinds.get(level.kind)?.uses && resolve(level, projectOf(state), kinds))
}

/** The level can be edited and played once this gives the prepared kinds. */
export function usePreparedLevel(level: Level | undefined): ReturnType<typeof usePrepared> {
  useResourcesOf(level)
  return usePrepared(needsOfLevel(level), kinds)
}

/** A step from a file may have no fingerprint. Give it one from the current board, before the edit changes that. */
function tutorialBeforeEdit({ tutorial }: Level, { kind, board }: OpenBoard): Level['tutorial'] {
  const isDue = tutorial.some(lacksFingerprint) && kind.check(board).length === 0
  return isDue ? withFingerprints(kind, board, tutorial) : tutorial
}

export interface OpenSession extends OpenBoard {
  readonly session: BoardSession
}

export function currentSession(): OpenSession | undefined {
  const level = currentPlace()?.level
  const opened = level && openBoard(level)
  if (!level || !opened || !preparedNow(needsOfLevel(level), kinds)) return undefined
  const { tools } = opened.views
  const parts = useDocument.getState().selection.parts
  const session: BoardSession = {
    board: opened.board,
    resources: opened.kind.resources ?? {},
    selection: parts,
    tool: (tools.find(({ id }) => id === useView.getState().tool) ?? tools[0])?.id ?? '',
    select: (ids) => useDocument.setState(({ selection }) => ({ selection: { ...selection, parts: ids } })),
    chooseTool: (tool) => useView.setState({ tool }),
    edit({ label, board, selection = parts, loss, slots = [], moveCell }): void {
      let hasDroppedLooks = false
      const change: Edit = (project) => {
        const pins = moveCell && { notes: movePins(level.notes, moveCell) }
        const edited = updateLevels([level.id], { board, tutorial: tutorialBeforeEdit(level, opened), ...pins })(
          project,
        )
        const moved = moveLooks(project, edited, level.id, opened.kind, slots)
        hasDroppedLooks = moved !== edited && slots.every(({ to }) => to === undefined)
        return moved
      }
      edit(label, change, {
        ...selectionOf('levels', [level.id]),
        parts: selection,
      })
      const losses = [loss, hasDroppedLooks && 'Looks that nothing has any more were removed too.'].filter(Boolean)
      if (losses.length > 0) announceLoss(losses.join(' '))
    },
    refuse: notify,
  }
  return { ...opened, session }
}

/** Tells the commands when the open level's kind has finished loading, which changes no other store. */
export const useHasSession = create(() => false)

export function useSession(): OpenSession | undefined {
  usePreparedLevel(useDocument((state) => currentPlace(state)?.level))
  useDocument((state) => state.selection)
  useView((view) => view.tool)
  const open = currentSession()
  const hasSession = open !== undefined
  useEffect(() => useHasSession.setState(hasSession, true), [hasSession])
  return open
}
