import { hashText } from './hash'
import type { BoardFault, Count, Insight, Kind, Kinds, MechanicUse, Verdict } from './kind'
import { damageOf } from './project/damaged'
import type { Level } from './project/schema'
import { plural } from './text/words'

/** All that a proof depends on. */
export type ProofInput = Pick<Level, 'kind' | 'board' | 'budget'>

export interface StoredBoard {
  readonly kind: string
  readonly board: unknown
}

export type Reading =
  | { readonly type: 'read'; readonly kind: Kind; readonly board: unknown }
  | { readonly type: 'unknown-kind' }
  | { readonly type: 'invalid'; readonly faults: readonly BoardFault[] }

export type Proof = (
  | Exclude<Reading, { type: 'read' }>
  | { readonly type: 'unsolvable' | 'unknown' | 'external' }
  | {
      readonly type: 'solved'
      readonly solution: readonly unknown[]
      readonly moves: number
      readonly optimal: boolean
      /** The least time in which a player can enter the answer. */
      readonly leastSeconds?: number
      readonly secondsToShow?: number
    }
) & {
  /** Equal for levels that are the same puzzle. */
  readonly canonical?: string
  readonly insight?: Insight
  /** Those that can act on the board, if any. */
  readonly mechanics?: readonly string[]
  /** These take further searches, so they are cached apart, and added for the checks. */
  readonly mechanicUses?: readonly MechanicUse[]
}

export type Solved = Extract<Proof, { type: 'solved' }>

/**
 * Whether it may give a resource's name or one of its lines. A puzzle's key leaves those out, so such a proof holds
 * only for the very data that it was made from, and is not stored.
 */
export const quotesResources = (proof: Proof): boolean =>
  proof.type === 'invalid' || (proof.insight?.resourceFaults?.length ?? 0) > 0

/** Proofs do not depend on a tester's luck, so they share one seed. */
export const PROOF_SEED = 'proof'

/** Stands for zod's own wording, which is not for designers, where a kind gives none. */
const UNWORDED = 'unworded'

function faultOf({ message, path }: { readonly message: string; readonly path: readonly PropertyKey[] }): BoardFault {
  if (message !== UNWORDED) return { message }
  const place = path.map((key) => (typeof key === 'number' ? `item ${key + 1}` : `"${String(key)}"`)).reverse()
  const subject = [...place, 'the board'].join(' of ')
  return { message: `In the file, ${subject} is missing or has a value that this kind does not allow.` }
}

/** Matches a stored board with its kind. A board that reads can be drawn and edited, even if it cannot be played. */
export function readBoard(puzzle: StoredBoard, kinds: Kinds): Reading {
  const kind = kinds.get(puzzle.kind)
  const damage = kind ? undefined : damageOf(puzzle)
  if (damage) return { type: 'invalid', faults: [{ message: damage.reason }] }
  if (!kind) return { type: 'unknown-kind' }
  const parsed = kind.board.safeParse(puzzle.board, { error: () => UNWORDED })
  if (parsed.success) return { type: 'read', kind, board: parsed.data }
  return { type: 'invalid', faults: parsed.error.issues.slice(0, 1).map(faultOf) }
}

/** As `readBoard`, but the board must also pass its kind's check. */
export function readPlayable(puzzle: StoredBoard, kinds: Kinds): Reading {
  const reading = readBoard(puzzle, kinds)
  const faults = reading.type === 'read' ? reading.kind.check(reading.board) : []
  return faults.length > 0 ? { type: 'invalid', faults } : reading
}

/** A brief proof leaves out what only warnings and the editor use: the canonical form, marks and measures. */
export function prove(puzzle: ProofInput, kinds: Kinds, { isBrief = false } = {}): Proof {
  const reading = readPlayable(puzzle, kinds)
  if (reading.type !== 'read') return reading
  const { kind, board } = reading
  if (kind.isExternal) return { type: 'external' }
  const solved = kind.solve(board, kind.start(board, PROOF_SEED), { nodes: puzzle.budget })
  const canonical = isBrief ? undefined : canonicalHash(kind, board)
  const insight = kind.examine?.(board, solved, { nodes: puzzle.budget }, isBrief ? 'brief' : 'full')
  const { findings: _, ...verdict } = solved
  const present = kind.mechanics?.present(board)
  const mechanics = present?.length ? present : undefined
  if (verdict.type !== 'solved') return { ...verdict, canonical, insight, mechanics }
  return {
    ...verdict,
    moves: replaySolution(kind, board, verdict.solution).moves,
    leastSeconds: kind.device?.leastSeconds?.(board),
    secondsToShow: kind.device?.secondsToShow?.(board),
    canonical,
    insight,
    mechanics,
  }
}

