import { fillingOf, missOfFilling } from '@/core/generation/board-options'
import { boundsOf, cellAtIndex } from '@/core/grid'
import { sumOf } from '@/core/group'
import type { Mechanic } from '../language/mechanics'
import type { Level } from '../play'
import { MOST_ALIKE } from '../solver/idle'
import { barriersIn, misplacementOf } from './barriers'
import { type Lot, mechanicsFor } from './lots'
import type { Plan } from './plan'
import type { Piece } from './recipe'
import { cellsIn, raggednessOf, regionsOf, roughnessOf } from './room'
import type { Sketch } from './sketch'
import { type Trace, traceOf } from './trace'
import { traitsOf } from './traits'
import { type Solved, type Trials, type Unsolved, WORK_UNIT } from './trial'

export interface Candidate extends Solved, Trace {
  readonly sketch: Sketch
  /** Moves short of the target, or past it. */
  readonly miss: number
  /** Pieces and walls short of their counts and of the density, or past them. */
  readonly shortfall: number
  /** The mechanics that it must need, and does not. */
  readonly skipped: readonly string[]
  /** Barriers that the solution goes round, or that cost it nothing. */
  readonly bypassed: number
  /** How good a puzzle it is, whatever its length. */
  readonly merit: number
  readonly score: number
}

const WEIGHTS = {
  miss: 1.3,
  shortfall: 8,
  skipped: 14,
  mechanic: 5,
  lot: 1.5,
  feat: 1,
  slog: 1,
  choice: 0.8,
  work: 2.5,
  unusedPiece: 1.5,
  farCell: 0.6,
  deadEnd: 2.5,
  blankLine: 5,
  strayPin: 10,
  bypassed: 8,
  smallSheet: 5,
  sheetCell: 0.8,
}
/** A search may overshoot the target by this much, on its way to it. */
const OVERSHOOT = 4

/** The empty cells that play no part: far from all that the solution touches, or at the end of a blind alley. */
export function deadCellsOf(sketch: Sketch, touched: readonly boolean[]): { far: number[]; ends: number[] } {
  const { width, recipe } = sketch
  const unused = recipe.wall === undefined ? [] : sketch.free.filter((cell) => !touched[cell] && sketch.isVacant(cell))
  const isNear = (cell: number): boolean =>
    sketch.around(cell).some((side) => {
      const across = Math.abs(side - cell) === 1 ? width : 1
      return touched[side] || (!sketch.isWall(side) && (touched[side - across] || touched[side + across]))
    })
  return {
    far: unused.filter((cell) => !isNear(cell)),
    ends: unused.filter((cell) => sketch.around(cell).filter((side) => !sketch.isWall(side)).length < 2),
  }
}

/** Ice is laid in sheets. A small one would count as so many pieces, and lose its idle ones until it was only specks. */
export const isSheet = ({ game }: Sketch, { object, most }: Piece): boolean =>
  most > MOST_ALIKE && traitsOf(game)[object]?.isSlippery === true

/** Says how near a sketch is to what was asked for, and how much it looks designed. */
export class Judge {
  /** Those that must be needed come first. The others are merely better needed than not. */
  private readonly mechanics: readonly Mechanic[]

  constructor(
    readonly plan: Plan,
    readonly lots: readonly Lot[],
    readonly target: number,
    readonly trials: Trials,
  ) {
    const pinned = plan.pins.map(({ stack }) => stack)
    const isRequired = ({ name }: Mechanic): number => Number(plan.needs.includes(name))
    this.mechanics = mechanicsFor(trials.game, plan.recipe, lots, pinned).sort(
      (left, right) => isRequired(right) - isRequired(left),
    )
  }

  /** What can be told without a search. It is infinite for a room in several parts. */
  flawsOf(sketch: Sketch): number {
    const { open } = sketch
    const rooms = regionsOf(sketch, open)
    const [room, other] = rooms.filter((cells) => cells.some((cell) => sketch.free.includes(cell)))
    if (other || !room) return Infinity
    const bare = sketch.stacks.map((stack) => stack.length === 1 && stack[0] === sketch.recipe.floor)
    let flaws = sketch.recipe.wall === undefined ? 0 : roughnessOf(sketch, open, bare)
    for (const { isPatch, pieces } of this.lots)
      for (const piece of isPatch ? pieces : []) {
        const { object } = piece
        const marked = sketch.stacks.map((stack) => stack.includes(object))
        const count = sketch.countOf(object)
        flaws += raggednessOf(sketch, marked, open)
        if (count > 0 && count <= MOST_ALIKE && isSheet(sketch, piece))
          flaws += WEIGHTS.smallSheet + WEIGHTS.sheetCell * (MOST_ALIKE - count)
      }
    flaws += misplacementOf(sketch)
    for (const { cell } of this.plan.pins)
      if (open[cell] && !bare[cell] && !room.includes(cell)) flaws += WEIGHTS.strayPin
    if (!this.plan.size) return flaws
    const { width, height } = boundsOf(room.map((cell) => cellAtIndex(cell, sketch.width)))
    const border = sketch.recipe.hasBorder ? 4 : 0
    return flaws + WEIGHTS.blankLine * Math.max(0, sketch.width + sketch.height - border - width - height)
  }

  /** Cells short of the density, or past it, once so many more are filled. Walls around the room do not count. */
  missOfDensity(sketch: Sketch, more: number = this.plan.decoys): number {
    const { density } = this.plan
    if (density === undefined) return 0
    const open = sketch.open.flatMap((isOpen, cell) => (isOpen ? cellAtIndex(cell, sketch.width) : []))
    const room = cellsIn(sketch, boundsOf(open))
    return missOfFilling(room.filter((cell) => !sketch.isVacant(cell)).length + more, fillingOf(density, room.length))
  }

