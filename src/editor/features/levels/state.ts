import type { Aim } from '@/core/kind'
import { currentPlace, projectOf, useDocument } from '@/editor/document/document'
import { packIdOf } from '@/editor/document/selection'
import { dialogState, projectStore } from '@/editor/document/stores'
import { isEditing, useView } from '@/editor/document/view'
import { fitCamera } from '@/ui/stage/camera'

interface LevelsView {
  readonly collapsedPacks: ReadonlySet<string>
  readonly isRenaming: boolean
  /** How many moves of the solution the board shows, if any. */
  readonly solutionStep?: number
  readonly isWatching: boolean
  /** The tutorial step that the Level workspace edits in place of the board. */
  readonly tutorialStep?: number
}

export const useLevelsView = projectStore<LevelsView>({
  collapsedPacks: new Set(),
  isRenaming: false,
  isWatching: false,
})

export const templateDialog = dialogState()
export const generatorDialog = dialogState()
export const suggestionDialog = dialogState<{ readonly aim: Aim }>()

/** Whether the open level's board is in sight. */
export function isDrawing(): boolean {
  const { tutorialStep } = useLevelsView.getState()
  return isEditing() && useDocument.getState().workspace === 'level' && tutorialStep === undefined
}

export function showSolutionStep(solutionStep: number | undefined): void {
  useLevelsView.setState({ solutionStep: solutionStep || undefined, isWatching: false })
}

export function setCollapsed(packId: string, isCollapsed: boolean): void {
  const collapsedPacks = new Set(useLevelsView.getState().collapsedPacks)
  if (collapsedPacks.has(packId) === isCollapsed) return
  if (!collapsedPacks.delete(packId)) collapsedPacks.add(packId)
  useLevelsView.setState({ collapsedPacks })
}

/** Drops the view state that no longer fits the open level, and expands the pack that holds it. */
export function followOpenLevel(): void {
  useDocument.subscribe((now, before) => {
    const [level, previous] = [currentPlace(now)?.level, currentPlace(before)?.level]
    const isOtherLevel = level?.id !== previous?.id
    const isOtherBoard = isOtherLevel || level?.board !== previous?.board
    if (isOtherLevel) fitCamera()
    // An undo can change the board while the tutorial hides it.
    if (isOtherBoard) useLevelsView.setState({ tutorialStep: undefined })
    if (isOtherBoard || now.workspace !== before.workspace) showSolutionStep(undefined)
    if (now.selection.current !== before.selection.current) useLevelsView.setState({ isRenaming: false })
    const packId = now.selection.ids !== before.selection.ids && level && packIdOf(projectOf(now), now.selection)
    if (packId) setCollapsed(packId, false)
  })
  useView.subscribe(({ playing }, before) => playing !== before.playing && showSolutionStep(undefined))
}
