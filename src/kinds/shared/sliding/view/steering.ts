import { type Cell, clamp, minus, plus } from '@/core/grid'
import { type Layout, type Part, piecesOf, shapeOf } from '../layout'
import { type Corners, cornerOf, directionsOf, roomFor } from '../moving'

/** A piece in the hand: the legal cell that it would drop on, and where it is drawn. */
export interface Hold {
  readonly piece: Part
  readonly corner: Cell
  readonly drawnAt: Cell
}

export const along = (offset: Cell, direction: Cell): number => offset.x * direction.x + offset.y * direction.y

/** Slides a held piece as near to `wanted` as the others allow. It never jumps, so every drop is a legal move. */
export function steer(layout: Layout, state: Corners, { piece, corner: start }: Hold, wanted: Cell): Hold {
  const fits = roomFor(layout, state, piece)
  for (let corner = start; ; ) {
    const offset = minus(wanted, corner)
    const [best] = directionsOf(piece)
      .filter((direction) => fits(plus(corner, direction)))
      .sort((left, right) => along(offset, right) - along(offset, left))
    const pull = best ? clamp(along(offset, best), 0, 1) : 0
    if (best && pull > 0.5) corner = plus(corner, best)
    else return { piece, corner, drawnAt: best ? plus(corner, { x: best.x * pull, y: best.y * pull }) : corner }
  }
}

/** The piece that an arrow key leads to. */
export function pieceToward(layout: Layout, state: Corners, from: Part, direction: Cell): Part {
  const middleOf = (part: Part): Cell =>
    plus(cornerOf(state, part), { x: shapeOf(part).width / 2, y: shapeOf(part).height / 2 })
  const pieces = piecesOf(layout).filter(({ id }) => !state[id]?.isGone)
  const [nearest] = pieces
    .map((piece) => {
      const offset = minus(middleOf(piece), middleOf(from))
      const ahead = along(offset, direction)
      return { piece, ahead, cost: ahead + 2 * Math.abs(along(offset, { x: direction.y, y: direction.x })) }
    })
    .filter(({ ahead }) => ahead > 0)
    .sort((left, right) => left.cost - right.cost)
  return nearest?.piece ?? from
}
