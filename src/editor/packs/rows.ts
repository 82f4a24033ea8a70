import type { Level, Pack, Project } from '@/core/project/schema'
import { projectOf } from '../state/document'
import type { Selection } from '../state/selection'
import { useView } from '../state/view'

const PACK_ROW_HEIGHT = 36
const LEVEL_ROW_HEIGHT = 52

export interface Row {
  readonly of: Selection['of']
  readonly id: string
  readonly pack: Pack
  readonly level?: Level
  readonly isExpanded?: boolean
  /** Among its siblings, from 1. */
  readonly position: number
  readonly siblings: number
}

const folded = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()

/** The list's rows. A level matches when each word of the filter is in its name or its pack's, or is "draft" for a draft. */
export function rowsOf({ packs }: Project, filter: string, collapsed: ReadonlySet<string>): Row[] {
  const words = folded(filter).split(/\s+/).filter(Boolean)
  const matches = (text: string): boolean => words.every((word) => folded(text).includes(word))
  return packs.flatMap((pack, packIndex): Row[] => {
    const levels =
      words.length === 0
        ? pack.levels
        : pack.levels.filter((level) => matches(`${pack.name} ${level.name} ${level.draft ? 'draft' : ''}`))
    if (levels.length === 0 && !matches(pack.name)) return []
    const isExpanded = words.length > 0 || !collapsed.has(pack.id)
    const header: Row = { of: 'packs', id: pack.id, pack, isExpanded, position: packIndex + 1, siblings: packs.length }
    const rowOf = (level: Level, index: number): Row => ({
      of: 'levels',
      id: level.id,
      pack,
      level,
      position: index + 1,
      siblings: levels.length,
    })
    return isExpanded ? [header].concat(levels.map(rowOf)) : [header]
  })
}

export function currentRows(): Row[] {
  const { filter, collapsedPacks } = useView.getState()
  return rowsOf(projectOf(), filter, collapsedPacks)
}

export function heightOf(row: Row | undefined): number {
  return row?.level ? LEVEL_ROW_HEIGHT : PACK_ROW_HEIGHT
}
