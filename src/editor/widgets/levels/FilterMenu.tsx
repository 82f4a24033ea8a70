import { clsx } from 'clsx'
import { ListFilter, X } from 'lucide-react'
import { Popover } from 'radix-ui'
import { type FormEvent, type ReactNode, useId, useState } from 'react'
import { faultOf, NO_VALUE } from '@/core/filter/match'
import { folded, type Operator, parseFilter, writeTerm } from '@/core/filter/terms'
import { projectOf, useProject } from '@/editor/document/document'
import { projectStore } from '@/editor/document/stores'
import { useView } from '@/editor/document/view'
import { useLoadedLibrary } from '@/editor/runs/library'
import { Button } from '@/ui/Button'
import { Checkbox } from '@/ui/fields/controls'
import fields from '@/ui/fields/fields.module.css'
import { IconButton } from '@/ui/IconButton'
import ui from '@/ui/widgets.module.css'
import { ColumnOptions } from './ColumnOptions'
import { type Column, DIFFICULTY, STATUS, TESTER_COLUMNS } from './columns'
import { gameColumns, setFilter, TAGS, termsOf } from './filter'
import styles from './filter-menu.module.css'

export const useFilterMenu = projectStore({ isOpen: false })

/** Builds the filter for those who would rather not type it. What it builds appears in the filter's box. */
export function FilterMenu(): ReactNode {
  const { isOpen } = useFilterMenu()
  const asksForRuns = useView(({ filter }) => parseFilter(filter, TESTER_COLUMNS).some(({ field }) => field))
  return (
    <Popover.Root open={isOpen} onOpenChange={(open) => useFilterMenu.setState({ isOpen: open })}>
      {asksForRuns && <RunLoader />}
      <Popover.Trigger asChild>
        <Button variant="quiet" size="icon" aria-label="Build a filter" title="Filter by status, property or figure">
          <ListFilter />
        </Button>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className={clsx(ui.popup, styles.menu)}
          aria-label="Build a filter"
          align="start"
          sideOffset={4}
          collisionPadding={8}
        >
          <Conditions />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  )
}

/** Testers' runs are read only when something needs them. */
function RunLoader(): ReactNode {
  useLoadedLibrary()
  return null
}

const addTerm = (term: string): void => setFilter(`${useView.getState().filter.trim()} ${term}`.trim())

function Conditions(): ReactNode {
  const project = useProject()
  const terms = termsOf(
    project,
    useView((view) => view.filter),
  )
  const remove = (unwanted: (typeof terms)[number]): void =>
    setFilter(terms.flatMap((term) => (term === unwanted ? [] : term.text)).join(' '))
  const tick = (label: string, text: string): ReactNode => {
    const term = terms.find((each) => folded(each.text) === folded(text))
    return (
      <Checkbox key={text} checked={term !== undefined} onChange={() => (term ? remove(term) : addTerm(text))}>
        {label}
      </Checkbox>
    )
  }
  return (
    <>
      <h2 className={ui.caption}>Show only</h2>
      <div className={styles.ticks}>
        <div>
          {STATUS.choices?.map((choice) => tick(choice, writeTerm(STATUS.label, ':', choice)))}
          {tick('No status', writeTerm(STATUS.label, ':', NO_VALUE))}
        </div>
        <div>
          {TAGS.map(
            ({ word, label, needsRelease }) => (!needsRelease || project.releases.length > 0) && tick(label, word),
          )}
        </div>
      </div>
      <h2 className={ui.caption}>Add a condition</h2>
      <NewCondition columns={gameColumns(project)} />
      {terms.length > 0 && (
        <ul className={ui.buttonRow} aria-label="Conditions">
          {terms.map((term, at) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a word may be typed twice
            <li key={at} className={styles.term}>
              <span className={ui.clip}>{term.text}</span>
              <IconButton icon={X} label={`Remove ${term.text}`} onClick={() => remove(term)} />
            </li>
          ))}
        </ul>
      )}
    </>
  )
}

interface Relation {
  readonly label: string
  readonly operator: Operator
  readonly isNegated?: boolean
  /** For one that needs none typed. */
  readonly value?: string
}

const EMPTY: Relation = { label: 'has no value', operator: ':', value: NO_VALUE }

function relationsOf({ wordsOf, choices }: Column): Relation[] {
  if (!wordsOf)
    return [
      { label: 'is above', operator: '>' },
      { label: 'is at least', operator: '>=' },
      { label: 'is', operator: '=' },
      { label: 'is at most', operator: '<=' },
      { label: 'is below', operator: '<' },
      EMPTY,
    ]
  const [yes, no] = choices ? ['is', 'is not'] : ['contains', 'does not contain']
  return [{ label: yes, operator: ':' }, { label: no, operator: ':', isNegated: true }, EMPTY]
}

function NewCondition({ columns }: { readonly columns: readonly Column[] }): ReactNode {
  const [draft, setDraft] = useState({ id: DIFFICULTY.id, relation: 0, typed: '', fault: '' })
  const faultId = useId()
  const column = columns.find(({ id }) => id === draft.id) ?? DIFFICULTY
  const relations = relationsOf(column)
  const relation = relations[draft.relation] ?? EMPTY
  const value = relation.value ?? (draft.typed || (column.choices?.[0] ?? ''))
  const add = (event: FormEvent): void => {
    event.preventDefault()
    const text = (relation.isNegated ? '-' : '') + writeTerm(column.label, relation.operator, value.trim())
    const fault = value.trim() === '' ? 'Type a value.' : (termsOf(projectOf(), text).map(faultOf)[0] ?? '')
    if (!fault) addTerm(text)
    setDraft({ ...draft, typed: fault ? draft.typed : '', fault })
  }
  const valueProps = {
    className: fields.input,
    'aria-label': 'Value',
    value,
    onChange: ({ target }: { target: { value: string } }) => setDraft({ ...draft, typed: target.value, fault: '' }),
  }
  return (
    <form className={styles.condition} onSubmit={add}>
      <select
        className={fields.input}
        aria-label="Column"
        value={column.id}
        onChange={({ target }) => setDraft({ id: target.value, relation: 0, typed: '', fault: '' })}
      >
        <ColumnOptions columns={columns} />
      </select>
      <select
        className={fields.input}
        aria-label="Comparison"
        value={draft.relation}
        onChange={({ target }) => setDraft({ ...draft, relation: Number(target.value), fault: '' })}
      >
        {relations.map(({ label }, at) => (
          <option key={label} value={at}>
            {label}
          </option>
        ))}
      </select>
      {relation.value === undefined &&
        (column.choices ? (
          <select {...valueProps}>
            {column.choices.map((choice) => (
              <option key={choice} value={choice}>
                {choice}
              </option>
            ))}
          </select>
        ) : (
          <input
            {...valueProps}
            placeholder="Value"
            aria-invalid={draft.fault !== ''}
            aria-describedby={draft.fault && faultId}
          />
        ))}
      <Button type="submit">Add</Button>
      {draft.fault && (
        <p id={faultId} className={ui.error} role="alert">
          {draft.fault}
        </p>
      )}
    </form>
  )
}
