import type { Note } from './schema'

/** How many of a level's or a pack's own notes are not resolved. */
export function countOpenNotes({ notes }: { readonly notes: readonly Note[] }): number {
  return notes.filter(({ resolved }) => !resolved).length
}
