import { joinLists } from '../group'
import { hashText } from '../hash'
import { memoize } from '../memo'
import type { Level, Pack, Project } from './schema'

export interface LevelPlace {
  readonly pack: Pack
  readonly packIndex: number
  readonly level: Level
  readonly index: number
}

// Memoized for each pack's list, so that an edit reindexes only the pack that it changed.
const indexById = memoize((levels: readonly Level[]) => new Map(levels.map((level, index) => [level.id, index])))

// Most lookups are for the open level, so trying its last place first avoids building an index.
let lastPlace = { packIndex: 0, index: 0 }

export function findLevel(project: Project, id: string | undefined): LevelPlace | undefined {
  if (id === undefined) return undefined
  const lastPack = project.packs[lastPlace.packIndex]
  const there = lastPack?.levels[lastPlace.index]
  if (lastPack && there?.id === id) return { ...lastPlace, pack: lastPack, level: there }
  for (const [packIndex, pack] of project.packs.entries()) {
    const index = indexById(pack.levels).get(id) ?? -1
    const level = pack.levels[index]
    if (!level) continue
    lastPlace = { packIndex, index }
    return { pack, packIndex, level, index }
  }
  return undefined
}

export function findPack(project: Project, id: string | undefined): Pack | undefined {
  return project.packs.find((pack) => pack.id === id)
}

export const allLevels: (project: Project) => readonly Level[] = memoize((project: Project) =>
  joinLists(project.packs.map((pack) => pack.levels)),
)

export function idsOf(items: readonly { readonly id: string }[] = []): string[] {
  return items.map(({ id }) => id)
}

/** The items with these ids, in project order. */
export function pick<Item extends { readonly id: string }>(items: readonly Item[], ids: readonly string[]): Item[] {
  const wanted = new Set(ids)
  return items.filter((item) => wanted.has(item.id))
}

/** The key for a project's progress and results. A file with no id gets one derived from its content. */
export function gameIdOf(project: Project): string {
  return project.id ?? hashText(`${project.name} ${project.packs[0]?.id}`)
}

/** Returns a function that gives back an id if no pack or level has it, and otherwise derives an unused one. */
export function unusedIds({ packs }: Project): (wanted: string) => string {
  const taken = new Set(packs.flatMap((pack) => [pack, ...pack.levels]).map(({ id }) => id))
  return (wanted) => {
    let id = wanted
    while (taken.has(id) || id.includes('\0')) id = hashText(`${id}+`)
    taken.add(id)
    return id
  }
}

/** The stars that open the pack. */
export const gateOf = ({ locked, starsToUnlock }: Pack): number => (locked ? starsToUnlock : 0)
