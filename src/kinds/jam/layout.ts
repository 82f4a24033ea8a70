import { type Cell, cellKey, DIRECTIONS, isInside, ORIGIN, plus, sizeOfRows } from '@/core/grid'
import { memoize } from '@/core/memo'
import { type Part, partAt, partsIn, piecesOf, rowsOf, type Layout as SlidingLayout } from '../shared/sliding/layout'
import { type Board, type Colour, type Gate, SIDES, type Side, type StoredBlock } from './board'

/** A block, or one cell of wall. */
export interface Block extends Part {
  readonly traits?: StoredBlock
}

/** One side of one cell. */
export interface Edge extends Cell {
  readonly side: Side
}

/** One cell's length of a gate. Those of one colour that lie end to end are one gate. */
export interface Opening extends Edge {
  readonly colour: Colour
}

export interface Layout extends SlidingLayout<Block> {
  readonly openings: readonly Opening[]
}

export const coloursOf = (block: Block): readonly Colour[] => block.traits?.colours ?? []
export const outwards = (side: Side): Cell => DIRECTIONS[SIDES.indexOf(side)] ?? ORIGIN
export const isUpright = (side: Side): boolean => side === 'left' || side === 'right'
export const edgeKey = (edge: Edge): string => `${edge.side} ${cellKey(edge)}`

/** The edge that lies this many cells further right or down. */
export function edgeAlong<E extends Edge>(edge: E, cells: number): E {
  return isUpright(edge.side) ? { ...edge, y: edge.y + cells } : { ...edge, x: edge.x + cells }
}

export function isFloor(layout: Layout, cell: Cell): boolean {
  return isInside(cell, layout) && partAt(layout, cell)?.motion !== 'wall'
}

/** Whether it has floor on one side, and a wall or the outside on the other. */
export function isRim(layout: Layout, edge: Edge): boolean {
  return isFloor(layout, edge) && !isFloor(layout, plus(edge, outwards(edge.side)))
}

export function openingsOf({ colour, side, x, y, length }: Gate): Opening[] {
  return Array.from({ length }, (_, at) => edgeAlong({ colour, side, x, y }, at))
}

export const layoutOf: (board: Board) => Layout = memoize((board: Board): Layout => {
  const { pieces, walls } = partsIn(board.rows)
  const blocks = pieces.map((piece): Block => {
    const traits = board.blocks[piece.id]
    return { ...piece, motion: traits?.axis ?? 'free', traits }
  })
  return { ...sizeOfRows(board.rows), parts: [...blocks, ...walls], openings: board.gates.flatMap(openingsOf) }
})

/** Each as long as it can be, and in a fixed order. Openings that are not in the rim are left out. */
export const gatesOf: (layout: Layout) => readonly Gate[] = memoize((layout: Layout): Gate[] => {
  const open = new Map(layout.openings.filter((each) => isRim(layout, each)).map((each) => [edgeKey(each), each]))
  const goesOn = (from: Opening, cells: number): boolean =>
    open.get(edgeKey(edgeAlong(from, cells)))?.colour === from.colour
  return [...open.values()]
    .filter((first) => !goesOn(first, -1))
    .map((first): Gate => {
      let length = 1
      while (goesOn(first, length)) length++
      return { colour: first.colour, side: first.side, x: first.x, y: first.y, length }
    })
    .sort((left, right) => SIDES.indexOf(left.side) - SIDES.indexOf(right.side) || left.y - right.y || left.x - right.x)
})

function storedForm({ motion, traits }: Block): StoredBlock {
  const { colours = ['red'], axis: _, ice, lock, key, ...unknown } = traits ?? ({} as Partial<StoredBlock>)
  return {
    colours,
    ...(motion !== 'free' && motion !== 'wall' && { axis: motion }),
    ...(ice && { ice }),
    ...(lock && { lock }),
    ...(key && { key }),
    ...unknown,
  }
}

/** The stored form, with defaults left out and the unknown keys of `previous` kept. */
export function boardOf(layout: Layout, previous?: Board): Board {
  const blocks = [...piecesOf(layout)].sort((left, right) => (left.id < right.id ? -1 : 1))
  return {
    ...previous,
    rows: rowsOf(layout),
    blocks: Object.fromEntries(blocks.map((block) => [block.id, storedForm(block)])),
    gates: [...gatesOf(layout)],
  }
}

export function withTraits(block: Block, changes: Partial<StoredBlock>): Block {
  return { ...block, traits: { ...storedForm(block), ...changes } }
}
