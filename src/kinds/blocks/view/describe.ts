import type { Cell } from '@/core/grid'
import { cellName } from '@/core/messages/board'
import { type Message, message } from '@/core/messages/message'
import { shapeOf } from '../../shared/sliding/layout'
import type { Part } from '../layout'

/** For a screen reader. */
export function describePart(part: Part, corner: Cell = shapeOf(part).corner): Message {
  const cell = cellName(corner)
  if (part.motion === 'wall') return message('blocks.wall', { cell })
  const { width, height } = shapeOf(part)
  const piece = part.isGoal ? message('blocks.goal') : message('blocks.piece', { name: part.id })
  return message(`blocks.${part.motion}`, { piece, width, height, cell })
}
