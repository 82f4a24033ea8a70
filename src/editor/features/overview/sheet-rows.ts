import { clamp } from '@/core/grid'
import type { Chapter, Entry } from '@/editor/widgets/levels/entries'
import type { Game } from './use-game'

/** A row of the contact sheet. One with no entries is a pack's heading. */
export interface SheetRow {
  readonly chapter: Chapter
  readonly entries: readonly Entry[]
}

export function sheetRows({ chapters, byPack, isFiltered }: Game, across: number): SheetRow[] {
  const rows: SheetRow[] = []
  for (const [index, chapter] of chapters.entries()) {
    const entries = byPack[index] ?? []
    if (entries.length > 0 || !isFiltered) rows.push({ chapter, entries: [] })
    for (let at = 0; at < entries.length; at += across) rows.push({ chapter, entries: entries.slice(at, at + across) })
  }
  return rows
}

/** The entry in the same column of the next row of levels up or down, or the nearest in a shorter row. */
export function entryBeyond(rows: readonly SheetRow[], from: number, column: number, by: 1 | -1): Entry | undefined {
  let index = from + by
  while (rows[index]?.entries.length === 0) index += by
  const entries = rows[index]?.entries ?? []
  return entries[clamp(column, 0, entries.length - 1)]
}
