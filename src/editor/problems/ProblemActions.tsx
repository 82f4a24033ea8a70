import type { ReactNode } from 'react'
import { fixFor, setAccepted } from '@/core/checks/fixes'
import { nameOf, type Problem } from '@/core/checks/problem'
import { changeLevelId, changePackId } from '@/core/project/edits'
import { randomId } from '@/host/random-id'
import { edit, useProject } from '../state/document'
import { type Selection, selectionOf } from '../state/selection'

function selecting({ pack, level }: Problem, id = (level ?? pack)?.id): Selection | undefined {
  return id === undefined ? undefined : selectionOf(level ? 'levels' : 'packs', [id])
}

function giveNewId(problem: Problem): void {
  const { pack, level } = problem
  const id = randomId()
  const change = level ? changeLevelId(level.id, id) : changePackId(pack?.id ?? '', id)
  edit(`Give "${nameOf(problem)}" a new id`, change, selecting(problem, id))
}

/** The one-click fix, and for a warning the way to accept it. */
export function ProblemActions({ problem }: { readonly problem: Problem }): ReactNode {
  const fix = fixFor(problem, useProject())
  const { code, severity, isAccepted } = problem
  const acceptance = isAccepted ? 'Report a warning again' : 'Accept a warning'
  return (
    <span className="problem-actions">
      {fix && !isAccepted && (
        <button type="button" className="link" onClick={() => edit(fix.label, fix.change, selecting(problem))}>
          {fix.label}
        </button>
      )}
      {code === 'duplicate-id' && (
        <button type="button" className="link" onClick={() => giveNewId(problem)}>
          Give it a new id
        </button>
      )}
      {severity === 'warning' && (
        <button
          type="button"
          className="link"
          onClick={() => edit(`${acceptance} on "${nameOf(problem)}"`, setAccepted(problem, !isAccepted))}
        >
          {isAccepted ? 'Report it again' : 'Accept as intended'}
        </button>
      )}
    </span>
  )
}
