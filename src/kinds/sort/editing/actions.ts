import { Random } from '@/core/random'
import { inFile } from '@/core/text/input-error'
import { plural } from '@/core/text/words'
import type { BoardCommand, BoardSession, SelectionActions } from '@/kinds/view-contract'
import { type Board, hasLock, type Lock, layersOf, MAX_TUBES, TUBES_RULE, type Tube } from '../board'
import { check, unitOf } from '../check'
import { shuffled } from '../deal'
import {
  filled,
  isEmpty,
  resized,
  unusedColour,
  withColour,
  withTopsShown,
  withTubeCount,
  withTubeMoved,
  withTubes,
} from '../edits'
import { partOf } from '../pointing'
import { isFinished, start } from '../rules'
import { solve } from '../solver/solve'
import { readTubes, writeBoard, writeTubes } from '../text'

export type Session = BoardSession<Board>

/** Few and brief enough not to hold up the window. */
const SHUFFLES = 12
const SHUFFLE_BUDGET = { nodes: 4000 }

export function selectedIn({ board, selection }: Session): number[] {
  return [...board.tubes.keys()].filter((tube) => selection.includes(partOf(tube)))
}

const selectedTubes = (session: Session): Tube[] => selectedIn(session).flatMap((at) => session.board.tubes[at] ?? [])

/** A change that leaves the board as it was is no step in the history. */
export function change(
  session: Session,
  label: string,
  next: Board,
  more?: { selection?: string[]; loss?: string },
): void {
  const board = withTopsShown(next)
  if (writeBoard(board) !== writeBoard(session.board)) session.edit({ label, board, ...more })
}

function lossFrom(board: Board, next: Board): string | undefined {
  const locks = ({ tubes }: Board): number => tubes.filter(hasLock).length
  const [layers, lost] = [layersOf(board).length - layersOf(next).length, locks(board) - locks(next)]
  const things = [layers > 0 && plural(layers, unitOf(board)), lost > 0 && plural(lost, 'lock')].filter(Boolean)
  return things.length > 0 ? `Removed ${things.join(' and ')}` : undefined
}

function isWorthKeeping(board: Board): boolean {
  if (check(board).length > 0) return true
  const state = start(board)
  return !state.some((layers) => isFinished(board, layers)) && solve(board, state, SHUFFLE_BUDGET).type !== 'unsolvable'
}

/** An empty board is dealt colours first. A shuffle that is quickly seen to be unsolvable is made again. */
export function shuffle(session: Session): void {
  const isDeal = isEmpty(session.board)
  const [board, random] = [isDeal ? filled(session.board) : session.board, new Random(String(Math.random()))]
  let next = shuffled(board, random)
  for (let tries = 1; tries < SHUFFLES && !isWorthKeeping(next); tries++) next = shuffled(board, random)
  change(session, isDeal ? 'Deal colours' : 'Shuffle', next)
}

export function setTubeCount(session: Session, count: number): void {
  const next = withTubeCount(session.board, count)
  const selection = selectedIn(session)
    .filter((tube) => tube < count)
    .map(partOf)
  const label = count > session.board.tubes.length ? 'Add spare tubes' : 'Remove tubes'
  change(session, label, next, { selection, loss: lossFrom(session.board, next) })
}

const hasRoom = ({ board }: Session): boolean => board.tubes.length < MAX_TUBES

function addColour(session: Session): void {
  const colour = unusedColour(session.board)
  if (colour) change(session, 'Add a colour', withColour(session.board, colour), { selection: [] })
}

export const ADDITIONS: readonly BoardCommand<Board>[] = [
  {
    id: 'add-colour',
    label: 'Add a colour',
    shortcut: 'C',
    applies: (session) => hasRoom(session) && unusedColour(session.board) !== undefined,
    run: addColour,
  },
  {
    id: 'add-tube',
    label: 'Add a spare tube',
    shortcut: 'A',
    applies: hasRoom,
    run: (session) => setTubeCount(session, session.board.tubes.length + 1),
  },
]

export function setCapacity(session: Session, tubes: readonly number[], capacity: number): void {
  const next = withTubes(session.board, (tube, at) => (tubes.includes(at) ? resized(tube, capacity) : tube))
  change(session, 'Resize tubes', next, { loss: lossFrom(session.board, next) })
}

export function setLock(session: Session, tubes: readonly number[], lock: Lock): void {
  const next = withTubes(session.board, (tube, at) =>
    tubes.includes(at) ? { capacity: tube.capacity, layers: tube.layers, ...lock } : tube,
  )
  change(session, hasLock(lock) ? 'Lock tubes' : 'Unlock tubes', next, { selection: tubes.map(partOf) })
}

export function moveTube(session: Session, from: number, to: number): void {
  if (to < 0 || to >= session.board.tubes.length) return
  change(session, `Move tube ${from + 1}`, withTubeMoved(session.board, from, to), { selection: [partOf(to)] })
}

function append(session: Session, label: string, added: readonly Tube[]): void {
  const { board } = session
  const tubes = [...board.tubes, ...added]
  if (tubes.length > MAX_TUBES) session.refuse(TUBES_RULE)
  else change(session, label, { ...board, tubes }, { selection: added.map((_, at) => partOf(board.tubes.length + at)) })
}

export const selectionActions: SelectionActions<Board> = {
  selectAll: ({ board, select }) => select([...board.tubes.keys()].map(partOf)),
  remove(session): void {
    const { board } = session
    const tubes = board.tubes.filter((_, at) => !selectedIn(session).includes(at))
    if (tubes.length === 0) session.refuse('A board needs a tube. Use Empty the tubes to start again.')
    else change(session, 'Delete tubes', { ...board, tubes }, { selection: [] })
  },
  duplicate: (session) => append(session, 'Duplicate tubes', selectedTubes(session)),
  copy: (session) => (selectedIn(session).length > 0 ? writeTubes(selectedTubes(session)) : writeBoard(session.board)),
  // The editor itself pastes a whole board.
  paste(session, text): boolean {
    const tubes = inFile('The clipboard', () => readTubes(text))
    if (tubes) append(session, 'Paste tubes', tubes)
    return tubes !== undefined
  },
}
