import { type Cell, DIRECTIONS, indexOfCell, isInside, plus, sameCell } from '@/core/grid'
import { type Layout, type Part, piecesOf, shapeOf } from './layout'

/** Each piece's corner, by letter. One that is gone is in nobody's way. */
export type Corners = Readonly<Record<string, Cell & { readonly isGone?: boolean }>>

export function cornerOf(state: Corners, part: Part): Cell {
  return state[part.id] ?? shapeOf(part).corner
}

export function directionsOf({ motion }: Part): readonly Cell[] {
  return DIRECTIONS.filter(({ x }) => motion === 'free' || motion === (x === 0 ? 'vertical' : 'horizontal'))
}

/** Tells whether the piece could stand at a corner while the others stay where they are. */
export function roomFor(layout: Layout, state: Corners, piece: Part): (corner: Cell) => boolean {
  const { width, height } = layout
  const taken = new Uint8Array(width * height)
  for (const part of layout.parts) {
    if (part === piece || state[part.id]?.isGone) continue
    const at = indexOfCell(cornerOf(state, part), width)
    for (const cell of shapeOf(part).cells) taken[at + indexOfCell(cell, width)] = 1
  }
  const shape = shapeOf(piece)
  return ({ x, y }) =>
    isInside({ x, y }, { width: width - shape.width + 1, height: height - shape.height + 1 }) &&
    shape.cells.every((cell) => taken[(y + cell.y) * width + x + cell.x] === 0)
}

/** The corners along the cheapest way there, both ends included: by steps in that metric, else by straight slides. */
export function findRoute(
  layout: Layout & { readonly metric?: string },
  state: Corners,
  { piece: id, to }: { readonly piece: string; readonly to: Cell },
): Cell[] | undefined {
  const piece = piecesOf(layout).find((candidate) => candidate.id === id)
  if (!piece) return undefined
  const fits = roomFor(layout, state, piece)
  const from = cornerOf(state, piece)
  const seen = new Set([from.y * layout.width + from.x])
  const routes = [[from]]
  for (const route of routes) {
    for (const direction of directionsOf(piece)) {
      for (let corner = plus(route.at(-1) ?? from, direction); fits(corner); corner = plus(corner, direction)) {
        if (!seen.has(corner.y * layout.width + corner.x)) {
          if (sameCell(corner, to)) return [...route, corner]
          seen.add(corner.y * layout.width + corner.x)
          routes.push([...route, corner])
        }
        if (layout.metric === 'step') break
      }
    }
  }
  return undefined
}
