// What an export held, kept so that the next one to the same place can say what has changed.
import { obstacleIn } from '../campaign/ship'
import type { Kinds } from '../kind'
import { allLevels } from '../project/lookup'
import type { Level, Project } from '../project/schema'
import { bindKinds } from '../resources/bind'
import { missingResource } from '../resources/resolve'
import { type Compared, compare, type Side } from './compare'
import { NO_CHANGES, rowsOf, summarise } from './describe'
import type { Contents, ExportChanges } from './export-schema'
import { ships, versionOfProject } from './version'

/** It names no draft, no level that was left out, and no pack that has only those. */
export function contentsOf(project: Project, kinds: Kinds, leftOut: readonly { level: Level }[] = []): Contents {
  const omitted = new Set(leftOut.map(({ level }) => level.id))
  const { packs } = versionOfProject(project, kinds, (level) => ships(level) && !omitted.has(level.id))
  return packs
    .filter(({ levels }) => levels.length > 0)
    .map(({ id, name, gate, levels }) => ({
      id,
      name,
      gate,
      levels: levels.map((level) => `${level.prints} ${level.id.replace(/[% ]/g, encodeURI)} ${level.name}`),
    }))
}

/** The levels that a web build leaves out, for `contentsOf`. */
export function unplayableIn(project: Project, kinds: Kinds): { level: Level }[] {
  const bound = bindKinds(project, kinds)
  return allLevels(project)
    .filter((level) => ships(level) && (missingResource(level, project, bound) || obstacleIn(level, bound)))
    .map((level) => ({ level }))
}

function readLine(line: string): Compared {
  const [prints = '', id = '', ...name] = line.split(' ')
  return { prints, id: id.replace(/%2[05]/g, decodeURI), name: name.join(' ') }
}

const sideOf = (contents: Contents): Side => ({
  packs: contents.map((pack) => ({ ...pack, levels: pack.levels.map(readLine) })),
})

export function changesBetween(before: Contents, after: Contents): ExportChanges {
  const comparison = compare(sideOf(before), sideOf(after))
  const summary = summarise(comparison, { names: true })
  return {
    sentence: summary ? `Since the last export, ${summary}.` : `${NO_CHANGES} since the last export.`,
    levels: comparison.levels.flatMap(rowsOf),
  }
}
