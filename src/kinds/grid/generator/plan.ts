import { decoysIn, densityIn, fillingOf } from '@/core/generation/board-options'
import type { Choices, Planned } from '@/core/generation/generator'
import { cellsOf, indexOfCell, type Size } from '@/core/grid'
import { sumOf } from '@/core/group'
import type { RuleSet } from '@/core/rule-sets/schema'
import { InputError } from '@/core/text/input-error'
import { listNames, plural } from '@/core/text/words'
import type { Board } from '../board'
import { countObjects, isUsable, nameOf } from '../draft'
import type { Game } from '../language/game'
import { gameOf } from '../rule-set'
import { readScene, type Stack } from '../scene'
import { canBeWon } from '../solver/solve'
import { lotsOf, mechanicsFor, objectsIn } from './lots'
import { MAX_GENERATED_SIDE, readCounts, readNeeds, readPins, readSize } from './options'
import { inferRecipe, type Piece, type Recipe, type Span, withNeeds } from './recipe'
import { isOnEdge } from './room'

/** A request, with all that it leaves out filled in. Plain data. */
export interface Plan {
  readonly recipe: Recipe
  /** Without one, each level gets a size that suits it. */
  readonly size?: Size
  /** Those inside the border. */
  readonly walls?: Span
  readonly pins: readonly { readonly cell: number; readonly stack: Stack }[]
  readonly needs: readonly string[]
  readonly keepsIdle: boolean
  /** The share of the room's cells that hold a wall or a piece. */
  readonly density?: number
  /** Idle pieces that are added last, on top of the counts. */
  readonly decoys: number
}

/** The earliest levels are likeliest to be the designer's own. */
const MOST_EXAMPLES = 24
/** Each tap takes a piece, and each piece may double the positions. */
const TAP_RANGE = { from: 5, to: 14 }

/** A count that is given carries over to its partner. Pinned pieces are always allowed. */
function withCounts(recipe: Recipe, counts: ReadonlyMap<number, Span>, pinned: ReadonlyMap<number, number>): Recipe {
  const pieces = recipe.pieces.map((piece): Piece => {
    const tie = recipe.ties.find((objects) => objects.includes(piece.object)) ?? []
    const [given] = [piece.object, ...tie].flatMap((object) => counts.get(object) ?? [])
    const held = Math.max(...[piece.object, ...tie].map((object) => pinned.get(object) ?? 0))
    const { least, most } = given ?? piece
    return { ...piece, least: Math.max(least, held), most: Math.max(most, held) }
  })
  return { ...recipe, pieces }
}

function whyImpossible(game: Game, { recipe, size, walls, pins, needs, density, decoys }: Plan): string | undefined {
  const lots = lotsOf(recipe)
  const allowed = objectsIn(lots)
  const lacking = recipe.essentials.find((choice) => !choice.some((object) => allowed.includes(object)))
  if (lacking)
    return `A level cannot do without ${listNames(lacking.map((object) => nameOf(game, object)))}. Allow at least one.`
  const possible = mechanicsFor(game, recipe, lots, [])
  const idle = needs.find((name) => !possible.some((mechanic) => mechanic.name === name))
  if (idle) return `No level can need "${idle}", as the counts leave out what its rules act on. Allow those objects.`

  const area = size ?? { width: MAX_GENERATED_SIDE, height: MAX_GENERATED_SIDE }
  const isFree = (cell: number): boolean =>
    !(recipe.hasBorder && isOnEdge(area, cell)) && !pins.some((pin) => pin.cell === cell)
  const cells = cellsOf(area).filter((_, cell) => isFree(cell)).length
  const pinned = countObjects(pins.map(({ stack }) => stack))
  const unplaced = lots.flatMap(({ pieces, least }) => pieces.map(({ object }) => least - (pinned.get(object) ?? 0)))
  const wanted = sumOf(unplaced) + (walls?.least ?? 0) + decoys
  const { most } = fillingOf(density, cells + pins.length)
  const solid = wanted - sumOf(lots.map(({ isPatch, least }) => (isPatch ? least : 0)))
  if (wanted <= cells && solid > most)
    return `That density fills at most ${plural(most, 'cell')}, and a level needs at least ${plural(solid, 'object')}. Raise the density, or make the board larger.`
  if (wanted <= cells && cells > 0) return undefined
  const loosen = `Make the board larger${pins.length > 0 ? ', unpin some cells' : ''}, or lower the counts.`
  return `The board has ${plural(cells, 'free cell')}, and the counts ask for at least ${plural(wanted, 'object')}. ${loosen}`
}

export function planFor(ruleSet: RuleSet, options: Choices, boards: readonly Board[]): Planned<Plan> {
  const game = gameOf(ruleSet)
  if (!isUsable(game)) {
    const line = game.mistakes.find(({ severity }) => severity === 'error')?.line
    return { refusal: `The rule set "${ruleSet.name}" has a mistake on line ${line}. Put that right first.` }
  }
  const size = readSize(options.size)
  const counts = readCounts(game, options.counts)
  const pins = readPins(game, options.pins, size).map(({ stack, ...cell }) => ({
    cell: indexOfCell(cell, size?.width ?? 0),
    stack,
  }))
  const examples = boards.slice(0, MOST_EXAMPLES).map((board) => readScene(game, board).scene)
  const needs = readNeeds(game, options.needs)
  const usual = withNeeds(game, inferRecipe(game, examples), needs)
  const fixed = [usual.floor, game.prelude.tap].find((object) => object !== undefined && counts.has(object))
  if (fixed !== undefined) throw new InputError(`${nameOf(game, fixed)} is not a piece, so it cannot have a count.`)
  const plan: Plan = {
    recipe: withCounts(usual, counts, countObjects(pins.map(({ stack }) => stack))),
    size,
    walls: counts.get(usual.wall ?? -1),
    pins,
    needs,
    keepsIdle: options.idle === 'keep',
    density: densityIn(options),
    decoys: decoysIn(options) ?? 0,
  }
  if (plan.keepsIdle && options.decoys)
    return { plan, refusal: 'Give a number of decoys, or keep all idle pieces, but not both.' }
  const refusal = canBeWon(game)
    ? whyImpossible(game, plan)
    : `The rule set "${ruleSet.name}" has no way to win. Give it a goal first.`
  return { plan, refusal, range: game.prelude.tap === undefined ? undefined : TAP_RANGE }
}
