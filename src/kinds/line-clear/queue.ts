import { memoize } from '@/core/memo'
import { Random } from '@/core/random'
import { drawnShape } from '../shared/polyomino/piece'
import { posed, posesFor, type Shape } from '../shared/polyomino/shape'
import type { Board } from './board'

/** A piece as a player gets it. */
export interface Dealt {
  /** Its place in the board's `pieces`. */
  readonly piece: number
  readonly shape: Shape
  /** Each different way that it can lie, by its quarter turns. A shape that repeats does so after one turn or two. */
  readonly ways: readonly Shape[]
}

export const turnsOf: (shape: Shape) => readonly Shape[] = memoize((shape: Shape) => {
  const ways = posesFor({ rotate: true, flip: false }).map((pose) => posed(shape, pose))
  return ways.filter(({ key }, turns) => ways.findIndex((other) => other.key === key) === turns)
})

export const queueOf: (board: Board) => readonly Dealt[] = memoize(({ pieces, deal, rotate }: Board) => {
  const bag = pieces.map(drawnShape).map((shape, piece) => ({ piece, shape, ways: rotate ? turnsOf(shape) : [shape] }))
  if (!deal || bag.length === 0) return bag
  const random = new Random(String(deal.seed))
  const queue: Dealt[] = []
  while (queue.length < deal.count) queue.push(...random.shuffled(bag))
  return queue.slice(0, deal.count)
})

export const handSize = ({ mode, hand }: Board): number => (mode === 'drop' ? 1 : hand)

/** Where in the queue the hand starts, after this many pieces. A new hand comes when the last is used up. */
export const handStart = (board: Board, played: number): number => played - (played % handSize(board))

/** The slots of a hand that is dealt after this many pieces. The last hand may be short. */
export function freshHand(board: Board, played: number): number[] {
  return [...Array(Math.min(handSize(board), queueOf(board).length - played)).keys()]
}

export const shapeAfter = ({ ways, shape }: Dealt, turns: number): Shape => ways[turns % ways.length] ?? shape
