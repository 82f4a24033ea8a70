import { type Cell, describeCell } from '@/core/grid'
import { type Part, shapeOf } from '../layout'

const MOTIONS = { free: 'moves freely', horizontal: 'slides across', vertical: 'slides up and down' }

/** For a screen reader. */
export function describePart(part: Part, corner: Cell = shapeOf(part).corner): string {
  if (part.motion === 'wall') return `Wall at ${describeCell(corner)}`
  const { width, height } = shapeOf(part)
  return `${part.isGoal ? 'Goal piece' : `Piece ${part.id}`}, ${width} by ${height}, ${MOTIONS[part.motion]}, at ${describeCell(corner)}`
}
