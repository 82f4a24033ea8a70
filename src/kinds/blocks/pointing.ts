import { minus } from '@/core/grid'
import type { Gesture, Lesson, Part as NamedPart } from '@/core/kind'
import { cellName } from '@/core/messages/board'
import { message } from '@/core/messages/message'
import { shapeOf } from '../shared/sliding/layout'
import { cornerOf, findRoute } from '../shared/sliding/moving'
import type { Board } from './board'
import { layoutOf, type Part } from './layout'
import type { Move, State } from './rules'

function sortOf(part: Part): string {
  const { cells, width, height } = shapeOf(part)
  if (part.motion === 'wall') return 'walls'
  if (cells.length < width * height) return 'shaped pieces'
  return part.motion === 'free' ? 'free pieces' : 'pieces on rails'
}

export function parts(board: Board): NamedPart[] {
  return layoutOf(board).parts.map((part) => {
    const name = part.isGoal
      ? message('blocks.goalPart')
      : message(part.motion === 'wall' ? 'blocks.wallPart' : 'blocks.piecePart', {
          cell: cellName(shapeOf(part).corner),
        })
    return { id: part.id, name, sort: sortOf(part) }
  })
}

export function gesture(board: Board, state: State, move: Move): Gesture {
  const [from = move.to, ...stops] = findRoute(layoutOf(board), state, move) ?? []
  return { part: move.piece, path: stops.map((stop) => minus(stop, from)) }
}

/** Letters are reused, so a piece is identified by its shape and place. The goal piece is recognised anywhere. */
export function premiseOf(board: Board, state: State, { target, move }: Lesson<Move>): unknown {
  const part = layoutOf(board).parts.find(({ id }) => id === (move?.piece ?? target))
  return part && [shapeOf(part).key, part.motion, part.isGoal && !move ? 'goal' : cornerOf(state, part)]
}
