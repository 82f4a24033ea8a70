import { cellsOf } from '@/core/grid'
import type { Random } from '@/core/random'
import { cellsAt, partsIn, piecesOf, shapeOf, wallAt } from '../../shared/sliding/layout'
import { canPlace, putDown, withoutParts } from '../../shared/sliding/operations'
import { turnShapes } from '../../shared/sliding/transform'
import { COLOURS, type Colour, SIDES, type StoredBlock } from '../board'
import { exitsOf } from '../exits'
import {
  type Block,
  coloursOf,
  edgeKey,
  gatesOf,
  isRim,
  isUpright,
  type Layout,
  openingsOf,
  withTraits,
} from '../layout'
import type { Brief } from './brief'

/** A shape is listed more than once to make it commoner. */
const STOCK = [
  'A',
  'AA',
  'AA',
  'AAA',
  'AA/AA',
  'AA/AA',
  'A./AA',
  'A./AA',
  'A../AAA',
  '..A/AAA',
  'AAA/.A.',
  'AA./.AA',
  '.A./AAA/.A.',
]
const SHAPES = STOCK.flatMap((rows) => partsIn(rows.split('/')).pieces)
const GATE_LENGTHS = [2, 2, 2, 3, 3]
const MOST_TRIES = 24

/** Cuts corners off the board, and may put a pillar in it. */
function wallsFor({ width, height }: Brief, random: Random): Block[] {
  const size = { width: 1 + random.below(width > 6 ? 2 : 1), height: 1 + random.below(height > 6 ? 2 : 1) }
  const corners = [0, width - size.width].flatMap((x) => [0, height - size.height].map((y) => ({ x, y, ...size })))
  const pillar = width > 6 && height > 6 && random.below(2) === 0 ? [{ x: width >> 1, y: height >> 1 }] : []
  return [...random.shuffled(corners).slice(0, 2).flatMap(cellsOf), ...pillar].map(wallAt)
}

/** With the gate of this colour at a new place. */
function withGate(layout: Layout, colour: Colour, random: Random): Layout | undefined {
  const others = layout.openings.filter((opening) => opening.colour !== colour)
  const taken = new Set(others.map(edgeKey))
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const side = random.pick(SIDES) ?? 'top'
    const x = side === 'right' ? layout.width - 1 : side === 'left' ? 0 : random.below(layout.width)
    const y = isUpright(side) ? random.below(layout.height) : side === 'top' ? 0 : layout.height - 1
    const openings = openingsOf({ colour, side, x, y, length: random.pick(GATE_LENGTHS) ?? 2 })
    if (openings.every((each) => isRim(layout, each) && !taken.has(edgeKey(each))))
      return { ...layout, openings: [...others, ...openings] }
  }
  return undefined
}

export function emptyLayout(brief: Brief, random: Random): Layout {
  const parts = brief.features.includes('walls') ? wallsFor(brief, random) : []
  return random
    .shuffled(COLOURS.slice(0, Math.max(5, brief.colours)))
    .slice(0, brief.colours)
    .reduce<Layout>((layout, colour) => withGate(layout, colour, random) ?? layout, {
      width: brief.width,
      height: brief.height,
      parts,
      openings: [],
    })
}

/** What a block is, apart from its shape, place and colours. */
export interface Role {
  readonly layers: number
  readonly hasAxis: boolean
  readonly traits: Partial<StoredBlock>
}

const roleOf = (block: Block): Role => ({
  layers: coloursOf(block).length,
  hasAxis: block.motion !== 'free',
  traits: block.traits ?? {},
})

/** Those that wait come last, so that the board can be solved at every step of filling it. */
export function rolesFor({ blocks, layered, features }: Brief, random: Random): Role[] {
  const few = Math.ceil(blocks / 8)
  const keys = features.includes('keys') ? few : 0
  const frozen = features.includes('ice') ? few : 0
  const free = blocks - frozen - Math.min(keys, 1)
  const traitsAt = (at: number): Role['traits'] => {
    if (at < free) return at < keys ? { key: true } : {}
    return at < free + frozen ? { ice: Math.min(at, 2 + random.below(at >> 1)) } : { lock: keys }
  }
  return Array.from({ length: blocks }, (_, at) => ({
    layers: at >= free - layered && at < free ? 2 : 1,
    hasAxis: features.includes('axis') && at % 5 === 1,
    traits: traitsAt(at),
  }))
}

/** In colours whose gates it fits, the rarer ones more often. */
function coloured(layout: Layout, block: Block, { layers, traits }: Role, random: Random): Block | undefined {
  const { corner } = shapeOf(block)
  const uses = (colour: Colour): number => piecesOf(layout).filter((other) => coloursOf(other).includes(colour)).length
  const colours = gatesOf(layout)
    .map(({ colour }) => ({ colour, rank: uses(colour) + 3 * random.next() }))
    .filter(({ colour }) =>
      exitsOf(layout, block, colour).some(
        (exit) =>
          block.motion === 'free' ||
          (block.motion === 'vertical' ? exit.corner.x === corner.x : exit.corner.y === corner.y),
      ),
    )
    .sort((left, right) => left.rank - right.rank)
    .slice(0, layers)
    .map(({ colour }) => colour)
  return colours.length === layers ? withTraits(block, { ...traits, colours }) : undefined
}

export function withBlock(layout: Layout, role: Role, random: Random): Layout | undefined {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    let shapes: Block[] = SHAPES.slice(random.below(SHAPES.length)).slice(0, 1)
    for (let turns = random.below(4); turns > 0; turns--)
      shapes = turnShapes(shapes, { x: 0, y: 0, width: 1, height: 1 }, 'rotate')
    const motion = role.hasAxis ? (random.pick(['horizontal', 'vertical'] as const) ?? 'free') : 'free'
    const places = shapes.flatMap((shape) =>
      cellsOf(layout).map((corner): Block => ({ id: '', motion, cells: cellsAt(shape, corner) })),
    )
    const placed = random.pick(places.filter((block) => canPlace(layout, [block])))
    const block = placed && coloured(layout, placed, role, random)
    if (block) return putDown(layout, [block]).layout
  }
  return undefined
}

/** Moves a gate, recolours a block, or puts another block in the place of one. */
export function mutated(layout: Layout, random: Random): Layout | undefined {
  const [choice, block, gate] = [random.below(8), random.pick(piecesOf(layout)), random.pick(gatesOf(layout))]
  if (!block || !gate) return undefined
  if (choice === 0) return withGate(layout, gate.colour, random)
  const rest = withoutParts(layout, [block])
  if (choice > 3) return withBlock(rest, roleOf(block), random)
  const changed = coloured(rest, block, roleOf(block), random)
  return changed && putDown(rest, [changed]).layout
}
