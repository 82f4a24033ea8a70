import { memoize } from '@/core/memo'
import { readingOf } from '../objects/reading'
import type { Source } from '../sections'
import type { BehaviourId } from './catalogue'
import { isSolid } from './edit'
import { type GoalSentence, goalsIn } from './goals'
import { rolesOf } from './roles'
import { isOwned, nameOfObject, namesMeantBy } from './ticks'

/** The roles that a goal may well name, with a designer's words for them. */
const ROLES: ReadonlyMap<string, string> = new Map([
  ['tappable', 'arrow of any kind'],
  ['pushable', 'pushed piece'],
  ['collectable', 'collected thing'],
])

const objectsOf = (source: Source): string[] =>
  readingOf(source).definitions.flatMap(({ name: { written } }) => (rolesOf(source, written).isFixed ? [] : written))

/** The names that a goal can have, with the words that show for each: objects, and then names for several. */
export const goalChoices = memoize((source: Source): Map<string, string> => {
  const { names, places } = readingOf(source)
  const several = [...places].flatMap(([key, { written, line }]): [string, string][] => {
    const { type, objects = [] } = names.get(key) ?? {}
    const words = isOwned(source[line - 1] ?? '') ? ROLES.get(key.replace(/_+$/, '')) : written
    const isChoice = type === 'any' && objects.length > 1 && key !== 'background'
    return isChoice && words ? [[written, words]] : []
  })
  return new Map([...objectsOf(source).map((name): [string, string] => [name, name]), ...several])
})

/** The goal of this form that the game most likely wants. */
export function suggestedGoal(source: Source, type: GoalSentence['type']): GoalSentence {
  const taken = goalsIn(source).flatMap(({ sentence }) => [sentence?.subject, sentence?.on])
  const [player = nameOfObject(source, 0), otherPlayer] = namesMeantBy(source, 'Player')
  const walls = namesMeantBy(source, 'Wall')
  const others = objectsOf(source).filter((name) => !rolesOf(source, name).isPlayer && !walls.includes(name))
  const best = (...tests: readonly ((name: string) => boolean)[]): string => {
    const ranked = [...tests, (): boolean => true].flatMap((test) => {
      const found = others.filter(test)
      return [...found.filter((name) => !taken.includes(name)), ...found]
    })
    return ranked[0] ?? player
  }
  const does =
    (...ids: BehaviourId[]) =>
    (name: string): boolean =>
      rolesOf(source, name).own.some((id) => ids.includes(id))
  const isMark = (name: string): boolean => !isSolid(source, name) && !rolesOf(source, name).isFloor
  const place = best(isMark, (name) => !isSolid(source, name))
  if (type === 'some') return { type, subject: otherPlayer ? 'Player' : player, on: place }
  if (type === 'all') {
    // A piece with no behaviour may be moved by a card.
    const piece = best(
      does('pushed', 'pulled', 'falls'),
      (name) => isSolid(source, name),
      (name) => name !== place,
    )
    return { type, subject: piece === place ? player : piece, on: place }
  }
  const arrows = [...goalChoices(source).keys()].find((name) => /^tappable_*$/i.test(name) && !taken.includes(name))
  return { type, subject: arrows ?? best(does('collected', 'leaves'), does('hole', 'crumbling', 'key'), isMark) }
}
