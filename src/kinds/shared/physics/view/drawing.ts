import { isDark } from '@/core/art/ink'
import type { Box, Cell, Size } from '@/core/grid'
import { type Body, DEGREE, METRE } from '../body'
import { cornersOf } from '../geometry'

// Drawings are in metres, with the ground at 0 and y down.
export const SAND = 1.2

export function drawn({ x, y }: Cell): Cell {
  return { x: x / METRE, y: -y / METRE }
}

export function frameOf({ width, height }: Size): Box {
  return { x: 0, y: -height / METRE, width: width / METRE, height: height / METRE + SAND }
}

export function edgeOf(colour: string): string {
  return `color-mix(in srgb, ${colour} 45%, var(${isDark(colour) ? '--chalk' : '--ink'}))`
}

export function posedAt({ x, y, turn }: Cell & { readonly turn: number }): string {
  return `translate(${x / METRE} ${-y / METRE}) rotate(${-turn / DEGREE})`
}

export function lineThrough(points: readonly Cell[]): string {
  return points.map((point, index) => `${index > 0 ? 'L' : 'M'}${drawn(point).x} ${drawn(point).y}`).join('')
}

export function bodyPath(piece: Pick<Body, 'shape' | 'width' | 'height'>): string {
  if (piece.shape !== 'ball') return `${lineThrough(cornersOf(piece))}z`
  const radius = piece.width / METRE / 2
  return `M${-radius} 0a${radius} ${radius} 0 0 0 ${2 * radius} 0a${radius} ${radius} 0 0 0 ${-2 * radius} 0z`
}
