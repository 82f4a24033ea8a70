import { groupBy } from '../group'
import { ownValue } from '../text/json'
import { listNames, plural } from '../text/words'
import { changeLevels, combineEdits, type Edit, mapLevels, reachingCopies, updateProject } from './edits'
import { allLevels } from './lookup'
import type { Level, Project, Property } from './schema'

export type PropertyValue = number | string | boolean

export function fitsProperty({ type, choices }: Property, value: unknown): value is PropertyValue {
  if (type === 'choice') return choices.some((choice) => choice === value)
  return typeof value === { number: 'number', text: 'string', switch: 'boolean' }[type]
}

export function defaultOf(property: Property): PropertyValue {
  if (fitsProperty(property, property.default)) return property.default
  return { number: 0, text: '', switch: false, choice: property.choices[0] ?? '' }[property.type]
}

/** What the level holds itself, which may not fit the property in a hand-edited file. */
export function storedValue(level: Level, name: string): unknown {
  return ownValue(level.properties, name)
}

export function propertyValue(level: Level, property: Property): PropertyValue {
  const value = storedValue(level, property.name)
  return fitsProperty(property, value) ? value : defaultOf(property)
}

/** Those that are not for the editor only. If a file declares a name twice, one mark is enough. */
export function shippedProperties({ levelProperties }: Project): Property[] {
  const kept = new Set(levelProperties.filter(({ editorOnly }) => editorOnly).map(({ name }) => name))
  return levelProperties.filter(({ name }) => !kept.has(name))
}

/** The declared properties that ship, as an export gives them. */
export function propertiesOf(project: Project, level: Level): Record<string, PropertyValue> {
  return Object.fromEntries(
    shippedProperties(project).map((property) => [property.name, propertyValue(level, property)]),
  )
}

export function withValue(level: Level, name: string, value: unknown): Level {
  if (storedValue(level, name) === value) return level
  const entries = Object.entries({ ...level.properties, [name]: value })
  return { ...level, properties: Object.fromEntries(entries.filter(([, each]) => each !== undefined)) }
}

/** With no value, the levels follow the default again. */
export function setProperty(ids: readonly string[], name: string, value: PropertyValue | undefined): Edit {
  return changeLevels(ids, (level) => withValue(level, name, value))
}

/** Guesses a removed choice's new spelling: a new choice that differs only by case, or that has the same position. */
function respelling(choice: string, before: Property, after: Property): string | undefined {
  const added = after.choices.filter((each) => !before.choices.includes(each))
  const inPlace = before.choices.length === after.choices.length && after.choices[before.choices.indexOf(choice)]
  return added.find((each) => each.toLowerCase() === choice.toLowerCase()) ?? added.find((each) => each === inPlace)
}

/** The value as another type can hold it, if it can. */
export function convertValue(value: unknown, property: Property): PropertyValue | undefined {
  if (value === undefined || typeof value === 'object') return undefined
  const asNumber = typeof value === 'string' && value.trim() !== '' ? Number(value) : Number.NaN
  const asSwitch = value === 'true' || value === 'false' ? value === 'true' : undefined
  return [value, String(value), Number.isFinite(asNumber) ? asNumber : asSwitch].find((candidate) =>
    fitsProperty(property, candidate),
  )
}

/** The value as the changed property can hold it, if it can. */
function carryValue(value: unknown, before: Property, after: Property | undefined): PropertyValue | undefined {
  if (!after) return undefined
  const isChoice = before.type === 'choice' && after.type === 'choice' && fitsProperty(before, value)
  return convertValue(value, after) ?? (isChoice ? respelling(String(value), before, after) : undefined)
}

/** A choice property defaults to its first choice, so that default is stored explicitly if the first one changes. */
function withCarriedDefault(before: Property, after: Property): Property {
  const carried = carryValue(after.default ?? (before.type === 'choice' ? defaultOf(before) : undefined), before, after)
  const isImplied = after.default === undefined && carried === defaultOf(after)
  return { ...after, default: isImplied ? undefined : carried }
}

/** Changes a property or removes it, and brings the levels' values along. */
export function replaceProperty(before: Property, after: Property | undefined): Edit {
  const declared = after && withCarriedDefault(before, after)
  const redeclare: Edit = (project) =>
    updateProject({
      levelProperties: project.levelProperties.flatMap((each) => (each.name === before.name ? (declared ?? []) : each)),
    })(project)
  const carrying = (valueFor: (held: unknown) => unknown): Edit => {
    const moveValues = mapLevels((level) => {
      const held = storedValue(level, before.name)
      if (held === undefined) return level
      const cleared = after?.name === before.name ? level : withValue(level, before.name, undefined)
      return after ? withValue(cleared, after.name, valueFor(held)) : cleared
    })
    return combineEdits(redeclare, moveValues)
  }
  const inProject = carrying((held) => carryValue(held, before, after))
  // A clipboard copy keeps values that no longer fit, so that pasting can restore them or report the loss.
  const inCopies: Edit = after
    ? carrying((held) => carryValue(held, before, after) ?? held)
    : (copy) => (heldValues(copy, before).length > 0 ? copy : redeclare(copy))
  return reachingCopies(inProject, inCopies)
}

export function heldValues(project: Project, { name }: Property): unknown[] {
  return allLevels(project)
    .map((level) => storedValue(level, name))
    .filter((value) => value !== undefined)
}

export function describeLostValues(count: number, { name }: Property): string {
  return `${plural(count, 'level')} lost ${count === 1 ? 'its' : 'their'} "${name}"`
}

/** What `replaceProperty` does to the levels, if it changes any. */
export function describeReplacement(
  project: Project,
  before: Property,
  after: Property | undefined,
): string | undefined {
  if (!after || after.type !== before.type) {
    const lost = heldValues(project, before).filter((value) => carryValue(value, before, after) === undefined).length
    const isDefaultLost =
      after && before.default !== undefined && carryValue(before.default, before, after) === undefined
    const losses = [
      lost > 0 && describeLostValues(lost, before),
      isDefaultLost && `The default "${before.default}" is gone`,
    ]
    return losses.filter(Boolean).join('. ') || undefined
  }
  // The property had no valid default before, so no level's value changes.
  if (!fitsProperty(before, defaultOf(before))) return undefined
  const newDefault = defaultOf(withCarriedDefault(before, after))
  const inWords = (value: PropertyValue): string => (typeof value === 'boolean' ? (value ? 'on' : 'off') : `"${value}"`)
  const changes = groupBy(allLevels(project), (level) => {
    const old = propertyValue(level, before)
    const now = carryValue(storedValue(level, before.name), before, after) ?? newDefault
    return old === now ? [] : [`from ${inWords(old)} to ${inWords(now)}`]
  })
  const phrases = [...changes].map(([change, { length }]) => `${change} in ${plural(length, 'level')}`)
  return phrases.length > 0 ? `${after.name} changed ${listNames(phrases)}` : undefined
}
