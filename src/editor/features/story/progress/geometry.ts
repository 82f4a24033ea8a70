import { curveBumpY, line } from 'd3-shape'
import { clamp } from '@/core/grid'
import type { Outcome } from '@/core/story/graph'
import type { Box } from './chart'

export interface Point {
  readonly x: number
  readonly y: number
}

export interface Size {
  readonly width: number
  readonly height: number
}

export interface Rect extends Point, Size {}

export const HEADER = 34
export const HEAD = 7
const MARGIN = 16
const LETTER_WIDTH = 7

export const moved = <Shape extends Point>(shape: Shape, by: Point): Shape => ({
  ...shape,
  x: shape.x + by.x,
  y: shape.y + by.y,
})

/** An estimate, so that the layout is the same in every font. Letters from the CJK radicals on are twice as wide. */
export function textWidth(text: string): number {
  return [...text].reduce((sum, letter) => sum + ((letter.codePointAt(0) ?? 0) >= 0x2e80 ? 2 : 1), 0) * LETTER_WIDTH
}

export function zoomToFit(size: Size, frame: Size): number {
  return clamp(Math.min((frame.width - 2 * MARGIN) / size.width, (frame.height - 2 * MARGIN) / size.height), 0.05, 1)
}

/** Where a box's links start. */
export function handleAt({ x, y, width, height }: Rect, type: Box['type'] | undefined, outcome: Outcome): Point {
  return { x: x + width / 2 + (type === 'level' && outcome === 'fail' ? 34 : 0), y: y + height }
}

const bumps = line<Point>(
  ({ x }) => x,
  ({ y }) => y,
).curve(curveBumpY)

/** Leaves downwards and arrives downwards. */
export function pathDown(start: Point, via: readonly Point[], tip: Point): string {
  return bumps([start, ...via, { x: tip.x, y: tip.y - HEAD }]) ?? ''
}

/** An arrow's head, for a direction of length 1 along an axis. */
export function headAt({ x, y }: Point, { x: across, y: down }: Point): string {
  const [baseX, baseY, half] = [x - across * HEAD, y - down * HEAD, 4]
  return `M${x},${y}L${baseX - down * half},${baseY - across * half}L${baseX + down * half},${baseY + across * half}Z`
}

export function clipped(text: string, width: number): string {
  if (textWidth(text) <= width) return text
  const letters = [...new Intl.Segmenter().segment(text.slice(0, width))].map(({ segment }) => segment)
  while (letters.length > 0 && textWidth(`${letters.join('')}…`) > width) letters.pop()
  return `${letters.join('')}…`
}
