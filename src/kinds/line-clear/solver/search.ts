import { type Board, MAX_HAND } from '../board'
import { familyOf } from '../colours'
import { freshHand, handSize, handStart, queueOf } from '../queue'
import { type Move, moveFor, type State } from '../rules'
import { Field, type Position, wordOf, wordsOf } from './field'
import { Judge } from './judge'
import { mostCells } from './supply'

// A move is 14 bits: slot, turns, row and column. A candidate is its score, its parent and its move in one number, so
// that a typed array can sort them.
const MOVES = 2 ** 14
export const MOST_WIDTH = 2 ** 17
const SCORE_STEP = MOVES * MOST_WIDTH
const packMove = (slot: number, turns: number, x: number, y: number): number =>
  (slot << 12) | (turns << 10) | (y << 5) | x

/** What one unit of budget buys: a position of this many cells, or this many tests of a place. */
const CELLS_A_UNIT = 200
const TESTS_A_UNIT = 32

/** The supply of cells for each hand, where the rest of the queue is not known. */
const ENDLESS = Array<number>(2 ** MAX_HAND).fill(Number.POSITIVE_INFINITY)

export interface Pass {
  readonly solution?: Move[]
  /** No position was left out that could have led to a shorter win, or to any win if none was found. */
  readonly isExhaustive: boolean
}

/** A slot's piece, with the rows of each way that it can lie. */
interface Option {
  readonly slot: number
  readonly ways: readonly { readonly words: Int32Array; readonly width: number }[]
  /** The earlier slots that hold the same piece. */
  readonly twins: number
}

/** A beam search, one piece at a time. With a beam wide enough to keep every position, it is breadth first. */
export class Search {
  spent = 0
  private readonly field: Field
  private readonly judge: Judge
  private readonly root: Position
  private readonly child: Position
  private candidates = new Float64Array(1024)
  private count = 0

  constructor(
    private readonly board: Board,
    private readonly from: State,
    private readonly budget: number,
  ) {
    this.field = new Field(board)
    this.judge = new Judge(this.field, board.lines)
    this.root = this.field.positionOf(from)
    this.child = this.root.slice()
  }

  /** No win adds fewer cells than this. */
  get need(): number {
    return this.judge.need(this.root)
  }

  /** Looks for a win in at most `limit` pieces, and keeps the best `width` positions after each. */
  pass(width: number, limit: number): Pass {
    const { board, from, root } = this
    if (limit === 0 || this.need > mostCells(board, from.played, wordOf(from.hand), limit))
      return { isExhaustive: true }
    const trail: number[][] = []
    let [layer, isExhaustive] = [[root], true]
    for (let depth = 0; depth < limit && layer.length > 0; depth++) {
      const played = from.played + depth
      const options = this.optionsAt(played)
      const supplies = Array.from({ length: 2 ** handSize(board) }, (_, hand) =>
        mostCells(board, played + 1, hand, limit - depth - 1),
      )
      const fresh = wordOf(freshHand(board, played + 1))
      this.count = 0
      for (const [parent, position] of layer.entries()) {
        if (this.spent >= this.budget) return { isExhaustive: false }
        const win = this.expand(position, parent, options, supplies, fresh)
        if (win >= 0) return { solution: this.retrace(trail, parent * MOVES + win), isExhaustive }
      }
      const { positions, steps, isWhole } = this.keepBest(layer, options, fresh, width)
      layer = positions
      trail.push(steps)
      isExhaustive &&= isWhole
    }
    return { isExhaustive }
  }

  /**
   * A win within `depth` pieces, or else the way to the most promising position. It rules nothing out for want of cells,
   * since more pieces may follow those that it was given. It is empty if the budget runs out.
   */
  plan(width: number, depth: number): Move[] {
    const { board, from } = this
    const trail: number[][] = []
    let layer = [this.root]
    for (let played = from.played; played < Math.min(from.played + depth, queueOf(board).length); played++) {
      const [options, fresh] = [this.optionsAt(played), wordOf(freshHand(board, played + 1))]
      this.count = 0
      for (const [parent, position] of layer.entries()) {
        if (this.spent >= this.budget) return []
        const win = this.expand(position, parent, options, ENDLESS, fresh)
        if (win >= 0) return this.retrace(trail, parent * MOVES + win)
      }
      if (this.count === 0) break
      const { positions, steps } = this.keepBest(layer, options, fresh, width)
      layer = positions
      trail.push(steps)
    }
    const [best] = trail.pop() ?? []
    return best === undefined ? [] : this.retrace(trail, best)
  }

