import { Check } from 'lucide-react'
import { Popover } from 'radix-ui'
import type { ReactNode } from 'react'
import { countSeverity, type Problem } from '@/core/checks/problem'
import { allLevels } from '@/core/project/lookup'
import { formatNumber, plural } from '@/core/text/words'
import { SeverityIcon } from '../packs/Verdict'
import { useProblems } from '../solving/problems'
import { resultOf } from '../solving/results'
import { useSession } from '../state/board-session'
import { select, useProject } from '../state/document'
import { selectionOf } from '../state/selection'
import { useView } from '../state/view'

const MOST_LISTED = 200
const LIST_HINT = 'Drag to reorder · Shift-click selects a range · F2 renames · Alt+Up and Alt+Down move'

export function StatusBar(): ReactNode {
  const { all } = useProblems()
  const results = allLevels(useProject()).flatMap((level) => (level.draft ? [] : resultOf(level)))
  const proven = results.filter(({ proof }) => proof?.type === 'solved').length
  const waiting = results.filter(({ proof, isStopped }) => !proof && !isStopped).length
  const open = useSession()
  const area = useView((view) => view.area)
  const toolHint = open?.views.tools.find(({ id }) => id === open.session.tool)?.hint ?? open?.views.editHint
  return (
    <footer className="status-bar">
      <ProblemsButton problems={all} />
      <span className="proven-count">
        {formatNumber(proven)} of {plural(results.length, 'level')} proven
      </span>
      {waiting > 0 && (
        <progress
          className="if-slow"
          aria-label="Solving the project"
          value={results.length - waiting}
          max={results.length}
        />
      )}
      <span className="clip spacer status-hint">{(area === 'board' && toolHint) || LIST_HINT}</span>
    </footer>
  )
}

function goTo({ pack, level }: Problem): void {
  useView.setState({ areProblemsOpen: false, filter: '', inspectorTab: 'settings' })
  select(selectionOf(level ? 'levels' : 'packs', [(level ?? pack).id]))
}

function ProblemsButton({ problems }: { readonly problems: readonly Problem[] }): ReactNode {
  const isOpen = useView((view) => view.areProblemsOpen)
  return (
    <Popover.Root open={isOpen} onOpenChange={(areProblemsOpen) => useView.setState({ areProblemsOpen })}>
      <Popover.Trigger className="problem-counts" title="Show problems (F8)">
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
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content className="popup problem-list" aria-label="Problems" side="top" align="start" sideOffset={6}>
          {problems.slice(0, MOST_LISTED).map((problem) => {
            const { pack, level, severity, message } = problem
            return (
              <button key={`${pack.id} ${level?.id} ${message}`} type="button" onClick={() => goTo(problem)}>
                <SeverityIcon severity={severity} />
                <span>
                  <strong>{level ? `${pack.name} › ${level.name}` : pack.name}</strong>
                  <span className="muted">{message}</span>
                </span>
              </button>
            )
          })}
          {problems.length === 0 && (
            <p className="muted">Levels that cannot be won and packs that cannot be opened will be listed here.</p>
          )}
          {problems.length > MOST_LISTED && (
            <p className="muted">And {formatNumber(problems.length - MOST_LISTED)} more.</p>
          )}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  )
}
