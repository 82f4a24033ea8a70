import { clamp, type Size } from '@/core/grid'
import { sumOf } from '@/core/group'
import type { Random } from '@/core/random'
import type { Game } from '../language/game'
import { rulesOf } from '../language/mechanics'
import { type Lot, lotsOf, mechanicsFor, objectsIn } from './lots'
import { Mutator } from './mutate'
import { MAX_GENERATED_SIDE } from './options'
import type { Plan } from './plan'
import { isOnEdge, outlineOf, regionsOf } from './room'
import { Sketch } from './sketch'
import { testedIn, traitsOf } from './traits'

/** A level is about a few things, and longer ones have room for more. */
const MOVES_FOR_A_LOT = 10

/** What one level is made of: all that it must have, and a few of the rest. */
export function castOf(game: Game, { recipe, needs, pins }: Plan, target: number, random: Random): Lot[] {
  const all = random.shuffled(lotsOf(recipe))
  const given = [recipe.floor, recipe.wall ?? recipe.floor, ...pins.flatMap(({ stack }) => stack)]
  const suffices = (lots: readonly Lot[]): boolean => {
    const objects = [...given, ...objectsIn(lots)]
    const possible = needs.length > 0 ? mechanicsFor(game, recipe, lots, []).map(({ name }) => name) : []
    return (
      needs.every((name) => possible.includes(name)) &&
      recipe.essentials.every((choice) => choice.some((object) => objects.includes(object)))
    )
  }
  let core = all
  for (const lot of all) {
    const others = core.filter((other) => other !== lot)
    const isPinned = lot.pieces.some(({ object }) => given.includes(object))
    if (lot.least === 0 && !isPinned && suffices(others)) core = others
  }
  // Pieces of which a goal takes any, such as arrows that point each way, are at their best mixed.
  const choices = recipe.essentials.filter((choice) => !choice.some((each) => game.player.objects.includes(each)))
  const isKin = (lot: Lot): boolean =>
    objectsIn([lot]).some((object) => choices.some((choice) => choice.includes(object)))
  const rest = all.filter((lot) => !core.includes(lot))
  const extras =
    needs.length > 0
      ? random.below(needs.length > 1 ? 1 : 2)
      : 1 + random.below(1 + Math.floor(target / MOVES_FOR_A_LOT))
  const isAskedFor = (lot: Lot): boolean => needs.length > 0 && !suffices(core.filter((other) => other !== lot))
  const kept = core.map((lot) => (isAskedFor(lot) ? { ...lot, least: Math.max(lot.least, lot.step) } : lot))
  const cast = [...kept, ...rest.filter(isKin), ...rest.filter((lot) => !isKin(lot)).slice(0, extras)]
  // A switch or a hole is little use without the crate that goes on it.
  const fixtures = objectsIn(cast).filter((object) => !traitsOf(game)[object]?.moves)
  const partners = rulesOf(game)
    .map(({ brackets }) => testedIn(brackets))
    .flatMap((tested) => (tested.some((object) => fixtures.includes(object)) ? tested : []))
  const helper = rest.find((lot) =>
    objectsIn([lot]).some((each) => traitsOf(game)[each]?.moves && partners.includes(each)),
  )
  const isBarrier = ({ pieces }: Lot): number => Number(pieces.some(({ manner }) => manner === 'barrier'))
  // Barriers are placed first, so that their walls can cross the room.
  return [...new Set(helper ? [...cast, helper] : cast)].sort((left, right) => isBarrier(right) - isBarrier(left))
}

const isSlippery = (game: Game, { pieces }: Lot): boolean =>
  pieces.some(({ object }) => traitsOf(game)[object]?.isSlippery)

/** Small enough that the length must come from the puzzle. */
export function sizeFor(game: Game, plan: Plan, lots: readonly Lot[], target: number, random: Random): Size {
  if (plan.size) return plan.size
  const held = sumOf(lots.map(({ pieces, least, isPatch }) => pieces.length * least * (isPatch ? 1.3 : 2)))
  const hasBarrier = lots.some(({ pieces }) => pieces.some(({ manner }) => manner === 'barrier'))
  // Ice needs room, but each cell multiplies the positions of what is pushed about.
  const hasMover = objectsIn(lots).some((each) => traitsOf(game)[each]?.moves && !game.player.objects.includes(each))
  const spacious = lots.some((lot) => isSlippery(game, lot)) ? (hasMover ? 1.25 : 1.7) : hasBarrier ? 1.15 : 1
  // With nobody to walk about, each move takes a piece, and the puzzle is in how tightly they are packed.
  const hasWalker = objectsIn(lots).some((object) => game.player.objects.includes(object))
  const usual = hasWalker
    ? (16 + 0.65 * target + 2 * lots.length) * spacious
    : Math.max(3 + 1.2 * target, plan.density ? target / plan.density : 0)
  const wanted = Math.max(usual, held + (plan.walls?.least ?? 0)) + 2 * plan.decoys
  const area = wanted * (0.85 + 0.4 * random.next())
  const height = Math.round(Math.sqrt(area / (1 + 0.7 * random.next())))
  const border = plan.recipe.hasBorder ? 2 : 0
  const side = (inner: number): number => clamp(inner + border, 3, MAX_GENERATED_SIDE)
  return { width: side(Math.round(area / height)), height: side(height) }
}

/** A room with a few of each piece, anywhere. Few such can be solved, and the rest are quickly seen through. */
export function drawSketch(game: Game, plan: Plan, lots: readonly Lot[], size: Size, random: Random): Sketch {
  const { recipe, pins } = plan
  const cells = Array.from({ length: size.width * size.height }, (_, cell) => cell)
  const isBorder = (cell: number): boolean => recipe.hasBorder && isOnEdge(size, cell)
  const free = cells.filter((cell) => !isBorder(cell) && !pins.some((pin) => pin.cell === cell))
  const sketch = new Sketch(game, recipe, { ...size, stacks: cells.map(() => [recipe.floor]) }, free)
  for (const cell of cells.filter(isBorder)) sketch.build(cell)
  if (recipe.wall !== undefined) {
    const border = recipe.hasBorder ? 1 : 0
    const inside = { x: border, y: border, width: size.width - 2 * border, height: size.height - 2 * border }
    const walls = outlineOf(size, inside, random).filter((cell) => free.includes(cell))
    for (const cell of walls.slice(0, plan.walls?.most)) sketch.build(cell)
  }
  for (const { cell, stack } of pins) sketch.stacks[cell] = stack
  const [, ...pockets] = regionsOf(size, sketch.open).sort((left, right) => right.length - left.length)
  for (const cell of pockets.flat()) if (free.includes(cell)) sketch.build(cell)

  const mutator = new Mutator(sketch, lots, random)
  // More are added once it can be solved.
  mutator.supply(({ least }) => (least === 0 && random.below(6) === 0 ? 0 : 1))
  for (const lot of lots)
    for (const piece of lot.isPatch ? lot.pieces : []) {
      const isWide = isSlippery(game, lot)
      const side = (length: number): number => (isWide ? Math.ceil(length / 2) : 1) + random.below(3)
      for (let count = isWide ? 2 : 1; count > 0; count--) mutator.spread(piece, side(size.width), side(size.height))
    }
  return sketch
}
