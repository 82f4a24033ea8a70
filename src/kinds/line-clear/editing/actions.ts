import { type Cell, drawRows, type Size, sizeOfRows } from '@/core/grid'
import { InputError, unlessThrown } from '@/core/text/input-error'
import { isRecord, printJson, printSortedJson } from '@/core/text/json'
import { plural } from '@/core/text/words'
import { movingCells } from '@/kinds/view-commands'
import type { BoardSession, SelectionActions } from '@/kinds/view-contract'
import { chosenPieces, pieceList, selectedPieces } from '../../shared/polyomino/editing/piece-list'
import { pieceOf } from '../../shared/polyomino/piece'
import { type Board, boardSchema, EMPTY, GEM, MAX_PIECES, MAX_SEED } from '../board'
import { countOf, filledCount, painted } from '../cells'
import { queueOf } from '../queue'
import { usualBag } from '../sets'

export type Session = BoardSession<Board>

export const list = pieceList<Board>({ most: MAX_PIECES, write: printSortedJson })

/** Keeps the selection. */
export function change(session: Session, label: string, fields: Partial<Board>, loss?: string): void {
  list.commit(session, label, { ...session.board, ...fields }, selectedPieces(session), loss)
}

/** The first gem makes gems the goal, since they would otherwise count for nothing. */
export function paint(board: Board, cells: readonly Cell[], mark: string): Board {
  const goal = mark === GEM && countOf(board.rows, GEM) === 0 ? 'gems' : board.goal
  return { ...board, goal, rows: painted(board.rows, cells, mark) }
}

/** A board that pieces fall into grows and shrinks at the top, so that its stack stays on the floor. */
export function resizeBoard(session: Session, size: Size): void {
  const { mode, rows: before } = session.board
  const down = mode === 'drop' ? size.height - before.length : 0
  const rows = drawRows(size, ({ x, y }) => before[y - down]?.[x] ?? EMPTY)
  const lost = filledCount(before) - filledCount(rows)
  const moving = down === 0 ? session : movingCells(session, ({ x, y }) => ({ x, y: y + down }))
  change(moving, 'Resize the board', { rows }, lost > 0 ? `Removed ${plural(lost, 'filled cell')}` : undefined)
}

export function eraseBoard(session: Session): void {
  change(session, 'Erase the board', { rows: drawRows(sizeOfRows(session.board.rows), () => EMPTY) })
}

const newSeed = (): number => Math.floor(Math.random() * MAX_SEED)

const USUAL_COUNT = 30

/** Switching it off leaves the bag's pieces as the queue. */
export function setDealing(session: Session, isOn: boolean): void {
  const { deal: _deal, ...board } = session.board
  if (!isOn) list.commit(session, 'Stop dealing', board)
  else {
    const pieces = board.pieces.length > 0 ? board.pieces : usualBag(board)
    change(session, 'Deal at random', { pieces, deal: { seed: newSeed(), count: USUAL_COUNT } })
  }
}

export function dealAgain(session: Session): void {
  const { deal } = session.board
  if (deal) change(session, 'Deal again', { deal: { ...deal, seed: newSeed() } })
}

/** Turns the dealt order into a given queue, which can then be edited piece by piece. */
export function keepDeal(session: Session): void {
  const { deal: _deal, ...board } = session.board
  const pieces = queueOf(session.board).map(({ shape }) => pieceOf(shape.key))
  list.commit(session, 'Keep this deal', { ...board, pieces })
}

export const CLASSICS = {
  well: { label: 'Classic well', mode: 'drop', rotate: true, width: 10, height: 20, lines: 10, count: 40 },
  square: { label: 'Classic square', mode: 'place', rotate: false, width: 8, height: 8, lines: 6, count: 24 },
} as const

export function startClassic(session: Session, classic: (typeof CLASSICS)[keyof typeof CLASSICS]): void {
  const { label, mode, rotate, lines, count } = classic
  const [rows, deal] = [drawRows(classic, () => EMPTY), { seed: newSeed(), count }]
  const board: Board = { ...session.board, mode, rotate, rows, pieces: usualBag(classic), deal, goal: 'lines', lines }
  list.commit(session, label, board, [], 'Replaced the board and its pieces')
}

/** Moves each selected piece one place along the queue, unless the end or another such piece stops it. */
export function reorder(session: Session, by: -1 | 1): void {
  const selected = selectedPieces(session)
  const order = [...session.board.pieces.keys()]
  for (const piece of by < 0 ? selected : [...selected].reverse()) {
    const other = order[piece + by]
    if (other !== undefined && !selected.includes(other)) [order[piece], order[piece + by]] = [other, piece]
  }
  const pieces = order.flatMap((piece) => session.board.pieces[piece] ?? [])
  const moved = selected.map((piece) => order.indexOf(piece))
  list.commit(session, by < 0 ? 'Move earlier' : 'Move later', { ...session.board, pieces }, moved)
}

/** Copied text is JSON under one of these keys. */
const [PIECES, BOARD] = ['lineClearPieces', 'lineClearBoard']

function paste(session: Session, text: string): boolean {
  const copied = unlessThrown(() => JSON.parse(text))
  if (!isRecord(copied) || !(PIECES in copied || BOARD in copied)) return false
  const { data, error } = boardSchema.safeParse(copied[BOARD] ?? { rows: [EMPTY], pieces: copied[PIECES] })
  if (!data) throw new InputError(error.issues[0]?.message ?? '')
  if (BOARD in copied) list.commit(session, 'Paste board', data, [], 'Replaced the board and its pieces')
  else list.addPieces(session, 'Paste', data.pieces)
  return true
}

export const selectionActions: SelectionActions<Board> = {
  ...list.selection,
  copy(session): string {
    const pieces = chosenPieces(session)
    return printJson(pieces.length > 0 ? { [PIECES]: pieces } : { [BOARD]: session.board })
  },
  paste,
}
