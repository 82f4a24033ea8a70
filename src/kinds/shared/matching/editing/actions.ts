import type { Size } from '@/core/grid'
import { InputError, unlessThrown } from '@/core/text/input-error'
import { isRecord, printJson } from '@/core/text/json'
import { listNames, plural } from '@/core/text/words'
import type { BoardSession, SelectionActions } from '@/kinds/view-contract'
import { type Board, boardSchemaFor } from '../board'
import { countPainted, resized, withColours } from '../edits'
import type { Game } from '../game'

export type Session = BoardSession<Board>

/** Short enough to read out. */
const SEEDS = 1_000_000

/** A change that leaves every cell as it was is no step in the history. */
export function repaint({ board, edit }: Session, label: string, next: Board, loss?: string): void {
  if (`${next.rows} ${next.jelly}` !== `${board.rows} ${board.jelly}`) edit({ label, board: next, loss })
}

export function reroll({ board, edit }: Session): void {
  const seed = (board.seed + 1 + Math.floor(Math.random() * (SEEDS - 1))) % SEEDS
  edit({ label: 'Reroll', board: { ...board, seed } })
}

export function resize(session: Session, size: Size): void {
  const next = resized(session.board, size)
  const lost = countPainted(session.board) - countPainted(next)
  repaint(session, 'Resize the board', next, lost > 0 ? `Removed ${plural(lost, 'painted cell')}` : undefined)
}

export function setColours({ noun, names }: Game, { board, edit }: Session, colours: number): void {
  const next = withColours(board, colours)
  const goals = board.goals.collect.flatMap((count, index) =>
    count > 0 && index >= colours ? [`the goal for ${names[index]}s`] : [],
  )
  const lost = [...(`${next.rows}` === `${board.rows}` ? [] : [`the fixed ${noun}s of those colours`]), ...goals]
  edit({ label: 'Change the colours', board: next, loss: lost.length > 0 ? `Removed ${listNames(lost)}` : undefined })
}

const refuseSelection = ({ refuse }: Session): void =>
  refuse('Cells are painted, not selected. Use Erase to clear some.')

/** Copied text is JSON under this key. Match 3 and dots can take each other's boards. */
const COPIED = 'matchingBoard'

function paste({ id, noun }: Game, { edit }: Session, text: string): boolean {
  const copied = unlessThrown(() => JSON.parse(text))
  if (!isRecord(copied) || !(COPIED in copied)) return false
  const { data, error } = boardSchemaFor(id === 'match3' ? 'match-3' : id, noun).safeParse(copied[COPIED])
  if (!data) throw new InputError(error.issues[0]?.message ?? '')
  edit({ label: 'Paste board', board: data, loss: 'Replaced the board and its goals' })
  return true
}

export function selectionActions(game: Game): SelectionActions<Board> {
  return {
    // With nothing selected, a copy is of the whole board.
    selectAll: ({ select }) => select([]),
    remove: refuseSelection,
    duplicate: refuseSelection,
    copy: ({ board }) => printJson({ [COPIED]: board }),
    paste: (session, text) => paste(game, session, text),
  }
}
