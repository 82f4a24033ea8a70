// Each room is laid out by itself, and the rooms then wind down the page in the order of the packs.
import { groupBy } from '@/core/group'
import type { End } from '@/core/story/needs'
import { formatNumber } from '@/core/text/words'
import { type Arrow, type Box, boxId } from './chart'
import {
  clipped,
  HEAD,
  HEADER,
  handleAt,
  headAt,
  moved,
  type Point,
  pathDown,
  type Rect,
  type Size,
  zoomToFit,
} from './geometry'
import { layOutRoom, shifted } from './room-layout'
import { createRouter, type Router } from './routes'
import type { Shown, ShownRoom } from './shown'

const GAP = { x: 58, y: 44 }
const WIDTH_STEP = 1.15
const STUB = 23
const STUB_TITLE = 63
const TITLE_HEIGHT = 26
const DOWN = { x: 0, y: 1 }

interface Line {
  readonly path: string
  readonly head: string
}

interface Caption {
  readonly text: string
  readonly at: Point
  readonly anchor: 'start' | 'end'
}

interface DrawnArrow extends Line {
  readonly caption?: Caption
  readonly arrow: Arrow
  readonly isInCycle: boolean
}

interface DrawnGate extends Line {
  readonly id: string
  readonly label: string
  readonly at: Point
}

/** Everything's place, for the screen and for the SVG file alike. */
export interface Drawing extends Size {
  readonly rooms: readonly (ShownRoom & { readonly rect: Rect })[]
  readonly boxes: readonly { readonly box: Box; readonly rect: Rect }[]
  readonly arrows: readonly DrawnArrow[]
  readonly gates: readonly DrawnGate[]
  /** Of the rooms and the boxes, by id. */
  readonly rects: ReadonlyMap<string, Rect>
}

const extentOf = (rects: readonly Rect[]): Size => ({
  width: Math.max(1, ...rects.map(({ x, width }) => x + width)),
  height: Math.max(1, ...rects.map(({ y, height }) => y + height)),
})

/** Every second row runs backwards, so that each room is next to the one before it. */
function wind(sizes: readonly Size[], most: number): Rect[] {
  const rows: Rect[][] = []
  let [x, y] = [0, 0]
  for (const { width, height } of sizes) {
    const row = rows.at(-1)
    if (!row || x + width > most) {
      ;[x, y] = [0, row ? extentOf(row).height + GAP.y : 0]
      rows.push([])
    }
    rows.at(-1)?.push({ x, y, width, height })
    x += width + GAP.x
  }
  const { width } = extentOf(rows.flat())
  return rows.flatMap((row, index) =>
    row.map((rect) => (index % 2 === 0 ? rect : { ...rect, x: width - rect.x - rect.width })),
  )
}

/** The winding that is largest in the frame. */
function placeRooms(sizes: readonly Size[], frame: Size): Rect[] {
  const total = sizes.reduce((sum, { width }) => sum + width + GAP.x, 0)
  let best = wind(sizes, total)
  for (let most = total; most > 100; most /= WIDTH_STEP) {
    const next = wind(sizes, most)
    if (zoomToFit(extentOf(next), frame) > zoomToFit(extentOf(best), frame)) best = next
  }
  return best
}

function gateBetween(from: Rect, to: Rect): Line & { readonly at: Point } {
  if (from.y === to.y) {
    const [across, y] = [Math.sign(to.x - from.x), to.y + HEADER - 4]
    const [start, tip] = across > 0 ? [from.x + from.width, to.x] : [from.x, to.x + to.width]
    const head = headAt({ x: tip, y }, { x: across, y: 0 })
    return { path: `M${start},${y}H${tip - across * HEAD}`, head, at: { x: (start + tip) / 2, y: y - 8 } }
  }
  const [left, right] = [Math.max(from.x, to.x), Math.min(from.x + from.width, to.x + to.width)]
  const middle = (rect: Rect): number => (right - left > 30 ? (left + right) / 2 : rect.x + rect.width / 2)
  const tip = { x: middle(to), y: to.y }
  const path = pathDown({ x: middle(from), y: from.y + from.height }, [{ x: middle(from), y: to.y - GAP.y }], tip)
  return { path, head: headAt(tip, DOWN), at: { x: tip.x - 26, y: tip.y - 14 } }
}

