import type { Project } from '@/core/project/schema'
import { reportingFaults } from '@/editor/document/dialogs'
import { showWorkspace } from '@/editor/document/document'
import { dialogState, projectStore } from '@/editor/document/stores'
import { randomId } from '@/host/random-id'
import { mayLeave } from '../save'
import { switchTo } from '../switch'
import type { Opening, StartingPoint } from './catalogue'

export const ownRulesDialog = dialogState()

/** Set until the designer dismisses its advice. */
export const useOpening = projectStore<{ readonly opening?: Opening }>({})

export async function openNew(project: Project, opening: Opening): Promise<void> {
  if (!(await mayLeave())) return
  // It opens at once, and then waits for the host, during which the first workspace would show.
  const switching = switchTo('New project', project)
  showWorkspace(opening.workspace)
  useOpening.setState({ opening })
  await switching
}

export async function begin({ name, load, opening }: StartingPoint): Promise<void> {
  if (!load) return ownRulesDialog.open({})
  const content = await reportingFaults(`"${name}" could not be loaded`, load)
  if (content) await openNew(content.create(randomId, Date.now()), opening)
}
