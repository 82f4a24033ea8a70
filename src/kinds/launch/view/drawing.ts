import type { SVGAttributes } from 'react'
import type { Cell } from '@/core/grid'
import { drawn, edgeOf } from '../../shared/physics/view/drawing'
import type { Aim } from '../aims'
import type { Piece } from '../board'
import { arcOf } from '../physics/flight'

export function paintOf(material: Piece['material'], colour?: string): SVGAttributes<SVGElement> {
  if (colour) return { fill: colour, stroke: edgeOf(colour), strokeWidth: 0.045 }
  return { fill: `var(--launch-${material})`, stroke: `var(--launch-${material}-edge)`, strokeWidth: 0.045 }
}

/** A dot for every third step of free flight, as a path whose round caps are the dots. */
export function trailPath(sling: Cell, aim: Aim, steps: number): string {
  const arc = arcOf(sling, aim)
  const dots = Array.from({ length: Math.floor(steps / 3) }, (_, dot) => drawn(arc(3 * dot + 3)))
  return dots.map(({ x, y }) => `M${x.toFixed(2)} ${y.toFixed(2)}h.001`).join('')
}
