import { clsx } from 'clsx'
import { ArrowDown, ArrowUp, ChevronDown, ChevronRight, ClipboardPaste, Import, Plus, X } from 'lucide-react'
import { type ReactNode, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { formatInstant } from '@/core/distribution/instant'
import type { Party } from '@/core/distribution/one-game'
import { MAX_MEMBERS } from '@/core/distribution/roster'
import { playerName, playerNamer, teamsOf } from '@/core/distribution/teams'
import type { Member, Team } from '@/core/project/schema'
import { numberedName } from '@/core/text/words'
import { reportingFaults } from '@/editor/document/dialogs'
import { projectOf } from '@/editor/document/document'
import { chooseFiles } from '@/editor/io/choose-file'
import { readChosen } from '@/editor/io/read'
import type { Source } from '@/formats/import'
import { randomId } from '@/host/random-id'
import { Button } from '@/ui/Button'
import { TextField } from '@/ui/fields/Field'
import { parseName } from '@/ui/fields/parse'
import type { Parsed } from '@/ui/fields/typing'
import { IconButton } from '@/ui/IconButton'
import ui from '@/ui/widgets.module.css'
import styles from './distribution.module.css'
import { editTeam } from './game-state'
import { NOT_READ, RosterDialog } from './RosterDialog'
import { TimeField } from './TimeField'

function parseMemberId(typed: string, members: readonly Member[], row: number): Parsed<string> {
  const id = typed.trim()
  const other = members.findIndex(({ sessionId }, index) => index !== row && sessionId === id)
  if (other >= 0) return { error: `Row ${other + 1} already has this id.` }
  return id ? { value: id } : { error: 'Type a session id.' }
}

function changeMembers(label: string, team: Team, change: (members: Member[]) => unknown): void {
  const members = [...(teamsOf(projectOf()).find(({ id }) => id === team.id) ?? team).members]
  change(members)
  editTeam(label, team, { members })
}

/** A random id keeps two people's additions apart in a merge. */
function addMember(team: Team, party: Party | undefined): void {
  // The app leaves out someone who is added after the start. The balanced deal makes room for them.
  const isLate = party && projectOf().settings.deal === 'app'
  changeMembers('Add a player', team, (members) =>
    members.push({
      sessionId: `player-${randomId()}`,
      name: numberedName('Player', members.map(playerName)),
      joinedAt: isLate ? formatInstant(party.at + 60_000) : '',
    }),
  )
}

export function Roster({ team, party }: { readonly team: Team; readonly party?: Party }): ReactNode {
  const { members } = team
  const [draft, setDraft] = useState<Source>()
  const [showsIds, setShowsIds] = useState(false)
  const list = useRef<HTMLOListElement>(null)
  const nameOf = playerNamer(members)
  const importFile = async (): Promise<void> => {
    const [path] = await chooseFiles('import')
    if (path) setDraft(await reportingFaults(NOT_READ, () => readChosen(path)))
  }
  const add = (): void => {
    flushSync(() => addMember(team, party))
    list.current?.lastElementChild?.querySelector('input')?.focus()
  }
  const update = (row: number, fields: Partial<Member>): void =>
    changeMembers('Change a player', team, (all) =>
      all.splice(row, 1, { sessionId: '', joinedAt: '', ...all[row], ...fields }),
    )
  const move = (row: number, to: number): void => {
    changeMembers('Reorder the roster', team, (all) => all.splice(to, 0, ...all.splice(row, 1)))
    // Rows stay where they are and swap their contents, so the focus has to follow the member.
    const buttons = list.current?.children[to + 1]?.querySelectorAll<HTMLElement>('button:enabled') ?? []
    Array.from(buttons)
      .at(to < row ? 0 : -2)
      ?.focus()
  }
  return (
    <>
      {members.length > 0 && (
        <ol ref={list} className={clsx(styles.roster, showsIds && styles.withIds)} aria-label="Roster">
          <li className={ui.note} aria-hidden>
            <span />
            <span>Name</span>
            <span>Joined at</span>
            {showsIds && <span>Session id</span>}
          </li>
          {members.map((member, row) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a row's id is edited in place
            <li key={row}>
              <span className={ui.muted}>{row + 1}</span>
              <TextField
                label={`Name in row ${row + 1}`}
                text={playerName(member)}
                parse={parseName}
                onCommit={(name) => update(row, { name })}
              />
              <TimeField
                label={`Join time in row ${row + 1}`}
                stored={member.joinedAt}
                sameDayAs={team.startedAt}
                placeholder="Before the start"
                onCommit={(joinedAt) => update(row, { joinedAt })}
              />
              {showsIds && (
                <TextField
                  label={`Session id in row ${row + 1}`}
                  text={member.sessionId}
                  parse={(typed) => parseMemberId(typed, members, row)}
                  // A player with no name was known by the old id, which becomes the name.
                  onCommit={(sessionId) => update(row, { sessionId, name: member.name ?? member.sessionId })}
                />
              )}
              <span className={styles.rowActions}>
                <IconButton
                  icon={ArrowUp}
                  label={`Move ${nameOf(member.sessionId)} up`}
                  disabled={row === 0}
                  onClick={() => move(row, row - 1)}
                />
                <IconButton
                  icon={ArrowDown}
                  label={`Move ${nameOf(member.sessionId)} down`}
                  disabled={row === members.length - 1}
                  onClick={() => move(row, row + 1)}
                />
                <IconButton
                  icon={X}
                  label={`Remove ${nameOf(member.sessionId)}`}
                  onClick={() => changeMembers('Remove a player', team, (all) => all.splice(row, 1))}
                />
              </span>
            </li>
          ))}
        </ol>
      )}
      <div className={ui.buttonRow}>
        <Button variant="quiet" disabled={members.length >= MAX_MEMBERS} onClick={add}>
          <Plus /> Add a player
        </Button>
        <Button variant="quiet" onClick={() => setDraft({ path: '', text: '' })}>
          <ClipboardPaste /> Paste a roster…
        </Button>
        <Button variant="quiet" onClick={importFile}>
          <Import /> Import a roster…
        </Button>
        {members.length > 0 && (
          <Button variant="quiet" aria-expanded={showsIds} onClick={() => setShowsIds(!showsIds)}>
            {showsIds ? <ChevronDown /> : <ChevronRight />} Session ids
          </Button>
        )}
      </div>
      {draft && <RosterDialog team={team} draft={draft} onClose={() => setDraft(undefined)} />}
    </>
  )
}