/** An arrow whose other end is not drawn is a stub, which names the room that it is in. */
function drawArrows(
  { arrows, roomOf, rooms }: Shown,
  boxes: Drawing['boxes'],
  bends: ReadonlyMap<string, readonly Point[]>,
  route: Router,
): DrawnArrow[] {
  const byId = new Map(boxes.map((each) => [each.box.id, each]))
  const titles = new Map(rooms.map(({ room }) => [room.id, room.title]))
  const caption = (word: string, ends: readonly End[], at: Point, anchor: Caption['anchor']): Caption => {
    const [title, other] = new Set(ends.map((end) => titles.get(roomOf.get(boxId(end)) ?? '')))
    return { text: `${word} ${title && !other ? clipped(title, STUB_TITLE) : 'other packs'}`, at, anchor }
  }
  const ends = arrows.map((arrow) => {
    const [source, target] = [arrow.from, arrow.to].map((end) => byId.get(boxId(end)))
    const start = source && handleAt(source.rect, source.box.type, arrow.from.outcome)
    const isInCycle = source?.box.mark === 'cycle' && target?.box.mark === 'cycle'
    return { arrow, source, target, start, via: bends.get(arrow.id) ?? [], isInCycle }
  })
  const arriving = [...groupBy(ends, ({ target }) => (target ? [target.rect] : []))].flatMap(([rect, group]) => {
    const unseen = group.flatMap(({ arrow, source }) => (source ? [] : arrow.from))
    const side = ({ via, start }: (typeof ends)[number]): number => (via.at(-1) ?? start)?.x ?? -1
    return group
      .sort((left, right) => side(left) - side(right))
      .map(({ arrow, start, via, isInCycle }, index): DrawnArrow => {
        // They fan out to the left, since a box's mark is on its right.
        const tip = {
          x: rect.x + rect.width / 2 - Math.min(14, 42 / group.length) * (group.length - 1 - index),
          y: rect.y,
        }
        const stub = moved(tip, { x: -8, y: -STUB })
        const isPlaced = bends.has(arrow.id) && start && start.y < tip.y
        const path = start && !isPlaced ? route(start, tip) : pathDown(start ?? stub, via, tip)
        const line = { arrow, isInCycle, path, head: headAt(tip, DOWN) }
        return start || index > 0
          ? line
          : { ...line, caption: caption('from', unseen, moved(stub, { x: -4, y: 9 }), 'end') }
      })
  })
  const leaving = [...groupBy(ends, ({ source, target }) => (source && !target ? [source.rect] : []))].flatMap(
    ([rect, group]) =>
      group.map(({ arrow, start = rect }, index): DrawnArrow => {
        const tip = {
          x: rect.x + rect.width / 2 + 16 - Math.min(9, 27 / group.length) * index,
          y: rect.y + rect.height + STUB + 3,
        }
        const line = { arrow, isInCycle: false, path: pathDown(start, [], tip), head: headAt(tip, DOWN) }
        const unseen = index === 0 && group.map((each) => each.arrow.to)
        return unseen ? { ...line, caption: caption('to', unseen, moved(tip, { x: 7, y: -3 }), 'start') } : line
      }),
  )
  return [...arriving, ...leaving]
}

export function layOut(shown: Shown, frame: Size): Drawing {
  const ids = new Set(shown.rooms.flatMap(({ boxes }) => boxes.map(({ id }) => id)))
  const within = groupBy(shown.arrows, ({ from, to }) => {
    const [room, other] = [from, to].map((end) => (ids.has(boxId(end)) ? shown.roomOf.get(boxId(end)) : undefined))
    return room === other ? [room] : []
  })
  const insides = shown.rooms.map((each) => layOutRoom(each, within.get(each.room.id) ?? []))
  const places = placeRooms(insides, frame)
  const rooms = shown.rooms.flatMap((each, index) => (places[index] ? { ...each, rect: places[index] } : []))
  const parts = insides.flatMap((inside, index) => (places[index] ? shifted(inside, places[index]) : []))
  const rects = new Map([
    ...rooms.map(({ room, rect }) => [room.id, rect] as const),
    ...parts.flatMap(({ boxes }) => boxes),
  ])
  const boxes = rooms.flatMap((room) =>
    room.boxes
      .flatMap((box) => {
        const rect = rects.get(box.id)
        return rect ? { box, rect } : []
      })
      // So that Tab moves in reading order.
      .sort(({ rect: left }, { rect: right }) => left.y - right.y || left.x - right.x),
  )
  // Stars from every open pack count towards a gate, but it is drawn only from the room before it.
  const gates = rooms.flatMap(({ room, rect }, index) => {
    const before = rooms[index - 1]
    return before && room.gate > 0
      ? { id: room.id, label: `${formatNumber(room.gate)} ★`, ...gateBetween(before.rect, rect) }
      : []
  })
  const solids = [
    ...boxes.map(({ rect }) => rect),
    ...rooms.map(({ rect, boxes: inside }) => (inside.length > 0 ? { ...rect, height: TITLE_HEIGHT } : rect)),
  ]
  const route = createRouter(solids, places, extentOf(places).width)
  const arrows = drawArrows(shown, boxes, new Map(parts.flatMap(({ bends }) => bends)), route)
  return { ...extentOf(places), rooms, boxes, arrows, gates, rects }
}
