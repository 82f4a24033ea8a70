import { clsx } from 'clsx'
import { type ReactNode, useMemo } from 'react'
import type { NoteOwner } from '@/core/notes/edits'
import { allNotes, authorsOf, filterNotes, type ListedNote, type NoteFilter } from '@/core/notes/notes'
import { STATUS_LABELS } from '@/core/notes/status'
import { formatNumber, plural } from '@/core/text/words'
import { CommandButton } from '@/editor/commands/CommandButton'
import { useProject } from '@/editor/document/document'
import { LongList } from '@/editor/widgets/LongList'
import { Button } from '@/ui/Button'
import { Empty } from '@/ui/Empty'
import { Input } from '@/ui/fields/controls'
import { ChoiceField } from '@/ui/fields/Field'
import ui from '@/ui/widgets.module.css'
import { goTo } from './actions'
import { StatusIcon } from './Badge'
import { AuthorField } from './Composer'
import styles from './notes.module.css'
import { OPEN_NOTES, useNotesView } from './state'
import { nameAuthor, Thread } from './Thread'

const ANYONE = 'anyone'
/** Keeps an author's name apart from `ANYONE`. */
const BY = 'by '

function changeFilter(fields: Partial<NoteFilter>): void {
  useNotesView.setState(({ filter }) => ({ filter: { ...filter, ...fields } }))
}

/** Every note of the project. */
export function NotesTab(): ReactNode {
  const project = useProject()
  const filter = useNotesView((view) => view.filter)
  const notes = useMemo(() => allNotes(project), [project])
  const shown = useMemo(() => filterNotes(notes, filter), [notes, filter])
  if (notes.length === 0) {
    const advice = 'Leave one on a level, a pack or a cell. Notes never reach an export.'
    return (
      <Empty title="No notes yet" advice={advice}>
        <CommandButton id="note" />
      </Empty>
    )
  }
  return (
    <div className={styles.tab}>
      <Filters notes={notes} filter={filter} />
      <p className={ui.note} role="status" tabIndex={-1} data-notes-home>
        {formatNumber(shown.length)} of {plural(notes.length, 'note')}
      </p>
      {shown.length > 0 ? (
        <LongList label="Notes" className={styles.list} items={shown} rowHeight={120}>
          {(each) => <Listed key={each.note.id} {...each} />}
        </LongList>
      ) : (
        <Empty title="No note matches" advice="Change the filters to see more.">
          <Button onClick={() => useNotesView.setState({ filter: { ...OPEN_NOTES, state: 'all' } })}>
            Show all notes
          </Button>
        </Empty>
      )}
      <AuthorField />
    </div>
  )
}

function Filters({ notes, filter }: { readonly notes: readonly ListedNote[]; readonly filter: NoteFilter }): ReactNode {
  // The chosen author stays on offer after their last note has gone.
  const authors = new Set([...notes.flatMap(({ note }) => authorsOf(note)), filter.author ?? []].flat())
  const named = [...authors].sort().map((author) => [BY + author, nameAuthor(author)] as const)
  return (
    <div className={styles.filters}>
      <Input label="Find in notes" value={filter.text} onChange={(text) => changeFilter({ text })} />
      <ChoiceField
        label="Open or resolved"
        hidesLabel
        value={filter.state}
        choices={{ open: 'Open', resolved: 'Resolved', all: 'All notes' }}
        onCommit={(state) => changeFilter({ state })}
      />
      <ChoiceField
        label="Author"
        hidesLabel
        value={filter.author === undefined ? ANYONE : BY + filter.author}
        choices={new Map<string, string>([[ANYONE, 'Anyone'], ...named])}
        onCommit={(choice) => changeFilter({ author: choice === ANYONE ? undefined : choice.slice(BY.length) })}
      />
      <ChoiceField
        label="Level status"
        hidesLabel
        value={filter.status ?? 'any'}
        choices={{ any: 'Any status', ...STATUS_LABELS, none: 'No status' }}
        onCommit={(status) => changeFilter({ status: status === 'any' ? undefined : status })}
      />
    </div>
  )
}

function Listed({ note, pack, level }: ListedNote): ReactNode {
  const owner: NoteOwner = level ? { of: 'levels', id: level.id } : { of: 'packs', id: pack.id }
  const heading = (
    <button
      type="button"
      className={styles.line}
      onClick={() => goTo({ owner, note: note.id }, note.cell !== undefined)}
    >
      <span className={clsx(ui.clip, ui.link)}>{(level ?? pack).name}</span>
      <span className={clsx(ui.clip, ui.note, ui.spacer)}>{level ? pack.name : 'Pack'}</span>
      {level?.status && <StatusIcon status={level.status} />}
    </button>
  )
  return (
    <div className={styles.listed}>
      <Thread owner={owner} level={level} note={note} heading={heading} />
    </div>
  )
}
