import { type Cell, cellsOf, clamp, drawRows, type Size } from '@/core/grid'
import type { Random } from '@/core/random'
import { drawnShape, type Piece, pieceOf } from '../shared/polyomino/piece'
import { cellsAt, type Shape } from '../shared/polyomino/shape'
import { type Board, EMPTY, FILLED, GEM } from './board'
import { cellsWith, filledCount, fullLines, painted, restingPlace } from './cells'
import { turnsOf } from './queue'
import { usualBag } from './sets'

type Rules = Pick<Board, 'mode' | 'rotate'>

/** A stack with a ragged top. Each row has a gap or two, which often go on from the row above. */
export function rubble(size: Size, depth: number, random: Random): string[] {
  const { width, height } = size
  const tops = Array.from({ length: width }, () => height - depth + (depth > 1 ? random.below(3) : random.below(2)))
  let gap = random.below(width)
  const gaps = Array.from({ length: height }, () => {
    if (random.next() < 0.5) gap = random.below(width)
    return [gap, gap + random.below(2)]
  })
  return drawRows(size, ({ x, y }) => (y < Math.min(height - 1, tops[x] ?? 0) || gaps[y]?.includes(x) ? EMPTY : FILLED))
}

/** Short bars that mirror left to right, over a quarter of the board or a little more. */
export function pattern(size: Size, random: Random): string[] {
  let rows = drawRows(size, () => EMPTY)
  const area = size.width * size.height
  for (let tries = 0; tries < area && filledCount(rows) < area / 4; tries++) {
    const length = 2 + random.below(2)
    const bar = random.next() < 0.5 ? { width: length, height: 1 } : { width: 1, height: length }
    const half = cellsOf({ ...bar, x: random.below(size.width - bar.width + 1), y: random.below(size.height) })
    const next = painted(rows, [...half, ...half.map(({ x, y }) => ({ x: size.width - 1 - x, y }))], FILLED)
    const full = fullLines('place', next)
    if (full.rows.length + full.columns.length === 0) rows = next
  }
  return rows
}

/** Makes gems of some filled cells. One is in the lowest row that has any. */
export function withGems(rows: readonly string[], count: number, random: Random): string[] {
  const filled = random.shuffled(cellsWith(rows, (mark) => mark === FILLED))
  const lowest = [...filled].sort((one, other) => other.y - one.y).slice(0, 1)
  return painted(rows, [...new Set([...lowest, ...filled])].slice(0, count), GEM)
}

/**
 * Takes pieces out of a band of full rows, so that putting them back in the opposite order is likely to empty the
 * board. Rows that clear early can spoil that, so the solver has the last word.
 */
export function carve(rules: Rules, size: Size, count: number, random: Random): Pick<Board, 'rows' | 'pieces'> {
  const drops = rules.mode === 'drop'
  const depth = clamp(Math.ceil((4 * count * (1.35 + random.next() / 2)) / size.width), 2, size.height - 1)
  const top = drops ? size.height - depth : random.below(size.height - depth + 1)
  let rows = drawRows(size, ({ y }) => (y >= top && y < top + depth ? FILLED : EMPTY))
  const comesOut = (shape: Shape, to: Cell): boolean =>
    shape.cells.every(({ x, y }) => rows[to.y + y]?.[to.x + x] === FILLED) &&
    (!drops || restingPlace(painted(rows, cellsAt(shape, to), EMPTY), shape, to.x).y === to.y)
  const [bag, pieces] = [usualBag(rules).map(drawnShape), [] as Piece[]]
  for (let tries = 0; pieces.length < count && tries < 6 * count; tries++) {
    const drawn = random.pick(bag)
    const shape = drawn && rules.rotate ? random.pick(turnsOf(drawn)) : drawn
    if (!drawn || !shape) break
    const spots = random
      .shuffled(cellsOf({ y: top, width: size.width, height: depth }))
      .filter((to) => comesOut(shape, to))
    // Every row must lose a cell, or it would be full at the start.
    const full = fullLines('drop', rows).rows
    const to = spots.find(({ y }) => full.some((row) => row >= y && row < y + shape.height)) ?? spots[0]
    if (!to) continue
    rows = painted(rows, cellsAt(shape, to), EMPTY)
    pieces.unshift(pieceOf(drawn.key))
  }
  return { rows, pieces }
}
