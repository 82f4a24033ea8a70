import { cellAtIndex, cellKey, describeCell } from '@/core/grid'
import type { Aim, Suggestion } from '@/core/kind'
import { DEFAULT_BUDGET } from '@/core/project/schema'
import { Random } from '@/core/random'
import { capitalised, listNames } from '@/core/text/words'
import type { Board } from '../board'
import { nameOf } from '../draft'
import type { Game } from '../language/game'
import { readScene, writeScene } from '../scene'
import { mechanicsIn } from '../solver/mechanics'
import { lotsOf } from './lots'
import { Mutator } from './mutate'
import { inferRecipe } from './recipe'
import { isOnEdge, regionsOf } from './room'
import { Sketch } from './sketch'
import { traceOf } from './trace'
import { type Solved, Trials, WORK_UNIT } from './trial'

const MOST_WORK = 250 * WORK_UNIT
/** A large level gets the work of this many of its own searches, up to a limit. */
const LEAST_SEARCHES = 25
const MOST_WORK_IF_LARGE = 6 * MOST_WORK
const MOST_TRIES = 5000
const SOLVABLE_NODES = 30_000
const MOST_SHOWN = 9
/** A change of more cells is no longer the designer's level. */
const MOST_CHANGED = 6
/** Past this many steps, their places are easier to see in the picture than to read. */
const MOST_PLACED = 2
const WORK_FOR_A_CELL = 40

interface Found {
  readonly sketch: Sketch
  readonly moves: number
  readonly changed: readonly number[]
}

function describe(game: Game, before: Sketch, { sketch, changed }: Found): string {
  const placeOf = (cell: number): string => describeCell(cellAtIndex(cell, before.width))
  const objects = new Set(changed.flatMap((cell) => [before, sketch].flatMap(({ stacks }) => stacks[cell] ?? [])))
  objects.delete(before.recipe.floor)
  const changes = [...objects].map((object) => {
    const gone = changed.filter((cell) => before.has(cell, object) && !sketch.has(cell, object)).map(placeOf)
    const come = changed.filter((cell) => !before.has(cell, object) && sketch.has(cell, object)).map(placeOf)
    return { name: nameOf(game, object), gone, come }
  })
  const placed = changes.flatMap(({ name, gone, come }) => [
    ...come.map((to, at) => (at < gone.length ? `move ${name} from ${gone[at]} to ${to}` : `add ${name} at ${to}`)),
    ...gone.slice(come.length).map((from) => `remove ${name} at ${from}`),
  ])
  const counted = changes.flatMap(({ name, gone: { length: gone }, come: { length: come } }) =>
    Object.entries({ move: Math.min(gone, come), add: come - gone, remove: gone - come })
      .filter(([, count]) => count > 0)
      .map(([verb, count]) => `${verb} ${name}${count > 1 ? ` ×${count}` : ''}`),
  )
  return capitalised(listNames(placed.length > MOST_PLACED ? counted : placed, Infinity))
}

/** The board, with the cells that may change: not the pinned ones, its outer wall, or what lies beyond that. */
function sketchOf(game: Game, board: Board, pinned: readonly string[]): Sketch {
  const { scene } = readScene(game, board)
  const recipe = inferRecipe(game, [scene])
  const whole = new Sketch(game, recipe, scene, [])
  const isBeyond = (cells: readonly number[]): boolean =>
    cells.some((cell) => isOnEdge(scene, cell)) && cells.every((cell) => !whole.pieceAt(cell))
  const regions = regionsOf(scene, whole.open)
  const outside = new Set(regions.length > 1 ? regions.filter(isBeyond).flat() : [])
  const isOuterWall = (cell: number): boolean =>
    whole.isWall(cell) && (isOnEdge(scene, cell) || whole.around(cell).some((other) => outside.has(other)))
  const pins = new Set(pinned)
  const free = [...scene.stacks.keys()].filter(
    (cell) => !outside.has(cell) && !isOuterWall(cell) && !pins.has(cellKey(cellAtIndex(cell, scene.width))),
  )
  return new Sketch(game, recipe, scene, free)
}