function canonicalHash(kind: Kind, board: unknown): string | undefined {
  return kind.canonical && hashText(`${kind.id} ${kind.canonical(board)}`)
}

/** The same canonical hash that a proof has, computed without solving. */
export function canonicalOf(puzzle: StoredBoard, kinds: Kinds): string | undefined {
  const reading = readPlayable(puzzle, kinds)
  return reading.type === 'read' ? canonicalHash(reading.kind, reading.board) : undefined
}

export function countOf(puzzle: ProofInput, kinds: Kinds): Count | undefined {
  const reading = readPlayable(puzzle, kinds)
  return reading.type === 'read' ? reading.kind.count?.(reading.board, { nodes: puzzle.budget }) : undefined
}

export function idlePartsOf(puzzle: ProofInput, proof: Proof, kinds: Kinds): string[] {
  const reading = readPlayable(puzzle, kinds)
  if (reading.type !== 'read' || proof.type !== 'solved' || !proof.optimal || proof.moves === 0) return []
  return reading.kind.idleParts?.(reading.board, proof.solution, { nodes: puzzle.budget }) ?? []
}

/** Plays a solver's answer by the rules, so that a fault in a solver can never pass as a proof. */
export function replaySolution(
  kind: Kind,
  board: unknown,
  solution: readonly unknown[],
): { readonly states: readonly unknown[]; readonly moves: number } {
  const states = [kind.start(board, PROOF_SEED)]
  let moves = 0
  for (const move of solution) {
    const step = kind.apply(board, states.at(-1), move)
    if ('rejected' in step)
      throw new Error(`The ${kind.id} solver made an illegal move: ${JSON.stringify(step.rejected)}`)
    states.push(step.state)
    moves += step.cost
  }
  if (kind.status(board, states.at(-1)) !== 'won') throw new Error(`The ${kind.id} solver's answer does not win.`)
  return { states, moves }
}

/** As the command line and the exports give it. */
export function verdictOf(proof: Proof | undefined): Verdict['type'] {
  return proof?.type === 'solved' || proof?.type === 'unsolvable' ? proof.type : 'unknown'
}

export function describeProof(proof: Proof): string {
  if (proof.insight?.headline) return proof.insight.headline
  switch (proof.type) {
    case 'solved':
      return proof.moves === 0 ? 'Starts already solved' : `Solvable in ${plural(proof.moves, 'move')}`
    case 'unsolvable':
      return 'No solution'
    case 'unknown':
      return 'The solver gave up'
    case 'external':
      return 'Played in the quest app'
    case 'invalid':
      return 'Not playable yet'
    case 'unknown-kind':
      return 'Unknown kind of puzzle'
  }
}

export function describeCount({ of, total, complete }: Count): string {
  const counted = (amount: number): string => plural(amount, of === 'states' ? 'position' : 'solution')
  // An incomplete count stopped at an arbitrary point, so it is rounded down to two significant digits.
  const step = 10 ** Math.max(0, Math.floor(Math.log10(total)) - 1)
  return complete ? counted(total) : `over ${counted(Math.floor(total / step) * step)}`
}

export function whyUnplayable(puzzle: Pick<ProofInput, 'kind'>, result: Proof | Reading): string | undefined {
  if (result.type === 'invalid') return result.faults.map((fault) => fault.message).join(' ')
  if (result.type === 'external') return 'Only the quest app knows its rules, so it is taken as solvable.'
  if (result.type !== 'unknown-kind') return undefined
  return `This version cannot play or prove "${puzzle.kind}" levels. Update Puzzlewright to work on it.`
}

/** Whether the search ran to its end, so that a larger budget could not change the answer. */
export function isSettled(proof: Proof | undefined): boolean {
  return proof?.type === 'unsolvable' || (proof?.type === 'solved' && proof.optimal)
}

export function isAmbiguous(kind: Kind | undefined, { insight }: Proof): boolean {
  return kind?.mustBeUnique === true && (insight?.solutions ?? 0) > 1
}

/** Solved, but not yet proven to be the shortest or the only solution. A larger budget might prove it. */
export function isPartlyProven(kind: Kind | undefined, proof: Proof): boolean {
  return (
    proof.type === 'solved' &&
    ((!proof.optimal && !kind?.isOpenEnded) || (kind?.mustBeUnique === true && proof.insight?.solutions === undefined))
  )
}

export function leastMoves({ moves, insight }: Solved): number {
  return Math.min(moves, insight?.leastMoves ?? moves)
}
