import '@/core/configure-zod'
import { expose, transfer } from 'comlink'
import { playAll, type Tally } from '@/core/bots'
import { type Job, makeOne } from '@/core/generation/batch'
import type { Aim, Kind } from '@/core/kind'
import { loadPuzzle } from '@/core/load'
import type { WordList } from '@/core/project/schema'
import { countOf, idlePartsOf, type Proof, type Puzzle, prove, readPlayable, type StoredBoard } from '@/core/proof'
import { kinds } from '@/kinds/rules'

type Report = (done: number) => void
/** Gives a kind's tables, or nothing if they cannot be had. */
type FetchTables = (kind: string) => Promise<Uint8Array | undefined>

const installed = new Set<Kind>()

async function prepare(kind: Kind, board: unknown, fetchTables: FetchTables): Promise<void> {
  const bytes = !installed.has(kind) && kind.tables?.areNeededFor(board) && (await fetchTables(kind.id))
  if (!bytes) return
  kind.tables?.install(bytes)
  installed.add(kind)
}

/** A message for each hundredth is enough. */
function thinned(report: Report): Report {
  let reported = 0
  return (done) => {
    if (done - reported < 0.01) return
    reported = done
    report(done)
  }
}

const solver = {
  load: (puzzle: Puzzle, lists: readonly WordList[]) => loadPuzzle(puzzle, kinds, lists),
  async prove(puzzle: Puzzle, lists: readonly WordList[], fetchTables?: FetchTables): Promise<Proof> {
    const reading = fetchTables && readPlayable(puzzle, kinds)
    if (fetchTables && reading?.type === 'read') await prepare(reading.kind, reading.board, fetchTables)
    return (await loadPuzzle(puzzle, kinds, lists)) ?? prove(puzzle, kinds)
  },
  count: (puzzle: Puzzle) => countOf(puzzle, kinds),
  idleParts: (puzzle: Puzzle, proof: Proof) => idlePartsOf(puzzle, proof, kinds),
  make: (job: Job, lists: readonly WordList[], fetchTables: FetchTables) =>
    makeOne(job, kinds, (kind, board) => prepare(kind, board, fetchTables), lists),
  suggest: (kind: string, board: unknown, aim: Aim, pinned: readonly string[], report: Report) =>
    kinds.get(kind)?.suggest?.(board, aim, pinned, thinned(report)) ?? [],
  /** Each report is awaited, so that the last has arrived before the worker is ended. */
  async playBots(puzzle: StoredBoard, report: (tallies: readonly Tally[]) => void): Promise<void> {
    const reading = readPlayable(puzzle, kinds)
    if (reading.type !== 'read' || !reading.kind.bots) return
    await reading.kind.load?.()
    for (const tallies of playAll(reading.kind.bots, reading.board)) await report(tallies)
  },
  buildTables(kind: string, report: Report): Uint8Array | undefined {
    const bytes = kinds.get(kind)?.tables?.build(thinned(report))
    return bytes && transfer(bytes, [bytes.buffer])
  },
}

export type Solver = typeof solver

expose(solver)
