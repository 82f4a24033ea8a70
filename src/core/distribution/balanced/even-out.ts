import type { Mulberry32 } from '../deal'
import type { Chooser } from './choose'
import { NONE, shuffled, type Table } from './table'

/** The search is counted in steps, so that it ends at the same place on every machine. */
const STEPS = { each: 500, least: 12_000, most: 1_000_000 }
/** Each round starts by accepting worse deals, and accepts a quarter less at each stage. */
const ROUND = { stages: 24, stepsForEach: 80 }
/** Looking at this many assignments counts as one step. */
const READS_IN_A_STEP = 16

/** For a game of this many assignments. */
export const stepsFor = (cells: number): number => Math.min(STEPS.most, Math.max(STEPS.least, cells * STEPS.each))

/** Fills the counts that are set. Players keep their puzzles where there is room, and the idlest get the longest. */
export function seat(tables: readonly Table[], players: number, random: Mulberry32): Float64Array {
  const loads = new Float64Array(players)
  const order = shuffled(players, random)
  const give = ({ columns, times }: Table, player: number, column: number): void => {
    columns[player] = column
    loads[player] = (loads[player] ?? 0) + (times[column] ?? 0)
  }
  const vacancies = tables.map((table) => {
    const room = table.counts.slice()
    const unseated = order.filter((player) => {
      const column = table.before[player] ?? NONE
      if (column === NONE || room[column] === 0) return true
      room[column] = (room[column] ?? 0) - 1
      give(table, player, column)
      return false
    })
    const timeAt = (column = 0): number => table.times[column] ?? 0
    const places = table.ranked
      .filter((column) => room[column] !== 0)
      .sort((left, right) => timeAt(right) - timeAt(left))
      .flatMap((column) => Array<number>(room[column] ?? 0).fill(column))
    return { table, unseated, places, spread: timeAt(places[0]) - timeAt(places.at(-1)) }
  })
  for (const { table, unseated, places } of vacancies.sort((left, right) => right.spread - left.spread)) {
    unseated.sort((left, right) => (loads[left] ?? 0) - (loads[right] ?? 0))
    for (const [turn, player] of unseated.entries()) give(table, player, places[turn] ?? 0)
  }
  return loads
}

/**
 * Narrows the gap between the busiest and the idlest by threshold accepting, with no more changes and no fewer flags.
 * It steers by the variance, since most moves leave the gap as it is, and ends on the narrowest gap that it saw.
 */
export function evenOut(all: readonly Table[], loads: Float64Array, chooser: Chooser, random: Mulberry32): void {
  const tables = all.filter(({ puzzles }) => puzzles.length > 1)
  const players = loads.length
  const cells = tables.length * players
  let [total, gap, busiest, idlest] = [loads.reduce((sum, load) => sum + load, 0), 0, 0, 0]
  let steps = stepsFor(cells)
  let penalty = chooser.penalty()

  function measure(): void {
    for (let player = 0; player < players; player++) {
      const load = loads[player] ?? 0
      if (load > (loads[busiest] ?? 0)) busiest = player
      if (load < (loads[idlest] ?? 0)) idlest = player
    }
    gap = (loads[busiest] ?? 0) - (loads[idlest] ?? 0)
    steps -= Math.floor(players / READS_IN_A_STEP)
  }

  /** Moves an extra place from one column to another, unless a flag depends on it. */
  function movePlace(table: Table, from: number, to: number): boolean {
    const { counts, share } = table
    counts[from] = share
    counts[to] = share + 1
    if (!chooser.isAtStake(table, from, to)) return true
    steps -= 8 * chooser.size
    const after = chooser.penalty()
    if (after <= penalty) {
      penalty = after
      return true
    }
    counts[from] = share + 1
    counts[to] = share
    return false
  }

  /** One player takes another's puzzle. The other takes the first one's, or one that has room for an extra player. */
  function tryMove(threshold: number): boolean {
    const table = tables[random.below(tables.length)]
    if (!table) return false
    const { columns, counts, times, before, share } = table
    const kind = random.below(16)
    const first = kind % 4 === 0 ? busiest : kind % 4 === 1 ? idlest : random.below(players)
    // In half of the moves of a place, one player makes it alone.
    const isSwap = kind < 8 || table.extra === 0
    const second = isSwap || kind < 12 ? random.below(players) : first
    const from = columns[first] ?? 0
    const between = columns[second] ?? 0
    const to = isSwap ? from : random.below(counts.length)
    if (to === between || (!isSwap && (counts[from] === share || counts[to] !== share))) return false
    const losses = Number(before[first] === from) + Number(before[second] === between)
    if (losses > Number(before[first] === between) + Number(before[second] === to)) return false
    const secondGain = (times[to] ?? 0) - (times[between] ?? 0)
    const firstGain = (times[between] ?? 0) - (times[from] ?? 0)
    const gain = firstGain + secondGain
    const squares =
      firstGain * (2 * (loads[first] ?? 0) + firstGain) + secondGain * (2 * (loads[second] ?? 0) + secondGain)
    if (players * squares - gain * (2 * total + gain) > threshold) return false
    if (!isSwap && !movePlace(table, from, to)) return false
    columns[first] = between
    columns[second] = to
    loads[first] = (loads[first] ?? 0) + firstGain
    loads[second] = (loads[second] ?? 0) + secondGain
    total += gain
    return true
  }

  measure()
  const best = { gap, columns: tables.map(({ columns }) => columns.slice()) }
  const widest = tables.reduce((most, { times }) => Math.max(most, rangeOf(times)), 0)
  const stageSteps = Math.ceil((Math.max(cells, 12) * ROUND.stepsForEach) / ROUND.stages)
  // The first round accepts nothing worse, since a large game has steps for no other.
  for (let start = 0; steps > 0 && best.gap > 0; start = players * widest * widest) {
    for (let stage = 0, threshold = start; stage < ROUND.stages; stage++, threshold = Math.floor((threshold * 3) / 4)) {
      for (const end = Math.max(0, steps - stageSteps); steps > end && best.gap > 0; steps--) {
        if (!tryMove(random.below(threshold + 1))) continue
        measure()
        if (gap >= best.gap) continue
        best.gap = gap
        for (const [index, { columns }] of tables.entries()) best.columns[index]?.set(columns)
        steps -= Math.floor(cells / READS_IN_A_STEP ** 2)
      }
    }
  }
  for (const [index, { columns }] of tables.entries()) columns.set(best.columns[index] ?? [])
}

function rangeOf(times: Int32Array): number {
  return times.reduce((most, time) => Math.max(most, time)) - times.reduce((least, time) => Math.min(least, time))
}
