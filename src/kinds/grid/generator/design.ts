import type { Size } from '@/core/grid'
import type { Random } from '@/core/random'
import type { Game } from '../language/game'
import type { Scene } from '../scene'
import { misplacementOf } from './barriers'
import { withDecoys } from './decoys'
import { castOf, drawSketch, sizeFor } from './draw'
import { Failures } from './failures'
import { type Candidate, Judge } from './judge'
import { Mutator } from './mutate'
import type { Plan } from './plan'
import type { Sketch } from './sketch'
import { tidy } from './tidy'
import { Trials, WORK_UNIT } from './trial'

/** All for one level. Past half of it, a dull level will do, and a request with no solvable board is given up. */
const MOST_WORK = 280 * WORK_UNIT
/** A room is left once this much has brought nothing. */
const FRUITLESS_WORK = 60 * WORK_UNIT
/** Small boards cost little work, but are soon exhausted. */
const MOST_CLIMBS = 8
/** A climb starts from the best of a few boards. */
const DRAWS = { most: 60, solved: 4, looked: 12 }
/** Changes in a row that bring nothing, before a room is left. One that meets the request is left sooner. */
const PATIENCE = { seeking: 500, polishing: 130, forACell: 14 }
const POLISHING_WORK = 22 * WORK_UNIT
const FIRST_NODES = 3000
const SPARE_NODES = 1000
const MOST_NODES = 60_000
/** How much worse a board may be and still be built on, so that the search can leave a hilltop. */
const SLACK = 1.2
/** A change that spoils the room's looks by more than this is not worth a search. */
const MOST_NEW_FLAWS = 3.5
/** A level of which more than this is mere walking gets another room. */
const MOST_SLOG = 0.12
const WORK_FOR_A_CELL = 50
/** In moves from the target. */
const DISTANCES = { unmet: 2000, outOfRange: 1000, barrier: 20 }

interface Aim {
  readonly target: number
  readonly from: number
  readonly to: number
}

function distanceOf({ miss, shortfall, skipped, bypassed, solution }: Candidate, { from, to }: Aim): number {
  const isInRange = solution.length >= from && solution.length <= to
  const { unmet, outOfRange, barrier } = DISTANCES
  return unmet * (shortfall + skipped.length) + (isInRange ? 0 : outOfRange) + barrier * bypassed + miss
}

function isBetter(one: Candidate, other: Candidate | undefined, aim: Aim): boolean {
  return !other || (distanceOf(one, aim) - distanceOf(other, aim) || other.merit - one.merit) < 0
}

/** Changes a board a little at a time, building on each that is no worse. Returns the best that it met. */
function climb(judge: Judge, first: Candidate, aim: Aim, random: Random): Candidate {
  const { trials, lots } = judge
  let [current, best, record] = [first, first, first.score]
  let flaws = judge.flawsOf(current.sketch)
  let limit = Math.min(MOST_WORK, trials.work + FRUITLESS_WORK)
  for (let stale = 0; trials.work < limit; stale++) {
    const isMet = distanceOf(best, aim) === 0
    if (isMet) limit = Math.min(limit, trials.work + POLISHING_WORK)
    if (stale > Math.min(isMet ? PATIENCE.polishing : PATIENCE.seeking, PATIENCE.forACell * first.sketch.free.length))
      break
    const sketch = current.sketch.copy()
    const mutator = new Mutator(sketch, lots, random, current.touched)
    do mutator.mutate()
    while (random.below(4) === 0)
    trials.work += sketch.stacks.length * WORK_FOR_A_CELL
    const nextFlaws = judge.flawsOf(sketch)
    const isSame = sketch.stacks.every((stack, cell) => stack === current.sketch.stacks[cell])
    if (isSame || nextFlaws > flaws + MOST_NEW_FLAWS) continue
    const nodes = Math.min(MOST_NODES, SPARE_NODES + 2 * current.nodes)
    const next = judge.assess(sketch, nodes, current.score - SLACK * random.next())
    if (typeof next === 'string') continue
    current = next
    flaws = nextFlaws
    if (next.score > record) stale = 0
    if (next.score > record && !isMet) limit = Math.min(MOST_WORK, trials.work + FRUITLESS_WORK)
    record = Math.max(record, next.score)
    if (isBetter(next, best, aim)) best = next
  }
  return best
}

/** Drawing costs far less than solving, so a board with barriers is chosen from several by where they stand. */
function likelySketch({ trials, plan, lots }: Judge, size: Size, random: Random): Sketch {
  const draw = (): Sketch => {
    trials.work += size.width * size.height * 3 * WORK_FOR_A_CELL
    return drawSketch(trials.game, plan, lots, size, random)
  }
  let best = draw()
  for (let looked = 1; looked < DRAWS.looked && misplacementOf(best) > 0; looked++) {
    const next = draw()
    if (misplacementOf(next) < misplacementOf(best)) best = next
  }
  return best
}

/** The best of the first few boards that can be solved, if any can. */
function startFor(judge: Judge, size: Size, random: Random, failures: Failures): Candidate | undefined {
  const limit = judge.trials.work + FRUITLESS_WORK / 2
  let first: Candidate | undefined
  for (let draws = 0, solved = 0; draws < DRAWS.most && solved < DRAWS.solved && judge.trials.work < limit; draws++) {
    const drawn = judge.assess(likelySketch(judge, size, random), FIRST_NODES, first?.score)
    if (typeof drawn === 'string') failures.unsolved(drawn)
    else first = drawn
    if (first?.bypassed === 0) solved++
  }
  return first
}

/** The board nearest to the target within the range, or else what went wrong and what to loosen. */
export function design(game: Game, plan: Plan, aim: Aim, random: Random): Scene | string {
  const [trials, failures] = [new Trials(game), new Failures(game, plan, aim)]
  let best: Candidate | undefined
  let [climbs, barren] = [0, 0]
  const isOver = (): boolean => {
    const isLate = trials.work > MOST_WORK / 2
    const isGood = best?.miss === 0 && (isLate || best.slog <= aim.target * MOST_SLOG)
    return isGood || (isLate && climbs === 0) || climbs >= MOST_CLIMBS || trials.work >= MOST_WORK
  }
  while (!isOver()) {
    const lots = castOf(game, plan, aim.target, random)
    const judge = new Judge(plan, lots, aim.target, trials)
    // A smaller room is likelier to be solved.
    const first = startFor(judge, sizeFor(game, plan, lots, aim.target / (1 + barren), random), random, failures)
    barren = first ? 0 : barren + 1
    if (!first) continue
    climbs++
    const top = climb(judge, first, aim, random)
    const isPromising = distanceOf(top, aim) < DISTANCES.outOfRange && (!best || top.miss <= best.miss)
    const tidied = isPromising ? tidy(judge, top) : undefined
    const isBest = tidied && isBetter(tidied, best, aim)
    const whole = isBest && withDecoys(judge, tidied, random)
    if (whole) best = { ...tidied, sketch: whole }
    else if (isBest) failures.lackedDecoys()
    else failures.fellShort(top)
  }
  return best?.sketch ?? failures.describe()
}
