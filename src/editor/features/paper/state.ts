import { dialogState, projectStore } from '@/editor/document/stores'
import type { Choices } from './contents'

export const printDialog = dialogState()

export const useChoices = projectStore<Choices>({
  printout: 'booklet',
  first: 0,
  last: 0,
  hasSolutions: true,
  hasOthers: false,
})

/** Empty for the project's own. */
export const useLanguage = projectStore('')

/** A range belongs to what it was set for, so it ends with any other choice. */
export function choose(changes: Partial<Choices>): void {
  useChoices.setState({ first: 0, last: 0, ...changes })
}
