import { decoysIn, densityIn, type Filling, fillingOf, sizeIn } from '@/core/generation/board-options'
import type { Choices } from '@/core/generation/generator'
import { cellsOf, type Size } from '@/core/grid'
import { sumOf } from '@/core/group'
import type { Random } from '@/core/random'
import { plural } from '@/core/text/words'
import type { Layout, Part } from '../layout'
import { CARS, FREE_BLOCKS, WALL_CELL } from './placing'

interface Style {
  readonly label: string
  readonly size: Size
  readonly mostCells: number
  readonly hasCars: boolean
  /** The shapes to draw from. A shape that is listed more often is drawn more often. */
  readonly stock: readonly Part[]
  /** The share of the cells that a search starts by filling. */
  readonly crowding: number
  /** A layout with more positions is too loose to be hard, and slow to judge. */
  readonly positions: number
}

const SHORT_CARS = CARS.slice(0, 2)
const PLAIN: Style = {
  label: 'Cars',
  size: { width: 6, height: 6 },
  mostCells: 64,
  hasCars: true,
  stock: [...CARS, ...SHORT_CARS, ...SHORT_CARS],
  crowding: 0.68,
  positions: 8000,
}
export const STYLES: Readonly<Record<string, Style>> = {
  cars: PLAIN,
  walls: { ...PLAIN, label: 'Cars and walls', stock: [...PLAIN.stock, WALL_CELL] },
  klotski: {
    label: 'Free blocks',
    size: { width: 4, height: 5 },
    mostCells: 25,
    hasCars: false,
    stock: FREE_BLOCKS,
    crowding: 0.85,
    positions: 100_000,
  },
}

const MOST_CELLS_IF_WHOLE = 36

/** The options, read. */
export interface Brief extends Style {
  readonly cells: number
  readonly density?: number
  readonly filling: Filling
  /** Without a number there are none, or as many as the density needs. */
  readonly decoys?: number
  readonly isExitFixed: boolean
  /** A large board that is half full has too many positions. Its puzzle is grown from a few pieces, and then padded. */
  readonly isGrown: boolean
}

export function briefOf(options: Choices): Brief {
  const style = STYLES[options.style ?? ''] ?? PLAIN
  const size = sizeIn(options.size) ?? style.size
  const [cells, density] = [size.width * size.height, densityIn(options)]
  const filling = fillingOf(density, cells)
  const isGrown = style.hasCars && cells > MOST_CELLS_IF_WHOLE && (density ?? 0) < style.crowding
  return {
    ...style,
    isGrown,
    size,
    cells,
    density,
    filling,
    decoys: decoysIn(options),
    isExitFixed: options.exit === 'middle',
  }
}

export const filledIn = ({ parts }: Layout): number => sumOf(parts.map(({ cells }) => cells.length))

/** The goal piece alone, at its exit. */
export function wonLayout({ size, hasCars, isExitFixed }: Brief, random: Random): Layout {
  const { width, height } = size
  const target = hasCars
    ? { x: width - 2, y: isExitFixed ? (height - 1) >> 1 : 1 + random.below(height - 2) }
    : { x: isExitFixed ? (width - 2) >> 1 : random.below(width - 1), y: height - 2 }
  const cells = cellsOf({ ...target, width: 2, height: hasCars ? 1 : 2 })
  const goal: Part = { id: 'A', motion: hasCars ? 'horizontal' : 'free', cells, isGoal: true }
  return { ...size, parts: [goal], target, metric: hasCars ? 'slide' : 'path' }
}

/** A short solution needs few cars, so with few decoys it cannot fill the board. */
export function fewestMoves({ hasCars, filling, decoys }: Brief): number {
  const needed = hasCars && decoys !== undefined ? filling.least - 3 * decoys : 0
  return Math.max(2, Math.ceil((needed - 2) / 3))
}

/** The longest solutions that the search finds with any ease, by measurement. */
export function mostMoves({ hasCars, cells, filling, decoys = 0 }: Brief): number {
  const bySize = hasCars ? Math.min(40, 1.65 * cells - 19) : Math.min(80, 5 * cells - 40)
  const byDensity = hasCars
    ? 1.65 * (filling.most - 2 * decoys) - 10
    : 80 * ((filling.most - decoys) / cells / 0.95) ** 5
  // A long solution leaves few cells that it never passes.
  return Math.max(3, Math.round(Math.min(byDensity, bySize * Math.exp((-8.5 * decoys) / cells))))
}

export function whyImpossible(brief: Brief): string | undefined {
  const { label, size, cells, mostCells, hasCars, filling, decoys = 0 } = brief
  if (cells > mostCells)
    return `${label} on more than ${mostCells} cells have too many positions to prove. Make the board smaller.`
  // The goal piece, one in its way, and room for them to move.
  const [wanted, room] = [hasCars ? 4 + 2 * decoys : 5 + decoys, Math.min(filling.most, cells - 4)]
  if (wanted > room)
    return `A level with ${plural(decoys, 'decoy')} fills at least ${wanted} cells, and this ${size.width} × ${size.height} board has room to fill ${room}. Keep fewer decoys, or raise the size or the density.`
  if (fewestMoves(brief) > mostMoves(brief))
    return `No level has that density with just ${plural(decoys, 'decoy')}. Leave out the decoys, to keep as many as the density needs.`
  return undefined
}
