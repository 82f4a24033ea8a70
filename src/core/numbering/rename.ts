import { withEntries } from '../languages/edits'
import { type Edit, mapLevels } from '../project/edits'
import type { Level, Project } from '../project/schema'
import { numeralsIn, replaceNumerals, shapeOf, writeNumeral } from './numerals'
import { followersIn } from './series'

/** The translation with the new name's numbers, if it has each number that changed and it is clear which is which. */
export function renumberTranslation(text: string, oldName: string, newName: string): string | undefined {
  const [olds, news, own] = [numeralsIn(oldName), numeralsIn(newName), numeralsIn(text)]
  const isInStep = own.length === olds.length && own.every(({ value }, at) => value === olds[at]?.value)
  const written = own.map(({ digits }) => digits)
  for (const [at, old] of olds.entries()) {
    const next = news[at] ?? old
    if (next.digits === old.digits) continue
    const [twin, rival] = isInStep ? [own[at]] : own.filter(({ value }) => value === old.value)
    if (!twin || rival) return undefined
    const width = twin.digits.length === old.digits.length ? next.digits.length : undefined
    written[own.indexOf(twin)] = writeNumeral(next.value, twin, width)
  }
  return replaceNumerals(text, written)
}

/** The translation of the new name, if no word of it is new. */
function followedTranslation(text: string, oldName: string, newName: string): string | undefined {
  if (shapeOf(newName) === shapeOf(oldName)) return renumberTranslation(text, oldName, newName)
  const [before = '', after, ...more] = newName.split(oldName)
  const isFramed = after !== undefined && more.length === 0 && !/\p{L}/u.test(before + after)
  return isFramed && text !== '' ? before + text + after : undefined
}

/** If only numbers change or are added, the name's translations get them too, and so do not go out of date. */
export function withName(level: Level, name: string): Level {
  if (name === level.name) return level
  const followed = Object.entries(level.translations).flatMap(([slot, entry]) => {
    const isDue = /^\S+ name$/.test(slot) && entry?.source === level.name
    const text = isDue && followedTranslation(entry.text, level.name, name)
    return text ? [[slot, { ...entry, text, source: name }] as const] : []
  })
  const renamed = { ...level, name }
  return followed.length > 0
    ? withEntries(renamed, { ...level.translations, ...Object.fromEntries(followed) })
    : renamed
}

/** An earlier version of a level, with the number that the level has come to have by following the order. */
export function withPresentNumber(old: Level, { packs }: Project): Level {
  const member = followersIn(packs).get(old.id)?.member
  const twin = member && numeralsIn(old.name).find(({ stem }) => shapeOf(stem) === shapeOf(member.stem))
  return member && twin ? withName(old, member.stem + member.digits + twin.tail) : old
}

/** New names, by the level's id. */
export type Names = ReadonlyMap<string, string>

export function renameLevels(names: Names): Edit {
  return names.size > 0
    ? mapLevels((level) => withName(level, names.get(level.id) ?? level.name))
    : (project) => project
}
