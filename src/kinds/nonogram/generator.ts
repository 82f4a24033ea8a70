import { densityIn, densityOption, type Filling, fillingOf, missOfFilling } from '@/core/generation/board-options'
import { type Choices, type Generator, nearestOf, option, type Range, sizeOption } from '@/core/generation/generator'
import { type Cell, cellKey, cellsOf, connectedGroups, DIRECTIONS, drawRows, plus, sizeOfRows } from '@/core/grid'
import { Random } from '@/core/random'
import { type Board, cluesFrom } from './board'
import { PASSES } from './examine'
import { BLANK, FILLED, markAt, type Rows } from './rows'
import { lineLogic } from './solver/logic'

const SIDES = [10, 5, 15, 20, 25, 30]
const MAX_PICTURES = 400
/** Changes to one picture, before starting afresh. */
const TOUCHES = 24

function sideOf({ size }: Choices): number {
  return SIDES.find((side) => String(side) === size) ?? 10
}

/** Bumps and hollows, summed and cut at a level, give rounded shapes. */
function blobs(side: number, isMirrored: boolean, density: number | undefined, random: Random): Rows {
  const bumps = Array.from({ length: side * 2 + random.below(side * 2) }, (_, index) => ({
    x: random.next() * side - 0.5,
    y: random.next() * side - 0.5,
    reach: (0.8 + random.next()) * (0.9 + side / 14),
    height: index % 2 === 0 ? 1 : -1,
  }))
  const middle = (side - 1) / 2
  const heightAt = ({ x, y }: Cell): number => {
    const across = isMirrored ? Math.min(x, side - 1 - x) : x
    // Lower towards the corners, so that there is a figure on a ground.
    let sum = (-0.45 * ((x - middle) * (x - middle) + (y - middle) * (y - middle))) / (middle * middle)
    for (const bump of bumps) {
      const [right, down] = [(across - bump.x) / bump.reach, (y - bump.y) / bump.reach]
      sum += bump.height * Math.max(0, 1 - right * right - down * down)
    }
    return sum
  }
  const size = { width: side, height: side }
  const heights = cellsOf(size).map(heightAt)
  const sorted = [...heights].sort((left, right) => left - right)
  const level = sorted[Math.floor(heights.length * (density === undefined ? 0.4 + random.next() * 0.2 : 1 - density))]
  const rough = drawRows(size, ({ x, y }) => ((heights[y * side + x] ?? 0) >= (level ?? 0) ? FILLED : BLANK))
  const filled = cellsOf(size).filter((cell) => markAt(rough, cell) === FILLED)
  const specks = connectedGroups(filled).filter((group) => group.length <= side / 5)
  return flipped(rough, specks.flat())
}

function flipped(rows: Rows, cells: readonly Cell[]): Rows {
  const result = [...rows]
  for (const { x, y } of cells) {
    const row = result[y] ?? ''
    result[y] = row.slice(0, x) + (rows[y]?.[x] === FILLED ? BLANK : FILLED) + row.slice(x + 1)
  }
  return result
}

/** Moves the outline by a cell, where that leaves no cell on its own. */
function touched(rows: Rows, isMirrored: boolean, random: Random): Rows {
  const side = rows.length
  for (let tries = 0; tries < side * side; tries++) {
    const cell = { x: random.below(side), y: random.below(side) }
    const result = flipped(rows, isMirrored ? [cell, { x: side - 1 - cell.x, y: cell.y }] : [cell])
    const alike = (at: Cell): number =>
      DIRECTIONS.filter((to) => markAt(result, plus(at, to)) === markAt(result, at)).length
    if (alike(cell) >= 2 && DIRECTIONS.every((to) => alike(plus(cell, to)) > 0)) return result
  }
  return rows
}

/**
 * How far a picture is from the target; 0 is exact. Any picture that line logic can finish beats any that it cannot.
 */
function missOf(picture: Rows, target: number, filling: Filling): number {
  const filled = [...picture.join('')].filter((mark) => mark === FILLED).length
  if (missOfFilling(filled, filling) > 0) return Number.POSITIVE_INFINITY
  const clues = cluesFrom(picture)
  const emptyLines = [...clues.rows, ...clues.columns].filter((clue) => clue.length === 0).length
  if (emptyLines > picture.length / 5) return Number.POSITIVE_INFINITY
  const { passes, open } = lineLogic(clues)
  return open.length > 0 ? 1000 + open.length : Math.abs(passes - target)
}

function generate(target: number, options: Choices, seed: string): Board | undefined {
  const [random, side] = [new Random(seed), sideOf(options)]
  const isMirrored = options.style === 'symmetric' || (options.style !== 'blobs' && random.below(2) === 0)
  const density = densityIn(options)
  const filling = fillingOf(density, side * side)
  return nearestOf((MAX_PICTURES * 5) / side, () => {
    let picture = blobs(side, isMirrored, density, random)
    let miss = missOf(picture, target, filling)
    for (let touch = 0; touch < TOUCHES && miss > 0 && Number.isFinite(miss); touch++) {
      const next = touched(picture, isMirrored, random)
      const nextMiss = missOf(next, target, filling)
      if (nextMiss <= miss) [picture, miss] = [next, nextMiss]
    }
    return miss < 1000 ? { made: { picture: [...picture] }, miss } : undefined
  })
}

export const generator: Generator<Board> = {
  measure: PASSES,
  options: [
    sizeOption(SIDES),
    option('style', 'Pictures', { mixed: 'Mixed', symmetric: 'Symmetric', blobs: 'Free shapes' }),
    densityOption(30, 70, 'ink'),
  ],
  range(options): Range {
    const fifths = sideOf(options) / 5
    const least = 2 + Math.floor(fifths / 1.5)
    return { least, most: 3 + 4 * fifths, from: least, to: 3 + 3 * fifths }
  },
  // Any two figures share most of the middle, so they are told apart by their outlines.
  look: ({ picture = [] }) =>
    cellsOf(sizeOfRows(picture)).flatMap((cell) =>
      DIRECTIONS.flatMap((step, side) =>
        markAt(picture, cell) === FILLED && markAt(picture, plus(cell, step)) !== FILLED
          ? `${cellKey(cell)} ${side}`
          : [],
      ),
    ),
  generate,
}
