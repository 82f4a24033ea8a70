import { type Cell, minus, plus } from '@/core/grid'
import type { Gesture, Lesson, Part as NamedPart } from '@/core/kind'
import { cellName } from '@/core/messages/board'
import { type Message, message } from '@/core/messages/message'
import { piecesOf, shapeOf } from '../shared/sliding/layout'
import { cornerOf, findRoute } from '../shared/sliding/moving'
import type { Board, Colour, Gate } from './board'
import { type Block, coloursOf, gatesOf, layoutOf, outwards } from './layout'
import { apply, blockWithId, coloursLeft, exitFrom, type Move, type State, start } from './rules'

/** Neither means anything without the other, so they are taught as one. */
const PLAIN = 'blocks with gates'
const ARROWS = { right: '→', bottom: '↓', left: '←', top: '↑' }

export const gateId = ({ side, x, y }: Gate): string => `${side}-${x}-${y}`
export const colourName = (colour: Colour = 'red'): Message => message(`jam.colour.${colour}`)

/** A block is named by its first cell, since its corner may be no part of it. */
export function placeName(block: Block, corner: Cell): Message {
  return cellName(plus(corner, shapeOf(block).cells[0] ?? corner))
}

export function gateName(gate: Gate): Message {
  return message('jam.gate', {
    colour: colourName(gate.colour),
    side: message(`jam.side.${gate.side}`),
    cell: cellName(gate),
  })
}

function sortOf(block: Block): string {
  const { ice, lock, key } = block.traits ?? {}
  if (ice) return 'frozen blocks'
  if (lock || key) return 'keys and locks'
  if (coloursOf(block).length > 1) return 'layered blocks'
  return block.motion === 'free' ? PLAIN : 'blocks on an axis'
}

export function parts(board: Board): NamedPart[] {
  const layout = layoutOf(board)
  return [
    ...piecesOf(layout).map((block) => ({
      id: block.id,
      name: message('jam.block', {
        colour: colourName(coloursOf(block)[0]),
        cell: placeName(block, shapeOf(block).corner),
      }),
      sort: sortOf(block),
    })),
    ...gatesOf(layout).map((gate) => ({ id: gateId(gate), name: gateName(gate), sort: PLAIN })),
  ]
}

export function gesture(board: Board, state: State, { block: id, to }: Move): Gesture {
  const layout = layoutOf(board)
  const block = blockWithId(layout, id)
  if (!block) return { part: id }
  const from = cornerOf(state, block)
  const stops = findRoute(layout, state, { piece: id, to })?.slice(1) ?? []
  const gate = exitFrom(layout, state, block, to)?.gate
  const named = { colour: colourName(coloursLeft(state, block)[0]), cell: placeName(block, from) }
  return {
    part: id,
    path: (gate ? [...stops, plus(to, outwards(gate.side))] : stops).map((stop) => minus(stop, from)),
    words: gate
      ? message('jam.dragOut', { ...named, side: message(`jam.side.${gate.side}`) })
      : message('jam.dragAside', { ...named, to: placeName(block, to) }),
    ...(gate && { related: [gateId(gate)] }),
  }
}

/** As "red out →" or "blue aside". A picture of the result no longer has the block that left. */
export function describeMove(move: Move, board: Board, earlier: readonly Move[]): string {
  const layout = layoutOf(board)
  const block = blockWithId(layout, move.block)
  if (!block) return ''
  const state = earlier.reduce((before, each) => {
    const step = apply(board, before, each)
    return 'state' in step ? step.state : before
  }, start(board))
  const [outer, inner] = coloursLeft(state, block)
  const side = exitFrom(layout, state, block, move.to)?.gate.side
  return side ? `${outer} ${inner ? 'layer' : 'out'} ${ARROWS[side]}` : `${outer} aside`
}

/** Letters are reused, so a block is known by all that a player sees of it. A move also relies on whether it leaves. */
export function premiseOf(board: Board, state: State, { target, move }: Lesson<Move>): unknown {
  const layout = layoutOf(board)
  const block = blockWithId(layout, move?.block ?? target)
  if (!block) return gatesOf(layout).find((gate) => gateId(gate) === target)?.colour
  const { ice = 0, lock = 0, key = false } = block.traits ?? {}
  const { x, y } = cornerOf(state, block)
  const leaves = move !== undefined && exitFrom(layout, state, block, move.to) !== undefined
  return [shapeOf(block).key, block.motion, coloursLeft(state, block), ice, lock, key, x, y, leaves]
}
