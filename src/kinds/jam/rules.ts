import { type Cell, cellKey, connectedGroups, describeCell, sameCell } from '@/core/grid'
import type { BoardFault, Rejected, Step } from '@/core/kind'
import { cellName } from '@/core/messages/board'
import { type Message, message } from '@/core/messages/message'
import { cellsAt, piecesOf, shapeOf } from '../shared/sliding/layout'
import { cornerOf, findRoute } from '../shared/sliding/moving'
import type { Board, Colour } from './board'
import { type Exit, exitsOf } from './exits'
import { type Block, coloursOf, edgeKey, isRim, type Layout, layoutOf } from './layout'

/** A block's corner. One that is gone keeps the corner from which it left. */
export interface Standing extends Cell {
  /** How many of its colours have gone out. */
  readonly shed: number
  readonly isGone?: true
}

/** By letter. */
export type State = Readonly<Record<string, Standing>>

/** If the block can slide out from `to`, it does. */
export interface Move {
  readonly block: string
  readonly to: Cell
}

export function check(board: Board): BoardFault[] {
  const layout = layoutOf(board)
  const faults: BoardFault[] = []
  for (const { traits, cells } of piecesOf(layout)) {
    const [first, loose] = connectedGroups(cells).map(([cell]) => cell)
    if (loose)
      faults.push({ message: `A block has a loose part at ${describeCell(loose)}. Join or erase it.`, cell: loose })
    if (!traits && first)
      faults.push({ message: `The block at ${describeCell(first)} has no colour. Paint it.`, cell: first })
  }
  const colours = new Map<string, Colour>()
  for (const opening of layout.openings) {
    const { colour, x, y } = opening
    const gate = `The ${colour} gate at ${describeCell(opening)}`
    const isCovering = (colours.get(edgeKey(opening)) ?? colour) !== colour
    colours.set(edgeKey(opening), colour)
    const fault = isRim(layout, opening) ? isCovering && 'lies on another' : 'is not in the rim'
    if (fault) return [...faults, { message: `${gate} ${fault}. Draw it again with the Gate tool.`, cell: { x, y } }]
  }
  if (piecesOf(layout).length === 0)
    faults.push({
      message: 'There are no blocks yet. Choose a colour beside the board, and drag a shape in or draw one.',
    })
  else if (layout.openings.length === 0)
    faults.push({
      message: 'There are no gates yet. Choose the Gate tool, and drag along the rim in the colour of a block.',
    })
  return faults
}

export function start(board: Board): State {
  return Object.fromEntries(piecesOf(layoutOf(board)).map((block) => [block.id, { ...shapeOf(block).corner, shed: 0 }]))
}

export function status(_board: Board, state: State): 'playing' | 'won' {
  return Object.values(state).every(({ isGone }) => isGone) ? 'won' : 'playing'
}

/** The outermost first. */
export function coloursLeft(state: State, block: Block): readonly Colour[] {
  return coloursOf(block).slice(state[block.id]?.shed ?? 0)
}

export interface Wait {
  /** How many more blocks must leave before it can move. */
  readonly ice: number
  /** How many more keys. */
  readonly lock: number
}

export function waitOf(layout: Layout, state: State, { traits }: Block): Wait {
  const gone = piecesOf(layout).filter(({ id }) => state[id]?.isGone)
  return {
    ice: Math.max(0, (traits?.ice ?? 0) - gone.length),
    lock: Math.max(0, (traits?.lock ?? 0) - gone.filter((block) => block.traits?.key).length),
  }
}

export function whyHeld(layout: Layout, state: State, block: Block): Message | undefined {
  const { ice, lock } = waitOf(layout, state, block)
  if (ice > 0) return message('jam.frozen', { count: ice })
  return lock > 0 ? message('jam.locked', { count: lock }) : undefined
}

/** The way out that the block has from this corner, with the others where they are. */
export function exitFrom(layout: Layout, state: State, block: Block, corner: Cell): Exit | undefined {
  const exits = exitsOf(layout, block, coloursLeft(state, block)[0]).filter((exit) => sameCell(exit.corner, corner))
  if (exits.length === 0) return undefined
  const others = piecesOf(layout).filter(({ id }) => id !== block.id && !state[id]?.isGone)
  const taken = new Set(others.flatMap((other) => cellsAt(other, cornerOf(state, other)).map(cellKey)))
  return exits.find(({ swept }) => swept.every((cell) => !taken.has(cellKey(cell))))
}

export const blockWithId = (layout: Layout, id: string): Block | undefined =>
  piecesOf(layout).find((block) => block.id === id)

export function apply(board: Board, state: State, { block: id, to }: Move): Step<State> | Rejected {
  const layout = layoutOf(board)
  const block = blockWithId(layout, id)
  const from = block && state[id]
  if (!from || from.isGone) return { rejected: message('jam.noBlock') }
  const held = whyHeld(layout, state, block)
  if (held) return { rejected: held }
  const leaves = exitFrom(layout, state, block, to) !== undefined
  if (sameCell(from, to) ? !leaves : !findRoute(layout, state, { piece: id, to }))
    return { rejected: message('jam.blocked', { cell: cellName(to) }) }
  const shed = from.shed + Number(leaves)
  const standing: Standing = { x: to.x, y: to.y, shed, ...(shed === coloursOf(block).length && { isGone: true }) }
  return { state: { ...state, [id]: standing }, cost: 1 }
}
