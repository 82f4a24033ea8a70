import { clamp } from '@/core/grid'
import { allLevels, findLevel } from '@/core/project/lookup'
import type { Level } from '@/core/project/schema'
import type { Puzzle } from '@/core/proof'
import { messageOf } from '@/core/text/input-error'
import { currentPlace, projectOf, useDocument } from '../state/document'
import { notify } from '../state/notices'
import { usePreferences } from '../state/preferences'
import { useView } from '../state/view'
import { keyOf, pruneResults, publishResults, resultOf, storeResult } from './results'
import { SolverThread } from './thread'

/** Background verdicts reach the screen together, so that a thousand of them do not mean a thousand renders. */
const PUBLISH_MILLISECONDS = 150

// The open level has a thread to itself, which stays warm because its slower analysis runs, and is cancelled, on another.
const verdictThread = new SolverThread()
const analysisThread = new SolverThread()
const backgroundThreads = Array.from(
  { length: clamp(navigator.hardwareConcurrency - 2, 1, 4) },
  () => new SolverThread(),
)
const provingThreads = [verdictThread, ...backgroundThreads]

let queued: { readonly levels: readonly Level[]; next: number } = { levels: [], next: 0 }
let publishTimer: ReturnType<typeof setTimeout> | undefined

export function connectSolver(): void {
  for (const store of [useDocument, useView, usePreferences]) store.subscribe(schedule)
}

export function stopSolving(level: Level): void {
  storeResult(level, { isStopped: true })
  for (const thread of [...provingThreads, analysisThread]) if (thread.key === keyOf(level)) thread.cancel()
  publishResults()
  schedule()
}

export function resumeSolving(level: Level): void {
  storeResult(level, { isStopped: false })
  publishResults()
  schedule()
}

function openLevel(): Level | undefined {
  return (findLevel(projectOf(), useView.getState().playing) ?? currentPlace())?.level
}

function needsProof(level: Level): boolean {
  const { proof, isStopped } = resultOf(level)
  return !proof && !isStopped && !provingThreads.some((thread) => thread.key === keyOf(level))
}

function schedule(): void {
  const levels = allLevels(projectOf())
  const open = openLevel()
  const openKey = open && keyOf(open)
  if (levels !== queued.levels) {
    queued = { levels, next: 0 }
    pruneResults(levels)
    for (const thread of backgroundThreads) {
      if (thread.key && !levels.some((level) => keyOf(level) === thread.key)) thread.cancel()
    }
  }
  if (verdictThread.key && verdictThread.key !== openKey) {
    verdictThread.cancel()
    // The level that was dropped may lie behind the queue's place.
    queued.next = 0
  }
  if (analysisThread.key !== openKey) analysisThread.cancel()

  if (open && needsProof(open)) prove(verdictThread, open)
  if (open && !analysisThread.key && usePreferences.getState().showSolver) analyse(open)
  for (const thread of backgroundThreads) {
    for (let level = levels[queued.next]; level && !thread.key; level = levels[++queued.next]) {
      if (needsProof(level)) prove(thread, level)
    }
  }
}

function puzzleOf({ kind, board, budget }: Level): Puzzle {
  return { kind, board, budget }
}

function prove(thread: SolverThread, level: Level): void {
  thread.start(
    keyOf(level),
    async (solver) => storeResult(level, { proof: await solver.prove(puzzleOf(level)) }),
    (fault) => finish(level, fault),
  )
}

function analyse(level: Level): void {
  const { proof, isAnalysed, isStopped } = resultOf(level)
  // A search that gave up has already met more positions than the count would be allowed to.
  if (isAnalysed || isStopped || (proof?.type !== 'solved' && proof?.type !== 'unsolvable')) return
  analysisThread.start(
    keyOf(level),
    async (solver) => {
      storeResult(level, { idleParts: await solver.idleParts(puzzleOf(level), proof) })
      publishResults()
      storeResult(level, { count: await solver.count(puzzleOf(level)), isAnalysed: true })
    },
    (fault) => finish(level, fault),
  )
}

function finish(level: Level, fault: unknown): void {
  if (fault) {
    storeResult(level, { isStopped: true })
    notify(`The solver stopped on "${level.name}": ${messageOf(fault)}`)
  }
  const open = openLevel()
  if (open && keyOf(open) === keyOf(level)) publishResults()
  else if (!publishTimer) {
    publishTimer = setTimeout(() => {
      publishTimer = undefined
      publishResults()
    }, PUBLISH_MILLISECONDS)
  }
  schedule()
}
