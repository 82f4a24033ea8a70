import type { Kind } from '../kind'

/** Seconds between a failed attempt and the next. */
export const RESET_DELAY = 2

export interface RunRules {
  readonly kind: Kind
  readonly board: unknown
  readonly maxMoves: number
  readonly undoLimit: number
}

export type RunAction =
  | { readonly type: 'move'; readonly move: unknown }
  | { readonly type: 'undo' }
  | { readonly type: 'restart' }
  | { readonly type: 'retry'; readonly seed: string }

/** `at` is in milliseconds on the play clock, which stands still while the window is hidden. */
export type RunEvent = RunAction & { readonly at: number }

interface Position {
  readonly state: unknown
  readonly moves: number
}

export interface Run extends Position {
  readonly phase: 'playing' | 'won' | 'out-of-moves' | 'lost'
  readonly attempt: number
  readonly seed: string
  readonly startedAt: number
  readonly endedAt?: number
  readonly undoable: readonly Position[]
  /** The events that took effect. Folding them over a fresh run gives this one again. */
  readonly events: readonly RunEvent[]
}

export function startRun({ kind, board }: RunRules, seed: string, at: number): Run {
  const state = kind.start(board, seed)
  return { phase: 'playing', attempt: 1, seed, startedAt: at, state, moves: 0, undoable: [], events: [] }
}

/** An event that the rules do not allow leaves the run as it is. */
export function advance(rules: RunRules, run: Run, event: RunEvent): Run {
  const next = outcome(rules, run, event)
  return next ? { ...next, events: [...run.events, event] } : run
}

export function hasFailed(run: Run): boolean {
  return run.phase === 'out-of-moves' || run.phase === 'lost'
}

export function secondsPlayed(run: Run, now: number): number {
  return Math.max(0, (run.endedAt ?? now) - run.startedAt) / 1000
}

function outcome(rules: RunRules, run: Run, event: RunEvent): Run | undefined {
  if (event.type === 'retry') {
    const isDue = hasFailed(run) && event.at >= (run.endedAt ?? 0) + RESET_DELAY * 1000
    return isDue ? { ...startRun(rules, event.seed, event.at), attempt: run.attempt + 1 } : undefined
  }
  if (run.phase !== 'playing') return undefined
  switch (event.type) {
    case 'move':
      return afterMove(rules, run, event.move, event.at)
    case 'undo': {
      const previous = run.undoable.at(-1)
      return previous && { ...run, ...previous, undoable: run.undoable.slice(0, -1) }
    }
    case 'restart':
      return { ...run, state: rules.kind.start(rules.board, run.seed), moves: 0, undoable: [] }
  }
}

function afterMove(
  { kind, board, maxMoves, undoLimit }: RunRules,
  run: Run,
  move: unknown,
  at: number,
): Run | undefined {
  const step = kind.apply(board, run.state, move)
  if ('rejected' in step) return undefined
  const moves = run.moves + step.cost
  const status = kind.status(board, step.state)
  // One drag can cost several moves, and so can pass the limit on its way to the goal.
  const isOutOfMoves = maxMoves > 0 && (status === 'won' ? moves > maxMoves : moves >= maxMoves)
  const phase = isOutOfMoves ? 'out-of-moves' : status
  const positions = [...run.undoable, { state: run.state, moves: run.moves }]
  const undoable = positions.slice(Math.max(0, positions.length - undoLimit))
  return { ...run, phase, state: step.state, moves, undoable, endedAt: phase === 'playing' ? undefined : at }
}
