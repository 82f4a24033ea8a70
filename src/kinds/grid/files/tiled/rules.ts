import { compact, groupBy } from '@/core/group'
import { addImage } from '@/core/images/adding'
import type { Kinds } from '@/core/kind'
import { createProject } from '@/core/project/create'
import type { Project } from '@/core/project/schema'
import { importResources } from '@/core/resources/import'
import type { RuleSet } from '@/core/rule-sets/schema'
import { sokoban } from '@/core/rule-sets/sokoban'
import { InputError } from '@/core/text/input-error'
import { isSameJson } from '@/core/text/json'
import { firstUnused, listNames, plural } from '@/core/text/words'
import { MAX_OBJECTS } from '../../language/limits'
import { gameOf } from '../../rule-set'
import { slotKey } from '../../slots'
import { addObject } from '../../source/objects/add'
import type { LayerPlace } from '../../source/objects/layers'
import { freeName } from '../../source/objects/names'
import { ruleSetIdFor } from '../rule-set-id'
import { quoted } from './layers'
import { asName, type Match, matchExported, matchOwn, ruleSetsOf } from './match'
import { describeTile, type MapFile, type Tile } from './read'
import type { TileArt } from './tile-art'

/** The rules that some maps are read under, and the project once it has them. */
export interface Settled extends Match {
  readonly project: Project
  readonly notes: readonly string[]
}

const NO_PLAYER =
  'No tile is the player yet: give one the class Player in Tiled and import again, or paint a Player here.'

type ArtOf = (tile: Tile) => TileArt

const STAND_IN = ['.000.', '.000.', '11111', '.111.', '.2.2.']

/** What every rule set needs. */
const BARE_SOURCE = `OBJECTS

Background
#2b3040

Player
#f2d3b0 #5aa9e6 #2f5f8f
${STAND_IN.join('\n')}

LEGEND

. = Background

SOUNDS

COLLISIONLAYERS

Background
Player

RULES

WINCONDITIONS
`.split('\n')

const tilesOf = (maps: readonly MapFile[]): Tile[] => [
  ...new Set(maps.flatMap(({ things }) => [...new Set(things.map(({ tile }) => tile))])),
]

/** Gives each object its tile's art, unless it has a skin. */
function withArt(
  project: Project,
  { ruleSet, meanings }: Match,
  tiles: readonly Tile[],
  artOf: ArtOf,
): Pick<Settled, 'project' | 'notes'> {
  let { images, skin } = project
  const distant = new Set<string>()
  for (const tile of tiles) {
    const name = gameOf(ruleSet).objects[meanings.get(tile)?.[0] ?? -1]?.name
    const { data } = artOf(tile)
    if (!name || !data || skin[slotKey(ruleSet.id, name)]) continue
    const added = addImage(images, { name, data })
    images = added.images
    if (tile.picture?.file.path.includes('../')) distant.add(tile.picture.file.path)
    skin = { ...skin, [slotKey(ruleSet.id, name)]: { image: added.image.id } }
  }
  return {
    project: skin === project.skin ? project : { ...project, images, skin },
    notes: compact([
      ...new Set(tiles.map((tile) => artOf(tile).fault)),
      distant.size > 0 && `Art was taken from outside the map's folder: ${listNames([...distant], distant.size)}.`,
    ]),
  }
}

/**
 * For a map of an exported tileset. The project's rules come first, as they may be newer. `current` is the id of the
 * rule set that the map's level has here.
 */
