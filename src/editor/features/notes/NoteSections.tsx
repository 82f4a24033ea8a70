import { MapPin, MessageSquarePlus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { describeCell } from '@/core/grid'
import type { NoteOwner } from '@/core/notes/edits'
import type { Note } from '@/core/notes/schema'
import { STATUS_LABELS } from '@/core/notes/status'
import type { Level, Pack } from '@/core/project/schema'
import { plural } from '@/core/text/words'
import { Button, Link } from '@/ui/Button'
import { ChoiceField, Section, sharedValue } from '@/ui/fields/Field'
import ui from '@/ui/widgets.module.css'
import { cellsOfLevel, changeStatus, startNote, startPinning } from './actions'
import { Composer } from './Composer'
import styles from './notes.module.css'
import { useNotesView } from './state'
import { Thread } from './Thread'

export function LevelNotes({ levels }: { readonly levels: readonly Level[] }): ReactNode {
  const only = levels.length === 1 ? levels[0] : undefined
  return (
    <Section title="Review">
      <ChoiceField
        label="Status"
        value={sharedValue(levels, (level) => level.status ?? 'none')}
        choices={{ none: 'None', ...STATUS_LABELS }}
        onCommit={(status) => changeStatus(levels, status === 'none' ? undefined : status)}
      />
      {only && <Notes owner={{ of: 'levels', id: only.id }} level={only} notes={only.notes} />}
    </Section>
  )
}

export function PackNotes({ packs: [pack, ...others] }: { readonly packs: readonly Pack[] }): ReactNode {
  if (!pack || others.length > 0) return null
  return (
    <Section title="Review">
      <Notes owner={{ of: 'packs', id: pack.id }} notes={pack.notes} />
    </Section>
  )
}

interface NotesProps {
  readonly owner: NoteOwner
  readonly level?: Level
  readonly notes: readonly Note[]
}

function Notes({ owner, level, notes }: NotesProps): ReactNode {
  const [showsResolved, setShowsResolved] = useState(false)
  const fresh = useNotesView(({ writing }) => (writing?.isNew && !writing.reply ? writing : undefined))
  const resolved = notes.filter((note) => note.resolved).length
  return (
    <>
      {notes
        .filter((note) => note.id !== fresh?.note && (showsResolved || !note.resolved))
        .map((note) => (
          <Thread key={note.id} owner={owner} level={level} note={note} />
        ))}
      {fresh && (
        <div className={styles.thread}>
          {fresh.cell && <p className={ui.note}>On {describeCell(fresh.cell)}</p>}
          <Composer key={fresh.note} writing={fresh} remark={notes.find(({ id }) => id === fresh.note)} />
        </div>
      )}
      <div className={ui.buttonRow}>
        <Button data-notes-home onClick={() => startNote(owner)}>
          <MessageSquarePlus /> Add a note
        </Button>
        {level && cellsOfLevel(level) && (
          <Button title="Add a note on a cell" onClick={() => startPinning()}>
            <MapPin /> On a cell…
          </Button>
        )}
      </div>
      {resolved > 0 && (
        <Link onClick={() => setShowsResolved(!showsResolved)}>
          {showsResolved ? 'Hide' : 'Show'} {plural(resolved, 'resolved note')}
        </Link>
      )}
    </>
  )
}
