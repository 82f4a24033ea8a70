import { compact, groupBy } from '@/core/group'
import { hashText } from '@/core/hash'
import type { Kinds } from '@/core/kind'
import type { MapFormat, MapImport, MapSource } from '@/core/pack-format'
import { createLevel, createPack } from '@/core/project/create'
import { changeLevels } from '@/core/project/edits'
import { allLevels, unusedIds } from '@/core/project/lookup'
import type { Level, Project } from '@/core/project/schema'
import { fileNameKey } from '@/core/text/file-names'
import { InputError, inFile } from '@/core/text/input-error'
import { isSameJson } from '@/core/text/json'
import { fileName, listNames, plural } from '@/core/text/words'
import { boardSchema } from '../../board'
import { sizeGuard } from '../sizes'
import { gatherCompanions } from './companions'
import { importEntry, lastImports, withImports } from './last-import'
import { quoted } from './layers'
import { applyMap, type Relation } from './level'
import { MARKS } from './marks'
import { type MapFile, mapReader, textAt } from './read'
import { tiledFormOf } from './recognise'
import { type Settled, settleExported, settleOwn } from './rules'
import { tileCutter } from './tile-art'

const KIND = 'grid'

/** The id of the map's level. It is the same at each import, so that none is doubled. */
function identityOf({ source, stem, properties }: MapFile): { id: string; relation: Relation } {
  const [id, file] = [textAt(properties, 'id'), textAt(properties, MARKS.file)]
  if (id && file)
    return fileNameKey(file) === fileNameKey(stem)
      ? { id, relation: 'exported' }
      : { id: hashText(`${id} ${fileNameKey(stem)}`), relation: 'copy' }
  // Maps in different folders may have one name. Where the folder is not known, only the content tells them apart.
  return { id: hashText(`${source.companions?.folder ?? source.text} ${stem}`), relation: 'imported' }
}

/** Maps that share a tileset, also by way of a third. */
function byTileset(maps: readonly MapFile[]): MapFile[][] {
  let groups: { names: Set<string | undefined>; maps: MapFile[] }[] = []
  for (const map of maps) {
    const names = new Set(map.things.map(({ tile }) => tile.tileset))
    names.delete(undefined)
    const joined = groups.filter((group) => [...names].some((name) => group.names.has(name)))
    for (const group of joined) for (const name of group.names) names.add(name)
    groups = [
      ...groups.filter((group) => !joined.includes(group)),
      { names, maps: [...joined.flatMap((group) => group.maps), map] },
    ]
  }
  return groups.map((group) => group.maps)
}

function readAll(sources: readonly MapSource[]): MapFile[] {
  const [read, admit] = [mapReader(), sizeGuard()]
  const maps = sources.filter(({ text }) => tiledFormOf(text) === 'map')
  if (maps.length === 0)
    throw new InputError('This is a Tiled tileset. Open or import a map that uses it.', { file: sources[0]?.path })
  // A shell lists "level10" before "level2".
  const { compare } = new Intl.Collator('en', { numeric: true })
  return maps
    .sort((left, right) => compare(left.path, right.path))
    .map((source) =>
      inFile(source.path, () => {
        const map = read(source)
        admit(map, 0)
        return map
      }),
    )
}

function importMaps(into: Project, sources: readonly MapSource[], kinds: Kinds): MapImport {
  const kind = kinds.get(KIND)
  if (!kind) throw new Error(`There is no kind "${KIND}".`)
  const maps = readAll(sources)
  const [artOf, unused, declared] = [tileCutter(), unusedIds(into), [...into.levelProperties]]
  const own = allLevels(into).filter((level) => level.kind === KIND)
  const [byId, byName] = [groupBy(own, (level) => [level.id]), groupBy(own, ({ name }) => [name])]
  // Where a level of another kind has the id, the map's level gets the one that is derived from it.
  const levelOf = (map: MapFile): Level | undefined => {
    const { id } = identityOf(map)
    return (byId.get(id) ?? byId.get(hashText(`${id}+`)))?.[0]
  }
  const rulesOf = (map: MapFile): string | undefined => boardSchema.safeParse(levelOf(map)?.board).data?.ruleSet
  const [updated, added, seen] = [new Map<string, Level>(), [] as [Level, Settled][], new Map<string, MapFile>()]
  const notes: [note: string, file?: string][] = []
  const [lastImportOf, entries] = [lastImports(into), [] as string[]]
  let [project, unchanged] = [into, 0]

  const take = (map: MapFile, settled: Settled): void => {
    const [{ id, relation }, old, file] = [identityOf(map), levelOf(map), fileName(map.source.path)]
    const first = seen.get(id)
    if (first) {
      notes.push([`Left out, as ${first.source.path} is a map of the same level.`, map.source.path])
      return
    }
    seen.set(id, map)
    const blank = (): Level => createLevel(unused(id), kind, { name: map.stem, board: {} })
    const applied = applyMap(
      project,
      old ?? blank(),
      map,
      settled,
      old ? { relation, last: lastImportOf(old.id, map) } : { relation: 'new' },
      declared,
    )
    let { level } = applied
    const isTwin = ({ board }: Level): boolean => isSameJson(board, level.board)
    if (old && level !== old) updated.set(old.id, level)
    else if (old || (relation === 'imported' && byName.get(level.name)?.some(isTwin))) unchanged++
    else {
      // A copy has its original's name until it is given another.
      if (relation === 'copy' && byName.has(level.name)) level = { ...level, name: map.stem }
      added.push([level, settled])
    }
    if (level !== old) entries.push(importEntry(level.id, map, applied.digests))
    for (const note of [...map.notes, ...applied.notes]) notes.push([note, file])
  }
  const adopt = (settled: Settled): Settled => {
    project = settled.project
    for (const note of settled.notes) notes.push([note])
    return settled
  }
  for (const map of maps) if (map.origin) take(map, adopt(settleExported(project, map, rulesOf(map), kinds, artOf)))
  for (const group of byTileset(maps.filter(({ origin }) => !origin))) {
    const settled = adopt(settleOwn(project, group, group.map(rulesOf).find(Boolean), artOf))
    for (const map of group) take(map, settled)
  }

  if (updated.size > 0) project = changeLevels([...updated.keys()], (level) => updated.get(level.id) ?? level)(project)
  const packs = [...groupBy(added, ([, { ruleSet }]) => [ruleSet.id]).values()].map((group) => {
    const levels = group.map(([level]) => level)
    const name = group[0]?.[1].ruleSet.name.replace(/ \(built in\)$/, '') ?? ''
    return createPack(unused(hashText(levels.map(({ id }) => id).join())), name, levels)
  })
  if (packs.length > 0) project = { ...project, packs: [...project.packs, ...packs] }
  if (declared.length > into.levelProperties.length) project = { ...project, levelProperties: declared }
  if (updated.size + added.length > 0) project = withImports(project, entries)
  const changed = [...updated.values()]
  return {
    project,
    updated: changed,
    summary: compact([
      changed.length > 0 && `Updated ${quoted(changed.map(({ name }) => name))} from Tiled.`,
      unchanged > 0 && `${plural(unchanged, 'map')} changed nothing.`,
    ]),
    notes: [...groupBy(notes, ([note]) => [note])].map(([note, group]) =>
      compact([listNames(compact(group.map(([, file]) => file))), note]).join(': '),
    ),
  }
}

export const tiledMaps: MapFormat = {
  describes: 'Tiled maps',
  recognises: (text) => tiledFormOf(text) !== undefined,
  gatherCompanions,
  importMaps,
}
