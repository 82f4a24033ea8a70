import { clsx } from 'clsx'
import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
  useEffect,
  useRef,
  useState,
} from 'react'
import { type Cell, cellKey, clampInto, describeCell, isInside, ORIGIN, plus, type Size } from '@/core/grid'
import { groupBy } from '@/core/group'
import type { Level } from '@/core/project/schema'
import { capitalised } from '@/core/text/words'
import { focusArea } from '@/editor/document/focus'
import { BoardSurface } from '@/ui/grid/BoardSurface'
import { arrowOf, isWithin } from '@/ui/shortcuts'
import { useListener } from '@/ui/use-listener'
import { cellsOfLevel, pinAt, showNote } from './actions'
import styles from './pins.module.css'
import { rightClicked, useNotesView } from './state'
import { nameAuthor, pinNumber } from './Thread'
import { cellUnder, stageUnder, useCellFrame } from './use-cell-frame'

/** `rank` sets the pins of one cell side by side. */
const onCell = ({ x, y }: Cell, rank = 0): CSSProperties => ({ '--x': x, '--y': y, '--rank': rank }) as CSSProperties

export function Pins({ level }: { readonly level: Level }): ReactNode {
  const size = cellsOfLevel(level)
  return size && <Overlay level={level} size={size} />
}

function Overlay({ level, size }: { readonly level: Level; readonly size: Size }): ReactNode {
  const { pinning, current, writing } = useNotesView()
  const shown = level.notes.filter(({ cell, resolved }) => cell && !resolved && isInside(cell, size))
  const marked = writing?.cell ?? shown.find(({ id }) => id === current)?.cell
  const overlay = useCellFrame(shown.length > 0 || marked !== undefined || pinning !== undefined)
  useListener(
    window,
    ['contextmenu', 'pointerdown', 'keydown'],
    (event) => {
      const isLeaving = event instanceof window.KeyboardEvent && event.key === 'Escape'
      if (isWithin(event.target, '[role=menu]') && !isLeaving) return
      const isOnBoard = event.target instanceof Node && overlay.current?.parentElement?.contains(event.target)
      // The keyboard's menu key points at no cell.
      const cell = event instanceof MouseEvent && event.button === 2 && isOnBoard && cellUnder(overlay.current, event)
      rightClicked.cell = cell && isInside(cell, size) ? cell : undefined
    },
    'capture',
  )
  return (
    <div ref={overlay} className={styles.overlay}>
      {marked && !pinning && <span className={styles.cell} style={onCell(marked)} />}
      {[...groupBy(shown, ({ cell = ORIGIN }) => [cellKey(cell)]).values()].flatMap((notes) =>
        notes.map((note, rank) => (
          <button
            key={note.id}
            type="button"
            className={clsx(styles.pin, note.id === current && styles.current)}
            style={onCell(note.cell ?? ORIGIN, rank)}
            aria-label={`Note ${pinNumber(level, note)}, on ${describeCell(note.cell ?? ORIGIN)}`}
            title={`${nameAuthor(note.author)}: ${note.text}`}
            onClick={() => showNote(note.id)}
          >
            {pinNumber(level, note)}
          </button>
        )),
      )}
      {pinning && <CellChooser overlay={overlay} size={size} from={pinning.from} />}
    </div>
  )
}

interface CellChooserProps {
  readonly overlay: RefObject<HTMLDivElement | null>
  readonly size: Size
  readonly from?: Cell
}

/** Lies over the board, so that choosing a cell draws nothing on it. */
function CellChooser({ overlay, size, from }: CellChooserProps): ReactNode {
  const [chosen, setChosen] = useState(from ?? { x: Math.floor(size.width / 2), y: Math.floor(size.height / 2) })
  const cell = clampInto(chosen, size)
  const surface = useRef<HTMLDivElement>(null)
  useEffect(() => {
    // After the palette or a menu has given the focus back.
    const request = requestAnimationFrame(() => surface.current?.focus({ preventScroll: true }))
    return () => cancelAnimationFrame(request)
  }, [])
  // The board under it still zooms and pans.
  useEffect(() => {
    const element = surface.current
    const pass = (event: WheelEvent): void => {
      event.preventDefault()
      stageUnder(overlay.current)?.dispatchEvent(new WheelEvent('wheel', event))
    }
    element?.addEventListener('wheel', pass, { passive: false })
    return () => element?.removeEventListener('wheel', pass)
  }, [overlay])
  const cancel = (): void => useNotesView.setState({ pinning: undefined })
  const pointed = (event: { clientX: number; clientY: number }): Cell | undefined => {
    const under = cellUnder(overlay.current, event)
    return under && isInside(under, size) ? under : undefined
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = arrowOf(event)
    if (event.ctrlKey || event.metaKey || event.key === 'Tab') return
    if (step) setChosen(clampInto(plus(cell, step), size))
    else if (event.key === 'Enter' || event.key === ' ') pinAt(cell)
    else if (event.key === 'Escape') {
      cancel()
      focusArea('workspace')
    }
    event.preventDefault()
  }
  return (
    <BoardSurface
      ref={surface}
      className={styles.chooser}
      aria-label="Choose the note's cell"
      spoken={capitalised(describeCell(cell))}
      onKeyDown={onKeyDown}
      onBlur={() => document.hasFocus() && cancel()}
      onPointerMove={(event) => setChosen(pointed(event) ?? chosen)}
      onClick={(event) => {
        const under = pointed(event)
        if (under) pinAt(under)
        else cancel()
      }}
    >
      <span className={styles.cell} style={onCell(cell)} />
      <span className={styles.advice}>Click a cell, or use the arrow keys and Enter · Esc cancels</span>
    </BoardSurface>
  )
}
