import { fairLimit } from '../bots'
import { compact } from '../group'
import type { Kind, Kinds, TableCache } from '../kind'
import { createLevel } from '../project/create'
import { DEFAULT_BUDGET, type Level } from '../project/schema'
import { isAmbiguous, isPartlyProven, type Proof, prove } from '../proof'
import { prepare } from '../resources/prepare'
import { InputError } from '../text/input-error'
import { formatNumber, listNames } from '../text/words'
import { targetsOf } from './curve'
import type { Generator } from './generator'
import { type Look, likeness, MOST_LIKENESS, marksOf } from './likeness'
import { generatorOf, type Order } from './order'

const TRIES = 12
/** So many tries that say why they found nothing end a job that has no board yet. */
const FAILED_TRIES = 2
/** How many times a level is generated again when it duplicates an earlier one. */
const ROUNDS = 12
const ROUNDS_A_STEP = 3
/** The most boards that one place is offered while they look like a neighbour, or miss and so bend the curve. */
const MOST_OFFERS = { alike: 12, bent: 3 }
/** How many levels back count as neighbours, so that they still differ once a few are left out. */
const NEIGHBOURS = 3
/** So many failures in a row end a run. One that has made nothing yet is given up sooner. */
const MOST_FAILURES = { atFirst: 3, later: 8 }

export interface Job extends Order {
  readonly target: number
}

export interface Made {
  readonly board: unknown
  readonly proof: Proof
  readonly value: number
  readonly look: Look
  /** Set only if the kind has bots to choose a move limit. */
  readonly maxMoves?: number
}

/** A level in its place on the curve. */
export interface Placed extends Made {
  /** From 0. */
  readonly place: number
  /** What the curve asked for. */
  readonly target: number
  /** With the likest of the levels just before it, from 0 to 1. */
  readonly likeness: number
}

/** A generator's own account of why it found nothing. */
interface Failure {
  readonly failure: string
}

export type Attempt = Made | Failure | undefined

const isFailure = (attempt: Attempt): attempt is Failure => attempt !== undefined && 'failure' in attempt

/** The proven board nearest to the target that a few tries find within the range. */
export async function makeOne(job: Job, kinds: Kinds, cache?: TableCache): Promise<Attempt> {
  const prepareFor = (board?: unknown): Promise<Kinds> =>
    prepare([{ kind: job.kind, board, resources: job.resources }], kinds, cache)
  const prepared = await prepareFor()
  const [kind, generator] = [prepared.get(job.kind), generatorOf(job.kind, prepared)]
  const { tries = TRIES } = generator
  let best: Made | undefined
  for (let attempt = 0, failures = 0; kind && attempt < tries && best?.value !== job.target; attempt++) {
    let board: unknown
    try {
      board = generator.generate(job.target, job.options, `${job.seed} ${attempt}`, kind.resources ?? {}, job)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      if (!best && ++failures >= Math.min(tries, FAILED_TRIES)) return { failure: error.message }
    }
    if (board === undefined) continue
    const proof = prove({ kind: kind.id, board, budget: DEFAULT_BUDGET }, await prepareFor(board))
    const value = proof.insight?.measures?.[generator.measure] ?? Number.NaN
    const isProven =
      proof.type === 'solved' && proof.moves > 0 && !isPartlyProven(kind, proof) && !isAmbiguous(kind, proof)
    const isNearer = !best || Math.abs(value - job.target) < Math.abs(best.value - job.target)
    if (isProven && value >= job.from && value <= job.to && isNearer)
      best = { board, proof, value, look: generator.look?.(board, job.plan) ?? marksOf(board) }
  }
  if (!kind?.bots || best?.proof.type !== 'solved') return best
  return { ...best, maxMoves: fairLimit(kind, best.board, best.proof.moves) }
}

const isAlike = (level: Placed): boolean => level.likeness > MOST_LIKENESS

/** Whether it misses its target so that the curve does not go the way that was asked. */
const isBent = ({ value, target }: Placed, last: Placed | undefined): boolean =>
  last !== undefined && value !== target && Math.sign(value - last.value) !== Math.sign(target - last.target)

