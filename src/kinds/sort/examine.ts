import { difficultyFor } from '@/core/difficulty/scale'
import { compact } from '@/core/group'
import type { Budget, Insight, Verdict } from '@/core/kind'
import { capitalised, formatPercent, plural } from '@/core/text/words'
import { type Board, countHidden, emptyTube, hasLock, MAX_TUBES, stockOf, tallestOf } from './board'
import { unitOf } from './check'
import { nameOf } from './colours'
import { type Move, start } from './rules'
import { firstTry } from './solver/first-try'
import { stuckShare } from './solver/random-player'
import { solve } from './solver/solve'
import { isStuck } from './stuck'

/** Puts a random deal of 4 colours near 10, and one of 12 near 55. */
const DIFFICULTY_SCALE = 65
/** Of the budget, for each cure that is tried. */
const CURE_SHARE = 0.1

const countMoves = ({ style }: Board, moves: number): string => plural(moves, style === 'ball' ? 'move' : 'pour')

/** Names the first change that is proven to help. */
function cureFor(board: Board, { nodes }: Budget): string {
  const { tubes } = board
  const cures = compact([
    tubes.some(hasLock) && {
      words: 'Without the locks',
      tubes: tubes.map(({ capacity, layers }) => ({ capacity, layers })),
    },
    ...[1, 2].map(
      (count) =>
        tubes.length + count <= MAX_TUBES && {
          words: `With ${count === 1 ? 'one more spare tube' : 'two more spare tubes'}`,
          tubes: [...tubes, ...Array.from({ length: count }, () => emptyTube(tallestOf(board)))],
        },
    ),
  ])
  for (const cure of cures) {
    const cured = { ...board, tubes: cure.tubes }
    const verdict = solve(cured, start(cured), { nodes: nodes * CURE_SHARE })
    if (verdict.type === 'solved')
      return `${cure.words} it can be solved in ${countMoves(board, verdict.solution.length)}.`
  }
  return 'Shuffle the colours, or make more room.'
}

/** Most games ask for full tubes, so a colour that fills none is likely to be a slip. */
function shortColours(board: Board): string[] {
  return [...stockOf(board)]
    .filter(([, { batch }]) => !board.tubes.some(({ capacity }) => capacity === batch))
    .map(
      ([colour, { batch }]) =>
        `${capitalised(nameOf(colour))} has ${plural(batch, unitOf(board))}, so its tube is finished before it is full. Add more, or give it a tube that holds ${batch}.`,
    )
}

export function examine(board: Board, verdict: Verdict<Move>, budget: Budget, detail: 'brief' | 'full'): Insight {
  if (verdict.type === 'unknown')
    return {
      explanation: `The solver reached its limit of ${plural(budget.nodes, 'position')} without an answer either way. Fewer colours or shorter tubes make a board easier to settle.`,
    }
  if (verdict.type === 'unsolvable') {
    const cause = isStuck(board, start(board)) ? 'The player is stuck from the start.' : 'Every way ends stuck.'
    return { explanation: `${cause} ${cureFor(board, budget)}` }
  }
  const moves = verdict.solution.length
  if (moves === 0) return { explanation: 'Press R to shuffle the colours, so that the player has something to do.' }
  const headline = `Solvable in ${countMoves(board, moves)}`
  const hidden = countHidden(board)
  const unseeing = hidden > 0 ? firstTry(board) : undefined
  const par = unseeing && Math.max(moves, unseeing)
  if (detail === 'brief') return { headline, par }
  const stuck = stuckShare(board)
  return {
    headline,
    par,
    facts: compact([
      hidden > 0 && (par ? `about ${par} without seeing the hidden colours` : 'if the hidden colours are known'),
      `random play gets stuck in ${formatPercent(stuck)} of games`,
    ]),
    warnings: shortColours(board),
    measures: {
      Moves: moves,
      Colours: stockOf(board).size,
      'Stuck at random, %': Math.round(stuck * 100),
      'Hidden layers': hidden,
    },
    difficulty: difficultyFor(moves * (0.5 + stuck) + hidden * (0.2 + stuck / 2), DIFFICULTY_SCALE),
  }
}
