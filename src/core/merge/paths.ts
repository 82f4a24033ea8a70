import { mapLevels } from '../project/edits'
import { findLevel, findPack } from '../project/lookup'
import type { Conflict, Level, Pack, Project } from '../project/schema'
import { endOfModePath, modeOf, needsOf } from '../story/needs'
import { isRecord, ownValue } from '../text/json'
import { keyIn, type Path, partsOf } from './values'

export function placeOfConflict(project: Project, { path: [list, id] }: Conflict): { pack?: Pack; level?: Level } {
  if (list !== 'levels') return { pack: list === 'packs' ? findPack(project, id) : undefined }
  const { pack, level } = findLevel(project, id) ?? {}
  return { pack, level }
}

/** Changes the value at the path. Does nothing if an item on the path has been deleted. */
export function changeAt(value: unknown, path: Path, change: (old: unknown) => unknown, list?: string): unknown {
  const [key, ...rest] = path
  if (key === undefined) return change(value)
  if (isRecord(value)) return { ...value, [key]: changeAt(ownValue(value, key), rest, change, key) }
  if (!Array.isArray(value)) return value
  const items = value.some((item) => keyIn(list, item) === key) ? value : [...value, undefined]
  return items
    .map((item) => (item === undefined || keyIn(list, item) === key ? changeAt(item, rest, change) : item))
    .filter((item) => item !== undefined)
}

/** As `changeAt`, where a path that starts with "levels" finds its level in any pack. Nothing checks the result. */
export function changeInProject(project: Project, path: Path, change: (old: unknown) => unknown): Project {
  const [list, id, ...rest] = path
  if (list !== 'levels') return changeAt(project, path, change) as Project
  return mapLevels((level) => (level.id === id ? ((changeAt(level, rest, change) ?? level) as Level) : level))(project)
}

/** The ids of the list that the project holds there now, in order. */
export function orderAt(project: Project, path: Path): string[] {
  return [...(partsOf(path, valueAt(project, path))?.keys() ?? [])]
}

export const isPackPath = (path: Path): boolean => path[0] === 'packs' && path.length === 2

/** Whether the path stands for the pack that a level is in. */
export const isPlacePath = (path: Path): boolean => path[0] === 'levels' && path[2] === 'pack'

export const isPenaltyPath = ([list, , group, field]: Path): boolean =>
  list === 'levels' && group === 'config' && field === 'penalty'

/** The id of the next level in its pack. */
export function levelAfter(project: Project, id: string | undefined): string | undefined {
  const place = findLevel(project, id)
  return place?.pack.levels[place.index + 1]?.id
}

/** What the project holds there now. */
export function valueAt(project: Project, path: Path): unknown {
  const [list, id] = path
  if (isPlacePath(path)) return findLevel(project, id)?.pack.id
  const end = endOfModePath(path)
  if (end) return modeOf(needsOf(project, end))
  let found: unknown
  const isInLevel = list === 'levels'
  changeAt(isInLevel ? findLevel(project, id)?.level : project, path.slice(isInLevel ? 2 : 0), (old) => {
    found = old
    return old
  })
  return found
}
