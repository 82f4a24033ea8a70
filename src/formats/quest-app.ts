// What the quest app needs of an export.
import { WILL_NOT_BUILD } from '@/core/checks/places'
import { objectName } from '@/core/distribution/objects'
import { positionOf } from '@/core/distribution/places'
import { routeOf } from '@/core/distribution/route'
import { compact } from '@/core/group'
import { allLevels } from '@/core/project/lookup'
import type { Level, Project } from '@/core/project/schema'
import { type Fields, isRecord } from '@/core/text/json'
import { listNames, plural } from '@/core/text/words'

/** The kind of level that stands in for the quest app's own puzzles. */
export const OPAQUE_KIND = 'quest'

/** The types that the app has a game for. The first is its mosaic game. */
const KNOWN_TYPES: readonly unknown[] = [
  'fabric_custom',

  'jigsaw',
  'jigsaw_custom',
  'witch_knot',
  'witch_knot_simple',
  'spot_diff_ai',
  'musical_code_fountain',
]
const STREET_ZOOM = 16

/** The map of a quest that was made here, centred on its first stop. */
export function mapFor({ objects }: Project): Fields {
  const position = routeOf(objects).stops[0]?.position
  return position ? { center: { lat: position.latitude, lng: position.longitude }, zoom: STREET_ZOOM } : {}
}

/** The exported levels whose type the app does not know. */
function openedAsMosaic(project: Project): Level[] {
  const isKnown = ({ kind, board }: Level): boolean =>
    kind === OPAQUE_KIND && isRecord(board) && KNOWN_TYPES.includes(board.type)
  return allLevels(project).filter((level) => !level.draft && !isKnown(level))
}

/** What will go wrong in the app. Each list names at most `most` things. */
export function questAppWarnings(project: Project, most?: number): string[] {
  const { objects } = project
  const unplaced = objects.filter((object) => !positionOf(object))
  const mosaics = openedAsMosaic(project).map(({ name }) => `"${name}"`)
  return compact([
    unplaced.length === objects.length && `${WILL_NOT_BUILD}${objects.length > 0 ? '' : ' Add one in Distribution.'}`,
    unplaced.length > 0 &&
      `The quest app will not show ${listNames(unplaced.map(objectName), most)}, for want of coordinates.`,
    mosaics.length > 0 &&
      `The quest app does not know the type of ${plural(mosaics.length, 'level')}, and will open its mosaic game instead: ${listNames(mosaics, most)}.`,
  ])
}
