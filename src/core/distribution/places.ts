// Where an object is and what it says, in the quest app's own fields.
import type { QuestObject } from '../project/schema'
import { isRecord } from '../text/json'

/** In degrees, north and east. */
export interface Position {
  readonly latitude: number
  readonly longitude: number
}

const APP_FORM = /^\s*([+-]?\d+(?:\.\d+)?)\s*,\s*([+-]?\d+(?:\.\d+)?)\s*$/

export function descriptionOf({ description }: QuestObject): string {
  return typeof description === 'string' ? description : ''
}

/** In metres. Nothing if it is left to the app. */
export function triggerRadiusOf({ triggerRadius }: QuestObject): number | undefined {
  const metres = typeof triggerRadius === 'string' ? Number(triggerRadius) : triggerRadius
  return typeof metres === 'number' && Number.isFinite(metres) && metres > 0 ? metres : undefined
}

/** Nothing unless it is a place on Earth, as the app's text or as an imported `{ lat, lng }`. */
export function positionOf({ coordinates }: QuestObject): Position | undefined {
  const [latitude, longitude] = isRecord(coordinates)
    ? [coordinates.lat, coordinates.lng]
    : (typeof coordinates === 'string' && APP_FORM.exec(coordinates)?.slice(1).map(Number)) || []
  if (typeof latitude !== 'number' || typeof longitude !== 'number') return undefined
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 ? { latitude, longitude } : undefined
}

/** The app's form, such as "45.9964, 9.3347". Seven decimals are about a centimetre. */
export function formatPosition({ latitude, longitude }: Position): string {
  return [latitude, longitude]
    .map((degrees) =>
      degrees
        .toFixed(7)
        .replace(/\.?0+$/, '')
        .replace(/^-0$/, '0'),
    )
    .join(', ')
}
