import type { Rejected, Step } from '@/core/kind'
import { type Message, message } from '@/core/messages/message'
import { isRecord } from '@/core/text/json'
import { type Board, type Lock, stockOf } from './board'
import { colourOf } from './colours'

/** Each tube's layers, as a board stores them. */
export type State = readonly string[]

/** Tubes count from 0. */
export interface Move {
  readonly from: number
  readonly to: number
}

/** How many layers of one colour are on top, hidden or not. */
export function topRun(layers: string): number {
  const colours = layers.toUpperCase()
  let run = 0
  while (run < colours.length && colours.at(-1 - run) === colours.at(-1)) run++
  return run
}

export function isFinished(board: Board, layers: string): boolean {
  return layers.length === stockOf(board).get(colourOf(layers.charAt(0)))?.batch && topRun(layers) === layers.length
}

/** What is left of a tube's lock, with the count of tubes still to finish. Nothing once it is open. */
export function lockOn(board: Board, state: State, tube: number): Lock | undefined {
  const { lockCount = 0, lockColour } = board.tubes[tube] ?? {}
  if (!lockCount && !lockColour) return undefined
  const finished = state.filter((layers) => isFinished(board, layers))
  if (lockColour) return finished.some((layers) => layers.startsWith(lockColour)) ? undefined : { lockColour }
  return finished.length < lockCount ? { lockCount: lockCount - finished.length } : undefined
}

function uncovered(board: Board, layers: string): string {
  return isFinished(board, layers) ? layers.toUpperCase() : layers.slice(0, -1) + layers.slice(-1).toUpperCase()
}

export const start = (board: Board): State => board.tubes.map(({ layers }) => uncovered(board, layers))

function whyClosed(board: Board, state: State, tube: number): Message | undefined {
  if (isFinished(board, state[tube] ?? '')) return message('sort.isFinished')
  return lockOn(board, state, tube) && message('sort.isLocked')
}

export function whyNotFrom(board: Board, state: State, from: number): Message | undefined {
  return whyClosed(board, state, from) ?? (state[from] ? undefined : message('sort.isEmpty'))
}

export function apply(board: Board, state: State, move: Move): Step<State> | Rejected {
  const { from, to } = isRecord(move) ? move : { from: -1, to: -1 }
  const [source, target] = [from, to].map((tube) => (Number.isInteger(tube) ? state[tube] : undefined))
  if (source === undefined || target === undefined || from === to) return { rejected: message('sort.noTubes') }
  const closed = whyNotFrom(board, state, from) ?? whyClosed(board, state, to)
  if (closed) return { rejected: closed }
  const [colour, room] = [source.slice(-1), (board.tubes[to]?.capacity ?? 0) - target.length]
  if (room === 0) return { rejected: message('sort.isFull') }
  if (target && !target.endsWith(colour)) return { rejected: message('sort.otherColour') }
  const amount = board.style === 'ball' ? 1 : Math.min(room, topRun(source))
  const after = [...state]
  after[from] = uncovered(board, source.slice(0, -amount))
  after[to] = uncovered(board, target + colour.repeat(amount))
  return { state: after, cost: 1 }
}

export const isSorted = (board: Board, state: State): boolean =>
  state.every((layers) => !layers || isFinished(board, layers))
