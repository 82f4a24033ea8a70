import { z } from 'zod'
import { InputError, unlessThrown } from '@/core/text/input-error'
import { isRecord, parseJson } from '@/core/text/json'
import { fromXml } from './xml'

const MAX_LENGTH = 16_000_000

const number = z.coerce.number()
const count = number.int().min(0)
const side = number.int().min(1)
const text = z.string().default('')
const flag = (usual: boolean): z.ZodType<boolean> =>
  z
    .unknown()
    .default(usual)
    .transform((value) => ![false, 0, '0', 'false'].some((no) => no === value))

/** Before Tiled 1.2, JSON had these lists as objects. */
const listOr = (fromEntry: (key: string, value: unknown) => unknown) => (list: unknown) =>
  isRecord(list) ? Object.entries(list).map(([key, value]) => fromEntry(key, value)) : (list ?? [])

function valueAs(type: string, value: unknown): unknown {
  if (typeof value !== 'string') return value
  if (type === 'int' || type === 'float' || type === 'object') return Number(value)
  if (type === 'bool') return value === 'true'
  return type === 'class' || type === 'list' ? undefined : value
}

const properties = z
  .preprocess(
    listOr((name, value) => ({ name, value })),
    z.array(z.object({ name: z.string(), type: text, value: z.unknown().optional() })),
  )
  .transform((list) => new Map(list.map(({ name, type, value }) => [name, valueAs(type, value)])))

/** Tiled 1.9 saves as `class` what every other version saves as `type`. */
const classed = { type: text, class: text, properties }
const pictured = { image: text, imagewidth: count.optional(), imageheight: count.optional() }

const tileSchema = z.object({
  id: count,
  ...classed,
  ...pictured,
  x: count.default(0),
  y: count.default(0),
  width: count.optional(),
  height: count.optional(),
})

const tilesetSchema = z.object({
  name: text,
  properties,
  ...pictured,
  tilewidth: count.default(0),
  tileheight: count.default(0),
  tilecount: count.optional(),
  margin: count.default(0),
  spacing: count.default(0),
  transparentcolor: text,
  objectalignment: text,
  tiles: z.preprocess(
    listOr((id, tile) => ({ ...(isRecord(tile) && tile), id })),
    z.array(tileSchema),
  ),
})

const objectSchema = z.object({
  name: text,
  ...classed,
  template: text,
  gid: count.default(0),
  x: number.default(0),
  y: number.default(0),
  width: number.default(0),
  height: number.default(0),
  rotation: number.default(0),
})

// The numbers are checked as they are read, which is much quicker.
const data = z.union([z.string(), z.custom<unknown[]>(Array.isArray)])

const layerSchema = z.object({
  type: z.string(),
  name: text,
  visible: flag(true),
  offsetx: number.default(0),
  offsety: number.default(0),
  width: count.optional(),
  height: count.optional(),
  compression: text,
  data: data.optional(),
  chunks: z.array(z.object({ x: number.int(), y: number.int(), width: count, height: count, data })).optional(),
  objects: z.array(objectSchema).default([]),
  get layers(): z.ZodOptional<z.ZodArray<typeof layerSchema>> {
    return z.array(layerSchema).optional()
  },
})

const mapSchema = z.object({
  orientation: z.string().default('orthogonal'),
  infinite: flag(false),
  width: count,
  height: count,
  tilewidth: side,
  tileheight: side,
  properties,
  tilesets: z.array(tilesetSchema.extend({ firstgid: side, source: text })).default([]),
  layers: z.array(layerSchema),
})

export type TiledMap = z.output<typeof mapSchema>
export type Tileset = z.output<typeof tilesetSchema>
export type Layer = z.output<typeof layerSchema>
export type MapObject = z.output<typeof objectSchema>
export type Properties = ReadonlyMap<string, unknown>

function parse<Schema extends z.ZodType>(schema: Schema, source: string): z.output<Schema> {
  if (source.length > MAX_LENGTH) throw new InputError(`A file from Tiled can be at most ${MAX_LENGTH / 1e6} MB.`)
  const content = /^\s*</.test(source) ? fromXml(source) : (unlessThrown(() => JSON.parse(source)) ?? parseJson(source))
  const result = unlessThrown(() => schema.safeParse(content))
  if (result?.success) return result.data
  const key = result?.error.issues[0]?.path.filter((part) => typeof part === 'string').at(-1) ?? 'layers'
  throw new InputError(`Its "${key}" is missing or damaged. Save the file again in Tiled.`)
}

export const parseMap = (source: string): TiledMap => parse(mapSchema, source)
export const parseTileset = (source: string): Tileset => parse(tilesetSchema, source)
