import type { Cell, Size } from '@/core/grid'
import { type NoteOwner, type NotePlace, removeRemark, setPin, setResolved } from '@/core/notes/edits'
import type { Note, Status } from '@/core/notes/schema'
import { setStatus, statusLabel } from '@/core/notes/status'
import { isDamaged } from '@/core/project/damaged'
import { findLevel } from '@/core/project/lookup'
import type { Level } from '@/core/project/schema'
import { plural } from '@/core/text/words'
import { readingOf } from '@/editor/document/board-session'
import { currentPlace, edit, projectOf, select, showWorkspace, useDocument } from '@/editor/document/document'
import { focusField } from '@/editor/document/focus'
import { announceLoss } from '@/editor/document/notices'
import { nameItems } from '@/editor/document/selected'
import { idsOf, selectionOf } from '@/editor/document/selection'
import { useView } from '@/editor/document/view'
import { showInspectorTab } from '@/editor/feature'
import { randomId } from '@/host/random-id'
import { kindViews } from '@/kinds/views'
import { commitFields } from '@/ui/fields/typing'
import { rightClicked, useNotesView, type Writing } from './state'

/** Undefined unless the level's board has cells. */
export function cellsOfLevel(level: Level): Size | undefined {
  const reading = readingOf(level)
  return reading.type === 'read' ? kindViews.get(level.kind)?.sizeOf?.(reading.board) : undefined
}

export function changeStatus(levels: readonly Level[], status: Status | undefined): void {
  const name = nameItems(levels, 'level')
  const label = status ? `Mark ${name} as ${statusLabel(status).toLowerCase()}` : `Clear the status of ${name}`
  edit(label, setStatus(idsOf(levels), status))
}

/** A damaged level is saved as it came, so it takes no notes. */
export function selectedOwner(): NoteOwner | undefined {
  const { of, ids, current } = useDocument.getState().selection
  const level = of === 'levels' ? findLevel(projectOf(), current)?.level : undefined
  return ids.length === 1 && current !== undefined && !(level && isDamaged(level)) ? { of, id: current } : undefined
}

export function startWriting(writing: Writing): void {
  commitFields()
  useNotesView.setState({ writing, current: writing.note, pinning: undefined })
}

export function startNote(owner: NoteOwner, cell?: Cell): void {
  showInspectorTab('settings')
  startWriting({ owner, note: randomId(), cell, isNew: true })
}

export const startReply = (place: NotePlace): void => startWriting({ ...place, reply: randomId(), isNew: true })

export function startPinning(moving?: NotePlace, from?: Cell): void {
  if (moving) goTo(moving, true)
  else showWorkspace('level')
  useNotesView.setState({ pinning: { moving, from }, writing: undefined })
}

export function startCellNote(): void {
  const { cell } = rightClicked
  rightClicked.cell = undefined
  if (cell) pinAt(cell)
  else startPinning()
}

export function pinAt(cell: Cell): void {
  const [level, moving] = [currentPlace()?.level, useNotesView.getState().pinning?.moving]
  useNotesView.setState({ pinning: undefined })
  if (moving) {
    edit("Move a note's pin", setPin(moving, cell))
    focusNote(moving.note)
  } else if (level) startNote({ of: 'levels', id: level.id }, cell)
}

/** Selects the note's level or pack. */
export function goTo({ owner, note }: NotePlace, showsBoard: boolean): void {
  const { ids, current } = useDocument.getState().selection
  if (ids.length !== 1 || current !== owner.id) {
    useView.setState({ filter: '' })
    select(selectionOf(owner.of, [owner.id]))
  }
  if (showsBoard) showWorkspace('level')
  useNotesView.setState({ current: note })
}

export const focusNote = (id: string): void => focusField(`[data-note="${CSS.escape(id)}"]`)

export function showNote(id: string): void {
  showInspectorTab('settings')
  useNotesView.setState({ current: id })
  focusNote(id)
}

/** Undo then shows the note's own level or pack, even if the edit was made in the list of all notes. */
function editNote(place: NotePlace, ...change: Parameters<typeof edit>): void {
  if (useDocument.getState().selection.current !== place.owner.id) goTo(place, false)
  edit(...change)
}

export function resolveNote(place: NotePlace, isResolved: boolean): void {
  editNote(place, isResolved ? 'Resolve a note' : 'Reopen a note', setResolved(place, isResolved))
}

export function deleteRemark(place: NotePlace, { replies }: Note): void {
  editNote(place, place.reply ? 'Delete a reply' : 'Delete a note', removeRemark(place))
  const rest = replies.length > 0 ? `, with ${plural(replies.length, 'reply', 'replies')}` : ''
  announceLoss(place.reply ? 'Deleted the reply' : `Deleted the note${rest}`)
}
