import { minus, plus, sameCell, type Turn, turning } from '@/core/grid'
import { leastDescription, turnShapes } from '../shared/sliding/transform'
import { SIDES } from './board'
import { coloursOf, gatesOf, type Layout, type Opening, outwards } from './layout'

export function turnLayout(layout: Layout, turn: Turn): Layout {
  const { width, height } = layout
  const moved = turning(layout, turn)
  const turnOpening = (opening: Opening): Opening => {
    const cell = moved(opening)
    const out = minus(moved(plus(opening, outwards(opening.side))), cell)
    return { ...opening, ...cell, side: SIDES.find((side) => sameCell(outwards(side), out)) ?? opening.side }
  }
  return {
    ...(turn === 'rotate' ? { width: height, height: width } : { width, height }),
    parts: turnShapes(layout.parts, { x: 0, y: 0, width, height }, turn),
    openings: layout.openings.map(turnOpening),
  }
}

/** Letters are ignored, and so is which colour is which. */
export const canonicalForm = (layout: Layout): string => leastDescription(layout, turnLayout, describe)

function describe(layout: Layout): string {
  const seen: string[] = []
  const numberOf = (colour: string): number => (seen.includes(colour) ? seen.indexOf(colour) : seen.push(colour) - 1)
  const gates = gatesOf(layout).map(({ colour, side, x, y, length }) => [side, x, y, length, numberOf(colour)])
  const parts = layout.parts
    .map((part) => ({
      part,
      cells: part.cells.map(({ x, y }) => y * layout.width + x).sort((left, right) => left - right),
    }))
    .sort((left, right) => (left.cells[0] ?? 0) - (right.cells[0] ?? 0))
    .map(({ part, cells }) => {
      const { ice = 0, lock = 0, key = false } = part.traits ?? {}
      return [cells, part.motion, coloursOf(part).map(numberOf), ice, lock, key]
    })
  return JSON.stringify([layout.width, layout.height, gates, parts])
}
