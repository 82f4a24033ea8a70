import type { ShippedGame } from '@/core/campaign/shipped'
import { showWorkspace, useDocument } from './document'
import { projectStore } from './stores'

/** The view state that several features read. None of it is saved with the project or undone. */
interface ViewState {
  /** The tool chosen for the open board. */
  readonly tool?: string
  /** Limits the list of levels, and with it what can be selected. */
  readonly filter: string
  readonly inspectorTab: string
  /** The open page of the Overview workspace, if not its first. */
  readonly overviewPage?: string
  /** The level being playtested. */
  readonly playing?: string
  /** The whole game, while it is being played. */
  readonly campaign?: ShippedGame
}

export const useView = projectStore<ViewState>({ filter: '', inspectorTab: 'settings' })

export function isPlaying({ playing, campaign }: ViewState): boolean {
  return playing !== undefined || campaign !== undefined
}

export function isEditing(): boolean {
  return useDocument.getState().isOpen && !isPlaying(useView.getState())
}

export function showOverviewPage(overviewPage: string): void {
  showWorkspace('overview')
  useView.setState({ overviewPage })
}
