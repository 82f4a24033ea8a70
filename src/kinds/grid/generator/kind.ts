import type { Generator } from '@/core/generation/generator'
import type { Look } from '@/core/generation/likeness'
import { cellsOf, sizeOfRows } from '@/core/grid'
import type { Kind } from '@/core/kind'
import { Random } from '@/core/random'
import { SOKOBAN } from '@/core/rule-sets/resource'
import { InputError } from '@/core/text/input-error'
import type { Board } from '../board'
import { grid } from '../kind'
import { gameFor, gameOf, ruleSetOf } from '../rule-set'
import { writeScene } from '../scene'
import { mendMerged } from '../source/behaviours/merged'
import { design } from './design'
import { OPTIONS } from './options'
import { type Plan, planFor } from './plan'
import { isOnEdge } from './room'
import { suggest } from './suggest'

const blankIn = (ruleSet: string = SOKOBAN): Board => ({ ruleSet, rows: [] })

/** Every level has the same border and pins, so they say nothing of one. */
function look({ rows }: Board, plan?: Plan): Look {
  const size = sizeOfRows(rows)
  const isCommon = (cell: number): boolean =>
    plan !== undefined &&
    ((plan.recipe.hasBorder && isOnEdge(size, cell)) || plan.pins.some((pin) => pin.cell === cell))
  return cellsOf(size).flatMap(({ x, y }, cell) =>
    isCommon(cell) || rows[y]?.[x] === '.' ? [] : `${x} ${y} ${rows[y]?.[x]}`,
  )
}

const generator: Generator<Board, Plan> = {
  measure: 'Moves',
  options: OPTIONS,
  resource: { option: 'ruleSet', type: 'ruleSets' },
  tries: 1,
  look,
  range: () => ({ least: 1, most: 200, from: 8, to: 24 }),
  plan: (options, resources, examples) => planFor(ruleSetOf(resources, blankIn(options.ruleSet)), options, examples),
  generate(target, options, seed, resources, request): Board | undefined {
    const blank = blankIn(options.ruleSet)
    const ruleSet = ruleSetOf(resources, blank)
    const { plan, from, to } = request ?? { plan: planFor(ruleSet, options, []).plan, from: 1, to: Infinity }
    const made = plan && design(gameOf(ruleSet), plan, { target, from, to }, new Random(seed))
    if (typeof made === 'string') throw new InputError(made)
    return made && writeScene(gameOf(ruleSet), blank, made)
  },
}

/** The kind as the editor and the command line have it. A web build takes it without these. */
export const gridWithGenerator: Kind<Board> = {
  ...grid,
  generator,
  mendMerged,
  suggest: () => [],
  bind: (resources) => ({
    ...grid.bind?.(resources),
    suggest: (board, ...request) => suggest(gameFor(resources, board), board, ...request),
  }),
}
