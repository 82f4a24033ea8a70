import type { ReactNode } from 'react'
import type { Problem } from '@/core/checks/problem'
import { changeLevelId, changePackId } from '@/core/project/edits'
import type { Level, Pack } from '@/core/project/schema'
import { randomId } from '@/host/random-id'
import { SeverityIcon } from '../packs/Verdict'
import { useProblems } from '../solving/problems'
import { edit } from '../state/document'
import { selectionOf } from '../state/selection'

function giveNewId({ pack, level }: Problem): void {
  const id = randomId()
  const change = level ? changeLevelId(level.id, id) : changePackId(pack.id, id)
  edit(`Give "${(level ?? pack).name}" a new id`, change, selectionOf(level ? 'levels' : 'packs', [id]))
}

export function ProblemNotes({ place }: { readonly place: Level | Pack }): ReactNode {
  return (
    <ul className="problem-notes" aria-label="Problems here">
      {useProblems()
        .at(place)
        .map((problem) => (
          <li key={problem.message} className={problem.severity}>
            <SeverityIcon severity={problem.severity} />
            <span>
              {problem.message}{' '}
              {problem.code === 'duplicate-id' && (
                <button type="button" className="link" onClick={() => giveNewId(problem)}>
                  Do it now
                </button>
              )}
            </span>
          </li>
        ))}
    </ul>
  )
}
