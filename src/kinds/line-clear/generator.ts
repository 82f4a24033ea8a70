import { sizeIn, typedSizeOption } from '@/core/generation/board-options'
import { type Choices, type Generator, nearestOf, option, type Range } from '@/core/generation/generator'
import { cellKey, clamp, type Size } from '@/core/grid'
import { DEFAULT_BUDGET } from '@/core/project/schema'
import { Random } from '@/core/random'
import { type Board, boardSchema, GEM, MAX_PREVIEW, MAX_SEED } from './board'
import { cellsWith } from './cells'
import { carve, pattern, rubble, withGems } from './layouts'
import { queueOf } from './queue'
import { check, start } from './rules'
import { usualBag } from './sets'
import { playUnaided } from './solver/player'
import { solve } from './solver/solve'

const TRIES = 24
/** Enough to tell whether a board is near its target. */
const GLANCE = 30_000
/** How many boards of a try get the whole budget, which may find a shorter win than the glance did. */
const FULL_SEARCHES = 2

const RANGES: Readonly<Record<string, Range>> = {
  lines: { least: 2, most: 30, from: 3, to: 8 },
  gems: { least: 2, most: 10, from: 3, to: 7 },
  empty: { least: 2, most: 8, from: 2, to: 5 },
}

export const generator: Generator<Board> = {
  measure: 'Pieces',
  options: [
    option('mode', 'Pieces are', { drop: 'Dropped from above', place: 'Placed freely' }),
    option('goal', 'Goal', { lines: 'Clear lines', gems: 'Clear the gems', empty: 'Empty the board' }),
    option('turning', 'Pieces turn', { usual: 'Only if they are dropped', turn: 'Yes', none: 'No' }),
    typedSizeOption(6, 20, 'To suit each level'),
  ],
  tries: 4,
  range: ({ goal = 'lines' }) => RANGES[goal] ?? { least: 2, most: 2, from: 2, to: 2 },
  look: (board) => [
    ...board.rows.flatMap((row, y) => (/[^.]/.test(row) ? `${y} ${row}` : [])),
    ...cellsWith(board.rows, (mark) => mark === GEM).map(cellKey),
    ...queueOf(board)
      .slice(0, 3)
      .map(({ shape }, at) => `${at} ${shape.key}`),
  ],
  generate(wanted, options, seed): Board | undefined {
    const [random, target] = [new Random(seed), Math.round(wanted)]
    // The lines, the gems or the depth of the stack. Each miss corrects it for the next try.
    let [amount, searches] = [Math.max(1, target / 2), 0]
    // By how many pieces a glance overrates a board.
    let excess = Math.floor(target / (options.mode === 'place' ? 8 : 16))
    return nearestOf(TRIES, () => {
      if (searches === FULL_SEARCHES) return undefined
      const board = draft(target, Math.round(amount), options, random)
      if (check(board).length > 0) return undefined
      const glance = winWithin(board, GLANCE)
      let pieces = glance && (glance.isShortest ? glance.pieces : glance.pieces - excess)
      if (glance && !glance.isShortest && pieces === target) {
        pieces = Math.min(glance.pieces, winWithin(board, DEFAULT_BUDGET)?.pieces ?? glance.pieces)
        excess = glance.pieces - pieces
        searches++
      }
      amount = clamp(amount * Math.sqrt(target / Math.max(1, pieces ?? 1.4 * target)), 1, 2 * target)
      if (pieces === undefined) return undefined
      // A deal must be winnable without knowing it.
      if (board.deal && !playUnaided(board, { nodes: DEFAULT_BUDGET / 4 }, board.deal.count)) return undefined
      return { made: board, miss: Math.abs(pieces - target) }
    })
  },
}

function winWithin(board: Board, nodes: number): { pieces: number; isShortest: boolean } | undefined {
  const verdict = solve(board, start(board), { nodes })
  return verdict.type === 'solved' ? { pieces: verdict.solution.length, isShortest: verdict.optimal } : undefined
}

function sizeFor(mode: string, target: number, random: Random): Size {
  if (mode === 'place') {
    const side = target < 5 ? 6 + random.below(2) : 8
    return { width: side, height: side }
  }
  const width = clamp(6 + Math.floor(target / 4) + random.below(2), 6, 10)
  return { width, height: clamp(8 + 2 * Math.floor(target / 3), 8, 20) }
}

function draft(target: number, amount: number, options: Choices, random: Random): Board {
  const { goal = 'lines', turning = 'usual' } = options
  const mode = options.mode === 'place' ? 'place' : 'drop'
  const rules = { mode, rotate: turning === 'usual' ? mode === 'drop' : turning === 'turn' } as const
  const size = sizeIn(options.size) ?? sizeFor(mode, target, random)
  const hand = mode === 'drop' ? 1 : 3
  if (goal === 'empty') {
    // Every piece has its one place, so the player is shown as many as can be.
    const preview = clamp(target - hand, 1, MAX_PREVIEW)
    return boardSchema.parse({ ...rules, goal, preview, ...carve(rules, size, target, random) })
  }
  const depth = clamp(amount + 1, 2, goal === 'gems' ? size.height - 3 : Math.floor(size.height / 3))
  const filled = mode === 'drop' ? rubble(size, depth, random) : pattern(size, random)
  const count = hand * Math.ceil((1.3 * target + 1) / hand)
  return boardSchema.parse({
    ...rules,
    rows: goal === 'gems' ? withGems(filled, amount + 1, random) : filled,
    pieces: usualBag(rules),
    deal: { seed: random.below(MAX_SEED), count },
    goal,
    ...(goal === 'lines' && { lines: amount }),
  })
}
