import { type Cell, cellKey, isInside } from '@/core/grid'
import type { Kind, Part } from '@/core/kind'
import { cellName } from '@/core/messages/board'
import { message } from '@/core/messages/message'
import { allCells, type Board, blockerAt, HOLE, jellyAt, markAt, sizeOf } from './board'
import { check } from './check'
import type { Game } from './game'
import { botsOf } from './solver/games'
import { layoutOf } from './solver/layout'
import { Position } from './solver/position'
import { solve } from './solver/solve'
import type { State } from './state'

export const GOALS_PART = 'goals'

export function isCellOf(board: Board, cell: Cell | undefined): boolean {
  return !!cell && Number.isInteger(cell.x) && Number.isInteger(cell.y) && isInside(cell, sizeOf(board))
}

function parts({ id, noun, partName }: Game, board: Board): Part[] {
  const partAt = (at: Cell): Part => {
    const cell = cellName(at)
    const [name, sort] = blockerAt(board, at)
      ? [message(`${id}.blockerPart`, { cell }), 'blockers']
      : jellyAt(board, at)
        ? [message(`${id}.jellyPart`, { cell }), 'jellies']
        : [partName(cell), `${noun}s`]
    return { id: cellKey(at), name, sort }
  }
  const cells = allCells(board).filter((cell) => markAt(board, cell) !== HOLE)
  return [{ id: GOALS_PART, name: message(`${id}.goalsPart`), sort: `${noun}s` }, ...cells.map(partAt)]
}

/** A tutorial's step about the goals relies on which sorts of goal there are. */
export function premiseOfGoals({ goals }: Board, state: State): boolean[] {
  const { collect, jelly, blockers, score } = goals
  return [
    collect.some(Boolean),
    jelly && state.jelly.some(Boolean),
    blockers && state.blockers.some(Boolean),
    score > 0,
  ]
}

/** Gems fall, so of all the turns and mirrors only left to right keeps a level what it is. */
function canonical(board: Board): string {
  const { colours, seed, goals } = board
  const { width } = sizeOf(board)
  const drawn = (place: (cell: Cell) => Cell): string =>
    allCells(board)
      .map(place)
      .map((cell) => markAt(board, cell) + jellyAt(board, cell))
      .join('')
  const [shape] = [drawn((cell) => cell), drawn(({ x, y }) => ({ x: width - 1 - x, y }))].sort()
  const collect = Array.from({ length: colours }, (_, index) => goals.collect[index] ?? 0)
  return JSON.stringify([width, shape, seed, collect, goals.jelly, goals.blockers, goals.score])
}

/** The members of a kind that do not depend on its move. */
export function commonRules<Move>(
  game: Game<Move>,
): Omit<Kind<Board, State, Move>, 'board' | 'blank' | 'apply' | 'gesture'> {
  return {
    id: game.id,
    label: game.label,
    canLose: false,
    isOpenEnded: true,
    levelDefaults: { parMoves: 'auto' },
    bots: botsOf(game),
    check: (board) => check(game, board),
    start: (board) => game.openingOf(board),
    status: (board, state) => (new Position(layoutOf(board)).load(state).need() === 0 ? 'won' : 'playing'),
    solve: (board, from, budget) => solve(game, board, from, budget),
    parts: (board) => parts(game, board),
    canonical,
  }
}
