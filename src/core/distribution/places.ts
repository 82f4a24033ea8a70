// Where an object is and what it says, in the quest app's own fields.
import type { QuestObject } from '../project/schema'
import { isRecord } from '../text/json'

/** In degrees, north and east. */
export interface Position {
  readonly latitude: number
  readonly longitude: number
}

/** The metres that the app allows an object with no radius of its own. */
export const DEFAULT_RADIUS = 20
export const EXAMPLE_POSITION = '45.9964, 9.3347'

/** The app takes a number, or text that holds one. */
export function numberIn(value: unknown): number | undefined {
  if (typeof value === 'string') return /^[+-]?\d+(\.\d+)?$/.test(value.trim()) ? Number(value) : undefined
  return typeof value === 'number' ? value : undefined
}

export function descriptionOf({ description }: QuestObject): string {
  return typeof description === 'string' ? description : ''
}

const soundRadius = ({ audio_effect: sound }: QuestObject): number | undefined =>
  isRecord(sound) ? numberIn(sound.triggerRadius) : undefined

/** In metres, or nothing if it is left to the app. The app puts the radius of an object's sound first. */
export function triggerRadiusOf(object: QuestObject): number | undefined {
  const metres = soundRadius(object) || numberIn(object.triggerRadius)
  return metres && metres > 0 ? metres : undefined
}

export function isOnEarth({ latitude, longitude }: Position): boolean {
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180
}

/** Nothing unless it is a place on Earth in a form that the app reads: its text, a pair, or `{ lat, lng }`. */
export function positionOf({ coordinates }: QuestObject): Position | undefined {
  const parts = isRecord(coordinates)
    ? [coordinates.lat, coordinates.lng]
    : typeof coordinates === 'string'
      ? coordinates.split(',')
      : coordinates
  if (!Array.isArray(parts) || (typeof coordinates === 'string' && parts.length > 2)) return undefined
  const [latitude, longitude] = parts.map(numberIn)
  if (latitude === undefined || longitude === undefined) return undefined
  return isOnEarth({ latitude, longitude }) ? { latitude, longitude } : undefined
}

/** The app's form, such as "45.9964, 9.3347". Seven decimals are about a centimetre. */
export function formatPosition({ latitude, longitude }: Position): string {
  const figure = (degrees: number): string => degrees.toFixed(7).replace(/\.?0+$/, '')
  return [latitude, longitude].map((degrees) => figure(degrees).replace(/^-0$/, '0')).join(', ')
}

/** To show in a field. Coordinates that the app cannot read are shown as they are. */
export function coordinatesAsText(object: QuestObject): string {
  const [position, { coordinates }] = [positionOf(object), object]
  if (position) return formatPosition(position)
  return typeof coordinates === 'string' ? coordinates.trim() : coordinates ? JSON.stringify(coordinates) : ''
}

function withField(object: QuestObject, key: string, value: unknown): QuestObject {
  const changed = { ...object, [key]: value }
  if (value === undefined) delete changed[key]
  return changed
}

export function withPosition(object: QuestObject, position: Position | undefined): QuestObject {
  const text = position ? formatPosition(position) : ''
  const isSame = text === coordinatesAsText(object) && !position === !positionOf(object)
  return isSame ? object : withField(object, 'coordinates', text || undefined)
}

export function withDescription(object: QuestObject, description: string): QuestObject {
  return description === descriptionOf(object) ? object : { ...object, description }
}

/** A sound's radius follows, since it would win. */
export function withTriggerRadius(object: QuestObject, metres: number | undefined): QuestObject {
  if (metres === triggerRadiusOf(object)) return object
  const changed = withField(object, 'triggerRadius', metres)
  if (!isRecord(object.audio_effect) || !soundRadius(object)) return changed
  return { ...changed, audio_effect: { ...object.audio_effect, triggerRadius: metres ?? DEFAULT_RADIUS } }
}
