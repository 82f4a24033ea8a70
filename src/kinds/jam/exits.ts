import { type Cell, indexOfCell, minus, plus } from '@/core/grid'
import { shapeOf } from '../shared/sliding/layout'
import type { Colour, Gate } from './board'
import { type Block, edgeAlong, gatesOf, isFloor, isUpright, type Layout, outwards } from './layout'

/** A place from which a block can slide out. */
export interface Exit {
  readonly gate: Gate
  /** The block's corner, when it touches the gate. */
  readonly corner: Cell
  /** The cells that the block covers there, and those that it crosses on its way out. */
  readonly swept: readonly Cell[]
}

/** Every way out for a block of this colour, if only the walls were in its way. */
export function exitsOf(layout: Layout, block: Block, colour: Colour | undefined): Exit[] {
  const { width, height, cells } = shapeOf(block)
  const exits: Exit[] = []
  for (const gate of gatesOf(layout)) {
    const { side } = gate
    if (gate.colour !== colour || block.motion === (isUpright(side) ? 'vertical' : 'horizontal')) continue
    const out = outwards(side)
    const crossed = new Map<number, Cell>()
    for (const cell of cells)
      for (let at = cell; at.x >= 0 && at.y >= 0 && at.x < width && at.y < height; at = plus(at, out))
        crossed.set(indexOfCell(at, width), at)
    const depth = { x: side === 'right' ? width - 1 : 0, y: side === 'bottom' ? height - 1 : 0 }
    for (let along = 0; along + (isUpright(side) ? height : width) <= gate.length; along++) {
      const corner = minus(edgeAlong(gate, along), depth)
      const swept = Array.from(crossed.values(), (cell) => plus(cell, corner))
      if (swept.every((cell) => isFloor(layout, cell))) exits.push({ gate, corner, swept })
    }
  }
  return exits
}
