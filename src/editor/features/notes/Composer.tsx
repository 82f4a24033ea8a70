import { type FocusEvent, type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { clamp } from '@/core/grid'
import { sumOf } from '@/core/group'
import { writeRemark } from '@/core/notes/edits'
import type { Remark } from '@/core/notes/schema'
import { amend, edit, projectOf } from '@/editor/document/document'
import { restoreFocus } from '@/editor/document/focus'
import { setPreferences, usePreferences } from '@/editor/document/preferences'
import { TextField } from '@/ui/fields/Field'
import fields from '@/ui/fields/fields.module.css'
import { commitFields, isDryRun, useTyping } from '@/ui/fields/typing'
import ui from '@/ui/widgets.module.css'
import { focusNote } from './actions'
import styles from './notes.module.css'
import { useNotesView, type Writing } from './state'

const LETTERS_TO_A_LINE = 32
const [MIN_LINES, MAX_LINES] = [2, 10]

const isSigning = (): boolean => usePreferences.getState().author !== undefined

export function AuthorField({ onCommit }: { onCommit?(author: string): void }): ReactNode {
  const author = usePreferences((preferences) => preferences.author)
  return (
    <TextField
      label="Your name"
      text={author ?? ''}
      placeholder="Signs your notes"
      parse={(typed) => ({ value: typed.trim() })}
      onCommit={(name) => {
        setPreferences({ author: name })
        onCommit?.(name)
      }}
    />
  )
}

interface ComposerProps {
  readonly writing: Writing
  /** What the project holds of it so far. */
  readonly remark?: Remark
}

/** Writes a note or a reply. Like any field, it keeps what was typed unless Escape is pressed. */
export function Composer({ writing, remark }: ComposerProps): ReactNode {
  const { isNew, cell } = writing
  const noun = writing.reply ? 'reply' : 'note'
  const box = useRef<HTMLDivElement>(null)
  const [asksName] = useState(() => isNew && !isSigning())
  /** The project just after this composer's last edit, so that writing one note is one step. */
  const written = useRef<unknown>(undefined)
  const write = (text: string): void => {
    if (text === '' || (text === remark?.text && !isNew)) return
    const author = isNew ? (usePreferences.getState().author ?? '') : ''
    const change = writeRemark(writing, { author, time: new Date().toISOString(), text }, cell)
    if (written.current === projectOf()) amend(change)
    else edit(`${remark ? 'Edit' : 'Add'} a ${noun}`, change)
    if (!isDryRun()) written.current = projectOf()
  }
  const { inputProps } = useTyping(noun, remark?.text ?? '', (typed) => ({ value: typed.trim() }), write, true)
  useEffect(() => {
    const field = box.current?.querySelector('textarea')
    field?.focus()
    field?.setSelectionRange(field.value.length, field.value.length)
    box.current?.scrollIntoView({ block: 'nearest' })
  }, [])

  const close = (): void => {
    if (useNotesView.getState().writing === writing) useNotesView.setState({ writing: undefined })
  }
  const hasText = (): boolean => written.current !== undefined || remark !== undefined
  /** The field that Enter goes on to, while the name is still being asked for. */
  const nextField = (from: EventTarget): HTMLElement | null | undefined => {
    const [text, name] = [box.current?.querySelector('textarea'), box.current?.querySelector('input')]
    if (from === name) return hasText() ? undefined : text
    return hasText() && !isSigning() ? name : undefined
  }
  const onKeyDown = ({ key, target, defaultPrevented }: KeyboardEvent): void => {
    if (!defaultPrevented || (key !== 'Enter' && key !== 'Escape')) return
    const next = key === 'Enter' ? nextField(target) : undefined
    next?.focus()
    if (next) return
    // A name that is left empty is not asked for again.
    if (key === 'Enter' && asksName && hasText() && !isSigning()) setPreferences({ author: '' })
    close()
    if (hasText() || writing.reply) focusNote(writing.note)
    else requestAnimationFrame(restoreFocus)
  }
  const onBlur = ({ relatedTarget }: FocusEvent): void => {
    // Looking at another window does not end the note.
    if (!document.hasFocus() || box.current?.contains(relatedTarget)) return
    commitFields()
    close()
  }
  const lines = inputProps.value.split('\n').map((line) => Math.ceil((line.length || 1) / LETTERS_TO_A_LINE))
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only follows the events of its fields
    <div ref={box} className={styles.composer} tabIndex={-1} onKeyDown={onKeyDown} onBlur={onBlur}>
      <textarea
        className={fields.input}
        aria-label={writing.reply ? 'Reply' : 'Note'}
        dir="auto"
        rows={clamp(sumOf(lines), MIN_LINES, MAX_LINES)}
        {...inputProps}
      />
      {asksName && <AuthorField onCommit={() => remark && write(remark.text)} />}
      <p className={ui.note}>Enter keeps it · Shift+Enter adds a line</p>
    </div>
  )
}
