// The route laid out on a page, with one scale for both directions and north up.
import type { Size } from '../grid'
import { offsetFrom, type Route, type Stop } from './route'

/** Room for the names at the sides, and for the scale bar and the north arrow. */
const MARGIN = { x: 44, y: 40 }
const LONGEST_BAR = 130

export interface PlottedStop {
  readonly stop: Stop
  readonly x: number
  readonly y: number
  /** Of its trigger circle. */
  readonly radius: number
}

export interface Plot {
  /** Without stops that are far from the rest, which would shrink the others to a dot. */
  readonly stops: readonly PlottedStop[]
  readonly bar: { readonly metres: number; readonly length: number }
}

export function plotOf({ stops }: Route, { width, height }: Size): Plot | undefined {
  const near = stops.filter(({ far }) => far === undefined)
  const origin = near[0]?.position
  if (!origin) return undefined
  const points = near.map((stop) => ({ stop, ...offsetFrom(origin, stop.position) }))
  const extent = (axis: 'east' | 'north'): { middle: number; span: number } => {
    const least = points.reduce((low, point) => Math.min(low, point[axis] - point.stop.radius), 0)
    const most = points.reduce((high, point) => Math.max(high, point[axis] + point.stop.radius), 0)
    return { middle: (least + most) / 2, span: most - least }
  }
  const [across, up] = [extent('east'), extent('north')]
  const scale = Math.min((width - 2 * MARGIN.x) / across.span, (height - 2 * MARGIN.y) / up.span)
  if (scale <= 0) return undefined
  const power = 10 ** Math.floor(Math.log10(LONGEST_BAR / scale))
  const metres = Math.max(1, power * ([5, 2].find((step) => step * power * scale <= LONGEST_BAR) ?? 1))
  return {
    stops: points.map(({ stop, east, north }) => ({
      stop,
      x: width / 2 + (east - across.middle) * scale,
      y: height / 2 - (north - up.middle) * scale,
      radius: stop.radius * scale,
    })),
    bar: { metres, length: metres * scale },
  }
}

interface Box {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

export interface Label {
  readonly text: string
  /** The middle of the text. */
  readonly x: number
  readonly y: number
}

/** A text, and the place that it belongs to. It is put at least `gap` from there. */
export interface WantedLabel extends Label {
  readonly gap: number
  /** The far ends of the lines that meet there, which it keeps away from. */
  readonly neighbours?: readonly { readonly x: number; readonly y: number }[]
}

export const MARK_RADIUS = 10
const LINE = 15
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
] as const

/** Gives each label the clearest free side of its place. One with no room is left out, since the list beside the plot has it. */
export function placeLabels(
  wanted: readonly WantedLabel[],
  { stops }: Plot,
  page: Size,
  covered: readonly Box[],
): (Label | undefined)[] {
  const taken: Box[] = stops
    .map(({ x, y }) => ({ x, y, width: 2 * MARK_RADIUS, height: 2 * MARK_RADIUS }))
    .concat(covered)
  const isFree = ({ x, y, width, height }: Box): boolean =>
    Math.abs(x - page.width / 2) < (page.width - width) / 2 &&
    Math.abs(y - page.height / 2) < page.height / 2 - LINE &&
    taken.every((box) => Math.abs(box.x - x) * 2 >= box.width + width || Math.abs(box.y - y) * 2 >= box.height + height)
  return wanted.map(({ text, x, y, gap, neighbours = [] }) => {
    // Letters beyond the alphabets of Europe are taken to be square.
    const width = [...text].reduce((sum, letter) => sum + (letter < '\u2e80' ? 7 : 13), 0)
    const crowding = ([dx, dy]: readonly [number, number]): number =>
      Math.max(
        0,
        ...neighbours.map((end) => (dx * (end.x - x) + dy * (end.y - y)) / (Math.hypot(end.x - x, end.y - y) || 1)),
      )
    const sides = gap > 0 ? [...SIDES].sort((left, right) => crowding(left) - crowding(right)) : [[0, 0] as const]
    const box = sides
      .map(([dx, dy]) => ({ x: x + dx * (gap + width / 2), y: y + dy * (gap + LINE / 2), width, height: LINE }))
      .find(isFree)
    if (box) taken.push(box)
    return box && { text, x: box.x, y: box.y }
  })
}
