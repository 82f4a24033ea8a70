// One version of a game's levels, taken from a project or from a release's lines.

import { z } from 'zod'
import type { ProofOf } from '../checks/problem'
import { joinLists } from '../group'
import type { Kinds } from '../kind'
import { keepLatest, memoize } from '../memo'
import { autoPar } from '../play/stars'
import { isDamaged } from '../project/damaged'
import { inFileOrder } from '../project/file'
import { gateOf } from '../project/lookup'
import { shippedProperties } from '../project/properties'
import { type Level, type Pack, type Project, packSchema, projectSchema } from '../project/schema'
import { buildLists, listOf, resourceListSchemas, resourceType, resourceTypes } from '../resources/registry'
import { collectResources, digestOfData } from '../resources/resolve'
import { unlessThrown } from '../text/input-error'
import { parseJson, printJsonLine } from '../text/json'
import { linesOf, type Release } from './store'
import { type Context, VersionLevel } from './version-level'

export interface VersionPack {
  readonly id: string
  readonly name: string
  /** The stars that open it. */
  readonly gate: number
  readonly levels: readonly VersionLevel[]
  /** Its settings. Do not read its levels. */
  readonly pack: Pack
}

export interface Version {
  readonly context: Context
  readonly packs: readonly VersionPack[]
}

const packOf = (pack: Pack, levels: readonly VersionLevel[]): VersionPack => ({
  id: pack.id,
  name: pack.name,
  gate: gateOf(pack),
  levels,
  pack,
})

export const settingsKey = memoize(({ settings, levelProperties }: Context) =>
  JSON.stringify([settings.parSlack, settings.timeStars, levelProperties]),
)

const KEPT_CONTEXTS = 2
const contextsFor = memoize((_kinds: Kinds) => new Map<string, Context>())

/** Equal content gives the same context, so that what is known of each level outlasts an edit to another. */
function contextOf(project: Project, kinds: Kinds): Context {
  const lists = buildLists((type) => (resourceType(type).affects === 'looks' ? [] : listOf(project, type)))
  const fresh = { settings: project.settings, levelProperties: shippedProperties(project), ...lists, kinds }
  const key = [settingsKey(fresh), ...resourceTypes.map(({ key }) => listOf(lists, key).map(digestOfData))].join()
  const known = contextsFor(kinds)
  return keepLatest(known, KEPT_CONTEXTS, key, known.get(key) ?? fresh)
}

const levelsIn = memoize((context: Context) => memoize((level: Level) => new VersionLevel(level.id, level, context)))
const levelsOfProject = memoize((kinds: Kinds) => memoize((project: Project) => levelsIn(contextOf(project, kinds))))

/** The very same function for two projects whose levels mean the same. */
export const versionLevelsOf = (project: Project, kinds: Kinds): ((level: Level) => VersionLevel) =>
  levelsOfProject(kinds)(project)

export const ships = (level: Level): boolean => !level.draft && !isDamaged(level)

/** For two projects, whose drafts can be compared too. */
export const everyLevel = (): boolean => true

export function versionOfProject(project: Project, kinds: Kinds, includes: (level: Level) => boolean = ships): Version {
  const context = contextOf(project, kinds)
  const levelOf = levelsIn(context)
  return { context, packs: project.packs.map((pack) => packOf(pack, pack.levels.filter(includes).map(levelOf))) }
}

/**
 * What a release keeps. Each line is a word and then JSON. A resource's lists have a line for each item, so that a later
 * release need not repeat a whole rule set or word list.
 */
