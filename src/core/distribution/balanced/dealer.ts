import { Mulberry32 } from '../deal'
import { FlagWatch } from '../flag-watch'
import type { Plan } from '../plan'
import { secondsOf } from '../workload'
import { Chooser } from './choose'
import { evenOut, seat } from './even-out'
import { NONE, setCounts, tableOf } from './table'

/** A longer puzzle counts as this long, which keeps the search's sums whole. */
const MAX_SECONDS = 86_400

/** It ends a team's seed, where the app's deal has an object's id. */
export const SEED_END = 'balanced'

/** By object and then by player, the place of their puzzle in the object's list, or `NONE`. */
export type Columns = readonly Int32Array[]

/** With the deal from `before`, it changes as few of those puzzles as it can. */
type Dealer = (hash: number, players: number, before?: Columns) => Columns

/** Prepares once what all the teams of one plan share. */
export function balancedDealer(plan: Plan): Dealer {
  const seconds = secondsOf(plan)
  const times = plan.objects.map(({ dealt }) =>
    Int32Array.from(dealt, (puzzle) => Math.min(MAX_SECONDS, Math.round(seconds[puzzle] ?? 0))),
  )
  const watch = new FlagWatch(plan.usesTimeline ? { ...plan, story: [] } : withoutNeedlessFailures(plan))
  return (hash, players, before) => {
    const random = new Mulberry32(hash | 0)
    const nobody = new Int32Array(players).fill(NONE)
    const byObject = plan.objects.map(({ dealt }, index) =>
      dealt.length > 0 && players > 0
        ? tableOf(dealt, times[index] ?? new Int32Array(), before?.[index] ?? nobody, watch, random)
        : undefined,
    )
    const tables = byObject.flatMap((table) => table ?? [])
    for (const table of tables) setCounts(table, table.ranked.slice(0, table.extra))
    const chooser = new Chooser(tables, watch)
    chooser.choose(random)
    evenOut(tables, seat(tables, players, random), chooser, random)
    return byObject.map((table) => table?.columns ?? nobody)
  }
}

/** A team should not have to fail a puzzle for a flag that solving another would set. */
function withoutNeedlessFailures(plan: Plan): Plan {
  const solved = new Set(plan.story.map(({ onSolve }) => onSolve))
  return { ...plan, story: plan.story.map((node) => (solved.has(node.onFail) ? { ...node, onFail: '' } : node)) }
}
