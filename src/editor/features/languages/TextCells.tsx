import { clsx } from 'clsx'
import { CircleAlert, Clock } from 'lucide-react'
import { type KeyboardEvent, memo, type ReactNode } from 'react'
import { faultIn } from '@/core/languages/faults'
import { ADVICE, type Row } from '@/core/languages/rows'
import { usableTag } from '@/core/messages/tags'
import { plural } from '@/core/text/words'
import { Link } from '@/ui/Button'
import fields from '@/ui/fields/fields.module.css'
import { commitFields, useTyping } from '@/ui/fields/typing'
import ui from '@/ui/widgets.module.css'
import { openOwnerOf, translate, translateAlike } from './actions'
import { useLanguagesView } from './state'
import styles from './text-table.module.css'

interface CellsProps {
  readonly row: Row
  readonly index: number
  readonly tag: string
  readonly where: string
  onStep(from: number, step: number): void
}

/** An arrow leaves a text of one line at once, and a longer one from its start or end. */
function stepFor({ key, shiftKey, currentTarget: field }: KeyboardEvent<HTMLTextAreaElement>): number {
  const isOneLine = field.scrollHeight < 2 * Number.parseFloat(getComputedStyle(field).lineHeight)
  if (shiftKey) return 0
  if (key === 'ArrowUp') return isOneLine || field.selectionEnd === 0 ? -1 : 0
  if (key === 'ArrowDown') return isOneLine || field.selectionStart === field.value.length ? 1 : 0
  return key === 'Enter' ? 1 : 0
}

/** Memoised, so that scrolling draws only the rows that come into view. */
export const TextCells = memo(({ row, index, tag, where, onStep }: CellsProps): ReactNode => {
  const { text, entry, builtIn, status } = row
  const shown = entry?.text ?? builtIn ?? ''
  const commit = (typed: string): void => translate(tag, row, typed)
  const { inputProps } = useTyping(text.label, shown, (typed) => ({ value: typed.trim() }), commit, true)
  const isUntouched = inputProps.value === shown
  const onKeyDown = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    if (event.nativeEvent.isComposing) return
    const step = stepFor(event)
    if (step === 0) {
      // With nothing typed here, Undo is the project's.
      if (!isUntouched) inputProps.onKeyDown(event)
      return
    }
    event.preventDefault()
    commitFields()
    if (event.key === 'Enter' && event.altKey && isUntouched && status === 'outdated') commit(shown)
    onStep(index, step)
  }
  const confirm = (): void => {
    commit(shown)
    onStep(index, 0)
  }
  const alike = useLanguagesView(({ model }) =>
    model?.tag === tag && model.row.key === row.key && model.text === shown ? model.count : 0,
  )
  const fault = faultIn(row)
  const isChanged = entry !== undefined && entry.source !== text.source
  return (
    <>
      <th scope="row">
        <span className={styles.where} title={where}>
          {row.level || row.pack ? <Link onClick={() => openOwnerOf(row)}>{where}</Link> : where}
        </span>
        <span className={clsx(ui.note, styles.where)} title={text.label}>
          {text.label}
        </span>
      </th>
      <td>
        <p className={styles.source} dir="auto">
          {text.source}
        </p>
        {isChanged && (
          <p className={clsx(ui.note, styles.source)}>
            Was: <del dir="auto">{entry.source}</del>
          </p>
        )}
        {text.form === 'lines' && <p className={ui.note}>{ADVICE.lines}</p>}
      </td>
      <td>
        <div className={styles.grower} data-text={inputProps.value} lang={usableTag(tag)}>
          <textarea
            className={fields.input}
            rows={1}
            dir="auto"
            aria-label={`${where}: ${text.label}`}
            placeholder="Missing"
            {...inputProps}
            aria-invalid={fault !== undefined}
            data-committed={isUntouched}
            onKeyDown={onKeyDown}
          />
        </div>
        {status === 'built-in' && builtIn !== text.source && (
          <p className={styles.remark}>Built in, model-translated</p>
        )}
        {builtIn && entry && (
          <p className={styles.remark}>
            <Link onClick={() => commit('')}>Use the built-in text</Link>
          </p>
        )}
        {alike > 0 && (
          <p className={styles.remark}>
            <Link onClick={translateAlike}>Do the same for {plural(alike, 'other name')}</Link>
          </p>
        )}
        {status === 'outdated' && (
          <p className={clsx(styles.remark, styles.outdated)}>
            <Clock /> {isChanged ? 'Outdated' : 'Marked as unsure'} <Link onClick={confirm}>Still right</Link>
          </p>
        )}
        {fault && (
          <p className={clsx(styles.remark, styles.fault)}>
            <CircleAlert /> It {fault.words}
          </p>
        )}
      </td>
    </>
  )
})
