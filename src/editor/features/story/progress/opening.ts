import { sumOf } from '@/core/group'
import type { Chart, Room } from './chart'
import { type Size, zoomToFit } from './geometry'
import { layOut } from './layout'
import { MAX_LOOSE, shownOf } from './shown'

/** Below this, names are hard to read. */
export const READABLE_ZOOM = 0.7
/** A map that only just misses being legible is still better whole. */
export const LEAST_OPENING_ZOOM = 0.55
/** More boxes than this fit legibly on no screen. */
const MAX_TRIED = 120
/** So few rooms are all shown, whether or not they fit. */
const FEW_ROOMS = 3

type Choice = (room: Room) => boolean

/** The ids of the rooms that start folded: as few as leave the whole map legible. */
export function foldedAtFirst(chart: Chart, frame: Size, currentRoom: string | undefined): Set<string> {
  const hasLinks: Choice = ({ boxes }) => boxes.length > 0
  const isSmall: Choice = (room) => hasLinks(room) || room.loose.length <= MAX_LOOSE
  const isCurrent: Choice = (room) => room.id === currentRoom && isSmall(room)
  const isWanted: Choice = (room) => hasLinks(room) || isCurrent(room)
  const isFew = (isOpen: Choice): boolean => {
    const sizes = chart.rooms.filter(isOpen).map(({ boxes, loose }) => boxes.length + Math.min(loose.length, MAX_LOOSE))
    return sizes.length > 0 && sumOf(sizes) <= MAX_TRIED
  }
  const zoomWith = (isOpen: Choice): number => {
    if (!isFew(isOpen)) return 0
    return zoomToFit(
      layOut(
        shownOf(chart, (room) => !isOpen(room), '', currentRoom),
        frame,
      ),
      frame,
    )
  }
  const tries = [
    [isSmall, READABLE_ZOOM],
    [hasLinks, LEAST_OPENING_ZOOM],
    [isCurrent, LEAST_OPENING_ZOOM],
  ] as const
  // Where nothing fits, a map that must be panned is better than one with nothing to link.
  const isOpen =
    tries.find(([choice, least]) => zoomWith(choice) >= least)?.[0] ??
    (chart.rooms.length <= FEW_ROOMS ? isSmall : isFew(isWanted) ? isWanted : isCurrent)
  return new Set(chart.rooms.flatMap((room) => (room.pack && !isOpen(room) ? room.id : [])))
}
