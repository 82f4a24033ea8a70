import type { Cell } from '../grid'
import { changeLevels, type Edit, updatePacks } from '../project/edits'
import { findPack } from '../project/lookup'
import type { Note, Remark } from './schema'

export interface NoteOwner {
  readonly of: 'levels' | 'packs'
  readonly id: string
}

/** A note, or one of its replies. */
export interface NotePlace {
  readonly owner: NoteOwner
  readonly note: string
  readonly reply?: string
}

function changeNotes({ of, id }: NoteOwner, change: (notes: Note[]) => Note[]): Edit {
  if (of === 'levels') return changeLevels([id], (level) => ({ ...level, notes: change(level.notes) }))
  return (project) => updatePacks([id], { notes: change(findPack(project, id)?.notes ?? []) })(project)
}

function changeNote({ owner, note }: NotePlace, change: (note: Note) => Note): Edit {
  return changeNotes(owner, (notes) => notes.map((each) => (each.id === note ? change(each) : each)))
}

/** A remark that is there already gets the new text, and an author only if it has none. */
function written<Item extends Remark>(items: readonly Item[], fresh: Item): Item[] {
  if (!items.some(({ id }) => id === fresh.id)) return [...items, fresh]
  return items.map((item) =>
    item.id === fresh.id ? { ...item, text: fresh.text, author: item.author || fresh.author } : item,
  )
}

/** Adds the note or the reply, or rewords it. A new reply reopens its note, so that it is seen. */
export function writeRemark(place: NotePlace, remark: Omit<Remark, 'id'>, cell?: Cell): Edit {
  const { owner, note: id, reply } = place
  if (reply === undefined)
    return changeNotes(owner, (notes) =>
      written(notes, { id, ...remark, ...pinOf(cell), resolved: false, replies: [] }),
    )
  return changeNote(place, (note) => {
    const replies = written(note.replies, { id: reply, ...remark })
    return { ...note, replies, resolved: note.resolved && replies.length === note.replies.length }
  })
}

export function removeRemark(place: NotePlace): Edit {
  const { owner, note, reply } = place
  if (reply === undefined) return changeNotes(owner, (notes) => notes.filter(({ id }) => id !== note))
  return changeNote(place, (each) => ({ ...each, replies: each.replies.filter(({ id }) => id !== reply) }))
}

export const setResolved = (place: NotePlace, resolved: boolean): Edit =>
  changeNote(place, (note) => ({ ...note, resolved }))

const pinOf = (cell: Cell | undefined): Pick<Note, 'cell'> => (cell ? { cell: { x: cell.x, y: cell.y } } : {})

export const setPin = (place: NotePlace, cell: Cell): Edit => changeNote(place, (note) => ({ ...note, ...pinOf(cell) }))

/** For an edit that moves every cell of the board. */
export function movePins(notes: Note[], moveCell: (cell: Cell) => Cell): Note[] {
  if (!notes.some(({ cell }) => cell)) return notes
  return notes.map((note) => ({ ...note, ...pinOf(note.cell && moveCell(note.cell)) }))
}
