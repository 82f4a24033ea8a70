import { folded } from '../filter/terms'
import { joinLists } from '../group'
import { memoize } from '../memo'
import type { Level, Pack, Project } from '../project/schema'
import type { Note, Status } from './schema'

/** How many of a level's or a pack's own notes are not resolved. */
export function countOpenNotes({ notes }: { readonly notes: readonly Note[] }): number {
  return notes.filter(({ resolved }) => !resolved).length
}

export interface ListedNote {
  readonly note: Note
  readonly pack: Pack
  readonly level?: Level
}

const notesIn = memoize((pack: Pack): ListedNote[] => [
  ...pack.notes.map((note) => ({ note, pack })),
  ...pack.levels.flatMap((level) => level.notes.map((note) => ({ note, pack, level }))),
])

/** In the game's order. */
export const allNotes = (project: Project): ListedNote[] => joinLists(project.packs.map(notesIn))

export const authorsOf = (note: Note): string[] => [note, ...note.replies].map(({ author }) => author)

export interface NoteFilter {
  readonly state: 'open' | 'resolved' | 'all'
  readonly text: string
  /** Of the note or of any reply. */
  readonly author?: string
  readonly status?: Status | 'none'
}

/** Every word must be in the note, in a reply, or in the name of its level or pack. */
export function filterNotes(notes: readonly ListedNote[], { state, text, author, status }: NoteFilter): ListedNote[] {
  const words = folded(text).split(/\s+/).filter(Boolean)
  return notes.filter(({ note, pack, level }) => {
    if (state !== 'all' && note.resolved !== (state === 'resolved')) return false
    if (author !== undefined && !authorsOf(note).includes(author)) return false
    if (status && (!level || (level.status ?? 'none') !== status)) return false
    if (words.length === 0) return true
    const said = folded([(level ?? pack).name, note.text, ...note.replies.map((reply) => reply.text)].join('\n'))
    return words.every((word) => said.includes(word))
  })
}
