import { clsx } from 'clsx'
import { type DragEvent, type ReactNode, useState } from 'react'
import { type Roster as ReadRoster, readRoster } from '@/core/distribution/roster'
import { playerName } from '@/core/distribution/teams'
import type { Team } from '@/core/project/schema'
import { normalizeLines } from '@/core/text/decode'
import { InputError, messageOf } from '@/core/text/input-error'
import { listNames, plural } from '@/core/text/words'
import { reportingFaults } from '@/editor/document/dialogs'
import { readDropped } from '@/editor/io/read'
import type { Source } from '@/formats/import'
import fields from '@/ui/fields/fields.module.css'
import type { Parsed } from '@/ui/fields/typing'
import { DialogFooter, Modal } from '@/ui/Modal'
import ui from '@/ui/widgets.module.css'
import { editTeam } from './game-state'

export const NOT_READ = 'The roster was not read'
const MOST_NAMED = 12

interface RosterDialogProps {
  readonly team: Team
  readonly draft: Source
  onClose(): void
}

function tryRoster(text: string): Parsed<ReadRoster> {
  try {
    return { value: readRoster(normalizeLines(text)) }
  } catch (fault) {
    return { error: fault instanceof InputError ? fault.reason : messageOf(fault) }
  }
}

/** A file's text is shown like pasted text, so that a fault in it can be mended here. */
export function RosterDialog({ team, draft, onClose }: RosterDialogProps): ReactNode {
  const [text, setText] = useState(draft.text)
  const title = draft.path ? 'Import a roster' : 'Paste a roster'
  const read = text.trim() ? tryRoster(text) : undefined
  const { members, notes = [] } = read && 'value' in read ? read.value : {}
  const takeFile = async (event: DragEvent): Promise<void> => {
    const [file] = event.dataTransfer.files
    if (!file) return
    // Stop the event here, or the window would import the file as puzzles.
    event.preventDefault()
    event.stopPropagation()
    const source = await reportingFaults(NOT_READ, () => readDropped(file))
    if (source) setText(source.text)
  }
  const replace = (): void => {
    editTeam(title, team, { members })
    onClose()
  }
  return (
    <Modal title={title} onClose={onClose}>
      <p className={ui.muted}>
        One name to a line. Or rows from a spreadsheet, CSV or JSON, with the columns name, sessionId and joinedAt.
        Their order decides the deal.
      </p>
      <textarea
        className={fields.input}
        aria-label="Roster"
        rows={9}
        spellCheck={false}
        placeholder={'First player\nSecond player'}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onDrop={takeFile}
      />
      <p className={members ? clsx(ui.muted, ui.message) : ui.error} role="status">
        {members
          ? [`${plural(members.length, 'player')}: ${listNames(members.map(playerName), MOST_NAMED)}`, ...notes].join(
              '\n',
            )
          : read && 'error' in read && read.error}
      </p>
      <DialogFooter verb="Replace the roster" isReady={!!members} onCancel={onClose} onConfirm={replace} />
    </Modal>
  )
}
