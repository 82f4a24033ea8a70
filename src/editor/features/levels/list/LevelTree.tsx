import { useDndMonitor, useDraggable, useDroppable } from '@dnd-kit/core'
import { defaultRangeExtractor, type Range, useVirtualizer } from '@tanstack/react-virtual'
import { clsx } from 'clsx'
import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useCallback,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react'
import { clamp } from '@/core/grid'
import { useDocument } from '@/editor/document/document'
import { focusArea } from '@/editor/document/focus'
import { heightOf, KEY_STEPS, outlineOf, type Row } from '@/editor/document/rows'
import type { Selection } from '@/editor/document/selection'
import { useView } from '@/editor/document/view'
import { currentWorkspace } from '@/editor/feature'
import { useProblems } from '@/editor/solving/problems'
import { AtPointer, DragBadge, livePointer, type Pointer, useLivePointer } from '@/ui/drag'
import { isTextInput, isWithin } from '@/ui/shortcuts'
import ui from '@/ui/widgets.module.css'
import { setCollapsed, useLevelsView } from '../state'
import { moveSelection, nameSelection } from './actions'
import { type Drop, dropAt } from './dropping'
import { RowContent } from './ListRow'
import styles from './packs.module.css'
import { isSelected, pickRow } from './picking'

const TREE_STEPS: typeof KEY_STEPS = { ...KEY_STEPS, PageUp: -10, PageDown: 10 }

