import { defaultRangeExtractor, type Range, useVirtualizer } from '@tanstack/react-virtual'
import {
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useCallback,
  useEffect,
  useMemo,
  useRef,
} from 'react'
import { clamp } from '@/core/grid'
import { CommandContextMenu } from '@/editor/commands/menus'
import { select, useDocument } from '@/editor/document/document'
import { selectionOf } from '@/editor/document/selection'
import type { Column } from '@/editor/widgets/levels/columns'
import { CONTEXT_MENU } from '@/editor/widgets/levels/context-menu'
import type { Entry } from '@/editor/widgets/levels/entries'
import { openSelectedLevel, pickLevel } from '@/editor/widgets/levels/picking'
import { useSize } from '@/ui/use-size'
import { CURRENT_CELL, SheetLine } from './SheetLine'
import styles from './sheet.module.css'
import { entryBeyond, sheetRows } from './sheet-rows'
import type { Game } from './use-game'

const HEADING_HEIGHT = 44
const SIDE_MARGINS = 12
/** A card is as high as it is wide, plus its lines of text. */
const LINE_HEIGHT = 17
const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
}

interface SheetProps {
  readonly game: Game
  readonly size: number
  readonly caption?: Column
}

/** What a pointer event is on. */
const targetOf = ({ target }: MouseEvent): DOMStringMap =>
  (target instanceof Element && target.closest<HTMLElement>('[role=gridcell]')?.dataset) || {}

/** Every level as a picture, under its pack. Only the rows in view are rendered. Its selection is the editor's. */
export function ContactSheet({ game, size, caption }: SheetProps): ReactNode {
  const selection = useDocument((state) => state.selection)
  const scroller = useRef<HTMLDivElement>(null)
  const room = Math.max(0, useSize(scroller).width - SIDE_MARGINS)
  const across = Math.max(1, Math.floor(room / size))
  const width = Math.floor(room / across)
  const height = width + LINE_HEIGHT * (caption ? 3 : 2)
  const rows = useMemo(() => (room > 0 ? sheetRows(game, across) : []), [game, across, room])
  const { of, current } = selection
  const isCurrent = ({ level }: Entry): boolean => of === 'levels' && level.id === current
  // biome-ignore lint/correctness/useExhaustiveDependencies: `isCurrent` reads only these
  const currentRow = useMemo(
    () =>
      rows.findIndex(({ chapter, entries }) =>
        of === 'packs' ? chapter.pack.id === current : entries.some(isCurrent),
      ),
    [rows, of, current],
  )
  const outline = useMemo(() => game.byPack.map(({ length }) => length).join(), [game])
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => (rows[index]?.entries.length ? height : HEADING_HEIGHT),
    // biome-ignore lint/correctness/useExhaustiveDependencies: a new function makes the virtualizer lay out every row again
    getItemKey: useCallback((index: number) => index, [outline, across, height, game.isFiltered]),
    overscan: 2,
    // So that a pack's first row comes into view with its heading.
    scrollPaddingStart: HEADING_HEIGHT,
    // The grid names the current cell as active, so it stays rendered out of view.
    rangeExtractor: useCallback(
      (range: Range) =>
        [...new Set([...defaultRangeExtractor(range), currentRow])].filter((index) => index >= 0).sort((a, b) => a - b),
      [currentRow],
    ),
  })
  const chosen = useMemo(() => new Set(selection.ids), [selection.ids])
  const isScrolling = useCallback(() => virtualizer.isScrolling, [virtualizer])
  const isClicking = useRef(false)
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new selection or layout should scroll the sheet
  useEffect(() => {
    // Scrolling under the pointer would make the second click of two land on another level.
    if (currentRow >= 0 && !isClicking.current)
      virtualizer.scrollToIndex(currentRow, { align: selection.of === 'packs' ? 'start' : 'auto' })
    isClicking.current = false
  }, [selection.ids, height, game.isFiltered])

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return
    const { key } = event
    const step = STEPS[key]
    let next: Entry | undefined
    if (key === 'ArrowUp' || key === 'ArrowDown')
      next = entryBeyond(
        rows,
        currentRow,
        rows[currentRow]?.entries.findIndex(isCurrent) ?? 0,
        key === 'ArrowUp' ? -1 : 1,
      )
    else if (of === 'packs' && (step === 1 || step === -1))
      next = entryBeyond(rows, currentRow, step > 0 ? 0 : across, step)
    else if (step) next = game.shown[clamp(game.shown.findIndex(isCurrent) + step, 0, game.shown.length - 1)]
    else if (key === 'Enter') openSelectedLevel()
    else return
    if (next) pickLevel(game.shown, next.level.id, event)
    event.preventDefault()
  }
  const pick = (event: MouseEvent): void => {
    const { level, pack } = targetOf(event)
    // A right click keeps a selection that it is within.
    if (event.type === 'contextmenu' && chosen.has(level ?? pack ?? '')) return
    isClicking.current = (level ?? pack) !== undefined
    if (level !== undefined) pickLevel(game.shown, level, event, event.ctrlKey || event.metaKey)
    else if (pack !== undefined) select(selectionOf('packs', [pack]))
  }
  return (
    <CommandContextMenu groups={CONTEXT_MENU}>
      {/* biome-ignore lint/a11y/useSemanticElements: a table cannot place its rows freely */}
      <div
        ref={scroller}
        className={styles.sheet}
        style={{ '--card-width': `${width}px` } as CSSProperties}
        role="grid"
        aria-label="Contact sheet"
        aria-multiselectable
        aria-rowcount={rows.length}
        aria-activedescendant={currentRow < 0 ? undefined : CURRENT_CELL}
        data-takes-keys
        tabIndex={0}
        onKeyDown={onKeyDown}
        onClick={pick}
        onContextMenu={pick}
        onDoubleClick={(event) => targetOf(event).level !== undefined && openSelectedLevel()}
      >
        <div className={styles.rows} style={{ height: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().map(({ index, start, size: rowHeight }) => {
            const row = rows[index]
            return (
              row && (
                <SheetLine
                  key={index}
                  row={row}
                  index={index}
                  top={start}
                  height={rowHeight}
                  caption={caption}
                  selection={selection}
                  chosen={chosen}
                  isScrolling={isScrolling}
                />
              )
            )
          })}
        </div>
      </div>
    </CommandContextMenu>
  )
}
