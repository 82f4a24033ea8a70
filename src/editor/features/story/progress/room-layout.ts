import { graphlib, layout } from '@dagrejs/dagre'
import { clamp } from '@/core/grid'
import { groupBy } from '@/core/group'
import { type Arrow, boxId } from './chart'
import { HEADER, moved, type Point, type Rect, type Size, textWidth } from './geometry'
import type { ShownRoom } from './shown'

const BOX_HEIGHT = 46
const GAP = { x: 16, y: 38 }
const PADDING = 14
const FOLDED_HEIGHT = 52
const CACHED_GROUPS = 500

/** Boxes, and the bends of the arrows between them, from its own top left corner. */
export interface Placed extends Size {
  readonly boxes: readonly (readonly [string, Rect])[]
  readonly bends: readonly (readonly [string, readonly Point[]])[]
}

export const shifted = ({ boxes, bends }: Placed, by: Point): Omit<Placed, keyof Size> => ({
  boxes: boxes.map(([id, rect]) => [id, moved(rect, by)]),
  bends: bends.map(([id, points]) => [id, points.map((point) => moved(point, by))]),
})

const known = new Map<string, Placed>()

/** Top to bottom. An edit lays out again only the group that it changed. */
function layOutGroup(ids: readonly string[], arrows: readonly Arrow[], size: Size): Placed {
  if (arrows.length === 0) return { ...size, boxes: ids.map((id) => [id, { x: 0, y: 0, ...size }]), bends: [] }
  const shape = JSON.stringify([ids, arrows.map(({ id }) => id), size])
  const cached = known.get(shape)
  if (cached) return cached
  const graph = new graphlib.Graph({ multigraph: true }).setGraph({ nodesep: GAP.x, edgesep: 12, ranksep: GAP.y })
  for (const id of ids) graph.setNode(id, { ...size })
  for (const { id, from, to } of arrows) graph.setEdge(boxId(from), boxId(to), {}, id)
  layout(graph)
  const boxes = ids.map((id): [string, Rect] => {
    const { x, y } = graph.node(id)
    return [id, { x: x - size.width / 2, y: y - size.height / 2, ...size }]
  })
  // Every second point lies beside a row of boxes, which the arrow passes straight down.
  const bends = arrows.map(({ id, from, to }): [string, Point[]] => {
    const points: Point[] = graph.edge(boxId(from), boxId(to), id).points.slice(1, -1)
    const passes = points.filter((_, index) => index % 2 === 1)
    return [id, passes.flatMap(({ x, y }) => [-1, 1].map((side) => ({ x, y: y + (side * size.height) / 2 })))]
  })
  const { width = 0, height = 0 } = graph.graph()
  if (known.size >= CACHED_GROUPS) known.clear()
  known.set(shape, { width, height, boxes, bends })
  return { width, height, boxes, bends }
}

/** The sets of boxes that arrows join, each in the order of the pack. */
function groupsOf(ids: readonly string[], arrows: readonly Arrow[]): string[][] {
  const touching = groupBy(arrows, ({ from, to }) => [boxId(from), boxId(to)])
  const leader = new Map<string, string>()
  for (const first of ids.filter((id) => touching.has(id))) {
    const queue = [first]
    for (const id of queue) {
      if (leader.has(id)) continue
      leader.set(id, first)
      for (const { from, to } of touching.get(id) ?? []) queue.push(boxId(from), boxId(to))
    }
  }
  return [...groupBy(ids, (id) => [leader.get(id) ?? id]).values()]
}

/** Puts each group at the highest place that is free, so that single boxes fill the room beside the tall groups. */
function pack(groups: readonly Size[], width: number): Rect[] {
  const rects: Rect[] = []
  for (const group of groups) {
    const lefts = [0, ...rects.map((rect) => rect.x + rect.width + GAP.x)].filter((x) => x + group.width <= width)
    const spots = [...new Set(lefts)].map((x) => {
      const above = rects.filter((rect) => rect.x < x + group.width + GAP.x && x < rect.x + rect.width + GAP.x)
      return { x, y: Math.max(0, ...above.map((rect) => rect.y + rect.height + GAP.y)) }
    })
    const [best = { x: 0, y: 0 }] = spots.sort((left, right) => left.y - right.y || left.x - right.x)
    rects.push({ ...best, width: group.width, height: group.height })
  }
  return rects
}

/** A tie from a clue that lies behind its own level would close a loop, and turn the story upside down. */
function withoutLateTies(arrows: readonly Arrow[]): Arrow[] {
  const opening = groupBy(arrows, ({ from, type }) => (type === 'explains' ? [] : [boxId(from)]))
  return arrows.filter(({ from, to, type }) => {
    const behind = new Set(type === 'explains' ? [boxId(to)] : [])
    for (const id of behind) for (const next of opening.get(id) ?? []) behind.add(boxId(next.to))
    return !behind.has(boxId(from))
  })
}

/** `arrows` are those with both ends in the room. */
export function layOutRoom({ room, isFolded, boxes, hidden }: ShownRoom, arrows: readonly Arrow[]): Placed {
  const titleWidth = clamp(textWidth(room.title) + 52, 124, 220)
  if (isFolded || boxes.length === 0) return { width: titleWidth, height: FOLDED_HEIGHT, boxes: [], bends: [] }
  const longest = Math.max(...boxes.map(({ title }) => textWidth(title)))
  const size = { width: clamp(longest + 54, 136, 220), height: BOX_HEIGHT }
  const ranked = withoutLateTies(arrows)
  const leaving = groupBy(ranked, ({ from }) => [boxId(from)])
  const groups = groupsOf(
    boxes.map(({ id }) => id),
    ranked,
  )
    .map((ids) =>
      layOutGroup(
        ids,
        ids.flatMap((id) => leaving.get(id) ?? []),
        size,
      ),
    )
    .sort((left, right) => Number(right.boxes.length > 1) - Number(left.boxes.length > 1))
  const area = groups.reduce((sum, { width, height }) => sum + (width + GAP.x) * (height + GAP.y), 0)
  const rects = pack(groups, Math.max(Math.sqrt(area) * 1.4, ...groups.map(({ width }) => width)))
  const parts = groups.map((group, index) =>
    shifted(group, moved(rects[index] ?? { x: 0, y: 0 }, { x: PADDING, y: HEADER + 18 })),
  )
  return {
    width: Math.max(titleWidth + 70, ...rects.map(({ x, width }) => x + width + 2 * PADDING)),
    height: Math.max(...rects.map(({ y, height }) => y + height)) + HEADER + 18 + 32 + (hidden > 0 ? 20 : 0),
    boxes: parts.flatMap((part) => part.boxes),
    bends: parts.flatMap((part) => part.bends),
  }
}
