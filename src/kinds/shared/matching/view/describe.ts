import type { Cell } from '@/core/grid'
import { cellName } from '@/core/messages/board'
import { type Message, message } from '@/core/messages/message'
import { type Board, indexOf } from '../board'
import type { State } from '../state'
import type { Cast } from './cast'

export function describeContents({ game: { id }, gemName }: Cast, board: Board, state: State, cell: Cell): Message {
  const [gem = 0, blocker, jelly] = [state.gems, state.blockers, state.jelly].map(
    (values) => values[indexOf(board, cell)],
  )
  const top = blocker ? message(`${id}.blocker`, { layers: blocker }) : gem ? gemName(gem) : message(`${id}.hole`)
  const thing = jelly ? message(`${id}.onJelly`, { thing: top, layers: jelly }) : top
  return message(`${id}.contents`, { thing, cell: cellName(cell) })
}
