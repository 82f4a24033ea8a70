import { useVirtualizer } from '@tanstack/react-virtual'
import { clsx } from 'clsx'
import { ArrowDown, ArrowUp, Pin, Triangle } from 'lucide-react'
import { type KeyboardEvent, type MouseEvent, memo, type ReactNode, useEffect, useMemo, useRef } from 'react'
import { clamp } from '@/core/grid'
import { select, showWorkspace, useDocument } from '@/editor/document/document'
import { focusArea } from '@/editor/document/focus'
import { KEY_STEPS } from '@/editor/document/rows'
import { selectionOf } from '@/editor/document/selection'
import { useView } from '@/editor/document/view'
import { useProblems } from '@/editor/solving/problems'
import { LevelParts } from '@/editor/widgets/LevelParts'
import { Thumbnail } from '@/editor/widgets/Thumbnail'
import { StatusMark } from '@/editor/widgets/Verdict'
import { isWithin } from '@/ui/shortcuts'
import ui from '@/ui/widgets.module.css'
import { setKeepsPlace } from './actions'
import { type Column, cellText, DIFFICULTY, type Entry } from './entries'
import styles from './pack.module.css'

const ROW_HEIGHT = 38
const FIRST_COLUMNS: readonly Omit<Column, 'figureOf'>[] = [
  { label: '#', title: 'Its place in the pack' },
  { label: 'Level' },
]

function openLevel(): void {
  showWorkspace('level')
  focusArea('workspace')
}

export interface Sorting {
  /** A column's label. */
  readonly by: string
  readonly isDescending: boolean
}

export const IN_ORDER: Sorting = { by: '#', isDescending: false }

/** Rows with no value go last in both directions. */
export function sorted(entries: readonly Entry[], columns: readonly Column[], { by, isDescending }: Sorting): Entry[] {
  const figureOf = columns.find(({ label }) => label === by)?.figureOf ?? (({ index }: Entry): number => index)
  const names = new Intl.Collator(undefined, { numeric: true })
  return [...entries].sort((left, right) => {
    const [first, second] = [figureOf(left), figureOf(right)]
    if (first === undefined || second === undefined) return Number(first === undefined) - Number(second === undefined)
    return (
      (by === 'Level' ? names.compare(left.level.name, right.level.name) : first - second) * (isDescending ? -1 : 1)
    )
  })
}

interface TableProps {
  readonly packId: string
  readonly rows: readonly Entry[]
  readonly columns: readonly Column[]
  readonly sorting: Sorting
  onSort(sorting: Sorting): void
}

