import { joinLists } from '@/core/group'
import { memoize } from '@/core/memo'
import type { Level, Pack, Project } from '@/core/project/schema'
import type { Selection } from './selection'

const PACK_ROW_HEIGHT = 36
const LEVEL_ROW_HEIGHT = 52

/** How far a key moves the selection in a list. */
export const KEY_STEPS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
}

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

/** What a filter lets through. */
export interface Matches {
  levelsIn(project: Project, packIndex: number): readonly Level[]
  /** Whether the pack is listed even with no level to show. */
  isNamed(pack: Pack): boolean
}

/** The list's rows. */
export function rowsOf(project: Project, matches: Matches | undefined, collapsed: ReadonlySet<string>): Row[] {
  const { packs } = project
  const groups = packs.flatMap((pack, packIndex): (readonly Row[])[] => {
    const levels = matches?.levelsIn(project, packIndex)
    if (levels?.length === 0 && !matches?.isNamed(pack)) return []
    const isExpanded = matches !== undefined || !collapsed.has(pack.id)
    const header: Row = { of: 'packs', id: pack.id, pack, isExpanded, position: packIndex + 1, siblings: packs.length }
    return isExpanded ? [[header], levels ? levelRows(pack, levels) : allLevelRows(pack)] : [[header]]
  })
  return joinLists(groups)
}

function levelRows(pack: Pack, levels: readonly Level[]): Row[] {
  const siblings = levels.length
  return levels.map((level, index) => ({ of: 'levels', id: level.id, pack, level, position: index + 1, siblings }))
}

// Memoised, so that an edit rebuilds only the rows of the pack that it changed.
const allLevelRows = memoize((pack: Pack) => levelRows(pack, pack.levels))

export function heightOf(row: Row | undefined): number {
  return row?.level ? LEVEL_ROW_HEIGHT : PACK_ROW_HEIGHT
}

/** Equal for two lists whose rows have the same heights. */
export function outlineOf(rows: readonly Row[]): string {
  const headers = []
  for (let index = 0; index < rows.length; index += 1 + (rows[index + 1]?.level ? (rows[index + 1]?.siblings ?? 0) : 0))
    headers.push(index)
  return `${headers} ${rows.length}`
}
