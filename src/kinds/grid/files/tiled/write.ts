import { toBase64 } from '@exodus/bytes/base64.js'
import { isHexColour } from '@/core/art/ink'
import type { Look } from '@/core/art/schema'
import { cascade, inheritedSkin } from '@/core/art/skin'
import { compact } from '@/core/group'
import { pngOf } from '@/core/images/pixels'
import { soundImage } from '@/core/images/read'
import type { PackWriter, WrittenFile, WrittenPacks } from '@/core/pack-format'
import type { PropertyValue } from '@/core/project/properties'
import type { Level, Project } from '@/core/project/schema'
import type { RuleSet } from '@/core/rule-sets/schema'
import { type Fields, isSameJson } from '@/core/text/json'
import { listNames } from '@/core/text/words'
import type { Board } from '../../board'
import { gameOf } from '../../rule-set'
import { readScene } from '../../scene'
import { slotKey } from '../../slots'
import { channelsOf } from '../../sprite-pixels'
import { sortPlayable } from '../playable'
import { digestOfField, digestOfScene, fieldsOf } from './fields'
import { quoted } from './layers'
import { MARKS } from './marks'
import { artOf, type Dressed, drawSheet } from './sheet'

/** Its `type` of a tile is read by every Tiled, including 1.9, which wrote `class`. */
const VERSION = '1.10'

function typeOf(value: PropertyValue): string {
  if (typeof value === 'number') return (value | 0) === value ? 'int' : 'float'
  return typeof value === 'boolean' ? 'bool' : 'string'
}

function asProperties(values: Iterable<readonly [string, PropertyValue]>): Fields[] {
  // In Tiled, an int takes no decimals, and any number but a count of moves may need them later.
  const mayHaveDecimals = (name: string): boolean => !['parMoves', 'maxMoves', 'seed'].includes(name)
  return [...values].map(([name, value]) => {
    const type = typeOf(value)
    return { name, type: type === 'int' && mayHaveDecimals(name) ? 'float' : type, value }
  })
}

/** Each row of a layer gets a line, so that a diff shows the board. */
function print(file: Fields, width = 1): string {
  const json = JSON.stringify(file, null, 2)
  return `${json.replace(/^( +)"data": \[([^\]]*)\]/gm, (_, indent: string, list: string) => {
    const rows = `${list.replace(/\s/g, '')},`.match(new RegExp(`(\\d+,){${width}}`, 'g')) ?? []
    return `${indent}"data": [\n${rows
      .map((row) => `${indent}  ${row}`)
      .join('\n')
      .slice(0, -1)}\n${indent}]`
  })}\n`
}

/** An object has the look that all of these levels give it, or else the project's. */
function dress(project: Project, ruleSet: RuleSet, levels: readonly Level[]): { objects: Dressed[]; notes: string[] } {
  const skins = [...new Set(levels.map((level) => cascade(inheritedSkin(project, level), level.skin)))]
  const [varied, undrawn]: [string[], string[]] = [[], []]
  const objects = gameOf(ruleSet).objects.map((object): Dressed => {
    const key = slotKey(ruleSet.id, object.name)
    const isShared = skins.every((skin) => isSameJson(skin[key], skins[0]?.[key]))
    if (!isShared) varied.push(object.name)
    const { image: id, colour }: Look = (isShared ? skins[0] : project.skin)?.[key] ?? {}
    const image = id ? soundImage(project.images, id) : undefined
    const art = image && artOf(image)
    if (id && !art) undrawn.push(object.name)
    return { object, art, colour: isHexColour(colour) ? colour : undefined }
  })
  const notes = compact([
    varied.length > 0 && `Levels share one tileset, so these have the project's skin in all maps: ${quoted(varied)}.`,
    undrawn.length > 0 &&
      `These have their own sprite in the tileset, as their image is an SVG, a WebP or unreadable: ${quoted(undrawn)}. A PNG, JPEG or GIF would show.`,
  ])
  return { objects, notes: notes.map((note) => `${ruleSet.name}: ${note}`) }
}

