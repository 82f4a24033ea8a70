// These are all warnings: they concern the quest app alone, and an error would stop an export to an engine.
import { objectName } from '../distribution/objects'
import { coordinatesAsText, EXAMPLE_POSITION, formatPosition, positionOf } from '../distribution/places'
import { formatDistance, metresBetween, overlapsIn, routeOf } from '../distribution/route'
import { memoize } from '../memo'
import type { QuestObject } from '../project/schema'
import type { Finding } from './problem'

export const WILL_NOT_BUILD = 'The quest app will not build until at least one object has coordinates.'

function unplaced(object: QuestObject): Finding {
  const message = coordinatesAsText(object)
    ? `Its coordinates are not in the quest app's form, so the app cannot show it. Type them as ${EXAMPLE_POSITION}.`
    : `It has no coordinates, so the quest app will not show it. Type or paste them, as in ${EXAMPLE_POSITION}.`
  return { code: 'no-coordinates', message, identity: '' }
}

/** Nothing for a project with no objects, which is no quest. */
export const checkPlaces = memoize((objects: readonly QuestObject[]): [QuestObject, Finding][] => {
  const [route, [first]] = [routeOf(objects), objects]
  const found: [QuestObject, Finding][] = []
  if (first && route.stops.length === 0) found.push([first, { code: 'quest-unbuildable', message: WILL_NOT_BUILD }])
  for (const object of objects) if (!positionOf(object)) found.push([object, unplaced(object)])
  for (const { object, position, far, swapped } of route.stops) {
    if (far === undefined) continue
    const cure = swapped ? 'Its latitude and longitude look swapped.' : 'Check its coordinates.'
    const message = `It is ${formatDistance(far)} from the rest of the route. ${cure}`
    found.push([object, { code: 'far-object', message, identity: formatPosition(position) }])
  }
  for (const [stop, other] of overlapsIn(route)) {
    const apart = formatDistance(metresBetween(stop.position, other.position))
    const message = `Its trigger circle overlaps that of ${objectName(other.object)}, ${apart} away, so a team can be at both at once. Make a radius smaller.`
    found.push([stop.object, { code: 'trigger-overlap', message, subject: other.object.id }])
  }
  return found
})
