import { decoysOption, densityOption, missOfFilling, typedSizeOption } from '@/core/generation/board-options'
import { type Generator, option, type Range } from '@/core/generation/generator'
import type { Look } from '@/core/generation/likeness'
import { cellKey } from '@/core/grid'
import { Random } from '@/core/random'
import { InputError } from '@/core/text/input-error'
import { plural } from '@/core/text/words'
import { withoutParts } from '../../shared/sliding/operations'
import type { Board } from '../board'
import { boardOf, type Layout, layoutOf } from '../layout'
import { place } from '../operations'
import { farthestPosition } from '../solver/farthest'
import { type Brief, briefOf, fewestMoves, filledIn, mostMoves, STYLES, whyImpossible, wonLayout } from './brief'
import { Finisher } from './decoys'
import { freePlacements } from './placing'

/** The budget of one try, in positions, and the extra charge for each step. */
const WORK = 4_000_000
const STEP_COST = 400
/** A layout that is still so easy after so many steps is jammed, and the search starts afresh. */
const JAMMED = { steps: 100, moves: 5 }
/** Those that are filled at the start of a puzzle that is grown. */
const FIRST_CELLS = 12
/** Shapes that find no place, before a board counts as full. */
const MOST_MISFITS = 8
/** A layout that is shorter than this share of the longest so far is not worth finishing. */
const WORTH_FINISHING = 0.7

interface Judged {
  readonly layout: Layout
  readonly moves: number
}

function withAnother(layout: Layout, { stock, filling }: Brief, random: Random): Layout {
  const shape = random.pick(stock)
  const fits = shape && filledIn(layout) + shape.cells.length <= filling.most
  const part = fits && random.pick(freePlacements(layout, shape))
  return part ? place(layout, [part]).layout : layout
}

function filledTo(cells: number, from: Layout, brief: Brief, random: Random): Layout {
  let layout = from
  for (let misfits = 0; filledIn(layout) < cells && misfits < MOST_MISFITS; ) {
    const next = withAnother(layout, brief, random)
    if (next === layout) misfits++
    layout = next
  }
  return layout
}

function mutated(layout: Layout, brief: Brief, random: Random): Layout {
  const victims = random.shuffled(layout.parts.filter((part) => !part.isGoal)).slice(0, random.below(3))
  let changed = withoutParts(layout, victims)
  for (let added = 1 + random.below(2); added > 0; added--) changed = withAnother(changed, brief, random)
  return brief.isGrown ? changed : filledTo(brief.filling.least, changed, brief, random)
}

/** Anneals the set of pieces. Each set is judged by the hardest position that it can reach, not by where it was put down. */
function generate(target: number, easiest: number, brief: Brief, random: Random): Board | undefined {
  const won = wonLayout(brief, random)
  const finisher = new Finisher(brief, random)
  const fresh = (): Layout =>
    filledTo(brief.isGrown ? FIRST_CELLS : (brief.density ?? brief.crowding) * brief.cells, won, brief, random)
  // Most layouts have no room for a given number of decoys, so each that gains is tried.
  const isChoosy = brief.density === undefined ? Boolean(brief.decoys) : brief.decoys !== undefined || brief.isGrown
  let current: Judged | undefined
  let best: Judged | undefined
  let longest = 0
  for (let work = 0, step = 1; work + finisher.work < WORK && best?.moves !== target; step++) {
    if (step % JAMMED.steps === 0 && longest < Math.min(target, JAMMED.moves)) current = undefined
    const drawn = current ? mutated(current.layout, brief, random) : fresh()
    work += STEP_COST
    if (!brief.isGrown && missOfFilling(filledIn(drawn), brief.filling) > 0) continue
    const { layout, moves, nodes } = farthestPosition(drawn, target, brief.positions)
    work += nodes
    // Accept a worse layout with a chance of 2/3 for each move that it loses.
    if (!layout || !Array.from({ length: (current?.moves ?? 0) - moves }).every(() => random.below(3) > 0)) continue
    current = { layout, moves }
    longest = Math.max(longest, moves)
    if (moves <= (best?.moves ?? 0) || (isChoosy && moves < Math.max(easiest, WORTH_FINISHING * longest))) continue
    const kept = isChoosy ? finisher.finish(layout, moves) : layout
    if (kept) best = { layout: kept, moves }
  }
  if (!best && isChoosy && longest >= easiest) throw new InputError(whyNoDecoys(target, brief))
  const layout = best && (isChoosy ? best.layout : finisher.finish(best.layout, best.moves))
  return layout && boardOf(layout)
}

function whyNoDecoys(target: number, { density, decoys }: Brief): string {
  const level = `No level of ${plural(target, 'move')}`
  if (decoys === undefined) return `${level} had room for that density. Lower it, or ask for fewer moves.`
  return density === undefined
    ? `${level} had room for ${plural(decoys, 'decoy')}. Keep fewer, or make the board larger.`
    : `${level} had that density with just ${plural(decoys, 'decoy')}. Leave out the decoys, to keep as many as the density needs.`
}

/** The cells that are covered, and which way their pieces lie. Sparse boards have few, so their gist counts too. */
function look(board: Board): Look {
  const { parts, target } = layoutOf(board)
  const cells = parts.flatMap(({ cells, motion, isGoal }) =>
    cells.map((cell) => `${cellKey(cell)} ${isGoal || motion}`),
  )
  const gist = [`exit ${target && cellKey(target)}`, `${parts.length} parts`]
  return [...cells, ...gist, ...gist, ...gist]
}

export const generator: Generator<Board> = {
  measure: 'Moves',
  options: [
    { id: 'style', label: 'Style', choices: Object.entries(STYLES).map(([value, { label }]) => ({ value, label })) },
    typedSizeOption(4, 8, 'Usual, or 4–8 a side'),
    densityOption(25, 90, 'a piece or a wall'),
    decoysOption(8),
    option('exit', 'Exit', { varied: 'Varies', middle: 'In the middle' }),
  ],
  range(options): Range {
    const brief = briefOf(options)
    const least = fewestMoves(brief)
    const most = Math.max(least, mostMoves(brief))
    const to = Math.min(most, Math.max(least + 4, Math.min(20, Math.ceil(most * 0.7))))
    return { least, most, from: Math.max(least, Math.min(5, to >> 1)), to }
  },
  refuse: (options) => whyImpossible(briefOf(options)),
  look,
  generate: (target, options, seed, _resources, request) =>
    generate(target, request?.from ?? 1, briefOf(options), new Random(seed)),
}
