import { sumOf } from '../group'
import { type Level, storedId } from '../project/schema'
import type { Hand } from './one-game'
import type { Plan } from './plan'
import { secondsOf } from './workload'

export interface Totals {
  /** For each player, the puzzles that they are dealt and those that everyone plays. Empty if no puzzle has a time. */
  readonly seconds: ReadonlyMap<string, number>
  /** The puzzles in the totals that have no time of their own. */
  readonly untimed: readonly Level[]
}

/** A puzzle with no time counts as the simulator counts it. */
export function totalsOf(plan: Plan, hands: readonly Hand[], players: readonly string[]): Totals {
  const times = secondsOf(plan)
  const byId = new Map(plan.puzzles.map(({ id }, index) => [id, times[index] ?? 0]))
  const timeOf = (levels: readonly Level[]): number => sumOf(levels.map((level) => byId.get(storedId(level)) ?? 0))
  const shared = hands.flatMap(({ everyone }) => everyone)
  const sharedTime = timeOf(shared)
  const own = players.map((id) => (plan.usesTimeline ? [] : hands.flatMap(({ puzzleOf }) => puzzleOf.get(id) ?? [])))
  const totals = own.map((levels) => sharedTime + timeOf(levels))
  return {
    seconds: new Map(totals.some(Boolean) ? players.map((id, index) => [id, totals[index] ?? 0]) : []),
    untimed: [...new Set([...own.flat(), ...shared])].filter(({ estimate, parTime }) => !estimate && !parTime),
  }
}