  private shortfallOf(sketch: Sketch): number {
    const { walls, recipe } = this.plan
    const spans = recipe.pieces.flatMap((piece) =>
      piece.most > 0 ? { ...piece, count: sketch.countOf(piece.object) } : [],
    )
    const inner = walls ? [{ ...walls, count: sketch.free.filter((cell) => sketch.isWall(cell)).length }] : []
    const lacking = recipe.essentials.filter((objects) => objects.every((object) => sketch.countOf(object) === 0))
    return (
      lacking.length +
      this.missOfDensity(sketch) +
      sumOf([...spans, ...inner].map(({ least, most, count }) => Math.max(0, least - count, count - most)))
    )
  }

  /** A board starts at rest, so what would fall is drawn where it lands. Nothing if a piece would be lost by that. */
  private settled(drawn: Sketch): { sketch: Sketch; level: Level } | undefined {
    const level = this.trials.start(drawn)
    const scene = this.trials.atRest(level)
    if (!scene) return { sketch: drawn, level }
    const objects = [...new Set(drawn.stacks.flat())]
    // The rules' own markers are left out.
    const stacks = scene.stacks.map((stack) => stack.filter((object) => objects.includes(object)))
    const sketch = drawn.copy({ ...scene, stacks })
    const gains = objects.map((object) => sketch.countOf(object) - drawn.countOf(object))
    if (gains.some((gain) => gain < 0)) return undefined
    const moved = [...stacks.keys()].filter((cell) => String(stacks[cell]) !== String(drawn.stacks[cell]))
    const isKept =
      moved.length === 0 || gains.some((gain) => gain > 0) || moved.some((cell) => !drawn.free.includes(cell))
    return isKept ? { sketch: drawn, level } : { sketch, level: this.trials.start(sketch) }
  }

  private meritOf(sketch: Sketch, solved: Solved, { touched, feats, slog }: Trace): number {
    const { far, ends } = deadCellsOf(sketch, touched)
    const unused = this.plan.keepsIdle ? [] : sketch.free.filter((cell) => !touched[cell] && sketch.pieceAt(cell))
    const used = this.lots.filter(({ pieces }) =>
      pieces.some(({ object }) => sketch.stacks.some((stack, cell) => touched[cell] && stack.includes(object))),
    )
    return (
      WEIGHTS.feat * Math.min(feats, this.target / 2) +
      WEIGHTS.lot * used.length +
      WEIGHTS.choice * Math.min(12, Math.log2(solved.positions + 1)) -
      WEIGHTS.slog * slog -
      WEIGHTS.work * (solved.work / WORK_UNIT) -
      WEIGHTS.unusedPiece * unused.length -
      WEIGHTS.farCell * far.length -
      WEIGHTS.deadEnd * ends.length
    )
  }

  /** Whether the level is as long without them, as it is when a key lies on the way to its door. */
  private hasFreeBarriers(sketch: Sketch, { solution, nodes }: Solved): boolean {
    const barriers = this.plan.keepsIdle ? [] : barriersIn(sketch)
    if (barriers.length === 0) return false
    const without = sketch.copy()
    for (const cell of barriers) without.stacks[cell] = [sketch.recipe.floor]
    const solved = this.trials.solve(this.trials.start(without), 2 * nodes + 100, solution.length)
    return typeof solved !== 'string' && solved.solution.length === solution.length
  }

  /** Gives up as `worse` once the score cannot reach `bar`, since each mechanic takes a search. */
  assess(drawn: Sketch, nodes: number, bar: number = -Infinity): Candidate | Unsolved | 'worse' {
    const flaws = this.flawsOf(drawn)
    const ready = flaws < Infinity && this.settled(drawn)
    if (!ready) return 'worse'
    const { sketch, level } = ready
    const solved = this.trials.solve(level, nodes, this.target + OVERSHOOT)
    if (typeof solved === 'string') return solved
    const trace = traceOf(solved)
    const [miss, shortfall] = [Math.abs(solved.solution.length - this.target), this.shortfallOf(sketch)]
    let bypassed = this.plan.keepsIdle ? 0 : barriersIn(sketch).filter((cell) => !trace.entered[cell]).length
    let merit = this.meritOf(sketch, solved, trace) - flaws - WEIGHTS.bypassed * bypassed
    merit += WEIGHTS.mechanic * this.mechanics.length
    const skipped = this.plan.needs.filter((name) => !this.mechanics.some((each) => each.name === name))
    const scoreNow = (): number =>
      merit - WEIGHTS.miss * miss - WEIGHTS.shortfall * shortfall - WEIGHTS.skipped * skipped.length
    for (const mechanic of this.mechanics) {
      if (scoreNow() < bar) return 'worse'
      if (this.trials.needs(solved, mechanic)) continue
      merit -= WEIGHTS.mechanic
      if (this.plan.needs.includes(mechanic.name)) skipped.push(mechanic.name)
    }
    if (bypassed === 0 && scoreNow() >= bar && this.hasFreeBarriers(sketch, solved)) {
      bypassed = 1
      merit -= WEIGHTS.bypassed
    }
    const score = scoreNow()
    return score < bar ? 'worse' : { ...solved, ...trace, sketch, miss, shortfall, skipped, bypassed, merit, score }
  }
}