/** The packs and levels. Only the rows in view are rendered, and the whole list is one draggable and one droppable. */
export function LevelTree({ rows }: { readonly rows: readonly Row[] }): ReactNode {
  const selection = useDocument((state) => state.selection)
  const isRenaming = useLevelsView((view) => view.isRenaming)
  const filter = useView((view) => view.filter)
  const problems = useProblems()
  const scroller = useRef<HTMLDivElement>(null)
  const draggable = useDraggable({ id: 'rows' })
  const droppable = useDroppable({ id: 'list' })
  // A drag carries the selection that it began with. If an undo or a key changes that, the drag is off.
  const [carried, setCarried] = useState<Selection>()
  const isDragging = carried === selection
  const currentIndex = useMemo(
    () => rows.findIndex((row) => row.of === selection.of && row.id === selection.current),
    [rows, selection.of, selection.current],
  )
  const outline = useMemo(() => outlineOf(rows), [rows])
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => heightOf(rows[index]),
    // A new function makes the virtualizer lay out every row again, so make one only when the outline changes.
    // biome-ignore lint/correctness/useExhaustiveDependencies: as above
    getItemKey: useCallback((index: number) => index, [outline]),
    overscan: 6,
    // The current row stays rendered out of view, since it may hold the rename box and the tree names it as active.
    rangeExtractor: useCallback(
      (range: Range) =>
        [...new Set([...defaultRangeExtractor(range), currentIndex])]
          .filter((index) => index >= 0)
          .sort((a, b) => a - b),
      [currentIndex],
    ),
  })
  const selectedIds = useMemo(() => new Set(selection.ids), [selection.ids])

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new filter's matches are shown from the first
  useEffect(() => {
    if (filter !== '' && currentIndex < 0) virtualizer.scrollToOffset(0)
  }, [filter])
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new selection, a rename or a new filter should scroll the list
  useEffect(() => {
    // Scrolling forces a layout, so a row that is well in view is left alone.
    const { startIndex = 0, endIndex = 0 } = virtualizer.range ?? {}
    // At the foot of the list, a pack that is jumped to would show only the levels of the one before.
    const align = selection.of === 'packs' && currentIndex > endIndex + 1 ? 'start' : 'auto'
    if (currentIndex >= 0 && (currentIndex <= startIndex || currentIndex >= endIndex))
      virtualizer.scrollToIndex(currentIndex, { align })
  }, [selection.ids, isRenaming, filter])

  const dropFor = ({ clientX, clientY }: Pointer): Drop | undefined => {
    const view = scroller.current?.getBoundingClientRect()
    if (!view || clientX < view.left || clientX > view.right) return undefined
    const y = clamp(clientY, view.top, view.bottom) - view.top + (scroller.current?.scrollTop ?? 0)
    return dropAt(rows, selection, y)
  }
  useDndMonitor({
    onDragStart: () => setCarried(selection),
    onDragCancel: () => setCarried(undefined),
    onDragEnd(): void {
      setCarried(undefined)
      const drop = dropFor(livePointer())
      if (drop && isDragging) moveSelection(drop.change)
      else if (isDragging) currentWorkspace()?.levelDrop?.drop(livePointer())
    },
  })

  const onPointerDown = (event: PointerEvent, row: Row): void => {
    if (event.shiftKey) pickRow(row, 'range')
    else if (event.ctrlKey || event.metaKey) pickRow(row, 'toggle')
    else if (!isSelected(selection, row)) pickRow(row, 'only')
    // A finger scrolls the list.
    if (event.pointerType !== 'touch') draggable.listeners?.onPointerDown?.(event)
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isTextInput(event.target) || event.altKey || event.ctrlKey || event.metaKey) return
    const row = rows[currentIndex]
    const step = TREE_STEPS[event.key]
    const next = step === undefined ? undefined : rows[clamp(currentIndex + step, 0, rows.length - 1)]
    if (next) pickRow(next, event.shiftKey ? 'range' : 'only')
    else if (row?.level && event.key === 'ArrowLeft') pickRow({ ...row, of: 'packs', id: row.pack.id }, 'only')
    else if (row?.level && event.key === 'Enter') focusArea('workspace')
    else if (row && !row.level && ['ArrowLeft', 'ArrowRight'].includes(event.key))
      setCollapsed(row.id, event.key === 'ArrowLeft')
    else return
    event.preventDefault()
  }

  return (
    <div
      ref={scroller}
      className={styles.tree}
      role="tree"
      aria-label="Packs and levels"
      aria-multiselectable
      aria-activedescendant={currentIndex < 0 ? undefined : `row-${currentIndex}`}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div ref={droppable.setNodeRef} className={styles.treeRows} style={{ height: virtualizer.getTotalSize() }}>
        <div ref={draggable.setNodeRef} />
        {virtualizer.getVirtualItems().map(({ index, start, size }) => {
          const row = rows[index]
          return (
            row && (
              // biome-ignore lint/a11y/useFocusableInteractive: the tree keeps the focus, and names its active row
              // biome-ignore lint/a11y/useKeyWithClickEvents: the tree handles keys for every row
              <div
                key={`${row.of} ${row.id}`}
                id={`row-${index}`}
                className={clsx(ui.row, styles.row, !row.level && styles.packRow)}
                role="treeitem"
                aria-level={row.level ? 2 : 1}
                aria-posinset={row.position}
                aria-setsize={row.siblings}
                aria-expanded={row.isExpanded}
                aria-selected={row.of === selection.of && selectedIds.has(row.id)}
                data-current={index === currentIndex}
                style={{ height: size, top: start }}
                onPointerDown={(event) => onPointerDown(event, row)}
                onClick={(event) => {
                  const isPlain = !event.shiftKey && !event.ctrlKey && !event.metaKey
                  if (isPlain && selection.ids.length > 1 && isSelected(selection, row)) pickRow(row, 'only')
                }}
                onDoubleClick={(event) => {
                  if (isWithin(event.target, `.${ui.rowName}`)) useLevelsView.setState({ isRenaming: true })
                }}
              >
                <RowContent row={row} problems={problems.at(row)} isRenaming={isRenaming && index === currentIndex} />
              </div>
            )
          )
        })}
        {isDragging && <DropMark dropFor={dropFor} />}
      </div>
    </div>
  )
}

function DropMark({ dropFor }: { dropFor(pointer: Pointer): Drop | undefined }): ReactNode {
  const pointer = useLivePointer()
  const [name] = useState(nameSelection)
  const drop = dropFor(pointer)
  const Badge = useDocument(currentWorkspace)?.levelDrop?.Badge
  return (
    <>
      {drop && <div className={styles.dropMark} style={{ top: drop.top, height: drop.height }} />}
      {Badge ? (
        <Badge name={name} />
      ) : (
        <AtPointer pointer={pointer}>
          <DragBadge>Move {name}</DragBadge>
        </AtPointer>
      )}
    </>
  )
}
