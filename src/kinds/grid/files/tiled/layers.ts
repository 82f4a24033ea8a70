import { fromBase64 } from '@exodus/bytes/base64.js'
import type { Cell, Size } from '@/core/grid'
import { compact } from '@/core/group'
import { inflateUpTo } from '@/core/inflate'
import { InputError, unlessThrown } from '@/core/text/input-error'
import { formatNumber, listNames, plural } from '@/core/text/words'
import { MAX_SIDE } from '../../language/limits'
import type { Layer, MapObject, TiledMap } from './schema'

/** The four bits above it say how the tile is flipped. */
const TILE_BITS = 0x0fffffff
const MAX_CELLS = 2 ** 21

/** A tile in a cell, or an object that is only a name. */
export interface Placed extends Cell {
  /** 0 for an object that is no tile. */
  readonly gid: number
  /** From the bottom up, with groups opened. */
  readonly layer: number
  readonly object?: MapObject
}

export interface Contents extends Size {
  /** From the bottom layer up. */
  readonly placed: readonly Placed[]
  readonly notes: readonly string[]
}

export const quoted = (names: Iterable<string>): string =>
  listNames(
    [...new Set(names)].map((name) => `"${name}"`),
    12,
  )

function refuseLarge({ width, height }: Size): void {
  if (Math.max(width, height) > MAX_SIDE)
    throw new InputError(
      `This map is ${formatNumber(width)} × ${formatNumber(height)} tiles. A board can be at most ${MAX_SIDE} cells wide and high.`,
    )
}

/** A group hands its offset and its hiding down. */
function withoutGroups(layers: readonly Layer[], group?: Layer): Layer[] {
  return layers.flatMap((own) => {
    const layer = {
      ...own,
      visible: own.visible && (group?.visible ?? true),
      offsetx: own.offsetx + (group?.offsetx ?? 0),
      offsety: own.offsety + (group?.offsety ?? 0),
    }
    return layer.type === 'group' ? withoutGroups(layer.layers ?? [], layer) : layer
  })
}

function unpacked({ name, compression }: Layer, base64: string, cells: number): number[] | undefined {
  if (!['', 'zlib', 'gzip'].includes(compression))
    throw new InputError(
      `The layer "${name}" is compressed with ${compression === 'zstd' ? 'Zstandard' : compression}, which cannot be read. In Tiled's Map Properties, choose another Tile Layer Format, and save.`,
    )
  const packed = unlessThrown(() => fromBase64(base64.replace(/\s/g, '')))
  const bytes = packed && compression ? inflateUpTo(packed, cells * 4) : packed
  if (bytes?.length !== cells * 4) return undefined
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  return Array.from({ length: cells }, (_, at) => view.getUint32(at * 4, true))
}

function gidsOf(layer: Layer, { data, width, height }: Size & { data: string | unknown[] }): number[] {
  const gids = typeof data === 'string' ? unpacked(layer, data, width * height) : data
  const isGid = (gid: unknown): gid is number => typeof gid === 'number' && gid >>> 0 === gid
  if (gids?.length === width * height && gids.every(isGid)) return gids
  throw new InputError(`The layer "${layer.name}" is damaged, as it does not hold ${width} × ${height} tiles.`)
}

/** The middle of an object, in pixels. Its place is that of the point which `alignment` names, and it turns about that. */
function middleOf({ x, y, width, height, rotation }: MapObject, alignment: string): Cell {
  const shift = (first: string, last: string): number =>
    Number(alignment.includes(first)) / 2 - Number(alignment.includes(last)) / 2
  const [across, down] = [width * shift('left', 'right'), height * shift('top', 'bottom')]
  const [sine, cosine] = [Math.sin((rotation * Math.PI) / 180), Math.cos((rotation * Math.PI) / 180)]
  return { x: x + across * cosine - down * sine, y: y + across * sine + down * cosine }
}

function boundsOf(placed: readonly Placed[]): Cell & Size {
  if (placed.length === 0) throw new InputError('This infinite map has no tiles, so it has no size.')
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const { x, y } of placed)
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)]
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 }
}