/** One that looks different comes first, and then the nearest to its target. */
function bestOf(offers: readonly Placed[]): Placed | undefined {
  const excess = (level: Placed): number => Math.max(0, level.likeness - MOST_LIKENESS)
  const miss = ({ value, target }: Placed): number => Math.abs(value - target)
  return [...offers].sort((left, right) => excess(left) - excess(right) || miss(left) - miss(right))[0]
}

/**
 * Yields a level for each place on the curve, or nothing where none was found. Jobs run on several lanes at once, but
 * are taken in order, so the seed alone decides the result. `known` holds the canonical forms that must not come again.
 * Throws an `InputError` if the generator keeps failing, and says why.
 */
export async function* generate(
  order: Order,
  lanes: readonly ((job: Job) => Promise<Attempt>)[],
  known: ReadonlySet<string | undefined>,
): AsyncGenerator<Placed | undefined> {
  const { to, seed, refusal } = order
  if (refusal) throw new InputError(refusal)
  const targets = targetsOf(order)
  const start = async (place: number, round: number, repeats: number): Promise<Attempt> => {
    // An easy value may have few boards, so after some repeats a harder one will do.
    const target = Math.min(to, (targets[place] ?? to) + Math.floor(repeats / ROUNDS_A_STEP))
    const jobSeed = `${seed} ${place} ${round}${round > 0 ? ` ${known.size}` : ''}`
    return lanes[place % lanes.length]?.({ ...order, target, seed: jobSeed })
  }
  const seen = new Set(known)
  const started: Promise<Attempt>[] = []
  let recent: Placed[] = []
  for (const [place, target] of targets.entries()) {
    while (started.length < Math.min(targets.length, place + lanes.length)) {
      const job = start(started.length, 0, 0)
      // Avoids an unhandled rejection. The error is thrown later, when this job is awaited.
      job.catch(() => undefined)
      started.push(job)
    }
    const offers: Placed[] = []
    for (let round = 0, repeats = 0, failures = 0; repeats < ROUNDS; round++) {
      const attempt = await (round === 0 ? started[place] : start(place, round, repeats))
      if (!attempt) break
      if (isFailure(attempt)) {
        if (++failures < MOST_FAILURES[place === 0 ? 'atFirst' : 'later']) repeats++
        else if (offers.length > 0) break
        else throw new InputError(attempt.failure)
      } else if (seen.has(attempt.proof.canonical)) repeats++
      else {
        const likest = Math.max(0, ...recent.map(({ look }) => likeness(look, attempt.look)))
        offers.push({ ...attempt, place, target, likeness: likest })
        const best = bestOf(offers)
        const fault = best && (isAlike(best) ? 'alike' : isBent(best, recent.at(-1)) && 'bent')
        if (!fault || offers.length >= MOST_OFFERS[fault]) break
      }
    }
    const made = bestOf(offers)
    if (made) {
      seen.add(made.proof.canonical)
      recent = [...recent, made].slice(-NEIGHBOURS)
    }
    yield made
  }
}

export function levelFrom({ board, maxMoves = 0 }: Made, id: string, kind: Kind, name: string): Level {
  return { ...createLevel(id, kind, { name, board }), maxMoves }
}

/** Where the levels are not what was asked for, in a sentence for each way. They are numbered by their places. */
export function describeMisses({ grades }: Generator<unknown>, levels: readonly Placed[]): string[] {
  const named = (value: number): string => grades?.[value - 1] ?? formatNumber(value)
  const missed = levels.flatMap(({ place, value, target }) =>
    value === target ? [] : `level ${place + 1} (${named(value)} instead of ${named(target)})`,
  )
  const alike = levels.filter(isAlike).map(({ place }) => `level ${place + 1}`)
  return compact([
    missed.length > 0 && `The curve was missed at ${listNames(missed)}.`,
    alike.length > 0 && `No board unlike its neighbours was found for ${listNames(alike)}.`,
  ])
}

export function describeValue({ measure, grades }: Generator<unknown>, value: number): string {
  return grades?.[value - 1] ?? `${measure}: ${formatNumber(value)}`
}