export function linesOfProject(project: Project, proofOf: ProofOf, kinds: Kinds): string[] {
  const { packs, context } = versionOfProject(project, kinds)
  const { settings, levelProperties } = context
  const used = collectResources(joinLists(packs.map(({ levels }) => levels.map(({ level }) => level))), context, kinds)
  const resourceLines = used.map(({ type, data }) => {
    const fields: [string, unknown][] = Object.entries(data ?? {})
    const head = Object.fromEntries(fields.map(([key, value]) => [key, Array.isArray(value) ? [] : value]))
    const items = fields.flatMap(([key, value]) => (Array.isArray(value) ? value.map((item) => [key, item]) : []))
    return data ? [`${type} ${printJsonLine(head)}`, ...items.map((item) => `item ${printJsonLine(item)}`)] : []
  })
  const packLines = packs.map(({ pack, levels }) => {
    const { id, name, icon, locked, starsToUnlock, keepsNames, theme, skin, translations } = pack
    const kept = inFileOrder(
      { id, name, icon, locked, starsToUnlock, keepsNames, theme, skin, translations },
      packSchema,
    )
    const levelLines = levels.map(({ level, text }) => {
      const par = level.parMoves === 'auto' ? autoPar(proofOf(level), project.settings) : undefined
      return `level ${par ?? 0} ${text}`
    })
    return levels.length > 0 ? [`pack ${printJsonLine(kept)}`, ...levelLines] : []
  })
  return joinLists([[`game ${printJsonLine({ settings, levelProperties })}`], ...resourceLines, ...packLines])
}

const LEVEL_LINE = /^level (\d+) (?=\{"id": ?("(?:[^"\\]|\\.)*"))/
const contextSchema = projectSchema.pick({ settings: true, levelProperties: true }).extend(resourceListSchemas)
const fieldsSchema = z.record(z.string(), z.unknown())
const itemSchema = z.tuple([z.string(), z.unknown()])

/** A level's line is not parsed until something asks for more than its id. */
function readLines(lines: readonly string[], kinds: Kinds): Version {
  const firstPack = lines.findIndex((line) => line.startsWith('pack '))
  const jsonOf = (line: string): unknown => parseJson(line.slice(line.indexOf(' ') + 1))
  const lists: Record<string, unknown[]> = Object.fromEntries(resourceTypes.map(({ key }) => [key, []]))
  let resource: Record<string, unknown> = {}
  for (const line of lines.slice(1, firstPack)) {
    if (line.startsWith('item ')) {
      const [key, item] = itemSchema.parse(jsonOf(line))
      const list = resource[key]
      if (Array.isArray(list)) list.push(item)
    } else {
      resource = fieldsSchema.parse(jsonOf(line))
      lists[line.slice(0, line.indexOf(' '))]?.push(resource)
    }
  }
  const context = { ...contextSchema.parse({ ...fieldsSchema.parse(jsonOf(lines[0] ?? '')), ...lists }), kinds }
  const packs: VersionPack[] = []
  let levels: VersionLevel[] = []
  for (const line of lines.slice(firstPack)) {
    const [start, par, id] = LEVEL_LINE.exec(line) ?? []
    if (start && id) {
      levels.push(new VersionLevel(JSON.parse(id), line.slice(start.length), context, Number(par)))
    } else {
      levels = []
      packs.push(packOf(packSchema.parse({ ...fieldsSchema.parse(jsonOf(line)), levels: [] }), levels))
    }
  }
  return { context, packs }
}

const KEPT_VERSIONS = 2
const knownVersions = memoize((_kinds: Kinds) => new Map<unknown, Version>())

/** Returns undefined if the release is damaged. */
export function versionOfRelease(release: Release, { releases }: Project, kinds: Kinds): Version | undefined {
  const known = knownVersions(kinds)
  const read = (): Version | undefined => {
    const lines = linesOf(release, releases)
    return lines && unlessThrown(() => readLines(lines, kinds))
  }
  const version = known.get(release) ?? (damagedIn(releases).has(release) ? undefined : read())
  if (version) keepLatest(known, KEPT_VERSIONS, release, version)
  else damagedIn(releases).add(release)
  return version
}

const damagedIn = memoize((_releases: readonly unknown[]) => new Set<Release>())
