import { STATUSES, type Status } from '@/core/notes/schema'
import { statusLabel } from '@/core/notes/status'
import type { Command, PlacedCommands } from '@/editor/commands/command'
import { currentPlace } from '@/editor/document/document'
import { selectedLevels } from '@/editor/document/selected'
import { isEditing } from '@/editor/document/view'
import { type Feature, showInspectorTab } from '@/editor/feature'
import { cellsOfLevel, changeStatus, selectedOwner, startCellNote, startNote } from './actions'
import { LevelBadge, PackBadge } from './Badge'
import { LevelNotes, PackNotes } from './NoteSections'
import { NotesTab } from './NotesTab'
import { Pins } from './Pins'

function commands(): PlacedCommands {
  const [editing, owner, level] = [isEditing(), selectedOwner(), currentPlace()?.level]
  const marking = (status: Status | undefined): Command => ({
    id: `status-${status ?? 'none'}`,
    label: `Status: ${status ? statusLabel(status) : 'None'}`,
    submenu: 'Status',
    checked: level !== undefined && level.status === status,
    enabled: editing && level !== undefined,
    run: () => changeStatus(selectedLevels(), status),
  })
  return {
    arrange: [
      {
        id: 'note',
        label: 'Add a note',
        shortcuts: ['CmdOrCtrl+Shift+M'],
        enabled: editing && owner !== undefined,
        run: () => owner && startNote(owner),
      },
      {
        id: 'note-cell',
        label: 'Add a note on a cell…',
        enabled: editing && owner !== undefined && level !== undefined && cellsOfLevel(level) !== undefined,
        run: startCellNote,
      },
      ...[...STATUSES, undefined].map(marking),
    ],
    panes: [{ id: 'notes', label: 'Show all notes', enabled: editing, run: () => showInspectorTab('notes') }],
  }
}

export const notesFeature: Feature = {
  commands,
  inspectorTabs: [{ id: 'notes', label: 'Notes', Content: NotesTab }],
  levelSections: [{ order: 15, Content: LevelNotes }],
  packSections: [{ order: 15, Content: PackNotes }],
  LevelBadge,
  PackBadge,
  BoardOverlay: Pins,
}
