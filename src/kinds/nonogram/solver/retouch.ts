import { Random } from '@/core/random'
import type { Rows } from '../rows'
import { Draft } from './draft'

/** In cells read: a few seconds. It limits the search for fewer changes, and never the finding of some. */
const WORK = 300_000_000
/** The share of the work that is kept for taking changes back from a picture too noisy to be mended cell by cell. */
const LAST_SHARE = 0.4
/** The share that is added for finding a way that clears no lone dots. */
const DOTS_SHARE = 0.1
/** How many more changes it is worth to keep a lone dot. */
const DOT_WORTH = 2
/** How many flips each step of a descent proves, in one try after another. */
const BREADTHS = [1, 2, 4, 8, 16, 32, 64, 128, 256, 512]
/** How many flips are estimated for each that is proven. */
const ESTIMATES = 48
/** Flooding flips one cell for so many open ones, before it looks again. */
const OPEN_PER_FLIP = 100

export interface Retouched {
  readonly picture: Rows
  /** Numbered row by row. */
  readonly changes: readonly number[]
}

/** The nearest picture found that line logic solves, which proves it unique. The same picture gives the same result. */
export function retouch(picture: Rows, onProgress: (done: number) => void = () => undefined): Retouched {
  const [draft, random] = [new Draft(picture), new Random('retouch')]
  const report = (): void => onProgress(Math.min(1, draft.work / WORK))
  const until = (share: number) => (): boolean => {
    report()
    return draft.work < WORK * share
  }
  const [filling, clearing] = [flood(draft, true, report), flood(draft, false, report)]
  let best = filling.length <= clearing.length ? filling : clearing
  const mayGoOn = until(1 - LAST_SHARE)
  for (const breadth of BREADTHS) {
    if (best.length <= 1 || !descend(draft, breadth, best.length, random, mayGoOn)) continue
    takeBack(draft, mayGoOn)
    if (draft.changes.length <= best.length) best = draft.changes
  }
  draft.restore(best)
  takeBack(draft, until(1))
  spareDots(draft, filling, until(1 + DOTS_SHARE))
  return { picture: draft.picture, changes: draft.changes.sort((one, other) => one - other) }
}

/** A lone dot may be an eye or part of a thin line, so filling is preferred to clearing several, if it takes few more. */
function spareDots(draft: Draft, filling: readonly number[], mayGoOn: () => boolean): void {
  const fewest = draft.changes
  const dots = fewest.filter((cell) => !draft.isFilled(cell) && draft.roughnessOf(cell) === 0).length
  if (dots < 2) return
  draft.restore(filling)
  takeBack(draft, mayGoOn)
  if (draft.changes.length > fewest.length + DOT_WORTH * dots) draft.restore(fewest)
}

function highestFirst(cells: readonly number[], scoreOf: (cell: number) => number): number[] {
  return cells
    .map((cell) => ({ cell, score: scoreOf(cell) }))
    .sort((one, other) => other.score - one.score)
    .map(({ cell }) => cell)
}

/**
 * Only fills, or only clears, open cells until none is left. That always ends: a line with open cells has both a
 * filled and an empty one among them, so there is always a cell to flip, and the last filled cell is never cleared.
 */
function flood(draft: Draft, fills: boolean, report: () => void): number[] {
  draft.restore([])
  while (draft.solve() > 0) {
    report()
    const open = draft.openCells()
    const flippable = open.filter((cell) => draft.isFilled(cell) !== fills)
    const count = Math.ceil(Math.min(open.length / OPEN_PER_FLIP, flippable.length / 2))
    for (const cell of highestFirst(flippable, (each) => draft.roughnessOf(each)).slice(0, count)) draft.flip(cell)
  }
  return draft.changes
}

/** From the first picture, makes the flip that leaves the fewest cells open, again and again. True if none is left. */
function descend(draft: Draft, breadth: number, mostFlips: number, random: Random, mayGoOn: () => boolean): boolean {
  if (!mayGoOn()) return false
  draft.restore([])
  while (draft.solve() > 0) {
    if (draft.changes.length >= mostFlips) return false
    let best: { readonly cell: number; readonly open: number } | undefined
    for (const cell of candidates(draft, breadth, random)) {
      if (!mayGoOn()) return false
      draft.flip(cell)
      const open = draft.solve()
      draft.flip(cell)
      if (!best || open < best.open) best = { cell, open }
      if (open === 0) break
    }
    if (!best) return false
    draft.flip(best.cell)
  }
  return true
}

/** The most promising open cells, and then settled ones, whose lines may give line logic another way in. */
function candidates(draft: Draft, breadth: number, random: Random): number[] {
  const changed = new Set(draft.changes)
  const open = draft.openCells().filter((cell) => !changed.has(cell))
  const drawn =
    open.length > breadth * ESTIMATES ? Array.from({ length: breadth * ESTIMATES }, () => random.pick(open)!) : open
  const ranked = highestFirst([...new Set(drawn)], (cell) => draft.promiseOf(cell) * 5 + draft.roughnessOf(cell))
  if (ranked.length >= breadth) return ranked.slice(0, breadth)
  const others = highestFirst(draft.cells, (cell) => draft.roughnessOf(cell)).filter((cell) => !changed.has(cell))
  return [...new Set([...ranked, ...others])].slice(0, breadth)
}

/** Undoes the changes that a solved draft can do without, trying more at once while that works. */
function takeBack(draft: Draft, mayGoOn: () => boolean): void {
  for (let before = Number.POSITIVE_INFINITY; draft.changes.length < before; ) {
    const changes = draft.changes
    before = changes.length
    for (let at = 0, count = 1; at < changes.length && mayGoOn(); ) {
      const group = changes.slice(at, at + count)
      for (const cell of group) draft.flip(cell)
      const isSolved = draft.solve() === 0
      if (!isSolved) for (const cell of group) draft.flip(cell)
      if (isSolved || count === 1) at += count
      count = isSolved ? count * 2 : 1
    }
  }
}
