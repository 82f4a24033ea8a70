import { describeCell } from '@/core/grid'
import { compact } from '@/core/group'
import type { BoardFault } from '@/core/kind'
import { allCells, type Board, fixedAt } from './board'
import type { Game } from './game'
import { goalsOf } from './goals'

export function check(game: Game, board: Board): BoardFault[] {
  const hasGoal = goalsOf(game, board, game.openingOf(board)).length > 0
  const message = `There is no goal. Ask for some ${game.noun}s or a score, or paint jelly or blockers and make them a goal.`
  return compact([...colourFaults(game, board), ...game.openingFaults(board), !hasGoal && { message }])
}

function colourFaults({ names }: Game, board: Board): BoardFault[] {
  const cure = `but the board has only ${board.colours} colours. Add colours, or remove it.`
  const cell = allCells(board).find((each) => fixedAt(board, each) > board.colours)
  const asked = board.goals.collect.findIndex((count, index) => count > 0 && index >= board.colours)
  return compact([
    cell && {
      message: `There is a fixed ${names[fixedAt(board, cell) - 1]} at ${describeCell(cell)}, ${cure}`,
      cell,
    },
    asked >= 0 && { message: `A goal asks for ${names[asked]}s, ${cure}` },
  ])
}
