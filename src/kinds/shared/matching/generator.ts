import { type Choices, type Generator, nearestOf, numberOption, option, sizeOption } from '@/core/generation/generator'
import type { Look } from '@/core/generation/likeness'
import { type Cell, clamp, drawRows } from '@/core/grid'
import { DEFAULT_BUDGET } from '@/core/project/schema'
import { Random } from '@/core/random'
import { type Board, HOLE, MAX_COLLECTED, PLAIN } from './board'
import { check } from './check'
import type { Game } from './game'
import { solve } from './solver/solve'

const ROUNDS = 10
const SEEDS = 1_000_000

/** How a kind's levels are sized. The first of each list is the default. */
interface Tuning {
  readonly sizes: readonly number[]
  readonly colours: readonly number[]
  /** About how many gems of one colour a move collects. */
  readonly gemsAMove: number
}

/** Each says which cells are holes, by their distances from the nearest side and the nearest end. */
const SHAPES: readonly ((side: number, end: number, middle: number) => boolean)[] = [
  () => false,
  (side, end) => side + end === 0,
  (side, end) => side + end < 2,
  (side, end, middle) => side === 0 && end === middle,
  (side, end, middle) => end === 0 && side === middle,
  (side, end, middle) => side + end === 0 || (side === middle && end === middle),
]

/** A family of mirrored boards that ask for more as the effort, which is roughly in moves, rises. */
function familyOf({ gemsAMove }: Tuning, options: Choices, random: Random): (effort: number) => Board {
  const [width, colours] = [Number(options.size), Number(options.colours)]
  const size = { width, height: width }
  const goal = options.goal === 'mixed' ? random.pick(['collect', 'jelly', 'blockers']) : options.goal
  const middle = (width - 1) >> 1
  const fold = (along: number): number => Math.min(along, width - 1 - along)
  const shape = random.pick(SHAPES)
  const isHole = ({ x, y }: Cell): boolean => shape?.(fold(x), fold(y), middle) ?? false
  // Jelly spreads from the middle and blockers rise from the floor, a little unevenly.
  const jitter = Array.from({ length: width * width }, () => random.next() * 0.2)
  const rank = ({ x, y }: Cell): number =>
    (jitter[y * width + fold(x)] ?? 0) +
    (goal === 'jelly' ? Math.hypot(x - (width - 1) / 2, y - (width - 1) / 2) / width : (width - 1 - y) / width)
  const asked = random.shuffled([...new Array(colours).keys()]).slice(0, 2)
  return (effort) => {
    const layers = (cell: Cell, reach: number, step: number, most: number): string =>
      String((!isHole(cell) && clamp(Math.ceil((reach - rank(cell)) / step), 0, most)) || PLAIN)
    const blocker = (cell: Cell): string =>
      goal === 'blockers' && rank(cell) < 0.6 ? layers(cell, 0.15 + effort / 45, 0.18, 3) : PLAIN
    // The board can hold only so much jelly or so many blockers, so any further effort comes from gems to collect.
    const wanted = goal === 'collect' ? Math.max(3, effort * gemsAMove) : (effort - 25) * 6
    const gems = clamp(Math.round(wanted), 0, MAX_COLLECTED)
    return {
      rows: drawRows(size, (cell) => (isHole(cell) ? HOLE : blocker(cell))),
      ...(goal === 'jelly' && { jelly: drawRows(size, (cell) => layers(cell, 0.25 + effort / 50, 0.3, 2)) }),
      colours,
      seed: random.below(SEEDS),
      goals: {
        collect: Array.from({ length: colours }, (_, index) => (asked.includes(index) ? gems : 0)),
        jelly: true,
        blockers: true,
        score: 0,
      },
    }
  }
}

/** Scales the goals by how far each solution fell from the target. */
function generate(game: Game, tuning: Tuning, target: number, options: Choices, seed: string): Board | undefined {
  const make = familyOf(tuning, options, new Random(seed))
  let effort = target
  return nearestOf(ROUNDS, () => {
    const board = make(effort)
    const verdict =
      check(game, board).length === 0 ? solve(game, board, game.openingOf(board), { nodes: DEFAULT_BUDGET }) : undefined
    const moves = verdict?.type === 'solved' ? verdict.solution.length : undefined
    effort *= moves ? clamp((target / moves) ** 0.7, 0.5, 2) : 0.5
    return moves ? { made: board, miss: Math.abs(moves - target) } : undefined
  })
}

/** The gems are anyone's guess, so a board is known by its outline and by what it asks for. */
function look({ rows, jelly, goals }: Board): Look {
  const outline = rows.map((row) => [...row].map((mark) => (mark === HOLE ? HOLE : PLAIN)).join('')).join()
  const gems = goals.collect.map((count) => count > 0).join()
  const task = jelly ? 'jelly' : rows.join() === outline ? `collect ${gems}` : 'blockers'
  return [outline, task]
}

export function generatorFor(game: Game, tuning: Tuning): Generator<Board> {
  const goals = { mixed: 'Any', collect: `Collect ${game.noun}s`, jelly: 'Clear jelly', blockers: 'Break blockers' }
  return {
    measure: 'Moves',
    options: [
      option('goal', 'Goal', goals),
      sizeOption(tuning.sizes),
      numberOption('colours', 'Colours', tuning.colours),
    ],
    range: () => ({ least: 3, most: 30, from: 6, to: 18 }),
    look,
    generate: (target, options, seed) => generate(game, tuning, target, options, seed),
  }
}
