import { type ReactNode, useMemo, useState } from 'react'
import { plural } from '@/core/text/words'
import { webNotes } from '@/formats/web'
import { Modal } from '@/ui/Modal'
import { exportWeb } from '../files/export'
import { proofOf } from '../solving/results'
import { useDocument, useProject } from '../state/document'
import { useView } from '../state/view'

const MOST_NOTES = 4
const close = (): void => useView.setState({ isExportingWeb: false })

export function WebExport(): ReactNode {
  const project = useProject()
  const gameId = useDocument((state) => state.gameId)
  const [leftOut, setLeftOut] = useState<readonly string[]>([])
  const chosen = useMemo(
    () => ({ ...project, id: gameId, packs: project.packs.filter(({ id }) => !leftOut.includes(id)) }),
    [project, gameId, leftOut],
  )
  const notes = useMemo(() => [...new Set(webNotes(chosen, proofOf))], [chosen])
  const run = (): void => {
    close()
    void exportWeb(chosen)
  }
  return (
    <Modal title="Export a web build" onClose={close}>
      <p className="muted">
        One HTML file that plays offline, on a phone or a computer. Testers save their results from its menu, and send
        that file back.
      </p>
      <div className="choices">
        {project.packs.map(({ id, name, levels }) => (
          <label key={id}>
            <input
              type="checkbox"
              checked={!leftOut.includes(id)}
              onChange={({ target }) =>
                setLeftOut(target.checked ? leftOut.filter((other) => other !== id) : [...leftOut, id])
              }
            />
            <span className="clip spacer">{name}</span>
            <span className="note">{plural(levels.length, 'level')}</span>
          </label>
        ))}
      </div>
      {notes.slice(0, MOST_NOTES).map((note) => (
        <p key={note} className="warning">
          {note}
        </p>
      ))}
      {notes.length > MOST_NOTES && <p className="warning">And {plural(notes.length - MOST_NOTES, 'more problem')}.</p>}
      <footer>
        <button type="button" className="button" onClick={close}>
          Cancel
        </button>
        <button type="button" className="button primary" disabled={chosen.packs.length === 0} onClick={run}>
          Export…
        </button>
      </footer>
    </Modal>
  )
}
