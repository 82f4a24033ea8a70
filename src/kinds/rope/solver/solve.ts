import { groupBy } from '@/core/group'
import type { Budget, Verdict } from '@/core/kind'
import { type Act, type Board, type Move, withRole } from '../board'
import { FORESIGHT } from '../physics/film'
import type { Moment } from '../physics/moment'
import { Scene } from '../physics/scene'
import type { State } from '../rules'
import { actsOf, type Line, Search } from './search'
import { centred, LEAST_WINDOW, type Timed, tightestOf, windowsOf } from './windows'

const STEPS_A_NODE = 6
/** A larger budget would only fill the memory. */
const MOST_WORK = 120_000_000
const MOST_ACTIONS = 10
const MOST_PUFFS = 3
/** While wins are compared, windows are measured this far to each side. One that fills it is as good as any. */
const GLANCE = 14
/** How many wins are compared once one of them is good enough. */
const RIVALS = 12

export interface Findings {
  /** The most forgiving win, even if it is a fluke. */
  readonly acts?: readonly Act[]
  readonly mostTaken: number
  /** How near the load came to the goal with enough pick-ups, if it ever had them. */
  readonly nearest?: number
}

/** One win for each way to reach the last action. Those where more tries of it won come first. */
function promising(won: readonly Line[]): Line[] {
  const families = [...groupBy(won, ({ before }) => [before]).values()]
  return families
    .sort((one, other) => other.length - one.length)
    .map((lines) => lines.sort((one, other) => one.moment.tick - other.moment.tick)[lines.length >> 1]!)
}

function mostForgiving(scene: Scene, from: Moment, won: readonly Line[], limit: number): Timed[] | undefined {
  let best: Timed[] | undefined
  for (const [rank, line] of promising(won).entries()) {
    const plan = windowsOf(scene, from, centred(scene, from, actsOf(line), GLANCE), GLANCE)
    if (!best || tightestOf(plan) > tightestOf(best)) best = plan
    const width = tightestOf(best)
    if (scene.work >= limit || width > 2 * GLANCE || (width >= LEAST_WINDOW && rank >= RIVALS)) break
  }
  return best
}

function plain({ tick, action, piece }: Act): Act {
  return { tick, action, piece }
}

/**
 * Looks for the fewest actions that win with room for error, and among those for the most room. It tries only some
 * moments, so it can never say that there is no way.
 */
export function solve(board: Board, from: State, { nodes }: Budget): Verdict<Move, Findings> {
  if (from.ending) return from.ending === 'goal' ? { type: 'solved', solution: [], optimal: true } : { type: 'unknown' }
  const scene = new Scene(board)
  const search = new Search(scene, from)
  const total = Math.min(nodes * STEPS_A_NODE, MOST_WORK)
  const blowers = withRole(board, 'blower').length
  const once = scene.controls.filter(({ piece, bit }) => piece.role !== 'blower' && (from.spent & bit) === 0).length
  const rounds = Math.min(MOST_ACTIONS, once + MOST_PUFFS * blowers)
  if (search.round(0).length > 0)
    return { type: 'solved', solution: [{ tick: from.tick + FORESIGHT, action: 'wait' }], optimal: true }

  let best: Timed[] | undefined
  const isFair = (): boolean => best !== undefined && tightestOf(best) >= LEAST_WINDOW
  for (let left = rounds; left > 0 && !isFair() && !search.isOver && scene.work < total; left--) {
    // One share is kept back for measuring the wins.
    const share = (total - scene.work) / (Math.min(left, 4) + 0.5)
    const won = search.round(scene.work + share)
    const plan = mostForgiving(scene, from, won, Math.min(total, scene.work + share))
    if (plan && (!best || tightestOf(plan) > tightestOf(best))) best = plan
  }
  const acts = best?.map(plain)
  const { mostTaken, nearest } = search
  const findings = { acts, mostTaken, nearest: Number.isFinite(nearest) ? nearest : undefined }
  // In the middle of play a fluke is still worth a hint, which holds the load at the very tick.
  const isUnderWay = from.tick > 0 || from.spent !== 0
  return acts && (isFair() || isUnderWay)
    ? { type: 'solved', solution: acts, optimal: acts.length === 1, findings }
    : { type: 'unknown', findings }
}
