import type { Row } from '@/core/languages/rows'
import { targetsOf } from '@/core/languages/translate'
import type { Project } from '@/core/project/schema'
import { showWorkspace } from '@/editor/document/document'
import { dialogState, projectStore } from '@/editor/document/stores'
import { commitFields } from '@/ui/fields/typing'

export const WORKSPACE = 'languages'

export type Filter = 'all' | 'missing' | 'outdated' | 'faulty'

interface LanguagesView {
  readonly chosen?: string
  readonly filter: Filter
  readonly search: string
  /** Rows that were edited stay in sight until the filter or the search changes. */
  readonly edited: ReadonlySet<string>
  /** A row to scroll to and put the cursor in. */
  readonly wanted?: { readonly id: string }
  /** The numbered name that was translated last, as it was before, and how many others could follow it. */
  readonly model?: { readonly tag: string; readonly row: Row; readonly text: string; readonly count: number }
}

export const useLanguagesView = projectStore<LanguagesView>({ filter: 'all', search: '', edited: new Set() })

/** It either adds a language, or says which the project is written in. */
export const languageDialog = dialogState<{ readonly purpose: 'add' | 'own' }>()

export const idOf = ({ key, text }: Row): string => (text.isListed ? `${key} ${text.source}` : key)

export function shownLanguage(project: Project, chosen = useLanguagesView.getState().chosen): string {
  const tags = [...targetsOf(project), project.language]
  return tags.find((tag) => tag === chosen) ?? tags[0] ?? project.language
}

export function changeView(view: Partial<Omit<LanguagesView, 'edited'>>): void {
  commitFields()
  useLanguagesView.setState({ wanted: undefined, ...view, edited: new Set() })
}

export function showLanguage(chosen: string, filter: Filter = 'all'): void {
  showWorkspace(WORKSPACE)
  changeView({ chosen, filter, search: '' })
}
