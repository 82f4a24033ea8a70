import { sumOf } from '../group'
import { memoize } from '../memo'
import type { QuestObject } from '../project/schema'
import { formatNumber } from '../text/words'
import { inRouteOrder } from './itinerary'
import { DEFAULT_RADIUS, isOnEarth, type Position, positionOf, triggerRadiusOf } from './places'

const METRES_PER_DEGREE = (6_371_000 * Math.PI) / 180
/** A stop is far from the rest if it is beyond both of these: in metres, and in times the usual distance. */
const FAR = { metres: 5000, times: 10 }

export interface Stop {
  readonly object: QuestObject
  /** From 1, counting objects that have no coordinates too. */
  readonly number: number
  readonly position: Position
  /** In metres. */
  readonly radius: number
  /** The straight line from the stop before, in metres. */
  readonly leg?: number
  /** Metres from the middle of the route, if it is far from the rest. */
  readonly far?: number
  /** Where it would be near the rest, with its latitude and longitude the other way round. */
  readonly swapped?: Position
}

export interface Route {
  /** The objects that have coordinates, in the order that a team meets them. */
  readonly stops: readonly Stop[]
  readonly metres: number
}

const radians = (degrees: number): number => (degrees * Math.PI) / 180
const median = (values: number[]): number => values.sort((left, right) => left - right)[(values.length - 1) >> 1] ?? 0

/** Along a great circle, by the haversine formula. */
export function metresBetween(from: Position, to: Position): number {
  const haversine = (degrees: number): number => Math.sin(radians(degrees) / 2) ** 2
  const narrowing = Math.cos(radians(from.latitude)) * Math.cos(radians(to.latitude))
  const half = haversine(to.latitude - from.latitude) + narrowing * haversine(to.longitude - from.longitude)
  return (2 * Math.asin(Math.sqrt(Math.min(1, half))) * METRES_PER_DEGREE) / radians(1)
}

/** Metres east and north of the origin, on a flat map that is true near it. */
export function offsetFrom(origin: Position, { latitude, longitude }: Position): { east: number; north: number } {
  const across = ((longitude - origin.longitude + 540) % 360) - 180
  return {
    east: across * Math.cos(radians(origin.latitude)) * METRES_PER_DEGREE,
    north: (latitude - origin.latitude) * METRES_PER_DEGREE,
  }
}

export function formatDistance(metres: number): string {
  if (metres < 999.5) return `${Math.round(metres)} m`
  return `${metres < 100_000 ? Number((metres / 1000).toFixed(1)) : formatNumber(Math.round(metres / 1000))} km`
}

/** The stop nearest to the median, which a few stray ones cannot drag away. Of two stops, it is the first. */
function middleOf(positions: readonly Position[]): Position | undefined {
  if (positions.length < 3) return positions[0]
  const centre = {
    latitude: median(positions.map(({ latitude }) => latitude)),
    longitude: median(positions.map(({ longitude }) => longitude)),
  }
  return positions.reduce((best, each) => (metresBetween(centre, each) < metresBetween(centre, best) ? each : best))
}

export const routeOf = memoize((objects: readonly QuestObject[]): Route => {
  const placed = inRouteOrder(objects).flatMap((object, index) => {
    const position = positionOf(object)
    return position ? { object, number: index + 1, position, radius: triggerRadiusOf(object) ?? DEFAULT_RADIUS } : []
  })
  const middle = middleOf(placed.map(({ position }) => position))
  if (!middle) return { stops: [], metres: 0 }
  const limit = Math.max(FAR.metres, FAR.times * median(placed.map(({ position }) => metresBetween(middle, position))))
  const stops = placed.map((stop, index): Stop => {
    const [{ position }, before] = [stop, placed[index - 1]]
    const [leg, far] = [before && metresBetween(before.position, position), metresBetween(middle, position)]
    if (far <= limit) return { ...stop, leg }
    const swapped = { latitude: position.longitude, longitude: position.latitude }
    return { ...stop, leg, far, ...(isOnEarth(swapped) && metresBetween(middle, swapped) <= limit && { swapped }) }
  })
  return { stops, metres: sumOf(stops.map(({ leg = 0 }) => leg)) }
})

/** For each stop whose trigger circle overlaps that of an earlier one, the first such stop. */
export function overlapsIn({ stops }: Route): Map<Stop, Stop> {
  const overlaps = new Map<Stop, Stop>()
  for (const stop of stops) {
    const first = stops.find((other) => {
      const reach = stop.radius + other.radius
      // The difference in latitude rules out most pairs cheaply.
      const north = Math.abs(stop.position.latitude - other.position.latitude) * METRES_PER_DEGREE
      return north < reach && metresBetween(stop.position, other.position) < reach
    })
    if (first && first !== stop) overlaps.set(stop, first)
  }
  return overlaps
}
