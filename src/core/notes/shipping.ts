import { shippedProperties } from '../project/properties'
import type { Level, Project } from '../project/schema'
import { ANNOTATION_KEYS } from './annotations'

/** Also matches the names that a studio's own values are moved to, such as `own_notes`. */
const isAnnotation = (key: string): boolean => ANNOTATION_KEYS.includes(key.replace(/^own_|_\d+$/g, ''))

/** Some of the level's own values. A value with no declaration may be what is left of an editor-only property. */
export function heldProperties(project: Project, level: Level, which: 'shipped' | 'kept'): Level['properties'] {
  const shipped = new Set(shippedProperties(project).map(({ name }) => name))
  const held = Object.entries(level.properties)
  return Object.fromEntries(held.filter(([name]) => shipped.has(name) === (which === 'shipped')))
}

/** For an export that carries a level as the project file has it, unknown keys and all. */
export function withoutEditorData(project: Project, level: Level): Level {
  const fields = Object.entries(level).filter(([key]) => !isAnnotation(key))
  const properties = heldProperties(project, level, 'shipped')
  return { ...(Object.fromEntries(fields) as Level), notes: [], analytics: {}, properties }
}
