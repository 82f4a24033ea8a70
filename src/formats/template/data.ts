import type { Fields } from '@/core/text/json'
import { fileStems } from '../export/file-stems'
import { type Game, type GameLevel, gameSchema } from '../export/game-schema'

type Placed = { readonly number: number; readonly fileStem: string }
export type TemplatePack = Game['packs'][number] & Placed
export type TemplateLevel = GameLevel & Placed & { readonly numberInPack: number; readonly pack: TemplatePack }

/** All that a template can reach: the JSON export, and nothing that it leaves out. */
export interface TemplateData {
  readonly project: Game
  readonly packs: readonly TemplatePack[]
  readonly levels: readonly TemplateLevel[]
}

/** A game finds a level's file by its id, so the id stays as it is wherever it can. */
const USABLE_ID = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_-]{0,39}$/u

const nouns = new WeakMap<object, string>()

/** What to call a record whose names are the same in every level, so that any other name is a misspelling. */
export const nounOf = (record: object): string | undefined => nouns.get(record)

/** The extras can be read by name, but `| json` and loops leave them out, so a record prints as the JSON export has it. */
function record<Own extends object, Extras extends Fields>(noun: string, own: Own, extras: Extras): Own & Extras {
  for (const [name, value] of Object.entries(extras)) Object.defineProperty(own, name, { value, enumerable: false })
  nouns.set(own, noun)
  return own as Own & Extras
}

export function dataOf(game: Game): TemplateData {
  const [packStem, levelStem, levels] = [fileStems(USABLE_ID), fileStems(USABLE_ID), [] as TemplateLevel[]]
  const packs = game.packs.map((given, at) => {
    const own = { ...given, theme: record('A theme', { ...given.theme }, {}) }
    const pack = record('A pack', own, { number: at + 1, fileStem: packStem(given.id) })
    pack.levels = given.levels.map((each, index) => {
      const config = record("A level's config", { ...each.config }, {})
      const properties = record("A level's list of properties", { ...each.properties }, {})
      const extras = { number: levels.length + 1, numberInPack: index + 1, fileStem: levelStem(each.id), pack }
      const level = record('A level', { ...each, config, properties }, extras)
      levels.push(level)
      return level
    })
    return pack
  })
  // The export leaves out a list that would be empty, and a loop over it should still work.
  const absent = Object.keys(gameSchema.shape).filter((key) => Reflect.get(game, key) === undefined)
  const [settings, theme] = [record('The settings', { ...game.settings }, {}), record('A theme', { ...game.theme }, {})]
  const own = { ...game, settings, theme, packs }
  return { project: record('The project', own, Object.fromEntries(absent.map((key) => [key, []]))), packs, levels }
}
