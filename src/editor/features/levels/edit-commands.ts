import type { PlacedCommands } from '@/editor/commands/command'
import { currentSession } from '@/editor/document/board-session'
import { useDocument } from '@/editor/document/document'
import { useFocus } from '@/editor/document/focus'
import type { Selection } from '@/editor/document/selection'
import { isEditing } from '@/editor/document/view'
import { currentWorkspace } from '@/editor/feature'
import { listedIds } from '@/editor/widgets/levels/filter'
import { listSelectionAsText, pasteText, readClipboard, writeClipboard } from './clipboard'
import { deleteSelection, duplicateSelection } from './list/actions'
import { pickAllRows } from './list/picking'
import { isDrawing, useLevelsView } from './state'

/** What the Edit menu acts on: whatever the active pane shows as selected. */
interface Subject {
  readonly hasSelection: boolean
  asText(isCut: boolean): string
  remove(verb: 'Delete' | 'Cut'): void
  duplicate(): void
  selectAll?(): void
}

function subject(): Subject | undefined {
  const { area } = useFocus.getState()
  if (area === 'list') return listSubject(pickAllRows)
  if (area !== 'workspace' && area !== 'solver') return undefined
  const listed = currentWorkspace()?.listSelection?.()
  return listed ? listSubject(listed.selectAll, listed.only) : boardSubject()
}

/** `shown` is the one sort of thing that the pane lists, if it does not list both. */
function listSubject(selectAll?: () => void, shown?: Selection['of']): Subject {
  const { of, ids } = useDocument.getState().selection
  return {
    hasSelection: ids.length > 0 && of === (shown ?? of) && listedIds().length === ids.length,
    asText: listSelectionAsText,
    remove: deleteSelection,
    duplicate: duplicateSelection,
    selectAll,
  }
}

function boardSubject(): Subject | undefined {
  const { solutionStep } = useLevelsView.getState()
  const open = isDrawing() ? currentSession() : undefined
  const actions = open?.views.selection
  return (
    actions && {
      // While the board shows a move of the solution, the selection is out of sight.
      hasSelection: open.session.selection.length > 0 && solutionStep === undefined,
      asText: () => actions.copy(open.session),
      remove: () => actions.remove(open.session),
      duplicate: () => actions.duplicate(open.session),
      selectAll: () => actions.selectAll(open.session),
    }
  )
}

export function editCommands(): PlacedCommands {
  const editing = isEditing()
  const target = editing ? subject() : undefined
  const enabled = target?.hasSelection ?? false
  const copy = async (isCut: boolean): Promise<void> => target && writeClipboard(target.asText(isCut))
  const cut = async (): Promise<void> => {
    const before = useDocument.getState()
    await copy(true)
    // Only what is safely on the clipboard is removed.
    if (useDocument.getState() === before) target?.remove('Cut')
  }
  return {
    clipboard: [
      { id: 'cut', label: 'Cut', shortcuts: ['CmdOrCtrl+X'], textAction: 'cut', enabled, run: cut },
      {
        id: 'copy',
        label: 'Copy',
        shortcuts: ['CmdOrCtrl+C'],
        textAction: 'copy',
        enabled: target !== undefined,
        run: () => copy(false),
      },
      {
        id: 'paste',
        label: 'Paste',
        shortcuts: ['CmdOrCtrl+V'],
        textAction: 'paste',
        enabled: editing,
        run: async () => pasteText(await readClipboard()),
      },
    ],
    selection: [
      { id: 'duplicate', label: 'Duplicate', shortcuts: ['CmdOrCtrl+D'], enabled, run: () => target?.duplicate() },
      {
        id: 'delete',
        label: 'Delete',
        shortcuts: ['Delete', 'Backspace'],
        textAction: 'delete',
        enabled,
        run: () => target?.remove('Delete'),
      },
      {
        id: 'select-all',
        label: 'Select all',
        shortcuts: ['CmdOrCtrl+A'],
        textAction: 'selectAll',
        enabled: target?.selectAll !== undefined,
        run: () => target?.selectAll?.(),
      },
    ],
  }
}
