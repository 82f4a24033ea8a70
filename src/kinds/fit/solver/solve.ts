import { cellKey } from '@/core/grid'
import type { Budget, Verdict } from '@/core/kind'
import { posesFor, without } from '../../shared/polyomino/shape'
import type { Spot } from '../../shared/polyomino/spot'
import type { Board } from '../board'
import { boardCells, cutOf, familiesOf, poseFor } from '../model'
import { coveredBy, type Move, type Placed, type State, spotOf } from '../rules'
import { obstacleOf } from './obstacles'
import { search, type TilingCount } from './search'

/** The ways to finish the board around pieces that stay where they are. */
export function tilings(board: Board, kept: readonly Placed[], limit: number, units: number): TilingCount {
  if (obstacleOf(board)) return { total: 0, isOutOfBudget: false }
  const used = new Set(kept.map(({ piece }) => piece))
  const families = familiesOf(board)
    .map(({ shapes, pieces }) => ({ shapes, count: pieces.filter((piece) => !used.has(piece)).length }))
    .filter(({ count }) => count > 0)
    // Large pieces first: small ones can fill what is left, and not the other way round.
    .sort((left, right) => right.shapes[0]!.cells.length - left.shapes[0]!.cells.length)
  const cells = without(boardCells(board), coveredBy(board, kept))
  return search({ cells, families, poses: posesFor(board) }, limit, units)
}

export function hasMistake(board: Board, { placed }: State, { nodes }: Budget): boolean {
  const { total, isOutOfBudget } = tilings(board, placed, 1, nodes)
  return total === 0 && !isOutOfBudget
}

const spotKey = ({ shape, to }: Spot): string => `${cellKey(to)} ${shape.key}`

/** Takes pieces back only once it is proven that they cannot all stay. Only a board with no tiling at all is unsolvable. */
export function solve(board: Board, from: State, { nodes }: Budget): Verdict<Move> {
  if (obstacleOf(board)) return { type: 'unsolvable' }
  const { placed } = from
  const cut = cutOf(board).filter((spot) => spot !== undefined)
  // A board that was cut up carries a solution, however large it is.
  const byCut = cut.length === board.pieces.length ? moveInto(board, from, cut) : undefined
  if (byCut?.optimal) return byCut

  const choices = placed.length > 0 ? piecesToKeep(placed) : []
  for (const [index, kept] of choices.entries()) {
    const { first, isOutOfBudget } = tilings(board, kept, 1, index === 0 ? nodes : nodes / choices.length)
    if (first) return moveInto(board, from, [...kept.map((each) => spotOf(board, each)), ...first])
    if (index === 0 && isOutOfBudget) return { type: 'unknown' }
  }
  if (byCut) return byCut
  const { first, isOutOfBudget } = tilings(board, [], 1, nodes)
  if (first) return moveInto(board, from, first)
  return { type: isOutOfBudget ? 'unknown' : 'unsolvable' }
}

/** The sets of pieces to try keeping: all, then all but one, then fewer and fewer, dropping the latest first. */
function piecesToKeep(placed: readonly Placed[]): (readonly Placed[])[] {
  const allButOne = placed.map((gone) => placed.filter((each) => each !== gone)).reverse()
  const earliest = placed.slice(2).map((_, index) => placed.slice(0, -2 - index))
  return [placed, ...allButOne, ...earliest].filter((kept) => kept.length > 0)
}

function moveInto(board: Board, { placed }: State, tiling: readonly Spot[]): Verdict<Move> & { type: 'solved' } {
  const open = new Map(tiling.map((spot) => [spotKey(spot), spot]))
  const free = new Set(board.pieces.keys())
  const takenBack: Move[] = []
  for (const each of placed) {
    if (open.delete(spotKey(spotOf(board, each)))) free.delete(each.piece)
    else takenBack.unshift({ piece: each.piece, to: 'tray' })
  }
  const placings = [...open.values()].map(({ shape, to }): Move => {
    const piece = [...free].find((candidate) => poseFor(board, candidate, shape))!
    free.delete(piece)
    return { piece, to, ...poseFor(board, piece, shape) }
  })
  return { type: 'solved', solution: [...takenBack, ...placings], optimal: takenBack.length === 0 }
}
