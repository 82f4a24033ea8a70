import { cellAtIndex, describeCell } from '@/core/grid'
import { compact } from '@/core/group'
import type { Budget, Repair } from '@/core/kind'
import { plural } from '@/core/text/words'
import { type Board, cluesOf, fitsClues, sizeOf } from './board'
import { changeId, withPicture } from './edits'
import { FILLED, markAt, type Rows, rowsFromDigits } from './rows'
import { lineLogic } from './solver/logic'
import { retouch } from './solver/retouch'
import { search } from './solver/search'

/** The designer's picture if it fits the clues, or else any that does. */
function pictureFor(board: Board, budget: Budget): Rows | undefined {
  if (board.picture && fitsClues(board.picture, cluesOf(board))) return board.picture
  const [answer] = search(cluesOf(board), 1, budget).answers
  return answer === undefined ? undefined : rowsFromDigits(answer, sizeOf(board))
}

export function makeUnique(board: Board, budget: Budget, onProgress: (done: number) => void): Repair<Board> {
  const before = pictureFor(board, budget)
  if (!before) return { words: 'No picture was found for these clues, so there is none to change.' }
  if (lineLogic(cluesOf(board)).open.length === 0)
    return { words: 'This board already has one solution, and needs no guess.' }
  const { picture, changes } = retouch(before, onProgress)
  const cells = changes.map((index) => cellAtIndex(index, sizeOf(board).width))
  const filled = cells.filter((cell) => markAt(picture, cell) === FILLED).length
  const cleared = cells.length - filled
  const [first] = cells
  const deeds = compact([
    filled > 0 && `Filled ${plural(filled, 'cell')}`,
    cleared > 0 && `${filled > 0 ? 'cleared' : 'Cleared'} ${plural(cleared, 'cell')}`,
  ])
  const place = first && cells.length === 1 ? `, at ${describeCell(first)}` : ''
  return {
    board: withPicture(board, picture),
    selection: changes.map(changeId),
    words: `${deeds.join(' and ')}${place}. It now has one solution, and needs no guess.${board.clues ? ' The clues now follow the picture.' : ''}`,
  }
}
