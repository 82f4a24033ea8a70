import { freeze } from 'immer'
import { create } from 'zustand'
import { withoutSettledConflicts } from '@/core/merge/open-conflicts'
import { namesAfterEdit } from '@/core/numbering/follow'
import { renameLevels } from '@/core/numbering/rename'
import { createProject } from '@/core/project/create'
import { type Edit, updateLevels } from '@/core/project/edits'
import { writeProject } from '@/core/project/file'
import { type History, jumpTo, record, startHistory } from '@/core/project/history'
import { findLevel, gameIdOf, type LevelPlace } from '@/core/project/lookup'
import type { Level, Project } from '@/core/project/schema'
import { randomId } from '@/host/random-id'
import { commitFields, dryRunFields } from '@/ui/fields/typing'
import { firstSelection, idsOf, type Selection, survivingSelection } from './selection'

export interface SavedFile {
  readonly path: string
  readonly revision: string
  /** Written back as it is while the project is unchanged, so that a hand-made layout survives. */
  readonly text: string
  /** The editor printed it, so it has no comments to lose. */
  readonly isOurText?: boolean
  /** What the text holds, if the editor has swapped the sides of a conflict to show the user's own. */
  readonly project?: Project
}

/** Where an edit was made, so that undoing it shows that place again. */
interface Focus {
  readonly workspace: string
  readonly selection: Selection
}

export interface DocumentState extends Focus {
  /** Changes whenever another project is opened. */
  readonly key: string
  /** The project's id, or the one that it will be saved with. */
  readonly gameId: string
  /** What an unsaved project was made from, such as the sample. Testers' data is stored under it until the first save. */
  readonly origin?: string
  /** False while the welcome screen shows. */
  readonly isOpen: boolean
  readonly history: History<Focus>
  /** The project as it was last opened or saved. Any other snapshot counts as modified. */
  readonly saved: Project
  readonly file?: SavedFile
}

function documentFor(label: string, project: Project, file: SavedFile | undefined): DocumentState {
  // Freeze it now, or immer would freeze every level during the first edit.
  freeze(project, true)
  const focus: Focus = { workspace: 'level', selection: firstSelection(project) }
  const history = startHistory(label, project, focus)
  return { key: randomId(), gameId: gameIdOf(project), isOpen: true, history, ...focus, saved: project, file }
}

const closed = (): DocumentState => ({
  ...documentFor('', createProject(randomId(), '', []), undefined),
  origin: undefined,
  isOpen: false,
})

export const useDocument = create<DocumentState>(closed)

export function openDocument(label: string, project: Project, file?: SavedFile, origin?: string): void {
  useDocument.setState({ ...documentFor(label, project, file), origin })
}

export function closeDocument(): void {
  useDocument.setState(closed())
}

export function projectOf(state: DocumentState = useDocument.getState()): Project {
  return state.history.present.project
}

export function isModified(state: DocumentState = useDocument.getState()): boolean {
  return projectOf(state) !== state.saved
}

export function currentPlace(state: DocumentState = useDocument.getState()): LevelPlace | undefined {
  return state.selection.of === 'levels' ? findLevel(projectOf(state), state.selection.current) : undefined
}

export function useProject(): Project {
  return useDocument(projectOf)
}

/** While this is set, edits change it and leave the document alone. */
let dryRun: Project | undefined

/** The project as it would be with what is being typed, for the recovery copy. */
export function projectWithTyping(): Project {
  dryRun = projectOf()
  try {
    dryRunFields()
    return dryRun
  } finally {
    dryRun = undefined
  }
}

/** Marks the project as modified, for when its file no longer holds it and closing would lose it. */
export function markUnsaved(): void {
  useDocument.setState(({ saved }) => ({ saved: { ...saved } }))
}

/** The file's text as it was last read or written, or the saved project printed if there is no file. */
export function savedText({ file, saved }: DocumentState): string {
  return file?.text ?? writeProject(saved)
}

type Upgrade = (before: Project, after: Project) => Project
let upgrade: Upgrade = (_, after) => after

/** Registers a function that runs with every edit, to update old formats in whatever the edit touched. */
export function upgradeWithEdits(next: Upgrade): void {
  upgrade = next
}

let onRenumber: (count: number) => void = () => {}

/** Registers what tells the designer that an edit changed the numbers in other levels' names. */
export function announceRenumbering(announce: typeof onRenumber): void {
  onRenumber = announce
}

/** How the project changes: one labelled step, which remembers where it took place. Numbered names follow the order. */
export function edit(label: string, change: Edit, selectAfter?: Selection): void {
  const before = dryRun ?? projectOf()
  const changed = change(before)
  const names = namesAfterEdit(before, changed)
  const project = renameLevels(names)(changed)
  recordStep(label, project, selectAfter, change.inCopies)
  // A level that has just arrived had no name here to lose.
  const count = [...names.keys()].filter((id) => findLevel(before, id)).length
  if (count > 0) onRenumber(count)
}

function recordStep(label: string, edited: Project, selectAfter?: Selection, inCopies?: Edit): void {
  if (dryRun) {
    dryRun = edited
    return
  }
  useDocument.setState((state) => {
    const { history, workspace, selection } = state
    const before = { workspace, selection }
    const after = { workspace, selection: selectAfter ?? selection }
    const changed = upgrade(projectOf(state), edited)
    const project = changed === projectOf(state) ? changed : withoutSettledConflicts(changed)
    return { history: record(history, { label, project, before, after, inCopies }), ...after }
  })
}

/** Folds a change into the latest step, for typing that goes on. That step must not have been undone. */
export function amend(change: Edit): void {
  if (dryRun) {
    dryRun = change(dryRun)
    return
  }
  useDocument.setState(({ history }) => {
    const project = withoutSettledConflicts(upgrade(projectOf(), change(projectOf())))
    return { history: { ...history, present: { ...history.present, project } } }
  })
}

export function editLevels(label: string, levels: readonly Level[], fields: Partial<Omit<Level, 'id'>>): void {
  edit(label, updateLevels(idsOf(levels), fields))
}

const selectionLeftIn = (project: Project): Selection =>
  survivingSelection(project, { ...useDocument.getState().selection, parts: [] })

/** Swaps in a project that was made elsewhere, and keeps what is left of the selection. */
export function replaceProject(label: string, project: Project): void {
  edit(label, () => freeze(project, true), selectionLeftIn(project))
}

/** As `replaceProject`, for a stored version, which comes back with exactly the names that it had. */
export function restoreProject(label: string, project: Project): void {
  recordStep(label, freeze(project, true), selectionLeftIn(project))
}

export function select(selection: Selection): void {
  commitFields()
  useDocument.setState({ selection })
}

export function showWorkspace(workspace: string): void {
  commitFields()
  useDocument.setState({ workspace })
}

export function goToStep(index: number): void {
  const jump = jumpTo(useDocument.getState().history, index)
  if (jump) useDocument.setState({ history: jump.history, ...jump.focus })
}

export function stepBy(offset: number): void {
  goToStep(useDocument.getState().history.past.length + offset)
}
