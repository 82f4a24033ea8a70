import { groupBy } from '../group'
import { memoize } from '../memo'
import { changeLevels, combineEdits, type Edit, mapLevels, reachingCopies, updateProject } from '../project/edits'
import { allLevels, idsOf } from '../project/lookup'
import { type Level, type Project, type QuestObject, storedId } from '../project/schema'
import { isRecord } from '../text/json'
import { asLastStop } from './itinerary'
import { addPuzzleItems, removeItem, timelineOf, updateItems } from './timeline'

export function objectName({ id, name }: QuestObject): string {
  return typeof name === 'string' && name ? name : id
}

export function unlockedBy({ unlocksPuzzleId }: QuestObject): string | undefined {
  return typeof unlocksPuzzleId === 'string' && unlocksPuzzleId ? unlocksPuzzleId : undefined
}

const indexOf = memoize((project: Project) => {
  const levels = allLevels(project)
  const unlockers = groupBy(project.objects, (object) => [unlockedBy(object)])
  return {
    byId: groupBy(levels, (level) => [storedId(level)]),
    byObject: groupBy(levels, (level) => [
      ...level.linkedObjects,
      ...(unlockers.get(storedId(level)) ?? []).map(({ id }) => id),
    ]),
  }
})

/** The level that a link or a timeline item names, which may be a draft. */
export function levelNamed(project: Project, id: string | undefined): Level | undefined {
  const levels = id === undefined ? undefined : indexOf(project).byId.get(id)
  return levels?.find((level) => !level.draft) ?? levels?.[0]
}

/** Once each and in project order, drafts included. */
export function linkedLevels(project: Project, { id }: QuestObject): readonly Level[] {
  return indexOf(project).byObject.get(id) ?? []
}

/** The puzzles that are dealt out. Their order decides the deal. */
export function dealtPuzzles(project: Project, object: QuestObject): Level[] {
  return linkedLevels(project, object).filter((level) => !level.draft)
}

/** The puzzles that everyone plays, in order. */
export function timelinePuzzles(project: Project, object: QuestObject): Level[] {
  return timelineOf(object).flatMap(({ puzzleId, isEnabled }) => {
    const level = isEnabled ? levelNamed(project, puzzleId) : undefined
    return level && !level.draft ? level : []
  })
}

/** Replaces an object, or removes it if `after` is undefined. It matches by identity, since a file can repeat an id. */
export function replaceObject(before: QuestObject, after: QuestObject | undefined): Edit {
  return (project) =>
    before === after
      ? project
      : updateProject({ objects: project.objects.flatMap((each) => (each === before ? (after ?? []) : each)) })(project)
}

export function addObject(id: string, name: string): Edit {
  return (project) => {
    const object = asLastStop({ id, name, acceptedWarnings: [] }, project.objects)
    return updateProject({ objects: [...project.objects, object] })(project)
  }
}

/** Changes an id and its links, unless another object shares the old id. An undefined id removes the object. */
export function changeObjectId(object: QuestObject, id: string | undefined): Edit {
  const change = (project: Project, own: QuestObject): Project => {
    const isShared = project.objects.some((other) => other !== own && other.id === object.id)
    const relink = (level: Level): Level => {
      if (isShared || !level.linkedObjects.includes(object.id)) return level
      const links = level.linkedObjects.flatMap((each) => (each === object.id ? (id ?? []) : each))
      return { ...level, linkedObjects: [...new Set(links)] }
    }
    return combineEdits(replaceObject(own, id === undefined ? undefined : { ...own, id }), mapLevels(relink))(project)
  }
  const inProject: Edit = (project) => change(project, object)
  const inCopies: Edit = (copy) => change(copy, copy.objects.find((other) => other.id === object.id) ?? object)
  return id === undefined ? inProject : reachingCopies(inProject, inCopies)
}

export function link(object: QuestObject, levels: readonly Level[]): Edit {
  const unlinked = levels.filter(
    (level) => !level.linkedObjects.includes(object.id) && storedId(level) !== unlockedBy(object),
  )
  return changeLevels(idsOf(unlinked), (level) => ({ ...level, linkedObjects: [...level.linkedObjects, object.id] }))
}

export function dropLinks(levels: readonly Level[], objectId: string): Edit {
  const linked = idsOf(levels.filter((level) => level.linkedObjects.includes(objectId)))
  return changeLevels(linked, (each) => ({
    ...each,
    linkedObjects: each.linkedObjects.filter((id) => id !== objectId),
  }))
}

export function withoutUnlock(object: QuestObject, ids: readonly string[]): QuestObject {
  const { unlocksPuzzleId, ...rest } = object
  return ids.some((id) => id === unlocksPuzzleId) ? rest : object
}

/** Removes both forms of legacy link. */
export function unlink(object: QuestObject, levels: readonly Level[]): Edit {
  return combineEdits(replaceObject(object, withoutUnlock(object, levels.map(storedId))), dropLinks(levels, object.id))
}

export function linksToTimeline(object: QuestObject, levels: readonly Level[], at?: number): Edit {
  const ids = levels.map(storedId)
  return combineEdits(
    replaceObject(object, addPuzzleItems(withoutUnlock(object, ids), ids, at)),
    dropLinks(levels, object.id),
  )
}

/** The ids of the puzzles that it unlocks or has on its timeline, whether or not they exist. */
export function puzzleIdsOf(object: QuestObject): string[] {
  return [unlockedBy(object), ...timelineOf(object).map(({ puzzleId }) => puzzleId)].flatMap((id) => id || [])
}

/** Removes every reference to this puzzle id from the object. */
export function withoutPuzzle(object: QuestObject, id: string): QuestObject {
  let result = withoutUnlock(object, [id])
  const timeline = timelineOf(object)
  for (let index = timeline.length - 1; index >= 0; index--)
    if (timeline[index]?.puzzleId === id) result = removeItem(result, index)
  return result
}

/** Updates an object's references after its levels were given new ids. */
export function withPuzzleIds(object: QuestObject, newIds: ReadonlyMap<string, string>): QuestObject {
  const unlocksPuzzleId = newIds.get(unlockedBy(object) ?? '')
  return updateItems(unlocksPuzzleId ? { ...object, unlocksPuzzleId } : object, ({ stored, puzzleId = '' }) => {
    const key = isRecord(stored) && stored.puzzleId === puzzleId ? 'puzzleId' : 'puzzle_id'
    return newIds.has(puzzleId) ? { [key]: newIds.get(puzzleId) } : undefined
  })
}
