import { useEffect, useMemo } from 'react'
import type { Problem } from '@/core/checks/problem'
import type { Kinds } from '@/core/kind'
import { allLevels } from '@/core/project/lookup'
import type { Project } from '@/core/project/schema'
import { messageOf } from '@/core/text/input-error'
import { useDocument, useProject } from '@/editor/document/document'
import { isReadyToCheck, judgedProofOf } from '@/editor/solving/mechanic-uses'
import { useSolverVersion } from '@/editor/solving/solver-state'
import { solveAgain } from '@/editor/solving/waiting'
import { type EngineTarget, errorsStopping, needsProofs } from '@/formats/export/engines'

export interface Proven {
  readonly project: Project
  /** The levels that the export needs proofs of, and how many of them have none yet. */
  readonly total: number
  readonly waiting: number
  readonly isProven: boolean
  readonly errors: readonly Problem[]
}

/** The open project as it is exported, and how far the solver has got with it. */
export function useProven(target: EngineTarget, prepared: Kinds): Proven {
  const [open, gameId] = [useProject(), useDocument((state) => state.gameId)]
  const project = useMemo(() => ({ ...open, id: gameId }), [open, gameId])
  const levels = useMemo(
    () => (needsProofs(target) ? allLevels(open).filter(({ draft }) => !draft) : []),
    [open, target],
  )
  useSolverVersion()
  useEffect(() => void solveAgain(levels), [levels])
  const waiting = levels.filter((level) => !isReadyToCheck(level)).length
  const isProven = waiting === 0
  // Checked here and now, since the problem list runs a moment behind.
  const errors = useMemo(
    () => (isProven ? errorsStopping(target, project, judgedProofOf, prepared) : []),
    [isProven, target, project, prepared],
  )
  return { project, total: levels.length, waiting, isProven, errors }
}

export function orFault<Result extends object>(make: () => Result): Result | string {
  try {
    return make()
  } catch (error) {
    return messageOf(error)
  }
}
