import { clsx } from 'clsx'
import { Check, MapPin, MapPinOff, Pencil, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { type Cell, describeCell, isInside } from '@/core/grid'
import type { NoteOwner, NotePlace } from '@/core/notes/edits'
import type { Note, Remark } from '@/core/notes/schema'
import { isDamaged } from '@/core/project/damaged'
import type { Level } from '@/core/project/schema'
import { capitalised } from '@/core/text/words'
import { keepFocus } from '@/editor/document/focus'
import { Link } from '@/ui/Button'
import { IconButton } from '@/ui/IconButton'
import { onDeleteKey } from '@/ui/shortcuts'
import ui from '@/ui/widgets.module.css'
import { cellsOfLevel, deleteRemark, goTo, resolveNote, startPinning, startReply, startWriting } from './actions'
import { Composer } from './Composer'
import styles from './notes.module.css'
import { useNotesView, type Writing } from './state'

export const nameAuthor = (author: string): string => author || 'Unsigned'

/** A pin has its note's place among those on cells. */
export const pinNumber = ({ notes }: Level, note: Note): number => notes.filter(({ cell }) => cell).indexOf(note) + 1

interface ThreadProps {
  readonly owner: NoteOwner
  readonly level?: Level
  readonly note: Note
  readonly heading?: ReactNode
}

/** A note with its replies. */
export function Thread({ owner, level, note, heading }: ThreadProps): ReactNode {
  const place: NotePlace = { owner, note: note.id }
  const writing = useNotesView((view) =>
    view.writing?.note === note.id && view.writing.owner.id === owner.id ? view.writing : undefined,
  )
  const isCurrent = useNotesView((view) => view.current === note.id)
  const isFixed = level !== undefined && isDamaged(level)
  // A new reply keeps its place in the tree when it first reaches the project, so that the typing goes on.
  const isUnsent = writing?.reply !== undefined && !note.replies.some(({ id }) => id === writing.reply)
  const replies = [...note.replies.map(({ id }) => id), ...(isUnsent ? [writing.reply] : [])]
  const onDelete = onDeleteKey(() => keepingFocus(() => deleteRemark(place, note)))
  const entry = (reply: string | undefined): ReactNode => (
    <Entry
      key={reply}
      place={{ ...place, reply }}
      note={note}
      remark={reply ? note.replies.find(({ id }) => id === reply) : note}
      writing={writing?.reply === reply ? writing : undefined}
      isFixed={isFixed}
    />
  )
  return (
    <article
      className={clsx(styles.thread, isCurrent && styles.current)}
      data-note={note.id}
      tabIndex={-1}
      onKeyDown={(event) => event.target === event.currentTarget && !isFixed && onDelete(event)}
      aria-label={`Note by ${nameAuthor(note.author)}`}
    >
      {heading}
      {level && note.cell && !isFixed && <PinLine place={place} level={level} note={note} cell={note.cell} />}
      {entry(undefined)}
      {replies.map(entry)}
      {!isFixed && (
        <div className={styles.actions}>
          <Link onClick={() => startOn(place, () => startReply(place))}>Reply</Link>
          <Link onClick={() => keepingFocus(() => resolveNote(place, !note.resolved))}>
            {note.resolved ? 'Reopen' : 'Resolve'}
          </Link>
          {note.resolved && (
            <span className={clsx(styles.state, ui.good)}>
              <Check /> Resolved
            </span>
          )}
        </div>
      )}
    </article>
  )
}

/** The note's level is selected first, so that undo shows it. */
function startOn(place: NotePlace, start: () => void): void {
  goTo(place, false)
  start()
}

/** The note may leave the list. */
function keepingFocus(action: () => void): void {
  action()
  keepFocus(() => document.querySelector<HTMLElement>('[data-notes-home]'))
}

interface PinLineProps {
  readonly place: NotePlace
  readonly level: Level
  readonly note: Note
  readonly cell: Cell
}

function PinLine({ place, level, note, cell }: PinLineProps): ReactNode {
  const size = cellsOfLevel(level)
  const isThere = size !== undefined && isInside(cell, size)
  return (
    <div className={clsx(styles.line, ui.note)}>
      {isThere ? <span className={styles.number}>{pinNumber(level, note)}</span> : <MapPinOff />}
      <span className={ui.spacer}>{isThere ? capitalised(describeCell(cell)) : 'Its cell is gone'}</span>
      {size && (
        <IconButton
          className={styles.tool}
          icon={MapPin}
          label="Move the pin"
          onClick={() => startPinning(place, cell)}
        />
      )}
    </div>
  )
}

interface EntryProps {
  readonly place: NotePlace
  readonly note: Note
  readonly remark?: Remark
  readonly writing?: Writing
  readonly isFixed: boolean
}

function Entry({ place, note, remark, writing, isFixed }: EntryProps): ReactNode {
  const noun = place.reply ? 'reply' : 'note'
  return (
    <div className={clsx(place.reply && styles.reply)}>
      {remark && !writing?.isNew && (
        <div className={styles.line}>
          <strong className={ui.clip} title={remark.author}>
            {nameAuthor(remark.author)}
          </strong>
          <When time={remark.time} />
          <span className={ui.spacer} />
          {!isFixed && (
            <>
              <IconButton
                className={styles.tool}
                icon={Pencil}
                label={`Edit the ${noun}`}
                onClick={() => startOn(place, () => startWriting({ ...place, isNew: false }))}
              />
              <IconButton
                className={styles.tool}
                icon={Trash2}
                label={`Delete the ${noun}`}
                onClick={() => keepingFocus(() => deleteRemark(place, note))}
              />
            </>
          )}
        </div>
      )}
      {writing ? (
        <Composer writing={writing} remark={remark} />
      ) : (
        <p className={styles.text} dir="auto">
          {remark?.text}
        </p>
      )}
    </div>
  )
}

function When({ time }: { readonly time: string }): ReactNode {
  const [date, now] = [new Date(time), new Date()]
  if (Number.isNaN(date.getTime())) return null
  const year = date.getFullYear() === now.getFullYear() ? undefined : 'numeric'
  const isToday = date.toDateString() === now.toDateString()
  return (
    <time
      className={clsx(ui.note, styles.time)}
      dateTime={date.toISOString()}
      title={date.toLocaleString(undefined, { dateStyle: 'full', timeStyle: 'short' })}
    >
      {date.toLocaleString(undefined, isToday ? { timeStyle: 'short' } : { day: 'numeric', month: 'short', year })}
    </time>
  )
}
