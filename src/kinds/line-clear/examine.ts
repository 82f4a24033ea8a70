import { difficultyFor } from '@/core/difficulty/scale'
import { drawRows, sizeOfRows } from '@/core/grid'
import { sumOf } from '@/core/group'
import type { Budget, Insight, Verdict } from '@/core/kind'
import { listNames, plural } from '@/core/text/words'
import { type Board, EMPTY } from './board'
import { handSize, queueOf } from './queue'
import { apply, fitsSomewhere, type Move, start, status } from './rules'
import { playUnaided, restsOnUnseen } from './solver/player'
import { Search } from './solver/search'
import { longestWin } from './solver/supply'

/** A level with this many bits of choice that matter gets a difficulty of 63. */
const CHOICE_SCALE = 45

/** The bot's share of the budget. */
const BOT_SHARE = 0.5

export function examine(board: Board, verdict: Verdict<Move>, { nodes }: Budget): Insight {
  if (verdict.type === 'unsolvable') return explainFailure(board)
  if (verdict.type === 'unknown')
    return { explanation: 'The search found no win, but could not rule one out. Add pieces, or ease the goal.' }
  const [used, dealt] = [verdict.solution.length, queueOf(board).length]
  const { lines } = verdict.solution.reduce((state, move) => {
    const step = apply(board, state, move)
    return 'state' in step ? step.state : state
  }, start(board))
  const unaided = restsOnUnseen(board, verdict.solution)
    ? playUnaided(board, { nodes: nodes * BOT_SHARE }, used)?.length
    : used
  const par = Math.max(used, unaided ?? dealt)
  const blind = `${unaided ?? 'no win found'} seeing only the next pieces`
  return {
    headline: `Solvable with ${plural(used, 'piece')}`,
    facts: [
      used === dealt ? 'none to spare' : `${dealt - used} to spare`,
      plural(lines, 'line'),
      ...(unaided && unaided <= used ? [] : [blind]),
    ],
    par,
    measures: { Pieces: used, Lines: lines },
    difficulty: difficultyOf(board, used, dealt),
  }
}

/** Rates the choices for each piece of the solution. Spare pieces forgive mistakes, except on the way to an empty board. */
function difficultyOf(board: Board, used: number, dealt: number): number {
  const { width, height } = sizeOfRows(board.rows)
  const places = (board.mode === 'drop' ? width : (width * height) / 4) * (1 + handSize(board)) * 0.5
  const bits = queueOf(board)
    .slice(0, used)
    .map(({ ways }) => Math.log2(1 + places * ways.length))
  const strictness = board.goal === 'empty' ? 1.3 : 0.25 + 0.75 * (used / dealt) ** 2
  return difficultyFor(sumOf(bits) * strictness, CHOICE_SCALE)
}

function explainFailure(board: Board): Insight {
  const [queue, from, size] = [queueOf(board), start(board), sizeOfRows(board.rows)]
  const bare = { ...from, rows: drawRows(size, () => EMPTY) }
  const misfits = [...new Set(queue)].filter((piece) => !fitsSomewhere(board, bare, piece)).map(({ piece }) => piece)
  const failure = (headline: string | undefined, explanation: string): Insight => ({
    headline,
    explanation,
    marks: { pieces: misfits },
  })
  const supply = sumOf(queue.map(({ shape }) => shape.cells.length))
  const { need } = new Search(board, from, 0)
  if (need > supply)
    return failure(
      `Pieces are ${plural(need - supply, 'cell')} short`,
      `The goal needs at least ${plural(need, 'more cell')}, and the queue brings ${supply}. Add pieces, or fill more of the board.`,
    )
  if (misfits.length > 0) {
    const numbers = listNames(misfits.sort((one, other) => one - other).map((piece) => String(piece + 1)))
    return failure(
      'A piece is too large',
      `Even the empty board has no room for ${misfits.length > 1 ? 'pieces' : 'piece'} ${numbers}. Enlarge the board, or change the queue.`,
    )
  }
  if (status(board, from) === 'lost')
    return failure('No first move', 'Nothing in the first hand fits. Erase some cells, or start with another piece.')
  if (longestWin(board, from, queue.length) === 0)
    return failure(
      'The cells never make whole rows',
      `The filled cells and the pieces never add up to a multiple of ${size.width}, so some are always left. Fill or erase a cell, or change a piece.`,
    )
  const advice = board.rotate ? 'ease the goal' : 'let the pieces turn'
  return failure(undefined, `Every way runs out of room or of pieces first. Add or reorder pieces, or ${advice}.`)
}