/** Takes back each changed cell that the result does not depend on, unless that would add or lose a piece. */
function trimmed(start: Sketch, found: Found, attempt: (sketch: Sketch) => Found | undefined): Found {
  let least = found
  for (const cell of found.changed.length > 1 ? found.changed : []) {
    if (start.pieceAt(cell) || least.sketch.pieceAt(cell)) continue
    const sketch = least.sketch.copy()
    sketch.stacks[cell] = start.stacks[cell] ?? []
    const next = attempt(sketch)
    if (next && next.moves >= least.moves) least = next
  }
  return least
}

/** Tries small random changes, one at a time at first. Each result is proven shortest. */
export function suggest(
  game: Game,
  board: Board,
  aim: Aim,
  pinned: readonly string[],
  onProgress: (done: number) => void,
  teaches?: string,
): Suggestion<Board>[] {
  const [start, trials, random] = [sketchOf(game, board, pinned), new Trials(game, board.seed), new Random(aim)]
  const now = aim === 'harder' ? trials.solve(trials.start(start), DEFAULT_BUDGET, Infinity) : 'unsolvable'
  const known: Solved | undefined = typeof now === 'string' ? undefined : now
  if (aim === 'harder' && !known) return []
  const nodes = known ? Math.min(DEFAULT_BUDGET, 6 * known.nodes + 5000) : SOLVABLE_NODES
  const budget = Math.min(MOST_WORK_IF_LARGE, Math.max(MOST_WORK, LEAST_SEARCHES * trials.work))
  const touched = known && traceOf(known).touched
  // A suggestion brings in no new sort of piece, unless the level cannot do without it.
  const lots = lotsOf(start.recipe).filter(
    ({ pieces, least }) => least > 0 || pieces.some(({ object }) => start.countOf(object) > 0),
  )
  // A level that can already skip its lesson has a warning of its own, and is not held to it here.
  const lesson = mechanicsIn(trials.start(start)).find(
    (mechanic) => mechanic.name === teaches && (!known || trials.needs(known, mechanic)),
  )
  const tried = new Map<string, Found | undefined>()
  const attempt = (sketch: Sketch): Found | undefined => {
    trials.work += sketch.stacks.length * WORK_FOR_A_CELL
    const differs = (cell: number): boolean =>
      sketch.stacks[cell] !== start.stacks[cell] && String(sketch.stacks[cell]) !== String(start.stacks[cell])
    const changed = start.free.filter(differs)
    const key = changed.map((cell) => `${cell}:${sketch.stacks[cell]}`).join(' ')
    if (changed.length === 0 || changed.length > MOST_CHANGED || tried.has(key)) return tried.get(key)
    const solved = trials.solve(trials.start(sketch), nodes, Infinity)
    const moves = typeof solved === 'string' ? 0 : solved.solution.length
    const isBetter = typeof solved !== 'string' && moves > (known?.solution.length ?? 0)
    tried.set(key, isBetter && (!lesson || trials.needs(solved, lesson)) ? { sketch, moves, changed } : undefined)
    return tried.get(key)
  }

  const found = new Set<Found>()
  for (let tries = 0, done = 0; done < 1; tries++) {
    const sketch = start.copy()
    const mutator = new Mutator(sketch, lots, random, touched)
    const steps = done < 0.3 ? 1 : found.size < MOST_SHOWN ? 1 + random.below(4) : 2
    for (let step = 0; step < steps; step++) mutator.mutate()
    if (aim === 'solvable' && random.below(2) === 0) mutator.supply()
    const result = attempt(sketch)
    if (result && !found.has(result)) found.add(trimmed(start, result, attempt))
    done = Math.max(trials.work / budget, tries / MOST_TRIES)
    onProgress(Math.min(1, done))
  }
  // A harder board is ranked by what it gains for each cell, and a solvable one by how little it changes.
  const gain = ({ moves, changed }: Found): number =>
    known ? (moves - known.solution.length) / (1 + changed.length) : moves / 1000 - changed.length
  const best = [...found].sort((left, right) => gain(right) - gain(left)).slice(0, MOST_SHOWN)
  return (known ? best.sort((left, right) => right.moves - left.moves) : best).map((each) => ({
    label: describe(game, start, each),
    board: writeScene(game, board, each.sketch),
    moves: each.moves,
  }))
}
