import { groupBy } from '@/core/group'
import { allLevels } from '@/core/project/lookup'
import { type Level, type Project, storedId } from '@/core/project/schema'
import { latestIn } from '@/core/releases/store'
import { versionOfRelease } from '@/core/releases/version'
import { kinds } from '@/kinds/rules'
import { comparable } from '../texts/file'
import { quoted } from './sheet'
import { cellText, damageTo, isGuarded, textCell } from './text-cells'

/** How a column can name levels. A `number` counts the finished levels in play order from 1, and an `index` from 0. */
export const LEVEL_KEYS = ['id', 'name', 'number', 'index'] as const
export type LevelKey = (typeof LEVEL_KEYS)[number]

/** Gives the level that a cell names, or a sentence on why there is none. */
export type LevelFinder<Found = Level> = (cell: string) => Found | string

/** A level of the project or of a release. */
type Listed = Pick<Level, 'name'> & Partial<Pick<Level, 'draft'>>

/** `cells` is the whole column. `isIntact` is for a cell that is known to be as it was exported. */
export function idFinder(
  project: Project,
  cells: readonly string[],
): (cell: string, isIntact?: boolean) => Level | string {
  const byId = groupBy(allLevels(project), (level) => [comparable(storedId(level))])
  const written = new Set(cells.map((cell) => comparable(cellText(cell))))
  // An id that the column has as it is spelt was not turned into anything else.
  const missing = [...byId.keys()].filter((id) => !written.has(id) && textCell(id) !== id)
  const byNumber = groupBy(missing, (id) => (Number.isFinite(Number(id)) ? [Number(id)] : []))
  const doubt = (id: string, origin: string): string =>
    `The id ${quoted(id)} may be what a spreadsheet made of ${origin}. Write the right one with an apostrophe before it.`
  return (cell, isIntact = isGuarded(cell)) => {
    const id = comparable(cellText(cell))
    if (!id) return 'It has no id.'
    const [level, twin] = byId.get(id) ?? []
    const [origin] = isIntact || /^0\d/.test(id) ? [] : (byNumber.get(Number(id.replace(',', '.'))) ?? [])
    if (origin !== undefined)
      return level
        ? doubt(id, quoted(origin))
        : `No level has the id ${quoted(id)}. A spreadsheet may have made it of ${quoted(origin)}.`
    if (twin) return `Several levels have the id ${quoted(id)}. Give each its own in the project.`
    const damage = damageTo(cell, '')
    if (!level) return `No level has the id ${quoted(id)}.${damage ? ` A spreadsheet may have ${damage}.` : ''}`
    return damage && !isIntact && missing.length > 0 ? doubt(id, 'another id') : level
  }
}

function nameFinder<Found extends Listed>(levels: readonly Found[]): LevelFinder<Found> {
  const keyOf = (name: string): string => comparable(name).toLowerCase()
  const byName = groupBy(levels, ({ name }) => [keyOf(name)])
  return (cell) => {
    const all = byName.get(keyOf(cellText(cell))) ?? []
    // Players never see a draft, so its name is no rival.
    const [level, twin] = all.length > 1 && all.some(({ draft }) => !draft) ? all.filter(({ draft }) => !draft) : all
    if (twin) return `Several levels are called ${quoted(cell)}.`
    return level ?? `No level is called ${quoted(cell)}.`
  }
}

/** The number in 12, 12.0, "Level 12" or "lvl_012". */
export function levelNumberIn(cell: string): number | undefined {
  const digits = /^(?:#|(?:level|lvl|lv|l|stage|puzzle)[ ._#-]{0,2})?(\d+)(?:[.,]00?)?$/i.exec(cell)?.[1]
  return digits === undefined ? undefined : Number(digits)
}

function finderAmong<Found extends Listed>(all: readonly Found[], by: Exclude<LevelKey, 'id'>): LevelFinder<Found> {
  if (by === 'name') return nameFinder(all)
  const first = by === 'number' ? 1 : 0
  const levels = all.filter(({ draft }) => !draft)
  return (cell) => levels[(levelNumberIn(cell) ?? -1) - first] ?? `No level has the number ${quoted(cell)}.`
}

export function levelFinder(project: Project, by: LevelKey, cells: readonly string[]): LevelFinder {
  return by === 'id' ? idFinder(project, cells) : finderAmong(allLevels(project), by)
}

export interface Released {
  readonly find: LevelFinder
  /** A cell that meant one level then, and means another now. */
  readonly doubt: string
}

/** Players' figures go by the names and numbers of the last release. Nothing if these cells still mean the same. */
export function asReleased(project: Project, by: LevelKey, cells: readonly string[]): Released | undefined {
  const release = latestIn(project.releases)
  if (!release || by === 'id') return undefined
  const shipped = versionOfRelease(release, project, kinds)?.packs.flatMap(({ levels }) => levels) ?? []
  const [findThen, findNow] = [finderAmong(shipped, by), finderAmong(allLevels(project), by)]
  const moved = cells.find((cell) => {
    const [then, now] = [findThen(cell), findNow(cell)]
    return typeof then !== 'string' && (typeof now === 'string' || now.id !== then.id)
  })
  if (moved === undefined) return undefined
  const byId = new Map(allLevels(project).map((level) => [level.id, level]))
  return {
    doubt: `Levels have changed their places or names since the release ${quoted(release.name)}, so ${quoted(moved)} no longer means the same level.`,
    find(cell): Level | string {
      const then = findThen(cell)
      return typeof then === 'string' ? then : (byId.get(then.id) ?? `${quoted(cell)} was removed after the release.`)
    },
  }
}