export function settleExported(
  project: Project,
  map: MapFile,
  current: string | undefined,
  kinds: Kinds,
  artOf: ArtOf,
): Settled {
  const { id, ruleSet: carried, skins = [], fault } = map.origin ?? {}
  const tiles = tilesOf([map])
  const known = ruleSetsOf(project)
  const under = (ruleSet: RuleSet): Match => matchExported(ruleSet, tiles, carried)
  const matches = [current, id].flatMap((wanted) => known.filter((each) => each.id === wanted).map(under))
  const wanted = carried ? under(carried).meanings.size : tiles.length
  // A level that is here stays with its rules, even if they have lost an object.
  const match = matches.find(({ meanings }) => meanings.size >= wanted) ?? (current && carried ? matches[0] : undefined)
  if (match) {
    const differs = carried && !isSameJson(carried.source, match.ruleSet.source)
    const note = `The tileset has other rules than the project's "${match.ruleSet.name}". The project's were kept.`
    return { ...match, project, notes: differs ? [note] : [] }
  }
  if (!carried) throw new InputError(fault ?? 'Its tileset has no rules.', { file: map.source.path })
  const { lists, fresh, clashes } = importResources(
    project,
    { ...createProject('', '', []), ruleSets: [carried] },
    kinds,
  )
  const isCarried = ({ id, source }: RuleSet): boolean =>
    (fresh[0]?.id ?? id) === id && isSameJson(source, carried.source)
  const ruleSet = lists.ruleSets.find(isCarried) ?? carried
  const dressed = withArt(
    { ...project, ruleSets: lists.ruleSets },
    matchExported(ruleSet, skins, carried),
    skins,
    artOf,
  )
  return { ...under(ruleSet), ...dressed, notes: [...clashes.map((clash) => `${clash}.`), ...dressed.notes] }
}

/** The tiles that each tile shares a cell with, and the highest of the maps' layers that it is on. */
function surveyOf(maps: readonly MapFile[]): Map<Tile, { readonly mates: Set<Tile>; layer: number }> {
  const survey: ReturnType<typeof surveyOf> = new Map()
  for (const { things } of maps)
    for (const stack of groupBy(things, ({ cell }) => [cell]).values())
      for (const { tile, layer } of stack) {
        const known = survey.get(tile) ?? { mates: new Set(), layer }
        survey.set(tile, known)
        known.layer = Math.max(known.layer, layer)
        for (const other of stack) if (other.tile !== tile) known.mates.add(other.tile)
      }
  return survey
}

/** Adds an object for each of these tiles. They are stacked as in the maps, and two that meet never share a layer. */
function withObjects(base: Match, missing: readonly Tile[], maps: readonly MapFile[], artOf: ArtOf): Match {
  const { objects, background } = gameOf(base.ruleSet)
  if (objects.length + missing.length > MAX_OBJECTS)
    throw new InputError(
      `The maps use ${plural(missing.length, 'different tile')}. A rule set can have at most ${MAX_OBJECTS} objects.`,
      { file: maps[0]?.source.path },
    )
  const survey = surveyOf(maps)
  const layerOf = (tile: Tile): number => survey.get(tile)?.layer ?? 0
  const meanings = new Map(base.meanings)
  const layers: { readonly first: string; readonly from: number; readonly tiles: Tile[] }[] = []
  let { source } = base.ruleSet
  let under = objects[background]?.name ?? 'Background'
  for (const [at, tile] of [...missing].sort((left, right) => layerOf(left) - layerOf(right)).entries()) {
    const name = freeName(source, asName(describeTile(tile)))
    const mates = survey.get(tile)?.mates ?? new Set()
    const shared = layers.find(({ from, tiles }) => from === layerOf(tile) && !tiles.some((other) => mates.has(other)))
    const isCover = [...mates].some(
      (mate) => layerOf(mate) < layerOf(tile) && base.meanings.get(mate)?.some((object) => object !== background),
    )
    const layer: LayerPlace = shared ? { with: shared.first } : isCover ? 'top' : { above: under }
    if (shared) shared.tiles.push(tile)
    else layers.push({ first: name, from: layerOf(tile), tiles: [tile] })
    if (!shared && !isCover) under = name
    const colour = artOf(tile).colour ?? `#${(0x406080 + ((at * 0x5b3d97) % 0xbf9f7f)).toString(16)}`
    source = [...addObject(source, { name, look: { colours: [colour], sprite: [] }, layer })]
    meanings.set(tile, [objects.length + at])
  }
  return { ruleSet: { ...base.ruleSet, source }, meanings }
}

