import { clsx } from 'clsx'
import { ChevronDown } from 'lucide-react'
import { Switch } from 'radix-ui'
import { type ReactNode, useId } from 'react'
import { unitFor } from '@/core/text/words'
import ui from '../widgets.module.css'
import styles from './fields.module.css'
import { type NumberRange, parseNumber, parseSeconds } from './parse'
import { type Parsed, useTyping } from './typing'

/** Stands in for a value where several selected things disagree, which fields take as `undefined`. */
export const MIXED = 'Mixed'

interface Labelled<Value> {
  readonly label: string
  onCommit(value: Value): void
}

interface FieldProps<Value> extends Labelled<Value> {
  readonly value: Value | undefined
}

interface SectionProps {
  readonly title: string
  readonly className?: string
  readonly children: ReactNode
}

export function Section({ title, className, children }: SectionProps): ReactNode {
  return (
    <section className={clsx(styles.section, className)} aria-label={title}>
      <h2 className={ui.caption}>{title}</h2>
      {children}
    </section>
  )
}

interface RowProps {
  readonly id: string
  readonly label: string
  readonly hidesLabel?: boolean
  readonly error?: string
  readonly children: ReactNode
}

export function FieldRow({ id, label, hidesLabel, error, children }: RowProps): ReactNode {
  return (
    <div className={clsx(styles.field, hidesLabel && styles.bare)} data-field>
      <label htmlFor={id} className={clsx(hidesLabel && ui.unseen)}>
        {label}
      </label>
      <div className={styles.control}>{children}</div>
      {error && (
        <p id={`${id}-error`} className={styles.fieldError} role="alert">
          {error}
        </p>
      )}
    </div>
  )
}

interface TextFieldProps<Value> extends Labelled<Value> {
  readonly text: string | undefined
  readonly placeholder?: string
  readonly unit?: string
  readonly hidesLabel?: boolean
  readonly allowsDryRun?: boolean
  parse(typed: string): Parsed<Value>
}

export function TextField<Value>(props: TextFieldProps<Value>): ReactNode {
  const { label, hidesLabel, text, placeholder, unit, allowsDryRun, parse, onCommit } = props
  const id = useId()
  const { error, isMixed, inputProps } = useTyping(label, text, parse, onCommit, allowsDryRun)
  return (
    <FieldRow id={id} label={label} hidesLabel={hidesLabel} error={error}>
      <input
        id={id}
        className={styles.input}
        autoComplete="off"
        spellCheck={false}
        placeholder={isMixed ? MIXED : placeholder}
        title={text}
        aria-describedby={error && `${id}-error`}
        onFocus={(event) => event.target.select()}
        {...inputProps}
      />
      {unit && inputProps.value && <span className={styles.unit}>{unitFor(inputProps.value, unit)}</span>}
    </FieldRow>
  )
}

const LETTERS_TO_A_LINE = 22
const MAX_LINES = 5

/** Text that may run over several lines. Enter commits it, and Shift+Enter breaks a line. */
export function ProseField({ label, value, onCommit }: FieldProps<string>): ReactNode {
  const id = useId()
  const { isMixed, inputProps } = useTyping(label, value, (typed) => ({ value: typed.trim() }), onCommit, true)
  const lines = inputProps.value
    .split('\n')
    .reduce((sum, line) => sum + Math.ceil((line.length || 1) / LETTERS_TO_A_LINE), 0)
  return (
    <FieldRow id={id} label={label}>
      <textarea
        id={id}
        className={styles.input}
        rows={Math.min(lines, MAX_LINES)}
        placeholder={isMixed ? MIXED : 'None'}
        {...inputProps}
      />
    </FieldRow>
  )
}

interface NumberFieldProps extends FieldProps<number>, NumberRange {
  /** What 0 means, if it has a word. */
  readonly zero?: string
  /** A field in "s" takes minutes too. */
  readonly unit?: string
}

export function NumberField({ value, zero, min, max, allowsDecimals, ...field }: NumberFieldProps): ReactNode {
  const text = zero && value === 0 ? '' : value?.toString()
  const read = field.unit === 's' ? parseSeconds : parseNumber
  const parse = (typed: string): Parsed<number> => read(typed, { min, max, allowsDecimals })
  return <TextField {...field} text={text} placeholder={zero} parse={parse} />
}

interface ChoiceFieldProps<Value extends string> extends FieldProps<Value> {
  /** A map keeps its order, which an object does not for keys that look like numbers. */
  readonly choices: Readonly<Record<Value, string>> | Map<Value, string>
  readonly hidesLabel?: boolean
}

export function ChoiceField<Value extends string>({
  label,
  value,
  choices,
  hidesLabel,
  onCommit,
}: ChoiceFieldProps<Value>): ReactNode {
  const id = useId()
  return (
    <FieldRow id={id} label={label} hidesLabel={hidesLabel}>
      <select
        id={id}
        className={styles.input}
        value={value ?? ''}
        onChange={(event) => onCommit(event.target.value as Value)}
      >
        {value === undefined && (
          <option value="" disabled>
            {MIXED}
          </option>
        )}
        {(choices instanceof Map ? [...choices] : Object.entries<string>(choices)).map(([choice, name]) => (
          <option key={choice} value={choice}>
            {name}
          </option>
        ))}
      </select>
      <ChevronDown />
    </FieldRow>
  )
}

interface SwitchFieldProps extends FieldProps<boolean> {
  readonly note?: string
}

export function SwitchField({ label, value, note, onCommit }: SwitchFieldProps): ReactNode {
  const id = useId()
  return (
    <FieldRow id={id} label={label}>
      <Switch.Root id={id} className={styles.switch} checked={value ?? false} onCheckedChange={onCommit}>
        <Switch.Thumb />
      </Switch.Root>
      <span className={ui.note}>{value === undefined ? MIXED : note}</span>
    </FieldRow>
  )
}

/** The value that all the items share, if they do. */
export function sharedValue<Item, Value>(items: readonly Item[], read: (item: Item) => Value): Value | undefined {
  const values = new Set(items.map(read))
  return values.size === 1 ? [...values][0] : undefined
}