function writeTileset(
  ruleSet: RuleSet,
  objects: readonly Dressed[],
  stem: string,
): { files: WrittenFile[]; side: number } {
  const { pixels, side, columns } = drawSheet(objects)
  const image = `images/${stem}.png`
  const tileset = {
    type: 'tileset',
    version: VERSION,
    name: ruleSet.name,
    image,
    imagewidth: pixels.width,
    imageheight: pixels.height,
    tilewidth: side,
    tileheight: side,
    margin: 0,
    spacing: 0,
    columns,
    tilecount: columns * (pixels.height / side),
    tiles: objects.map(({ object, art, colour }, id) => ({
      id,
      type: object.name,
      ...((art || colour) && { properties: asProperties([[MARKS.skin, true]]) }),
    })),
    properties: asProperties([
      [MARKS.ruleSet, ruleSet.id],
      [MARKS.rules, ruleSet.source.join('\n')],
    ]),
  }
  const files = [
    { path: `${stem}.tsj`, text: print(tileset) },
    { path: image, text: toBase64(pngOf(pixels).bytes) },
  ]
  return { files, side }
}

interface MapJob {
  readonly level: Level
  readonly board: Board
  readonly stem: string
}

function writeMap(
  project: Project,
  ruleSet: RuleSet,
  { level, board, stem }: MapJob,
  tileset: string,
  side: number,
): string {
  const game = gameOf(ruleSet)
  const { scene } = readScene(game, board)
  const { width, height, stacks } = scene
  const layers = game.layers
    .map((members, layer) => ({
      name: listNames(members.flatMap((object) => game.objects[object]?.name ?? [])),
      data: stacks.map((stack) => (stack.find((object) => game.objects[object]?.layer === layer) ?? -1) + 1),
    }))
    .filter(({ data }) => data.some(Boolean))
    .map((layer, at) => ({
      id: at + 1,
      type: 'tilelayer',
      visible: true,
      opacity: 1,
      x: 0,
      y: 0,
      width,
      height,
      ...layer,
    }))
  const fields = fieldsOf(project, level)
  const digests = [digestOfScene(game, scene), ...[...fields].map(([key, value]) => digestOfField(key, value))]
  const backdrop = channelsOf(game.prelude.backgroundColour).slice(0, 3)
  const map = {
    type: 'map',
    version: VERSION,
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    tilewidth: side,
    tileheight: side,
    backgroundcolor: `#${backdrop.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`,
    nextlayerid: layers.length + 1,
    nextobjectid: 1,
    tilesets: [{ firstgid: 1, source: tileset }],
    layers,
    properties: asProperties([
      ['id', level.id],
      ...fields,
      [MARKS.file, stem],
      [MARKS.ruleSet, ruleSet.id],
      [MARKS.tiles, game.objects.map(({ name }) => name).join(' ')],
      [MARKS.exported, digests.join(' ')],
    ]),
  }
  return print(map, width)
}

export const tiledWriter: PackWriter = {
  kind: 'grid',
  label: 'Tiled',
  about:
    'A map for each level, and a tileset for each rule set. Edit a map in Tiled and import it, and its level is updated.',
  write(levels, project, namer): WrittenPacks {
    const { byRuleSet, leftOut } = sortPlayable(levels, project.ruleSets)
    const [mapStem, tilesetStem] = [namer(), namer()]
    const [files, notes, renamed]: [WrittenFile[], string[], string[]] = [[], [], []]
    for (const [ruleSet, own] of byRuleSet) {
      const dressed = dress(
        project,
        ruleSet,
        own.map(({ level }) => level),
      )
      const name = tilesetStem(ruleSet.id)
      const tileset = writeTileset(ruleSet, dressed.objects, name)
      for (const { level, board } of own) {
        const stem = mapStem(level.id)
        if (stem !== level.id) renamed.push(`"${level.name}" is in ${stem}.tmj`)
        const text = writeMap(project, ruleSet, { level, board, stem }, `${name}.tsj`, tileset.side)
        files.push({ path: `${stem}.tmj`, text })
      }
      files.push(...tileset.files)
      notes.push(...dressed.notes)
    }
    if (renamed.length > 0) notes.push(`Not every id can be a file's name, so ${listNames(renamed, 40)}.`)
    return { files, leftOut, notes }
  },
}
