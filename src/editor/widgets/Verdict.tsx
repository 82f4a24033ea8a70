import { clsx } from 'clsx'
import { Check, TriangleAlert, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { countSeverity, type Problem, type Severity } from '@/core/checks/problem'
import type { Level } from '@/core/project/schema'
import { describeProof } from '@/core/proof'
import { plural } from '@/core/text/words'
import ui from '@/ui/widgets.module.css'
import { openBoard } from '../document/board-session'
import { useSolverState } from '../solving/solver-state'

function describeSize(level: Level, moves: number): string {
  const opened = openBoard(level)
  return opened?.kind.device?.describe(opened.board) ?? plural(moves, 'move')
}

/** A level's verdict in a few words. */
export function VerdictLine({ level }: { readonly level: Level }): ReactNode {
  const { proof, isStopped } = useSolverState(level)
  let words = isStopped ? 'Stopped' : 'Solving…'
  if (proof)
    words =
      proof.type === 'solved' && proof.moves > 0 && !proof.insight?.headline
        ? describeSize(level, proof.moves)
        : // The tick beside it says that it is solvable, and the figure must not be cut off.
          describeProof(proof).replace(/^Solvable (in|with) (?=\d)/, '')
  return (
    <span className={clsx(ui.note, ui.clip)}>
      {level.draft && <span className={ui.tag}>Draft</span>}
      {words}
    </span>
  )
}

export function SeverityIcon({
  severity,
  label = severity,
}: {
  readonly severity: Severity
  readonly label?: string
}): ReactNode {
  const Icon = severity === 'error' ? X : TriangleAlert
  return <Icon className={ui[severity]} role="img" aria-label={label} />
}

/** The worst of the problems, or a tick for a level that is proven and has none. */
export function StatusMark({
  level,
  problems,
}: {
  readonly level?: Level
  readonly problems: readonly Problem[]
}): ReactNode {
  const { proof } = useSolverState(level)
  if (problems.length === 0) {
    return proof?.type === 'solved' && !level?.draft && <Check className={ui.good} role="img" aria-label="proven" />
  }
  return (
    <span className={ui.row} title={problems.map((problem) => problem.message).join('\n')}>
      <SeverityIcon severity={countSeverity(problems, 'error') > 0 ? 'error' : 'warning'} />
    </span>
  )
}
