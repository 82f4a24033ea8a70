import type { End } from '@/core/story/needs'
import { tagKey } from '@/core/story/tags'
import { projectStore } from '@/editor/document/stores'
import { useView } from '@/editor/document/view'

interface StoryView {
  /** The key of the flag whose details the flag list shows. */
  readonly openFlag?: string
  /** Whether the progress map highlights the selected level or pack, which it does not draw in every case. */
  readonly isSelectionOnMap: boolean
  readonly areProblemsOpen: boolean
  /** Whether a pack is folded, by its id, where the designer has chosen. */
  readonly folds: ReadonlyMap<string, boolean>
  /** The box that an edit was made from, which stays where it is if the selected box is new. */
  readonly anchor?: End
  /** The export waits here until the map is drawn. */
  readonly isExportWanted?: boolean
}

export const useStoryView = projectStore<StoryView>({
  isSelectionOnMap: false,
  areProblemsOpen: false,
  folds: new Map(),
})

export function showFlag(flag: string): void {
  useView.setState({ inspectorTab: 'flags' })
  useStoryView.setState({ openFlag: tagKey(flag) })
}

export function foldPacks(ids: readonly string[], isFolded: boolean): void {
  useStoryView.setState(({ folds }) => ({ folds: new Map([...folds, ...ids.map((id) => [id, isFolded] as const)]) }))
}
