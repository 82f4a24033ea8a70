// The order in which a team meets the objects.
import { type Edit, updateProject } from '../project/edits'
import type { QuestObject } from '../project/schema'
import { numberIn } from './places'

/** The app reads the first of these that an object has. */
const NUMBER_KEYS = [
  'itineraryNumber',
  'number',
  'itinerary_number',
  'itinerary',
  'Itinerary number',
  'Itinerary Number',
]

const numberOf = (object: QuestObject): number | undefined =>
  numberIn(NUMBER_KEYS.map((key) => object[key]).find((value) => value !== undefined && value !== null))

/** As the app sorts them: by an imported quest's numbers, and otherwise as listed. */
export function inRouteOrder(objects: readonly QuestObject[]): QuestObject[] {
  return [...objects].sort((left, right) => (numberOf(left) ?? 0) - (numberOf(right) ?? 0))
}

function withNumber(object: QuestObject, number: number): QuestObject {
  if (numberOf(object) === number) return object
  const keys = NUMBER_KEYS.filter((key) => key in object)
  return { ...object, ...Object.fromEntries((keys.length > 0 ? keys : ['number']).map((key) => [key, number])) }
}

/** Numbers a newcomer if the others have numbers, or the app would put it first. */
export function asLastStop(object: QuestObject, others: readonly QuestObject[]): QuestObject {
  const numbers = others.flatMap((other) => numberOf(other) ?? [])
  return numbers.length > 0 ? withNumber(object, numbers.reduce((most, each) => Math.max(most, each), 0) + 1) : object
}

/** Both places are in the route's order. Numbered objects trade their numbers. */
export function moveStop(from: number, to: number): Edit {
  return (project) => {
    const objects = inRouteOrder(project.objects)
    if (from === to || !objects[from] || !objects[to]) return project
    const numbers = objects.flatMap((object) => numberOf(object) ?? [])
    objects.splice(to, 0, ...objects.splice(from, 1))
    const [first] = numbers
    if (first === undefined) return updateProject({ objects })(project)
    const own = new Set(numbers).size === objects.length ? numbers : []
    return updateProject({ objects: objects.map((object, at) => withNumber(object, own[at] ?? first + at)) })(project)
  }
}
