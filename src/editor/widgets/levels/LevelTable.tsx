import { useVirtualizer } from '@tanstack/react-virtual'
import { clsx } from 'clsx'
import { ArrowDown, ArrowUp, Pin, Triangle } from 'lucide-react'
import { type KeyboardEvent, type MouseEvent, memo, type ReactNode, useEffect, useMemo, useRef } from 'react'
import { clamp } from '@/core/grid'
import { formatNumber } from '@/core/text/words'
import { useDocument } from '@/editor/document/document'
import { KEY_STEPS } from '@/editor/document/rows'
import { useProblems } from '@/editor/solving/problems'
import { isWithin } from '@/ui/shortcuts'
import ui from '@/ui/widgets.module.css'
import { LevelParts } from '../LevelParts'
import { Thumbnail } from '../Thumbnail'
import { StatusMark } from '../Verdict'
import { type Column, cellText, DIFFICULTY, NAME } from './columns'
import type { Entry } from './entries'
import styles from './level-table.module.css'
import { chooseLevels, levelIds, openSelectedLevel, pickLevel } from './picking'
import { setKeepsPlace } from './pinning'
import type { Sorting } from './sorting'

const ROW_HEIGHT = 38
const PLACE: Partial<Column> = { label: '#', title: 'Its place in the pack' }

interface TableProps {
  readonly rows: readonly Entry[]
  readonly columns: readonly Column[]
  readonly sorting: Sorting
  onSort(sorting: Sorting): void
}

/** Its selection is the editor's, so the inspector and the Edit menu act on the ticked levels. */
export function LevelTable({ rows, columns, sorting, onSort }: TableProps): ReactNode {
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
  const current = useMemo(
    () => rows.findIndex(({ level }) => level.id === selection.current),
    [rows, selection.current],
  )
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new selection should scroll the table
  useEffect(() => {
    if (current >= 0) virtualizer.scrollToIndex(current)
  }, [selection.current])
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = KEY_STEPS[event.key]
    const next = step && rows[clamp(current + step, 0, rows.length - 1)]
    if (event.altKey || event.ctrlKey || event.metaKey) return
    if (next) pickLevel(rows, next.level.id, event)
    else if (event.key === 'Enter' && !isWithin(event.target, 'button')) openSelectedLevel()
    else return
    event.preventDefault()
    // A row's own control may be about to scroll away.
    scroller.current?.focus()
  }
  const items = virtualizer.getVirtualItems()
  const isAllChosen = chosen.size >= rows.length && rows.every(({ level }) => chosen.has(level.id))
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
                onChange={() => chooseLevels(isAllChosen ? [] : levelIds(rows))}
              />
            </th>
            {[PLACE, NAME, ...columns].map(({ id, label, title, cellOf, wordsOf }) => (
              <th
                key={id ?? ''}
                className={clsx((cellOf || wordsOf) && styles.words)}
                scope="col"
                aria-sort={sorting.by === id ? (sorting.isDescending ? 'descending' : 'ascending') : undefined}
              >
                <button
                  type="button"
                  title={title}
                  onClick={() => onSort({ by: id, isDescending: sorting.by === id && !sorting.isDescending })}
                >
                  {label}
                  {sorting.by === id && (sorting.isDescending ? <ArrowDown /> : <ArrowUp />)}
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
                onClick={(event) =>
                  pickLevel(rows, id, event, event.ctrlKey || event.metaKey || isWithin(event.target, 'input'))
                }
                onDoubleClick={({ target }) => isWithin(target, 'input, button') || openSelectedLevel()}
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
          <Pin /> {entry.number ? formatNumber(entry.number) : '–'}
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
        <td key={column.id} className={clsx((column.cellOf || column.wordsOf) && styles.words)}>
          {column === DIFFICULTY && entry.isSpike && (
            <Triangle className={styles.spike} role="img" aria-label="Spike" />
          )}
          {column === DIFFICULTY && level.difficultyOverride > 0 && <span className={ui.tag}>Set</span>}
          {column.cellOf?.(entry) ??
            (column.wordsOf ? (
              <span className={clsx(ui.clip, styles.text)} title={column.wordsOf(entry)}>
                {cellText(column, entry)}
              </span>
            ) : (
              cellText(column, entry)
            ))}
        </td>
      ))}
    </>
  )
})
