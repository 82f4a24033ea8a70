import type { Cell } from '@/core/grid'
import type { NotePlace } from '@/core/notes/edits'
import type { NoteFilter } from '@/core/notes/notes'
import { useDocument } from '@/editor/document/document'
import { projectStore } from '@/editor/document/stores'

/** A new note or reply has its id from the start, so that saving halfway through a sentence does not make two. */
export interface Writing extends NotePlace {
  readonly cell?: Cell
  readonly isNew: boolean
}

interface NotesView {
  readonly writing?: Writing
  /** While a cell is being chosen: for a new note, or for the note whose pin is moving. */
  readonly pinning?: { readonly moving?: NotePlace; readonly from?: Cell }
  /** The id of the note whose pin is marked out. */
  readonly current?: string
  readonly filter: NoteFilter
}

export const OPEN_NOTES: NoteFilter = { state: 'open', text: '' }

export const useNotesView = projectStore<NotesView>({ filter: OPEN_NOTES })

useDocument.subscribe(({ selection, workspace }, before) => {
  if (selection.current !== before.selection.current || workspace !== before.workspace)
    useNotesView.setState({ writing: undefined, pinning: undefined, current: undefined })
})

/** The cell that the board's context menu was opened on, while that menu is open. */
export const rightClicked: { cell?: Cell } = {}
