import { clsx } from 'clsx'
import { ArrowDown, ArrowUp, ClipboardPaste, Import, Plus, X } from 'lucide-react'
import { type DragEvent, type ReactNode, useRef, useState } from 'react'
import { EXAMPLE_TIME, formatInstant, parseInstant } from '@/core/distribution/instant'
import type { Party } from '@/core/distribution/one-game'
import { MAX_MEMBERS, type Roster as ReadRoster, readRoster } from '@/core/distribution/roster'
import type { Member } from '@/core/project/schema'
import { normalizeLines } from '@/core/text/decode'
import { InputError, messageOf } from '@/core/text/input-error'
import { plural } from '@/core/text/words'
import { reportingFaults } from '@/editor/document/dialogs'
import { projectOf } from '@/editor/document/document'
import { chooseFiles } from '@/editor/io/choose-file'
import { readChosen, readDropped } from '@/editor/io/read'
import type { Source } from '@/formats/import'
import { Button } from '@/ui/Button'
import { TextField } from '@/ui/fields/Field'
import fields from '@/ui/fields/fields.module.css'
import type { Parsed } from '@/ui/fields/typing'
import { IconButton } from '@/ui/IconButton'
import { DialogFooter, Modal } from '@/ui/Modal'
import ui from '@/ui/widgets.module.css'
import styles from './distribution.module.css'
import { chosenTeam, editTeam } from './game-state'

const NOT_READ = 'The roster was not read'

/** Empty is allowed, and the time is kept as it was written. */
export function parseTime(typed: string): Parsed<string> {
  const parsed = typed.trim() ? parseInstant(typed) : undefined
  return parsed && 'error' in parsed ? parsed : { value: typed.trim() }
}

function parseMemberId(typed: string, row: number): Parsed<string> {
  const id = typed.trim()
  const other = chosenTeam(projectOf()).members.findIndex(({ sessionId }, index) => index !== row && sessionId === id)
  if (other >= 0) return { error: `Row ${other + 1} already has this id.` }
  return id ? { value: id } : { error: 'Type a session id.' }
}

function changeMembers(label: string, change: (members: Member[]) => unknown): void {
  const members = [...chosenTeam(projectOf()).members]
  change(members)
  editTeam(label, { members })
}

/** Someone who is added after the start has joined late. */
function addMember(party: Party | undefined): void {
  changeMembers('Add a team member', (members) => {
    let number = members.length + 1
    while (members.some(({ sessionId }) => sessionId === `player-${number}`)) number++
    members.push({ sessionId: `player-${number}`, joinedAt: party ? formatInstant(party.at + 60_000) : '' })
  })
}

export function Roster({ members, party }: { readonly members: readonly Member[]; readonly party?: Party }): ReactNode {
  const [draft, setDraft] = useState<Source>()
  const list = useRef<HTMLOListElement>(null)
  const importFile = async (): Promise<void> => {
    const [path] = await chooseFiles('import')
    if (path) setDraft(await reportingFaults(NOT_READ, () => readChosen(path)))
  }
  const update = (row: number, fields: Partial<Member>): void =>
    changeMembers('Change a team member', (all) =>
      all.splice(row, 1, { sessionId: '', joinedAt: '', ...all[row], ...fields }),
    )
  const move = (row: number, to: number): void => {
    changeMembers('Reorder the roster', (all) => all.splice(to, 0, ...all.splice(row, 1)))
    // Rows stay where they are and swap their contents, so the focus has to follow the member.
    const buttons = list.current?.children[to + 1]?.querySelectorAll<HTMLElement>('button:enabled') ?? []
    Array.from(buttons)
      .at(to < row ? 0 : -2)
      ?.focus()
  }
  return (
    <>
      {members.length > 0 && (
        <ol ref={list} className={styles.roster} aria-label="Roster">
          <li className={ui.note} aria-hidden>
            <span />
            <span>Session id</span>
            <span>Joined at</span>
          </li>
          {members.map(({ sessionId, joinedAt }, row) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a row's id is edited in place
            <li key={row}>
              <span className={ui.muted}>{row + 1}</span>
              <TextField
                label={`Session id in row ${row + 1}`}
                text={sessionId}
                parse={(typed) => parseMemberId(typed, row)}
                onCommit={(id) => update(row, { sessionId: id })}
              />
              <TextField
                label={`Join time in row ${row + 1}`}
                text={joinedAt}
                placeholder="Before the start"
                parse={parseTime}
                onCommit={(time) => update(row, { joinedAt: time })}
              />
              <span className={styles.rowActions}>
                <IconButton
                  icon={ArrowUp}
                  label={`Move ${sessionId} up`}
                  disabled={row === 0}
                  onClick={() => move(row, row - 1)}
                />
                <IconButton
                  icon={ArrowDown}
                  label={`Move ${sessionId} down`}
                  disabled={row === members.length - 1}
                  onClick={() => move(row, row + 1)}
                />
                <IconButton
                  icon={X}
                  label={`Remove ${sessionId}`}
                  onClick={() => changeMembers('Remove a team member', (all) => all.splice(row, 1))}
                />
              </span>
            </li>
          ))}
        </ol>
      )}
      <div className={ui.buttonRow}>
        <Button variant="quiet" disabled={members.length >= MAX_MEMBERS} onClick={() => addMember(party)}>
          <Plus /> Add a member
        </Button>
        <Button variant="quiet" onClick={() => setDraft({ path: '', text: '' })}>
          <ClipboardPaste /> Paste a roster…
        </Button>
        <Button variant="quiet" onClick={importFile}>
          <Import /> Import a roster…
        </Button>
      </div>
      {draft && <RosterDialog draft={draft} onClose={() => setDraft(undefined)} />}
    </>
  )
}

function tryRoster(text: string): Parsed<ReadRoster> {
  try {
    return { value: readRoster(normalizeLines(text)) }
  } catch (fault) {
    return { error: fault instanceof InputError ? fault.reason : messageOf(fault) }
  }
}

/** A file's text is shown like pasted text, so that a fault in it can be mended here. */
function RosterDialog({ draft, onClose }: { readonly draft: Source; onClose(): void }): ReactNode {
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
    editTeam(title, { members })
    onClose()
  }
  return (
    <Modal title={title} onClose={onClose}>
      <p className={ui.muted}>
        Rows from a spreadsheet, CSV or JSON: a session id and a join time for each member. Their order decides the
        deal.
      </p>
      <textarea
        className={fields.input}
        aria-label="Roster"
        rows={9}
        spellCheck={false}
        placeholder={`sessionId,joinedAt\nada,${EXAMPLE_TIME}`}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onDrop={takeFile}
      />
      <p className={members ? clsx(ui.muted, ui.message) : ui.error} role="status">
        {members ? [plural(members.length, 'member'), ...notes].join('\n') : read && 'error' in read && read.error}
      </p>
      <DialogFooter verb="Replace the roster" isReady={!!members} onCancel={onClose} onConfirm={replace} />
    </Modal>
  )
}
