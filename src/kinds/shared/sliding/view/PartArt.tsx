import { type ReactNode, useId } from 'react'
import { type Box, type Cell, cellKey, type Size } from '@/core/grid'
import { grown, squareIn } from '@/ui/grid/svg'
import type { ShownLook } from '@/ui/skin/looks'
import { SlotImage } from '@/ui/skin/SlotImage'
import { isRectangle, type Part, type Shape, shapeOf } from '../layout'
import { pathAround } from './paths'

/** In cells, between a piece's art and its neighbour's. Walls join up. */
const GAP = 0.03
/** In cells. What joins up overlaps by a pixel on a phone, or a seam would show. */
const BLEED = 0.015

/** How many quarter turns anticlockwise the image needs. */
function turnsOf(part: Part, { border }: ShownLook, image: Size, oddTurns: number): number {
  const { width, height } = shapeOf(part)
  if (border > 0) return 0
  if (!isRectangle(part)) return oddTurns
  // A long image lies along the piece. It turns clockwise, so that a car that faces right then faces down.
  return (width - height) * (image.width - image.height) < 0 ? 3 : 0
}

/** The unbroken row and column of the shape that meet in a cell, as one box. */
function runsThrough({ cells }: Shape, { x, y }: Cell): Box {
  const filled = new Set(cells.map(cellKey))
  const reach = (dx: number, dy: number): number => {
    let steps = 0
    while (filled.has(cellKey({ x: x + dx * (steps + 1), y: y + dy * (steps + 1) }))) steps++
    return steps
  }
  const [left, up] = [reach(-1, 0), reach(0, -1)]
  return { x: x - left, y: y - up, width: left + 1 + reach(1, 0), height: up + 1 + reach(0, 1) }
}

interface PartArtProps {
  readonly part: Part
  readonly look: ShownLook
  /** For an odd shape: how many quarter turns anticlockwise its image needs. */
  readonly oddTurns?: number
}

/** A part's image, from its own corner. */
export function PartArt({ part, look, oddTurns = 0 }: PartArtProps): ReactNode {
  const clip = useId()
  if (!look.image) return null
  const shape = shapeOf(part)
  const { width, height } = shape
  const gap = part.motion === 'wall' ? -BLEED : GAP
  const turns = turnsOf(part, look, look.image, oddTurns)
  const [across, down] = turns % 2 ? [height, width] : [width, height]
  const whole = (
    <g transform={`translate(${width / 2} ${height / 2}) rotate(${-90 * turns})`}>
      <SlotImage
        look={look}
        fit="stretch"
        unit={1}
        {...grown({ x: -across / 2, y: -down / 2, width: across, height: down }, -gap)}
      />
    </g>
  )
  if (isRectangle(part)) return whole
  // Each cell shows its part of a box that ends where the shape does, so the border follows the outline.
  const inCell = (cell: Cell): ReactNode => {
    const box = grown(squareIn(cell), BLEED)
    return (
      <svg key={cellKey(cell)} {...box} viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`} aria-hidden>
        <SlotImage look={look} unit={1} {...grown(runsThrough(shape, cell), -gap)} />
      </svg>
    )
  }
  return (
    <g clipPath={`url(#${clip})`}>
      <clipPath id={clip}>
        <path d={pathAround(part, GAP, 0.06)} />
      </clipPath>
      {look.border > 0 ? shape.cells.map(inCell) : whole}
    </g>
  )
}
