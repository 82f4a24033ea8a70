import type { Size } from '@/core/grid'
import { compact } from '@/core/group'
import type { Companion, MapSource } from '@/core/pack-format'
import type { RuleSet } from '@/core/rule-sets/schema'
import { normalizeLines } from '@/core/text/decode'
import { InputError } from '@/core/text/input-error'
import { fileName, fileStem } from '@/core/text/words'
import { type Attached, attachedTo, companionAt, ownerOf, pathFrom } from './companions'
import { contentsOf, type Placed } from './layers'
import { MARKS } from './marks'
import { type Properties, parseMap, type Tileset } from './schema'

/** Where a tile's picture is. */
export interface Picture {
  readonly file: Companion
  readonly tileset: Tileset
  readonly id: number
}

/** A kind of thing on a map. The maps of one import share the same object for it. */
export interface Tile {
  /** What it says that it is, the surest first. */
  readonly names: readonly string[]
  /** For a tile that says nothing: its tileset's name and its number. */
  readonly label: string
  /** Its tileset's name. An object that is no tile has none. */
  readonly tileset?: string
  readonly picture?: Picture
}

export interface MapFile extends Size {
  readonly source: MapSource
  readonly stem: string
  readonly properties: Properties
  /** From the bottom layer up. */
  readonly things: readonly { readonly cell: number; readonly layer: number; readonly tile: Tile }[]
  /** For a map that is drawn with an exported tileset. If only the map is there, there is no `ruleSet`. */
  readonly origin?: { readonly id: string; readonly ruleSet?: RuleSet; readonly skins: Tile[]; readonly fault?: string }
  readonly notes: readonly string[]
}

export function textAt(properties: Properties | undefined, key: string): string | undefined {
  const value = properties?.get(key)
  return typeof value === 'string' && value !== '' ? value : undefined
}

export const describeTile = ({ names, label }: Tile): string => names[0] ?? label

const faultOf = ({ path, fault }: Attached): string => `Its tileset ${path} cannot be used. ${fault}`

/**
 * An export numbers the tiles anew once an object is removed or moved, and a map that it did not replace still has the
 * old numbers. A name that was changed in its place is no such case.
 */
function isOutdated(listed: readonly string[], { tiles }: Tileset): boolean {
  const now = tiles.map((tile) => tile.class || tile.type)
  return now.length < listed.length || listed.some((name, id) => now[id] !== name && now.includes(name))
}

function originOf(
  attached: readonly Attached[],
  properties: Properties,
  tileAt: (gid: number) => Tile,
  ruleSets: Map<string, RuleSet>,
): MapFile['origin'] {
  for (const { tileset, firstgid } of attached) {
    const [id, rules] = [MARKS.ruleSet, MARKS.rules].map((key) => textAt(tileset?.properties, key))
    if (!tileset || !id || !rules) continue
    const skins = tileset.tiles
      .filter((tile) => tile.properties.has(MARKS.skin))
      .map((tile) => tileAt(firstgid + tile.id))
    // One object for all the maps, so that it is compiled once.
    const key = JSON.stringify([id, tileset.name, rules])
    const ruleSet = ruleSets.get(key) ?? { id, name: tileset.name || id, source: normalizeLines(rules).split('\n') }
    ruleSets.set(key, ruleSet)
    return { id, ruleSet, skins }
  }
  const [id, first] = [textAt(properties, MARKS.ruleSet), attached.at(-1)]
  return id && first?.fault ? { id, skins: [], fault: faultOf(first) } : undefined
}

/** Gives a reader whose maps share their tiles. */
export function mapReader(): (source: MapSource) => MapFile {
  const shared = new Map<string, Tile>()
  const ruleSets = new Map<string, RuleSet>()
  const imageNumbers = new Map<string | undefined, number>()
  const share = (tile: Tile): Tile => {
    const image = tile.picture?.file.base64
    if (!imageNumbers.has(image)) imageNumbers.set(image, imageNumbers.size)
    const key = JSON.stringify([tile.names, tile.label, imageNumbers.get(image)])
    if (!shared.has(key)) shared.set(key, tile)
    return shared.get(key) ?? tile
  }

  return (source) => {
    const map = parseMap(source.text)
    const files = source.companions?.files ?? []
    const attached = attachedTo(map, files)
    const { width, height, placed, notes } = contentsOf(
      map,
      (gid) => ownerOf(attached, gid)?.tileset?.objectalignment ?? '',
    )
    const listed = textAt(map.properties, MARKS.tiles)?.split(' ')
    const first = attached.at(-1)
    const isStale = listed && first?.tileset?.properties.has(MARKS.rules) && isOutdated(listed, first.tileset)

    const tileAt = (gid: number, called: readonly string[] = []): Tile => {
      const owner = ownerOf(attached, gid)
      if (owner?.fault) throw new InputError(faultOf(owner))
      const [tileset, id] = [owner?.tileset, gid - (owner?.firstgid ?? 0)]
      const own = tileset?.tiles.find((tile) => tile.id === id)
      if (!owner || !tileset || !(own || (tileset.image && id < (tileset.tilecount ?? Infinity))))
        throw new InputError(`It has a tile with the number ${gid}, which none of its tilesets has.`)
      const image = own?.image || tileset.image
      const names = [own?.class, own?.type, textAt(own?.properties, 'name'), own && fileStem(own.image)]
      return share({
        names: compact([...called.slice(0, 2), ...names, ...called.slice(2)]),
        label: `${tileset.name || 'Tile'} ${id}`,
        tileset: tileset.name,
        picture: image ? { file: companionAt(files, pathFrom(owner.path, image)), tileset, id } : undefined,
      })
    }
    const tileFor = ({ gid, object }: Placed): Tile => {
      const called = object ? [object.class, object.type, object.name] : []
      if (!gid) return share({ names: compact(called), label: '' })
      const name =
        (isStale || first?.fault) && ownerOf(attached, gid) === first && listed?.[gid - (first?.firstgid ?? 0)]
      return name ? share({ names: [name], label: name, tileset: '' }) : tileAt(gid, called)
    }
    const known = new Map<number, Tile>()
    const things = placed.map((each) => {
      const tile = (!each.object && known.get(each.gid)) || tileFor(each)
      if (!each.object) known.set(each.gid, tile)
      return { cell: each.y * width + each.x, layer: each.layer, tile }
    })
    const stale = `${fileName(first?.path ?? '') || 'Its tileset'} has changed since this map was exported, so Tiled may show other tiles. They were read as they were then.`
    return {
      source,
      stem: fileStem(source.path),
      width,
      height,
      properties: map.properties,
      things,
      origin: originOf(attached, map.properties, tileAt, ruleSets),
      notes: isStale ? [...notes, stale] : notes,
    }
  }
}