  private optionsAt(played: number): Option[] {
    const { board } = this
    const first = handStart(board, played)
    const held = queueOf(board).slice(first, first + handSize(board))
    const keys = held.map(({ shape }) => (board.rotate ? familyOf(shape) : shape.key))
    return held.map(({ ways }, slot) => ({
      slot,
      ways: ways.map((shape) => ({ words: wordsOf(shape), width: shape.width })),
      twins: wordOf(keys.flatMap((key, other) => (other < slot && key === keys[slot] ? [other] : []))),
    }))
  }

  /** Lists each move after which the pieces that are left could still win. Returns a move that wins now, or -1. */
  private expand(position: Position, parent: number, options: Option[], supplies: number[], fresh: number): number {
    const { field, judge, child } = this
    const hand = position[field.handAt] ?? 0
    const cost = Math.ceil((field.width * field.height) / CELLS_A_UNIT)
    for (const { slot, ways, twins } of options) {
      if (!(hand & (1 << slot)) || hand & twins) continue
      const supply = supplies[hand & ~(1 << slot) || fresh] ?? 0
      for (const [turns, { words, width }] of ways.entries()) {
        const rows = field.drops ? 1 : field.height - words.length + 1
        for (let x = 0; x + width <= field.width; x++) {
          this.spent += Math.max(0, rows) / TESTS_A_UNIT
          for (let row = 0; row < rows; row++) {
            const y = field.drops ? field.restingRow(position, words, x) : row
            if (y < 0 || !field.fits(position, words, x, y)) continue
            this.spent += cost
            child.set(position)
            field.put(child, words, x, y)
            const move = packMove(slot, turns, x, y)
            if (field.isWon(child)) return move
            const need = judge.need(child)
            if (need > supply) continue
            this.offer(judge.score(child, need) * SCORE_STEP + parent * MOVES + move)
          }
        }
      }
    }
    return -1
  }

  private offer(candidate: number): void {
    if (this.count === this.candidates.length) {
      const larger = new Float64Array(2 * this.count)
      larger.set(this.candidates)
      this.candidates = larger
    }
    this.candidates[this.count++] = candidate
  }

  /** The best candidates that differ, each with the parent and the move that led to it. */
  private keepBest(
    layer: readonly Position[],
    options: Option[],
    fresh: number,
    width: number,
  ): { positions: Position[]; steps: number[]; isWhole: boolean } {
    const { field, child } = this
    const halves = new Uint16Array(child.buffer)
    const [positions, steps, seen] = [[] as Position[], [] as number[], new Set<string>()]
    for (const candidate of this.candidates.subarray(0, this.count).sort()) {
      const step = candidate % SCORE_STEP
      const { slot, turns, x, y } = unpackMove(step)
      const [parent, way] = [layer[Math.floor(step / MOVES)], options[slot]?.ways[turns]]
      if (!parent || !way) continue
      child.set(parent)
      field.put(child, way.words, x, y)
      child[field.handAt] = (parent[field.handAt] ?? 0) & ~(1 << slot) || fresh
      const key: string = Reflect.apply(String.fromCharCode, undefined, halves)
      if (seen.has(key)) continue
      if (positions.length === width) return { positions, steps, isWhole: false }
      seen.add(key)
      positions.push(child.slice())
      steps.push(step)
    }
    return { positions, steps, isWhole: true }
  }

  private retrace(trail: readonly number[][], last: number): Move[] {
    const steps = [last]
    for (const layer of [...trail].reverse()) steps.unshift(layer[Math.floor((steps[0] ?? 0) / MOVES)] ?? 0)
    return steps.map(unpackMove).map(({ slot, turns, ...to }) => moveFor(this.board, slot, turns, to))
  }
}

function unpackMove(step: number): Required<Move> {
  const move = step % MOVES
  return { slot: move >> 12, turns: (move >> 10) & 3, y: (move >> 5) & 31, x: move & 31 }
}
