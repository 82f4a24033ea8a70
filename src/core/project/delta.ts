import { joinLists } from '../group'
import { readProject, withUniqueIds, writeProject } from './file'
import { allLevels } from './lookup'
import type { Level, Project } from './schema'

/** A project as a set of changes from another. Its size depends on the edits, not on the project. */
export interface Delta {
  /** A project file with only the levels, images and releases that are new or changed. */
  readonly text: string
  /** For each pack, runs of levels: from `start` among the old project's levels, or with -1, the next ones in `text`. */
  readonly runs: readonly (readonly (readonly [start: number, count: number])[])[]
  /** For each image, its place among the old project's, or -1 for the next in `text`. Absent if `text` has them all. */
  readonly images?: readonly number[]
  /** The same for releases. */
  readonly releases?: readonly number[]
}

export function deltaOf(old: Project, project: Project): Delta {
  const before = allLevels(old)
  // Most levels follow the one before them, so the index is seldom needed.
  let index: Map<Level, number> | undefined
  let next = 0
  const find = (level: Level): number => {
    if (before[next] === level) return next
    if (before[next]?.id === level.id) return -1
    index ??= new Map(before.map((each, at) => [each, at]))
    return index.get(level) ?? -1
  }
  const runs: [number, number][][] = []
  const packs = project.packs.map((pack) => {
    const own: [number, number][] = []
    runs.push(own)
    const levels = pack.levels.filter((level) => {
      const [at, last] = [find(level), own.at(-1)]
      if (last && (last[0] < 0 ? at < 0 : at === last[0] + last[1])) last[1]++
      else own.push([at, 1])
      next = at < 0 ? next + Number(before[next]?.id === level.id) : at + 1
      return at < 0
    })
    return { ...pack, levels }
  })
  const [images, releases] = [splitList(old.images, project.images), splitList(old.releases, project.releases)]
  const text = writeProject({ ...project, packs, images: images.added, releases: releases.added })
  return {
    text,
    runs,
    ...(images.places && { images: images.places }),
    ...(releases.places && { releases: releases.places }),
  }
}

/** The items that are new, and each item's place in the old list. There are no places if all are new. */
function splitList<Item>(old: readonly Item[], items: readonly Item[]): { added: Item[]; places?: number[] } {
  const places = new Map(old.map((item, at) => [item, at]))
  const added = items.filter((item) => !places.has(item))
  return added.length === items.length ? { added } : { added, places: items.map((item) => places.get(item) ?? -1) }
}

function joinList<Item>(old: readonly Item[], added: readonly Item[], places?: readonly number[]): Item[] {
  return followRuns(places?.map((at) => [at, 1]) ?? [[-1, added.length]], old, added)
}

/** Rebuilds one pack's list from its runs. The items can be levels, or values that are kept for each level. */
export function followRuns<Item>(runs: Delta['runs'][number], old: readonly Item[], added: readonly Item[]): Item[] {
  let taken = 0
  return joinLists(
    runs.map(([start, count]) => {
      if (start >= 0) return old.slice(start, start + count)
      taken += count
      return added.slice(taken - count, taken)
    }),
  )
}

export function applyDelta(old: Project, { text, runs, images, releases }: Delta): Project {
  const project = readProject(text)
  const packs = project.packs.map((pack, at) => ({
    ...pack,
    levels: followRuns(runs[at] ?? [], allLevels(old), pack.levels),
  }))
  return withUniqueIds({
    ...project,
    packs,
    images: joinList(old.images, project.images, images),
    releases: joinList(old.releases, project.releases, releases),
  })
}
