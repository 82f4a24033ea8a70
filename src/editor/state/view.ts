import { create } from 'zustand'
import type { ShippedGame } from '@/core/campaign/shipped'
import type { Aim } from '@/core/kind'
import type { EngineTarget } from '@/formats/export/engines'
import { refusedTyping } from '@/ui/fields/typing'
import { fitCamera } from '@/ui/stage/camera'
import { currentPlace, projectOf, useDocument } from './document'
import { notify } from './notices'
import { packIdOf } from './selection'

export type ExportTarget = EngineTarget | 'web' | 'quest'
export type InspectorTab = 'settings' | 'flags' | 'project' | 'history'

/** What the editor shows. None of it is saved with the project or undone. */
interface ViewState {
  /** What the Edit menu acts on: the list while it has the focus, and otherwise the board. */
  readonly area: 'list' | 'board'
  readonly tool?: string
  readonly filter: string
  readonly collapsedPacks: ReadonlySet<string>
  readonly isRenaming: boolean
  readonly inspectorTab: InspectorTab
  /** The key of the flag whose details the flag list shows. */
  readonly openFlag?: string
  readonly distributionPage: 'objects' | 'game' | 'many'
  /** An object to scroll to. It is wrapped, so that asking for the same one again is a change. */
  readonly objectInFocus?: { readonly index: number }
  /** The levels of a playtest that does not follow the packs. */
  readonly playlist?: { readonly title: string; readonly ids: readonly string[] }
  /** Flags that the tester set by hand. They carry over to the next playtest, and nothing else does. */
  readonly testerFlags: readonly string[]
  /** How many moves of the solution the board shows, if any. */
  readonly solutionStep?: number
  readonly isWatching: boolean
  /** The level being playtested. */
  readonly playing?: string
  /** The whole game, while it is being played. */
  readonly campaign?: ShippedGame
  /** The page of the Export dialog, while it is open. */
  readonly exporting?: ExportTarget
  readonly isSettlingConflicts: boolean
  readonly isGenerating: boolean
  /** What changes to the open board are being looked for. */
  readonly suggesting?: Aim
  /** The backups of this file, and any recovered work, while their dialog is open. */
  readonly versionsOf?: { readonly path?: string }
  /** The tutorial step that the Level workspace edits in place of the board. */
  readonly tutorialStep?: number
  readonly isPaletteOpen: boolean
  readonly areProblemsOpen: boolean
  readonly recentFiles: readonly string[]
}

export const NO_SHEETS = {
  exporting: undefined,
  isSettlingConflicts: false,
  isGenerating: false,
  suggesting: undefined,
  versionsOf: undefined,
  isPaletteOpen: false,
} as const

const FOR_EACH_PROJECT = {
  area: 'board',
  tool: undefined,
  filter: '',
  collapsedPacks: new Set<string>(),
  isRenaming: false,
  inspectorTab: 'settings',
  distributionPage: 'objects',
  objectInFocus: undefined,
  playlist: undefined,
  campaign: undefined,
  ...NO_SHEETS,
  tutorialStep: undefined,
  openFlag: undefined,
  testerFlags: [],
  playing: undefined,
  areProblemsOpen: false,
} as const

export const useView = create<ViewState>(() => ({
  ...FOR_EACH_PROJECT,
  isWatching: false,
  recentFiles: [],
}))

export function showSolutionStep(solutionStep: number | undefined): void {
  useView.setState({ solutionStep: solutionStep || undefined, isWatching: false })
}

export function setCollapsed(packId: string, isCollapsed: boolean): void {
  const collapsedPacks = new Set(useView.getState().collapsedPacks)
  if (collapsedPacks.has(packId) === isCollapsed) return
  if (!collapsedPacks.delete(packId)) collapsedPacks.add(packId)
  useView.setState({ collapsedPacks })
}

/** Moves the keyboard's focus once the pane has rendered. */
export function focusArea(area: ViewState['area']): void {
  useView.setState({ area })
  const selector = area === 'list' ? '[role=tree]' : '.workspace [role=application]'
  requestAnimationFrame(() => document.querySelector<HTMLElement>(selector)?.focus())
}

/** Long enough for a kind to load. */
const FIELD_WAIT_MILLISECONDS = 5000

/** For a field that is about to be typed in, whose letters would otherwise run commands. It may not be drawn yet. */
export function focusField(selector: string): void {
  const [end, { selection }] = [performance.now() + FIELD_WAIT_MILLISECONDS, useDocument.getState()]
  requestAnimationFrame(function look(): void {
    if (useDocument.getState().selection !== selection || performance.now() > end) return
    const field = document.querySelector<HTMLElement>(selector)
    if (field) field.focus()
    else requestAnimationFrame(look)
  })
}

/** Only one of the two has a selection that Delete would act on, so the list's taking over clears the board's. */
export function claimArea(area: ViewState['area']): void {
  const { selection } = useDocument.getState()
  if (area === 'list' && selection.parts.length > 0) useDocument.setState({ selection: { ...selection, parts: [] } })
  if (area !== useView.getState().area) useView.setState({ area })
}

useDocument.subscribe((now, before) => {
  const [level, previous] = [currentPlace(now)?.level, currentPlace(before)?.level]
  const isOtherLevel = level?.id !== previous?.id
  if (now.key !== before.key) useView.setState(FOR_EACH_PROJECT)
  if (isOtherLevel) fitCamera()
  // An undo can change the board while the tutorial hides it.
  if (isOtherLevel || level?.board !== previous?.board) useView.setState({ tutorialStep: undefined })
  if (isOtherLevel || level?.board !== previous?.board || now.workspace !== before.workspace)
    showSolutionStep(undefined)
  if (now.selection.current !== before.selection.current) {
    useView.setState({ isRenaming: false, openFlag: undefined })
    const lostTyping = refusedTyping()
    if (lostTyping) notify(lostTyping)
  }

  // Another level is another element, which would drop the focus; and an undo can bring back a selection on the board.
  const hadFocus = isOtherLevel && document.activeElement?.closest('.level')
  if (hadFocus || (now.selection.parts.length > 0 && useView.getState().area === 'list'))
    focusArea(level ? 'board' : 'list')

  const hasMoved = now.selection.ids !== before.selection.ids
  const packId = hasMoved && level && packIdOf(projectOf(now), now.selection)
  if (packId) setCollapsed(packId, false)
})

export function isPlaying({ playing, campaign }: ViewState): boolean {
  return playing !== undefined || campaign !== undefined
}
