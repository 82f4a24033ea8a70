import type { Kind, NamedBoard } from '../kind'
import { asNewcomer } from '../notes/annotations'
import {
  FORMAT,
  type Level,
  levelSchema,
  type Pack,
  type Project,
  packSchema,
  projectSchema,
  STORED_ID,
} from './schema'

export function createProject(id: string, name: string, packs: readonly Pack[]): Project {
  return { ...projectSchema.parse({ format: FORMAT, name, packs: [] }), id, packs }
}

export function createPack(id: string, name: string, levels: readonly Level[]): Pack {
  return { ...packSchema.parse({ id, name, levels: [] }), levels }
}

export function createLevel(id: string, kind: Kind, { name, board }: NamedBoard): Level {
  return levelSchema.parse({ id, name, kind: kind.id, board, ...kind.levelDefaults })
}

export function withId<Item extends Level | Pack>(item: Item, id: string): Item {
  return STORED_ID in item ? { ...item, id, [STORED_ID]: id } : { ...item, id }
}

/** With another id it is a newcomer. With its own it has only moved. */
export function copyAs<Item extends Level | Pack>(item: Item, id: string): Item {
  return withId(id === item.id ? item : asNewcomer(item), id)
}

export function copyPack(pack: Pack, newId: (old: string) => string): Pack {
  const levels = pack.levels.map((level) => copyAs(level, newId(level.id)))
  return { ...copyAs(pack, newId(pack.id)), levels }
}
