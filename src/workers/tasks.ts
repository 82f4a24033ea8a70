import { playAll, type Tally } from '@/core/bots'
import type { Plan } from '@/core/distribution/plan'
import { type SizeTrial, simulate } from '@/core/distribution/simulate'
import { type Job, makeOne } from '@/core/generation/batch'
import type { Aim, Count, Repair, Suggestion, TableCache } from '@/core/kind'
import { judgeMechanicsOf } from '@/core/mechanics'
import type { Level } from '@/core/project/schema'
import { countOf, idlePartsOf, type Proof, type ProofInput, prove, readPlayable, whyUnplayable } from '@/core/proof'
import { prepare } from '@/core/resources/prepare'
import type { Puzzle } from '@/core/resources/resolve'
import { kinds } from '@/kinds/rules'
import type { Pool } from './pool'
import type { Request, TaskContext, Tasks } from './protocol'

export type Search = Puzzle & Pick<Level, 'board' | 'budget'>

/** Reports a share done only when it has grown by a hundredth. */
function throttled(report: (done: number) => void): (done: number) => void {
  let reported = 0
  return (done) => {
    if (done - reported < 0.01) return
    reported = done
    report(done)
  }
}

/** The work that the editor and the command line give to their threads. */
export const tasks = {
  /** Gives JSON, which crosses threads faster than objects, and makes a new proof the same as a stored one. */
  async prove(
    { searches, isBrief }: { searches: readonly Search[]; isBrief?: boolean },
    { cache }: TaskContext,
  ): Promise<string[]> {
    const proofs: string[] = []
    for (const search of searches)
      proofs.push(JSON.stringify(prove(search, await prepare([search], kinds, cache), { isBrief })))
    return proofs
  },
  async count(searches: readonly Search[]): Promise<(Count | undefined)[]> {
    const counts: (Count | undefined)[] = []
    for (const search of searches) counts.push(countOf(search, await prepare([search], kinds)))
    return counts
  },
  idleParts: async ({ search, proof }: { search: Search; proof: Proof }) =>
    idlePartsOf(search, proof, await prepare([search], kinds)),
  /** Gives JSON, as `prove` does. */
  judgeMechanics: async ({ search, proof }: { search: Search; proof: Proof }) =>
    JSON.stringify(judgeMechanicsOf(search, proof, await prepare([search], kinds))),
  generate: (job: Job, { cache }: TaskContext) => makeOne(job, kinds, cache),
  async suggest(
    { puzzle, aim, pinned, teaches }: { puzzle: Puzzle; aim: Aim; pinned: readonly string[]; teaches?: string },
    { report }: TaskContext<number>,
  ): Promise<Suggestion[]> {
    const kind = (await prepare([puzzle], kinds)).get(puzzle.kind)
    return kind?.suggest?.(puzzle.board, aim, pinned, throttled(report), teaches) ?? []
  },
  makeUnique(puzzle: ProofInput, { report }: TaskContext<number>): Repair {
    const reading = readPlayable(puzzle, kinds)
    const repair =
      reading.type === 'read' && reading.kind.makeUnique?.(reading.board, { nodes: puzzle.budget }, throttled(report))
    return repair || { words: whyUnplayable(puzzle, reading) ?? '' }
  },
  async playBots(puzzle: Puzzle, { report }: TaskContext<readonly Tally[]>): Promise<void> {
    const reading = readPlayable(puzzle, await prepare([puzzle], kinds))
    if (reading.type !== 'read' || !reading.kind.bots) return
    for (const tallies of playAll(reading.kind.bots, reading.board)) report(tallies)
  },
  simulate: ({ plan, trial }: { plan: Plan; trial: SizeTrial }, { report }: TaskContext<number>) =>
    simulate(plan, trial, throttled(report)),
  /** A kind gives its builder only when it asks for tables, so this repeats the job that asked, up to that point. */
  buildTables({ task, input }: Request, { report }: TaskContext<number>): Promise<Uint8Array> {
    return new Promise((done, reject) => {
      const cache: TableCache = (_, build) => new Promise(() => done(build(throttled(report))))
      Promise.resolve((tasks as Tasks)[task]?.(input as never, { cache, report: () => undefined })).catch(reject)
    })
  },
}

export type SolverPool = Pick<Pool<typeof tasks>, 'run' | 'size'>
