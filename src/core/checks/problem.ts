import type { Level, Pack } from '../project/schema'
import type { Proof } from '../proof'

const SEVERITIES = {
  'invalid-board': 'error',
  unsolvable: 'error',
  'move-limit-too-low': 'error',
  'no-par': 'error',
  'duplicate-id': 'error',
  'gate-unreachable': 'error',
  'par-unreachable': 'warning',
  unproven: 'warning',
  'duplicate-level': 'warning',
} as const

export type ProblemCode = keyof typeof SEVERITIES
export type Severity = (typeof SEVERITIES)[ProblemCode]

export interface Finding {
  readonly code: ProblemCode
  /** Says what is wrong and what to do. */
  readonly message: string
}

export interface Problem extends Finding {
  readonly severity: Severity
  readonly pack: Pack
  readonly level?: Level
}

/** Nothing while the level is still being solved. */
export type ProofOf = (level: Level) => Proof | undefined

export function problemAt(finding: Finding, pack: Pack, level?: Level): Problem {
  return { ...finding, severity: SEVERITIES[finding.code], pack, level }
}

export function countSeverity(problems: readonly Problem[], severity: Severity): number {
  return problems.filter((problem) => problem.severity === severity).length
}
