import { type Edit, inTurn, mapLevels, updateProject } from './edits'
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
  return Object.hasOwn(level.properties, name) ? level.properties[name] : undefined
}

export function propertyValue(level: Level, property: Property): PropertyValue {
  const value = storedValue(level, property.name)
  return fitsProperty(property, value) ? value : defaultOf(property)
}

/** Every declared property, as an export gives it. */
export function propertiesOf({ levelProperties }: Project, level: Level): Record<string, PropertyValue> {
  return Object.fromEntries(levelProperties.map((property) => [property.name, propertyValue(level, property)]))
}

function withValue(level: Level, name: string, value: unknown): Level {
  if (storedValue(level, name) === value) return level
  const entries = Object.entries({ ...level.properties, [name]: value })
  return { ...level, properties: Object.fromEntries(entries.filter(([, each]) => each !== undefined)) }
}

/** With no value, the levels follow the default again. */
export function setProperty(ids: readonly string[], name: string, value: PropertyValue | undefined): Edit {
  const wanted = new Set(ids)
  return mapLevels((level) => (wanted.has(level.id) ? withValue(level, name, value) : level))
}

/** The value as the changed property can hold it, if it can. A choice that was respelt in place keeps its levels. */
export function carryValue(value: unknown, before: Property, after: Property | undefined): PropertyValue | undefined {
  if (value === undefined || !after) return undefined
  const isRespelt = before.type === 'choice' && before.choices.length === after.choices.length
  const respelt = isRespelt ? after.choices[before.choices.indexOf(String(value))] : undefined
  const asNumber = typeof value === 'string' && value.trim() !== '' ? Number(value) : Number.NaN
  return [
    value,
    typeof value === 'object' ? undefined : String(value),
    Number.isFinite(asNumber) ? asNumber : undefined,
    before.choices.some((choice) => choice === respelt) ? undefined : respelt,
  ].find((candidate) => fitsProperty(after, candidate))
}

/** Changes a property or removes it, and brings the levels' values along. */
export function replaceProperty(before: Property, after: Property | undefined): Edit {
  const declared = after && { ...after, default: carryValue(after.default, before, after) }
  return (project) =>
    inTurn(
      updateProject({
        levelProperties: project.levelProperties.flatMap((each) => (each === before ? (declared ?? []) : each)),
      }),
      mapLevels((level) => {
        const value = carryValue(storedValue(level, before.name), before, after)
        const cleared = after?.name === before.name ? level : withValue(level, before.name, undefined)
        return after ? withValue(cleared, after.name, value) : cleared
      }),
    )(project)
}
