import type { Problem } from '@/core/checks/problem'
import { replaceObject } from '@/core/distribution/objects'
import { coordinatesAsText, formatPosition, type Position, withPosition } from '@/core/distribution/places'
import { readPosition } from '@/core/distribution/read-position'
import { routeOf } from '@/core/distribution/route'
import { edit, projectOf } from '@/editor/document/document'

/** The coordinates that were most likely meant. */
function meantBy({ code, object }: Problem): Position | undefined {
  if (code === 'far-object') return routeOf(projectOf().objects).stops.find((stop) => stop.object === object)?.swapped
  const read = code === 'no-coordinates' && object ? readPosition(coordinatesAsText(object)) : undefined
  return read && 'value' in read ? read.value : undefined
}

export function placeFixes(problem: Problem): { label: string; run(): void }[] {
  const [{ object }, position] = [problem, meantBy(problem)]
  if (!object || !position) return []
  const label = `Change them to ${formatPosition(position)}`
  return [{ label, run: () => edit('Mend the coordinates', replaceObject(object, withPosition(object, position))) }]
}
