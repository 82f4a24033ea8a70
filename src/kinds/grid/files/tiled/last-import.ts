// An entry is one text, so that it merges whole: the level's digest, its export's, and those of the values.
import { hashText } from '@/core/hash'
import { allLevels } from '@/core/project/lookup'
import type { Project } from '@/core/project/schema'
import { MARKS } from './marks'
import { type MapFile, textAt } from './read'

const levelIn = (entry: string): string => entry.split(' ', 1)[0] ?? ''

/** A new export starts afresh, since its map has digests of its own. */
const headOf = (id: string, map: MapFile): string =>
  `${hashText(id)} ${hashText(textAt(map.properties, MARKS.exported) ?? '')} `

export const importEntry = (id: string, map: MapFile, digests: readonly string[]): string =>
  headOf(id, map) + digests.join(' ')

/** Gives the digests of what a level last took from a map. */
export function lastImports({ importedMaps }: Project): (id: string, map: MapFile) => string[] | undefined {
  const byLevel = new Map(importedMaps.map((entry) => [levelIn(entry), entry]))
  return (id, map) => {
    const entry = byLevel.get(hashText(id))
    return entry?.startsWith(headOf(id, map)) ? entry.split(' ').slice(2) : undefined
  }
}

export function withImports(project: Project, entries: readonly string[]): Project {
  if (entries.length === 0) return project
  const present = new Set(allLevels(project).map(({ id }) => hashText(id)))
  const byLevel = new Map([...project.importedMaps, ...entries].map((entry) => [levelIn(entry), entry]))
  return { ...project, importedMaps: [...byLevel].flatMap(([level, entry]) => (present.has(level) ? entry : [])) }
}
