// Prepares the three versions of a merge so that they can be compared by id.
import { groupBy } from '../group'
import { combineEdits, type Edit, mapLevels } from '../project/edits'
import { withUniqueIds } from '../project/file'
import { allLevels } from '../project/lookup'
import { type Level, type Project, type Property, STORED_ID, storedId } from '../project/schema'
import { isRecord, isSameJson } from '../text/json'
import { changeInProject, isPlacePath } from './paths'
import type { Sides } from './values'

export function align(base: Project, ours: Project, theirs: Project): Sides<Project> {
  const renames = new Map(
    [ours, theirs].flatMap((side) => renamedProperties(base.levelProperties, side.levelProperties)),
  )
  const renamed =
    renames.size > 0 ? mapLevels((level) => withRenamed(level, renames)) : (project: Project): Project => project
  const aligned = combineEdits(renamed, markingEditorOnly([base, ours, theirs], renames))
  return [
    aligned(unsettled(base, ours, theirs)),
    aligned(matchRepeats(base, ours, 'ours')),
    aligned(matchRepeats(base, theirs, 'theirs')),
  ]
}

/** Marks in every version a property that one side has just kept from shipping, whatever the other side did to it. */
function markingEditorOnly(sides: Sides<Project>, renames: ReadonlyMap<string, string>): Edit {
  const nameNow = ({ name }: Property): string => renames.get(name) ?? name
  const [before = [], ...after] = sides.map((side) =>
    side.levelProperties.filter((each) => each.editorOnly).map(nameNow),
  )
  const marked = new Set(after.flat().filter((name) => !before.includes(name)))
  const mark = (each: Property): Property => (marked.has(nameNow(each)) ? { ...each, editorOnly: true } : each)
  return (project) => (marked.size > 0 ? { ...project, levelProperties: project.levelProperties.map(mark) } : project)
}

/**
 * Choosing one's own side of a conflict changes no value, so a merge would not see it as an edit. Where both sides
 * settled a conflict, this changes the base so that it differs from both.
 */
function unsettled(base: Project, ours: Project, theirs: Project): Project {
  const open = new Set([...ours.conflicts, ...theirs.conflicts].map(({ path }) => JSON.stringify(path)))
  const spoil = (old: unknown): unknown => (isRecord(old) ? { ...old, '\0': true } : old === undefined ? old : '\0')
  return base.conflicts
    .filter((conflict) => !conflict.isOrder && !isPlacePath(conflict.path) && !open.has(JSON.stringify(conflict.path)))
    .reduce((project, { path }) => changeInProject(project, path, spoil), base)
}

/** Returns pairs of old and new names. A property counts as renamed if a new name of the same type took its place. */
function renamedProperties(before: readonly Property[], after: readonly Property[]): [string, string][] {
  return before.flatMap(({ name, type }, index): [string, string][] => {
    const other = after[index]
    const isRenamed =
      other?.type === type &&
      !after.some((each) => each.name === name) &&
      !before.some((each) => each.name === other.name)
    return isRenamed ? [[name, other.name]] : []
  })
}

function withRenamed(level: Level, renames: ReadonlyMap<string, string>): Level {
  const entries = Object.entries(level.properties)
  if (!entries.some(([name]) => renames.has(name))) return level
  const properties = Object.fromEntries(entries.map(([name, value]) => [renames.get(name) ?? name, value]))
  return { ...level, properties }
}

const hasRepeats = (project: Project): boolean => allLevels(project).some(({ id }) => id.includes('\0'))

/** Matches levels that share an id by their content, since an edit may have changed their order. */
function matchRepeats(base: Project, side: Project, role: string): Project {
  if (!hasRepeats(base) && !hasRepeats(side)) return side
  const before = groupBy(allLevels(base), (level) => [storedId(level)])
  const ids = new Map<Level, string>()
  for (const [stored, twins] of groupBy(allLevels(side), (level) => [storedId(level)])) {
    const unclaimed = new Set(before.get(stored))
    if (unclaimed.size === 0) continue
    for (const isLike of [
      (a: Level, b: Level) => isSameJson({ ...a, id: '' }, { ...b, id: '' }),
      (a: Level, b: Level) => a.name === b.name,
      (a: Level, b: Level) => isSameJson(a.board, b.board),
      () => true,
    ]) {
      for (const level of twins.filter((twin) => !ids.has(twin))) {
        const old = [...unclaimed].find((candidate) => isLike(candidate, level))
        if (old && unclaimed.delete(old)) ids.set(level, old.id)
      }
    }
    for (const [index, level] of twins.entries()) if (!ids.has(level)) ids.set(level, `${stored}\0${role}${index}`)
  }
  return mapLevels((level) => {
    const id = ids.get(level) ?? level.id
    return id === level.id ? level : { ...level, id, [STORED_ID]: storedId(level) }
  })(side)
}

/** Gives repeated ids the numbers that they will have when the file is next read. */
export function withPlainIds(project: Project): Project {
  if (!hasRepeats(project)) return project
  const plain = withUniqueIds(project)
  const ids = new Map(allLevels(project).map(({ id }, index) => [id, allLevels(plain)[index]?.id ?? id]))
  const conflicts = project.conflicts.map((conflict) => {
    const [list, id = '', ...rest] = conflict.path
    return list === 'levels' && (ids.get(id) ?? id) !== id
      ? { ...conflict, path: [list, ids.get(id) ?? id, ...rest] }
      : conflict
  })
  return { ...plain, conflicts }
}
