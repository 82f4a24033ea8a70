import { clsx } from 'clsx'
import { type FormEvent, type ReactNode, useDeferredValue, useMemo, useState } from 'react'
import { formatMeasure, measuresOf } from '@/core/analytics/measures'
import { allLevels } from '@/core/project/lookup'
import { fileName, formatNumber, plural } from '@/core/text/words'
import { projectOf, useProject } from '@/editor/document/document'
import { analyticsDialog, type TableFile } from '@/editor/io/tables'
import { type ImportedMeasure, readAnalytics } from '@/formats/tables/analytics-import'
import { guessLevelColumn, guessMapping, type Mapping, QUESTIONS } from '@/formats/tables/analytics-mapping'
import type { AnalyticsSheet } from '@/formats/tables/analytics-sheet'
import { Input } from '@/ui/fields/controls'
import { ChoiceField } from '@/ui/fields/Field'
import { DialogFooter, Modal } from '@/ui/Modal'
import ui from '@/ui/widgets.module.css'
import { applyAnalytics } from './actions'
import styles from './dialogs.module.css'
import { useMemory } from './memory'
import { Omissions } from './Omissions'

const KEYS = { id: 'Id', name: 'Name', number: 'Number in play order, from 1', index: 'Number in play order, from 0' }
const ORDERS = { released: 'The last release', current: 'The project as it is now' }
const SEVERAL = {
  average: 'Take their average',
  sum: 'Add up counts, and average percentages and times',
  last: 'Take the last',
}
const MARKS = { point: 'A point, as in 1,234.5', comma: 'A comma, as in 1.234,5' }
const EXAMPLES = 3

export function AnalyticsDialog(file: TableFile<AnalyticsSheet>): ReactNode {
  const memory = useMemory()
  return memory && <MappingForm {...file} earlier={memory.mapping} />
}

function MappingForm({ path, sheet, earlier }: TableFile<AnalyticsSheet> & { readonly earlier?: Mapping }): ReactNode {
  const project = useProject()
  const [mapping, setMapping] = useState(
    (): Mapping => ({
      levelColumn: sheet.columns[0]?.heading ?? '',
      by: 'id',
      ...guessMapping(project, sheet, earlier),
    }),
  )
  // A long table must not hold up the typing of a name.
  const previewed = useDeferredValue(mapping)
  const preview = useMemo(() => readAnalytics(project, sheet, previewed), [project, sheet, previewed])
  const { matched, measures, doubts, fault, notes, omissions } = preview
  const change = (fields: Partial<Mapping>): void => setMapping({ ...mapping, ...fields })
  const changeMeasure = (column: string, fields: Partial<Mapping['measures'][number]>): void =>
    change({ measures: mapping.measures.map((each) => (each.column === column ? { ...each, ...fields } : each)) })
  const isReady = !fault && QUESTIONS.every((key) => !doubts[key] || mapping[key])
  const submit = (event: FormEvent): void => {
    event.preventDefault()
    const result = previewed === mapping ? preview : readAnalytics(projectOf(), sheet, mapping)
    if (!isReady || result.fault) return
    analyticsDialog.close()
    applyAnalytics(path, result, mapping)
  }
  return (
    <Modal title={`Import analytics from ${fileName(path)}`} className={styles.wide} onClose={analyticsDialog.close}>
      <form className={styles.form} onSubmit={submit}>
        <div className={styles.body}>
          <div className={styles.pair}>
            <ChoiceField
              label="Level column"
              value={mapping.levelColumn}
              choices={new Map(sheet.columns.map(({ heading }) => [heading, heading]))}
              onCommit={(levelColumn) => change({ levelColumn, ...guessLevelColumn(project, sheet, { levelColumn }) })}
            />
            <ChoiceField label="Match by" value={mapping.by} choices={KEYS} onCommit={(by) => change({ by })} />
          </div>
          <p className={ui.note} role="status">
            The table has {plural(sheet.rows.length, 'row')}, which name {formatNumber(matched)} of the project's{' '}
            {plural(allLevels(project).length, 'level')}. {notes.join(' ')}
          </p>
          {doubts.order && (
            <Question
              label="Played in"
              doubt={doubts.order}
              choices={ORDERS}
              value={mapping.order}
              onAnswer={(order) => change({ order })}
            />
          )}
          {doubts.several && (
            <Question
              label="Several rows"
              doubt={doubts.several}
              choices={SEVERAL}
              value={mapping.several}
              onAnswer={(several) => change({ several })}
            />
          )}
          {doubts.decimal && (
            <Question
              label="Decimal mark"
              doubt={doubts.decimal}
              choices={MARKS}
              value={mapping.decimal}
              onAnswer={(decimal) => change({ decimal })}
            />
          )}
          <div>
            <div className={clsx(styles.measure, ui.caption)}>
              <span>Column</span>
              <span>Name</span>
              <span>First figures</span>
            </div>
            {mapping.measures
              .filter(({ column }) => column !== mapping.levelColumn)
              .map(({ column, name, isTaken }) => (
                <div key={column} className={styles.measure}>
                  <label className={ui.row}>
                    <input
                      type="checkbox"
                      checked={isTaken}
                      onChange={({ target }) => changeMeasure(column, { isTaken: target.checked })}
                    />
                    <span className={ui.clip} title={column}>
                      {column}
                    </span>
                  </label>
                  <Input
                    label={`Name for ${column}`}
                    value={name}
                    disabled={!isTaken}
                    onChange={(typed) => changeMeasure(column, { name: typed })}
                  />
                  <Examples measure={measures.find((measure) => measure.column === column)} />
                </div>
              ))}
          </div>
        </div>
        <Omissions omissions={matched > 0 ? omissions : []} />
        {fault && (
          <p className={ui.error} role="alert">
            {fault}
          </p>
        )}
        <DialogFooter verb="Import" isReady={isReady} onCancel={analyticsDialog.close} />
      </form>
    </Modal>
  )
}

interface QuestionProps<Value extends string> {
  readonly label: string
  readonly doubt: string
  readonly choices: Readonly<Record<Value, string>>
  readonly value: Value | undefined
  onAnswer(value: Value | undefined): void
}

/** It starts with no answer, since a wrong guess would give wrong figures that look right. */
function Question<Value extends string>({ label, doubt, choices, value, onAnswer }: QuestionProps<Value>): ReactNode {
  return (
    <div className={styles.question}>
      <ChoiceField<Value | ''>
        label={label}
        value={value ?? ''}
        choices={{ '': 'Choose…', ...choices }}
        onCommit={(answer) => onAnswer(answer || undefined)}
      />
      <p className={value ? ui.note : ui.warning}>{doubt}</p>
    </div>
  )
}

function Examples({ measure }: { readonly measure?: ImportedMeasure }): ReactNode {
  const known = measuresOf(useProject())
  if (!measure) return <span className={ui.note}>Not taken</span>
  const { name, figures } = measure
  const first = [...figures.values()].slice(0, EXAMPLES).map((figure) => formatMeasure(name, figure))
  return (
    <span className={clsx(ui.row, ui.note)}>
      <span className={clsx(ui.clip, ui.spacer)}>{first.join(' · ') || 'None'}</span>
      {known.includes(name) && <span className={ui.tag}>Replaces</span>}
    </span>
  )
}
