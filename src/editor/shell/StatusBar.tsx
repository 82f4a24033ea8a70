import { Check } from 'lucide-react'
import type { ReactNode } from 'react'
import { countSeverity, type Problem } from '@/core/checks/problem'
import { allLevels } from '@/core/project/lookup'
import { formatNumber, plural } from '@/core/text/words'
import { kinds } from '@/kinds/rules'
import { runCommand } from '../commands/registry'
import { SeverityIcon } from '../packs/Verdict'
import { useProblems } from '../solving/problems'
import { resultOf } from '../solving/results'
import { useSession } from '../state/board-session'
import { useDocument, useProject } from '../state/document'
import { WORKSPACES } from '../state/navigation'
import { useView } from '../state/view'

const LIST_HINT = 'Drag to reorder · Shift-click selects a range · F2 renames · Alt+Up and Alt+Down move'

export function StatusBar(): ReactNode {
  const { all } = useProblems()
  const results = allLevels(useProject()).flatMap((level) =>
    level.draft || kinds.get(level.kind)?.isExternal ? [] : resultOf(level),
  )
  const proven = results.filter(({ proof }) => proof?.type === 'solved').length
  const waiting = results.filter(({ proof, isStopped }) => !proof && !isStopped).length
  const open = useSession()
  const workspace = useDocument((state) => state.workspace)
  const area = useView((view) => view.area)
  const isTeaching = useView((view) => view.tutorialStep !== undefined)
  const toolHint = isTeaching
    ? 'Esc goes back to the board'
    : (open?.views.tools.find(({ id }) => id === open.session.tool)?.hint ?? open?.views.editHint)
  return (
    <footer className="status-bar">
      <ProblemsButton problems={all} />
      <span className="proven-count">
        {results.length > 0 && `${formatNumber(proven)} of ${plural(results.length, 'level')} proven`}
      </span>
      {waiting > 0 && (
        <progress
          className="if-slow"
          aria-label="Solving the project"
          value={results.length - waiting}
          max={results.length}
        />
      )}
      <span className="clip spacer status-hint">
        {(area === 'board' && (WORKSPACES.find(({ id }) => id === workspace)?.hint ?? toolHint)) || LIST_HINT}
      </span>
    </footer>
  )
}

function ProblemsButton({ problems }: { readonly problems: readonly Problem[] }): ReactNode {
  const isOpen = useView((view) => view.areProblemsOpen)
  return (
    <button
      type="button"
      className="problem-counts"
      title="Show problems (F8)"
      aria-expanded={isOpen}
      onClick={() => runCommand('problems')}
    >
      {(['error', 'warning'] as const).map((severity) => {
        const count = countSeverity(problems, severity)
        return (
          count > 0 && (
            <span key={severity} className={severity}>
              <SeverityIcon severity={severity} /> {plural(count, severity)}
            </span>
          )
        )
      })}
      {problems.length === 0 && (
        <span>
          <Check className="good" /> No problems
        </span>
      )}
    </button>
  )
}
