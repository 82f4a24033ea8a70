import { type ReactNode, useEffect, useRef } from 'react'
import { describeConflict, describeVersion } from '@/core/merge/describe'
import { placeOfConflict } from '@/core/merge/paths'
import { keepBoth, levelWith, type Side, settle } from '@/core/merge/settle'
import type { Edit } from '@/core/project/edits'
import type { Conflict, Level } from '@/core/project/schema'
import { formatNumber } from '@/core/text/words'
import { randomId } from '@/host/random-id'
import { Modal } from '@/ui/Modal'
import { Thumbnail } from '../packs/Thumbnail'
import { openBoard } from '../state/board-session'
import { reportingFaults } from '../state/dialogs'
import { edit, projectOf, useDocument, useProject } from '../state/document'
import { survivingSelection } from '../state/selection'
import { useView } from '../state/view'
import './conflicts.css'

const SIDES = [
  { side: 'ours', title: 'Yours', word: 'mine' },
  { side: 'theirs', title: 'Theirs', word: 'theirs' },
] as const

const close = (): void => useView.setState({ isSettlingConflicts: false })

function choose(label: string, change: Edit): void {
  void reportingFaults('The conflict was not settled', () => {
    const project = change(projectOf())
    edit(label, () => project, survivingSelection(project, { ...useDocument.getState().selection, parts: [] }))
    if (project.conflicts.length === 0) close()
  })
}

export function ConflictDialog(): ReactNode {
  const project = useProject()
  const later = useRef<HTMLButtonElement>(null)
  // It can open while the designer is typing, and a stray key must not choose.
  useEffect(() => {
    requestAnimationFrame(() => later.current?.focus())
  }, [])
  const { conflicts } = project
  const [conflict] = conflicts
  if (!conflict) return null
  const { level } = placeOfConflict(project, conflict)
  const shown = ['board', undefined].includes(conflict.path[2]) ? level : undefined
  return (
    <Modal
      title={conflicts.length > 1 ? `${formatNumber(conflicts.length)} conflicts to settle` : 'A conflict to settle'}
      className="conflict"
      onClose={close}
    >
      <p>{describeConflict(project, conflict)} Which should stay?</p>
      <div className="conflict-sides">
        {SIDES.map(({ side, title, word }) => (
          <section key={side} aria-label={title}>
            <h3>{title}</h3>
            <Version conflict={conflict} side={side} level={shown} />
            <button
              type="button"
              className="button primary"
              onClick={() => choose(`Keep ${word} in a conflict`, settle([conflict], side))}
            >
              Keep {word}
            </button>
            {conflicts.length > 1 && (
              <button
                type="button"
                className="link"
                onClick={() => choose(`Keep ${word} in every conflict`, settle(conflicts, side))}
              >
                Keep {word} in all {formatNumber(conflicts.length)}
              </button>
            )}
          </section>
        ))}
      </div>
      <footer>
        {shown && conflict.ours !== undefined && conflict.theirs !== undefined && (
          <button
            type="button"
            className="button"
            onClick={() => choose('Keep both levels of a conflict', keepBoth(conflict, randomId()))}
          >
            Keep both as two levels
          </button>
        )}
        <button ref={later} type="button" className="button" onClick={close}>
          Decide later
        </button>
      </footer>
    </Modal>
  )
}

function Version({
  conflict,
  side,
  level,
}: {
  readonly conflict: Conflict
  readonly side: Side
  readonly level?: Level
}): ReactNode {
  const version = level && levelWith(level, conflict, side)
  const opened = version && openBoard(version)
  if (!opened) return <p className="conflict-value">{describeVersion(projectOf(), conflict, side)}</p>
  const { kind, views, board } = opened
  // A device's picture does not give its answer away.
  const answer = Object.values(kind.device?.inEngine.answerOf(board) ?? {})
    .filter(Array.isArray)[0]
    ?.join(', ')
  return (
    <>
      <Thumbnail level={version} />
      <p className="note">{[version.name, views.summary(board), answer].filter(Boolean).join(' · ')}</p>
    </>
  )
}
