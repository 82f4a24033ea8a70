import type { ComponentType } from 'react'
import type { Place, Problem } from '@/core/checks/problem'
import type { Level, Pack, Project } from '@/core/project/schema'
import type { ResourceRef } from '@/core/resources/type'
import type { files } from '@/host/client'
import type { Pointer } from '@/ui/drag'
import type { CommandSource } from './commands/command'
import { setCommandSources } from './commands/registry'
import { type DocumentState, projectOf, select, showWorkspace, useDocument } from './document/document'
import { type Selection, selectionOf } from './document/selection'
import { useView } from './document/view'

export interface Workspace {
  readonly id: string
  readonly label: string
  readonly Content: ComponentType
  /** The inspector tab that it opens with, if not Settings. */
  readonly inspectorTab?: string
  /** It takes the room of the list and the inspector too. */
  readonly isWide?: boolean
  /** The workspace whose tab its own stands after. Shortcuts go by the order of the features, whatever this says. */
  readonly follows?: string
  /** For the status bar. */
  readonly hint?: string
  /** The resource that it edits, which the generator then starts on. */
  resource?(): ResourceRef
  /** Lets the Edit menu act on the selected levels or packs. It returns nothing while they are out of sight. */
  listSelection?(): { readonly only?: Selection['of']; selectAll?(): void } | undefined
  /** Takes levels that are dragged from the list. The badge follows the pointer. */
  readonly levelDrop?: { readonly Badge: ComponentType<{ readonly name: string }>; drop(pointer: Pointer): void }
  /** Takes the files that are dropped on the window, which are otherwise imported as levels. */
  dropFiles?(files: readonly File[]): Promise<void>
}

/** A resizable pane under the workspace. Heights are in pixels. */
export interface BottomPane {
  /** Names its focus area, and its height in the preferences. */
  readonly id: string
  readonly height: { readonly initial: number; readonly min: number; readonly max: number }
  readonly Content: ComponentType
  useIsShown(): boolean
}

export interface InspectorTab {
  readonly id: string
  readonly label: string
  readonly Content: ComponentType
}

export interface InspectorSection<Props = object> {
  /** The sections of all features are sorted by this. */
  readonly order: number
  readonly Content: ComponentType<Props>
  isShownIn?(workspace: string): boolean
}

/** Stands in for a level's board and solver while something else must be mended first. */
export interface BoardCover {
  applies(level: Level, project: Project): boolean
  readonly Content: ComponentType<{ readonly level: Level }>
}

/** A fixed place in the window. */
export type SlotName = 'banner' | 'welcome' | 'list' | 'overlay' | 'status' | 'hint'

/** What the host tells a new window. */
export type Launch = Awaited<ReturnType<typeof files.start>>

/** All that one feature adds to the editor. */
export interface Feature extends CommandSource {
  /** Runs once, before the first render. There is no launch if the host did not answer. */
  start?(launch: Launch | undefined): void
  readonly workspaces?: readonly Workspace[]
  readonly panes?: readonly BottomPane[]
  readonly inspectorTabs?: readonly InspectorTab[]
  /** Tabs beside the image library. */
  readonly artPanels?: readonly InspectorTab[]
  /** Pages of the Overview workspace, after its own. */
  readonly overviewPages?: readonly InspectorTab[]
  /** A small mark beside a level's name, wherever levels are listed. Most levels should show nothing. */
  readonly LevelBadge?: ComponentType<{ readonly level: Level }>
  /** The same beside a pack's name, in the list. */
  readonly PackBadge?: ComponentType<{ readonly pack: Pack }>
  /** A line between the open level's tools and its board. */
  readonly LevelNotice?: ComponentType<{ readonly level: Level }>
  /** Drawn over the open level's board. */
  readonly BoardOverlay?: ComponentType<{ readonly level: Level }>
  readonly levelSections?: readonly InspectorSection<{ readonly levels: readonly Level[] }>[]
  readonly packSections?: readonly InspectorSection<{ readonly packs: readonly Pack[] }>[]
  readonly projectSections?: readonly InspectorSection[]
  readonly boardCover?: BoardCover
  /** Each is made by `featureDialog`. */
  readonly dialogs?: readonly ComponentType[]
  readonly slots?: Partial<Record<SlotName, ComponentType>>
  /** Shows the part of a place that belongs to this feature, such as a flag. */
  reveal?(place: Place & Pick<Problem, 'line' | 'column'>): void
  /** Buttons to show beside a problem. */
  problemActions?(problem: Problem): readonly { readonly label: string; run(): void }[]
  /** Plays these levels, in this order. */
  playLevels?(title: string, levels: readonly Level[]): void
}

let installed: readonly Feature[] = []

/** The shell calls this once. Features then reach each other's records through `features`, with no import. */
export function installFeatures(all: readonly Feature[]): void {
  installed = all
  setCommandSources(all)
}

export function features(): readonly Feature[] {
  return installed
}

export function allWorkspaces(): Workspace[] {
  return installed.flatMap(({ workspaces = [] }) => workspaces)
}

export function currentWorkspace(state: DocumentState = useDocument.getState()): Workspace | undefined {
  return allWorkspaces().find(({ id }) => id === state.workspace)
}

export function useBoardCover(level: Level | undefined): BoardCover | undefined {
  return useDocument(
    (state) => level && installed.find(({ boardCover }) => boardCover?.applies(level, projectOf(state)))?.boardCover,
  )
}

/** For whatever needs the list or the inspector, which a wide workspace hides. */
export function showSidePanes(): void {
  if (currentWorkspace()?.isWide) showWorkspace('level')
}

export function showInspectorTab(inspectorTab: string): void {
  showSidePanes()
  useView.setState({ inspectorTab })
}

/** Selects the place and shows its settings, in the open workspace if that has room for them. */
export function showPlace(place: Place): void {
  if (!place.resource) showSidePanes()
  for (const feature of installed) feature.reveal?.(place)
  const { pack, level } = place
  if (!pack) return
  useView.setState({ filter: '', inspectorTab: 'settings' })
  select(selectionOf(level ? 'levels' : 'packs', [(level ?? pack).id]))
}

export function playLevels(title: string, levels: readonly Level[]): void {
  for (const feature of installed) feature.playLevels?.(title, levels)
}