/** Its selection is the editor's, so the inspector and the Edit menu act on the ticked levels. */
export function LevelTable({ packId, rows, columns, sorting, onSort }: TableProps): ReactNode {
  const selection = useDocument((state) => state.selection)
  const scroller = useRef<HTMLElement>(null)
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
    scrollPaddingEnd: ROW_HEIGHT,
  })
  const chosen = useMemo(() => new Set(selection.of === 'levels' ? selection.ids : []), [selection])
  const ids = rows.map(({ level }) => level.id)
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new selection should scroll the table
  useEffect(() => {
    if (ids.includes(selection.current ?? '')) virtualizer.scrollToIndex(ids.indexOf(selection.current ?? ''))
  }, [selection.current])
  const choose = (wanted: readonly string[], current = wanted[0]): void => {
    select(wanted.length > 0 ? selectionOf('levels', wanted, current) : selectionOf('packs', [packId]))
    useView.setState({ filter: '' })
  }
  const pick = (id: string, { shiftKey }: MouseEvent | KeyboardEvent, toggles: boolean): void => {
    const [anchor = id] = chosen
    const [from, to] = [ids.indexOf(anchor), ids.indexOf(id)]
    if (shiftKey && from >= 0)
      choose([...new Set([anchor, ...ids.slice(Math.min(from, to), Math.max(from, to) + 1)])], id)
    else if (!toggles) choose([id])
    else choose(chosen.has(id) ? [...chosen].filter((other) => other !== id) : [id, ...chosen])
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = KEY_STEPS[event.key]
    const next = step && ids[clamp(ids.indexOf(selection.current ?? '') + step, 0, ids.length - 1)]
    if (event.altKey || event.ctrlKey || event.metaKey) return
    if (next) pick(next, event, false)
    else if (event.key === 'Enter' && !isWithin(event.target, 'button')) openLevel()
    else return
    event.preventDefault()
    // A row's own control may be about to scroll away.
    scroller.current?.focus()
  }
  const items = virtualizer.getVirtualItems()
  const isAllChosen = ids.every((id) => chosen.has(id))
  return (
    <section
      ref={scroller}
      className={styles.table}
      aria-label="Table of levels"
      data-takes-keys
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the rows are chosen with the arrow keys
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <table aria-label="Levels" aria-rowcount={rows.length + 1}>
        <thead>
          <tr>
            <th>
              <input
                type="checkbox"
                aria-label="Select every level"
                checked={isAllChosen}
                onChange={() => choose(isAllChosen ? [] : ids)}
              />
            </th>
            {[...FIRST_COLUMNS, ...columns].map(({ label, title, cellOf }) => (
              <th
                key={label}
                className={clsx(cellOf && styles.words)}
                scope="col"
                aria-sort={sorting.by === label ? (sorting.isDescending ? 'descending' : 'ascending') : undefined}
              >
                <button
                  type="button"
                  title={title}
                  onClick={() => onSort({ by: label, isDescending: sorting.by === label && !sorting.isDescending })}
                >
                  {label}
                  {sorting.by === label && (sorting.isDescending ? <ArrowDown /> : <ArrowUp />)}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr aria-hidden style={{ height: items[0]?.start ?? 0 }} />
          {items.map(({ index }) => {
            const entry = rows[index]
            if (!entry) return null
            const { id } = entry.level
            return (
              <tr
                key={id}
                aria-rowindex={index + 2}
                aria-selected={chosen.has(id)}
                style={{ height: ROW_HEIGHT }}
                onClick={(event) => pick(id, event, event.ctrlKey || event.metaKey || isWithin(event.target, 'input'))}
                onDoubleClick={({ target }) => isWithin(target, 'input, button') || openLevel()}
              >
                <Cells entry={entry} columns={columns} isChosen={chosen.has(id)} />
              </tr>
            )
          })}
          <tr aria-hidden style={{ height: virtualizer.getTotalSize() - (items.at(-1)?.end ?? 0) }} />
        </tbody>
      </table>
    </section>
  )
}

interface CellsProps {
  readonly entry: Entry
  readonly columns: readonly Column[]
  readonly isChosen: boolean
}

/** Memoised, so that scrolling draws only the rows that come into view. */
const Cells = memo(({ entry, columns, isChosen }: CellsProps): ReactNode => {
  const { level } = entry
  const problems = useProblems().at({ level })
  const togglePin = (event: MouseEvent): void => {
    event.stopPropagation()
    setKeepsPlace([level], !level.keepsPlace)
  }
  return (
    <>
      <td>
        <input type="checkbox" aria-label={`Select ${level.name}`} checked={isChosen} readOnly />
      </td>
      <td>
        <button
          type="button"
          aria-label={`Pin ${level.name}`}
          title="A pinned level keeps its place in a suggested order"
          aria-pressed={level.keepsPlace}
          onClick={togglePin}
        >
          <Pin /> {entry.index + 1}
        </button>
      </td>
      <th scope="row">
        <span className={clsx(ui.row, styles.levelCell)}>
          <Thumbnail level={level} />
          <span className={ui.clip}>{level.name}</span>
          {level.draft && <span className={ui.tag}>Draft</span>}
          <LevelParts part="LevelBadge" level={level} />
          <StatusMark problems={problems} />
        </span>
      </th>
      {columns.map((column) => (
        <td key={column.label} className={clsx(column.cellOf && styles.words)}>
          {column === DIFFICULTY && entry.isSpike && (
            <Triangle className={styles.spike} role="img" aria-label="Spike" />
          )}
          {column === DIFFICULTY && level.difficultyOverride > 0 && <span className={ui.tag}>Set</span>}
          {column.cellOf?.(entry) ?? cellText(column, entry)}
        </td>
      ))}
    </>
  )
})
