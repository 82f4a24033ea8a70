import type { Slot } from '@/core/art/skin'
import type { ResourceRef } from '@/core/resources/type'
import type { Game } from './language/game'
import { isInvisible } from './sprite-pixels'

/** Names are in lower case, as the rules ignore case. A slash in one is escaped, so the last slash ends the id. */
export const slotKey = (ruleSet: string, object: string): string =>
  `grid/${ruleSet}/${object.toLowerCase().replaceAll('/', '%2f')}`

export const isKeyOf = (key: string, ruleSet: string): boolean =>
  key.slice(0, key.lastIndexOf('/')) === `grid/${ruleSet}`

export function relinkSlot(key: string, { type, id: from }: ResourceRef, id: string): string {
  return type === 'ruleSets' && isKeyOf(key, from) ? `grid/${id}${key.slice(key.lastIndexOf('/'))}` : key
}

/** Every object, the top layer first, since the rules can make those that a board does not start with. */
export function slotsOf({ layers, objects }: Game, ruleSet: string): Slot[] {
  return layers
    .flat()
    .reverse()
    .flatMap((number) => objects[number] ?? [])
    .map((object) => ({
      key: slotKey(ruleSet, object.name),
      label: object.name,
      takes: ['image', 'colour'],
      ...(object.isHelper && isInvisible(object) && { isUnlisted: true }),
    }))
}