/** For a studio's own maps, which share a tileset. `current` is the id of the rule set that one of them has here. */
export function settleOwn(
  project: Project,
  maps: readonly MapFile[],
  current: string | undefined,
  artOf: ArtOf,
): Settled {
  const all = tilesOf(maps)
  const tiles = all.filter(({ tileset }) => tileset !== undefined)
  const title = tiles.find(({ tileset }) => tileset)?.tileset ?? maps[0]?.stem ?? ''
  const known = ruleSetsOf(project)
  const score = ({ meanings }: Match): number => tiles.filter((tile) => meanings.has(tile)).length
  const isTheirs = ({ ruleSet }: Match): boolean => ruleSet !== sokoban && ruleSet.id === ruleSetIdFor(title)
  const matches = known
    .filter((ruleSet) => gameOf(ruleSet).mistakes.every(({ severity }) => severity !== 'error'))
    .map((ruleSet) => matchOwn(project, ruleSet, all, artOf))
    .sort((left, right) => score(right) - score(left) || Number(isTheirs(right)) - Number(isTheirs(left)))
  const best = matches.find(({ ruleSet }) => ruleSet.id === current) ?? matches[0]
  const unknown = tiles.filter((tile) => !best?.meanings.has(tile))
  if (best && unknown.length === 0) {
    // A tile that has since been given the class Player takes the place of the stand-in's figure.
    const { objects } = gameOf(best.ruleSet)
    const isStandIn = (tile: Tile): boolean => isSameJson(objects[best.meanings.get(tile)?.[0] ?? -1]?.sprite, STAND_IN)
    const heroes = isTheirs(best) ? tiles.filter(isStandIn) : []
    return { ...best, ...withArt(project, best, heroes, artOf) }
  }

  const [floor] = unknown
  const isFloor = floor && unknown.length === 1 && /^(floor|ground)$/i.test(describeTile(floor))
  if (best && isFloor && score(best) > 0) {
    const meanings = new Map([...best.meanings, [floor, [gameOf(best.ruleSet).background]]])
    return { ...best, meanings, project, notes: [] }
  }

  // Only a rule set that was made for these tiles is changed. Another that knows most of them is copied.
  const theirs = matches.find((match) => isTheirs(match) && (score(match) > 0 || match.ruleSet.name === title))
  const model =
    best && (best.ruleSet.id === current || (score(best) > 1 && score(best) >= unknown.length)) ? best : undefined
  const id = firstUnused(
    new Set(known.map((each) => each.id)),
    ruleSetIdFor(title),
    (number) => `${ruleSetIdFor(title)}-${number}`,
  )
  const name = firstUnused(new Set(known.map((each) => each.name)), title, (number) => `${title} (${number})`)
  const ruleSet = { id, name, source: model?.ruleSet.source ?? BARE_SOURCE }
  const base = theirs ?? { ruleSet, meanings: (model ?? matchOwn(project, ruleSet, all, artOf)).meanings }
  const missing = tiles.filter((tile) => !base.meanings.has(tile))
  const match = withObjects(base, missing, maps, artOf)
  const ruleSets = theirs
    ? project.ruleSets.map((each) => (each === theirs.ruleSet ? match.ruleSet : each))
    : [...project.ruleSets, match.ruleSet]
  const dressed = withArt({ ...project, ruleSets }, match, theirs ? missing : tiles, artOf)
  const added = quoted(
    gameOf(match.ruleSet)
      .objects.slice(gameOf(base.ruleSet).objects.length)
      .map((object) => object.name),
  )
  const hasPlayer = [...match.meanings.values()]
    .flat()
    .some((object) => gameOf(match.ruleSet).player.objects.includes(object))
  const next = 'In the Rules workspace, tick what each object does'
  const note = theirs
    ? `The rule set "${theirs.ruleSet.name}" has new objects for tiles that it lacked: ${added}. ${next}.`
    : model
      ? `The new rule set "${name}" is a copy of "${model.ruleSet.name}", with objects for the tiles that it lacked: ${added}. They do nothing yet. ${next}.`
      : `No rule set knows these tiles, so they are the objects of the new rule set "${name}". It has no rules yet. ${next}, and choose how a level is won.${hasPlayer ? '' : ` ${NO_PLAYER}`}`
  return { ...match, ...dressed, notes: [note, ...dressed.notes] }
}
