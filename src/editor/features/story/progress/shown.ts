// Chooses the part of a chart that is drawn. More would hold up the editor, and nobody could read it.
import { type Arrow, type Box, boxId, type Chart, type Room } from './chart'

export const MAX_ROOMS = 60
const MAX_LINKED = 150
const MAX_BOXES = 400
/** A larger pack with no links starts folded. */
export const MAX_LOOSE = 24

export interface ShownRoom {
  readonly room: Room
  readonly isFolded: boolean
  readonly boxes: readonly Box[]
  /** How many of an open room's boxes are left out. */
  readonly hidden: number
}

export interface Shown {
  readonly rooms: readonly ShownRoom[]
  readonly arrows: readonly Arrow[]
  /** The room of every box that has a link. */
  readonly roomOf: ReadonlyMap<string, string>
}

/** A run of the items that holds the wanted one. It moves a page at a time, so that a click does not shift it. */
function pageWith<Item>(items: readonly Item[], most: number, isWanted: (item: Item) => boolean): readonly Item[] {
  if (items.length <= most) return items
  const start = Math.floor(Math.max(0, items.findIndex(isWanted)) / most) * most
  return items.slice(start, start + most)
}

export function shownOf(chart: Chart, isFolded: (room: Room) => boolean, current: string, currentRoom?: string): Shown {
  let left = MAX_BOXES
  const rooms = pageWith(chart.rooms, MAX_ROOMS, ({ id }) => id === currentRoom).map((room): ShownRoom => {
    if (isFolded(room) || (left <= 0 && room.id !== currentRoom)) return { room, isFolded: true, boxes: [], hidden: 0 }
    const loose = pageWith(room.loose, MAX_LOOSE, ({ id }) => `level ${id}` === current).map(chart.levelBox)
    const boxes = [...pageWith(room.boxes, MAX_LINKED, ({ id }) => id === current), ...loose]
    const order = new Map(room.pack?.levels.map((level, index) => [level, index]))
    const rank = ({ level }: Box): number => (level && order.get(level)) ?? order.size
    boxes.sort((first, second) => rank(first) - rank(second))
    left -= boxes.length
    return { room, isFolded: false, boxes, hidden: room.boxes.length + room.loose.length - boxes.length }
  })
  const ids = new Set(rooms.flatMap(({ boxes }) => boxes.map(({ id }) => id)))
  return {
    rooms,
    arrows: chart.arrows.filter(({ from, to }) => ids.has(boxId(from)) || ids.has(boxId(to))),
    roomOf: new Map(rooms.flatMap(({ room }) => room.boxes.map(({ id }) => [id, room.id] as const))),
  }
}
