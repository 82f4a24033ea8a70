import { create } from 'zustand'
import type { Count } from '@/core/kind'
import { memoize } from '@/core/memo'
import type { Level, Pack, Project } from '@/core/project/schema'
import type { Proof } from '@/core/proof'
import { kinds } from '@/kinds/rules'

/** Results for boards that have left the project are kept for undo, up to this many. */
const SPARE_RESULTS = 2000

export interface Result {
  readonly proof?: Proof
  /** The proof was made without the solver's tables, and will be made again with them. */
  readonly isProvisional?: boolean
  readonly count?: Count
  readonly idleParts?: readonly string[]
  /** The count and the idle parts are in, or will not be looked for. */
  readonly isAnalysed?: boolean
  /** The designer stopped the search, or it crashed. It does not start again by itself. */
  readonly isStopped?: boolean
}

const NO_RESULT: Result = {}
const results = new Map<string, { result: Result }>()

/** Results are found by content, so a board can never be shown with the verdict of the board before it. */
export const keyOf: (level: Level) => string = memoize(
  (level: Level) =>
    `${level.kind} ${kinds.get(level.kind)?.solverVersion} ${level.budget} ${JSON.stringify(level.board)}`,
)

/** Goes up when there are new results to show. */
export const useResultsVersion = create<number>(() => 0)

export function publishResults(): void {
  useResultsVersion.setState((version) => version + 1)
}

/** Shared by the levels that have one key, and found without comparing keys. */
const slotOf = memoize((level: Level) => {
  const slot = results.get(keyOf(level)) ?? { result: NO_RESULT }
  results.set(keyOf(level), slot)
  return slot
})

export function resultOf(level: Level): Result {
  return slotOf(level).result
}

export function proofOf(level: Level): Proof | undefined {
  return resultOf(level).proof
}

/** Whether it has the verdict that the command line would give. */
export function hasFinalVerdict(level: Level): boolean {
  const { proof, isProvisional } = resultOf(level)
  return proof !== undefined && !isProvisional
}

export function useResult(level: Level | undefined): Result {
  return useResultsVersion(() => (level ? resultOf(level) : NO_RESULT))
}

export function storeResult(level: Level, result: Result): void {
  slotOf(level).result = { ...resultOf(level), ...result }
}

export function pruneResults(levels: readonly Level[]): void {
  if (results.size <= levels.length + 2 * SPARE_RESULTS) return
  const inUse = new Set(levels.map(keyOf))
  const spare = [...results.keys()].filter((key) => !inUse.has(key))
  for (const key of spare.slice(0, -SPARE_RESULTS)) results.delete(key)
}

export function haveWordListsChanged({ wordLists: before }: Project, { wordLists: now }: Project): boolean {
  return before !== now && JSON.stringify(before) !== JSON.stringify(now)
}

export function dependsOnWordList(key: string): boolean {
  return kinds.get(key.slice(0, key.indexOf(' ')))?.words !== undefined
}

/** A key names a word list and not its words, so these results go when a list changes. */
export function forgetWordResults(): void {
  for (const [key, slot] of results) if (dependsOnWordList(key)) slot.result = NO_RESULT
  publishResults()
}

const provenPacks = new WeakSet<Pack>()

const hasLastingVerdict = (level: Level): boolean => hasFinalVerdict(level) && !kinds.get(level.kind)?.words

/** Whether each of its levels has a verdict that never goes away, so that what follows from them can be kept. */
export function hasAllVerdicts(pack: Pack): boolean {
  if (!provenPacks.has(pack) && pack.levels.every(hasLastingVerdict)) provenPacks.add(pack)
  return provenPacks.has(pack)
}