/** What is in which cell. `alignmentOf` gives the object alignment of a tile's tileset. */
export function contentsOf(map: TiledMap, alignmentOf: (gid: number) => string): Contents {
  if (map.orientation !== 'orthogonal')
    throw new InputError(`This map is ${map.orientation}. Only an orthogonal map can be a board.`)
  if (!map.infinite) refuseLarge(map)
  const layers = withoutGroups(map.layers)
  const all: Placed[] = []
  const shapes: string[] = []
  let [cells, flipped, stretched] = [0, 0, 0]
  const place = (cell: Cell, flagged: number, layer: number, object?: MapObject): void => {
    if (flagged >>> 29 !== 0) flipped++
    all.push({ x: cell.x, y: cell.y, gid: flagged & TILE_BITS, layer, object })
  }
  for (const [index, layer] of layers.entries()) {
    const { data, width = map.width, height = map.height } = layer
    const [left, top] = [Math.round(layer.offsetx / map.tilewidth), Math.round(layer.offsety / map.tileheight)]
    for (const chunk of layer.chunks ?? (data && !map.infinite ? [{ x: 0, y: 0, width, height, data }] : [])) {
      cells += chunk.width * chunk.height
      if (cells > MAX_CELLS) throw new InputError(`A map's layers can have at most ${formatNumber(MAX_CELLS)} cells.`)
      for (const [at, gid] of gidsOf(layer, chunk).entries())
        if (gid & TILE_BITS)
          place({ x: left + chunk.x + (at % chunk.width), y: top + chunk.y + Math.floor(at / chunk.width) }, gid, index)
    }
    for (const object of layer.objects) {
      const name = object.class || object.type || object.name
      const isLarge = object.width > 1.5 * map.tilewidth || object.height > 1.5 * map.tileheight
      if (!object.gid && (isLarge || !name || object.template)) {
        shapes.push(name || object.template || layer.name)
        continue
      }
      if (isLarge) stretched++
      const alignment = object.gid
        ? alignmentOf(object.gid & TILE_BITS).replace(/^(unspecified)?$/, 'bottomleft')
        : 'topleft'
      const { x, y } = middleOf(object, alignment)
      const cell = {
        x: Math.floor((x + layer.offsetx) / map.tilewidth),
        y: Math.floor((y + layer.offsety) / map.tileheight),
      }
      place(cell, object.gid, index, object)
    }
  }
  const {
    x: left,
    y: top,
    width,
    height,
  } = map.infinite ? boundsOf(all.filter(({ gid }) => gid)) : { x: 0, y: 0, ...map }
  refuseLarge({ width, height })
  if (width * height === 0) throw new InputError('This map has no cells.')
  const placed = (map.infinite ? all.map((each) => ({ ...each, x: each.x - left, y: each.y - top })) : all).filter(
    ({ x, y }) => x >= 0 && y >= 0 && x < width && y < height,
  )
  const isRead = ({ type }: Layer): boolean => type === 'tilelayer' || type === 'objectgroup'
  const named = (test: (layer: Layer) => boolean): string => quoted(layers.filter(test).map(({ name }) => name))
  const [pictures, hidden] = [named((layer) => !isRead(layer)), named((layer) => isRead(layer) && !layer.visible)]
  const hasProperties = placed.some(({ object }) => object && object.properties.size > 0)
  const notes = compact([
    pictures && `Left out, as a board has no image layers: ${pictures}.`,
    hidden && `Hidden layers were read like the others: ${hidden}.`,
    shapes.length > 0 &&
      `Left out, as they are shapes or templates and not tiles: ${plural(shapes.length, 'object')} (${quoted(shapes)}).`,
    hasProperties && "Left out, as a cell has none: its objects' own properties.",
    placed.length < all.length && `Left out, as outside the map: ${plural(all.length - placed.length, 'tile')}.`,
    flipped > 0 && `Read upright, as objects have no direction: ${plural(flipped, 'flipped or turned tile')}.`,
    stretched > 0 && `Put in the one cell at its middle: ${plural(stretched, 'object')} larger than a cell.`,
  ])
  return { width, height, placed, notes }
}
