import { type KeyboardEvent, type PointerEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { type Cell, clamp, indexOfCell, isInside, minus } from '@/core/grid'
import type { PlayProps } from '@/kinds/view-contract'
import { pointIn } from '@/ui/grid/svg'
import { arrowOf } from '@/ui/shortcuts'
import { type Board, GAP } from '../board'
import { type Move, type Run, runOf, type State, tileToPush } from '../rules'
import { describeTiles } from './describe'
import { FRAME, Tray } from './Tray'

const MARGIN = FRAME + 0.1
/** In cells: a press that strays less than the first is a tap, and a drag past the second is a slide. */
const TAP_SLACK = 0.2
const SLIDE_SHARE = 0.2

interface Grip {
  /** A grip belongs to the position that it began in, so an undo or a restart ends it. */
  readonly state: State
  readonly pointer: number
  readonly origin: Cell
  readonly tile: number
  readonly run: Run
  readonly share: number
  readonly isTap: boolean
}

export function Play({ board, state, isOver, onMove }: PlayProps<Board, State, Move>): ReactNode {
  const svg = useRef<SVGSVGElement>(null)
  const surface = useRef<HTMLDivElement>(null)
  const [lastGrip, setGrip] = useState<Grip>()
  if (lastGrip && (lastGrip.state !== state || isOver)) setGrip(undefined)
  const grip = lastGrip?.state === state && !isOver ? lastGrip : undefined
  useEffect(() => {
    if (!isOver) surface.current?.focus()
  }, [isOver])

  const follow = (event: PointerEvent): Grip | undefined => {
    if (grip?.pointer !== event.pointerId) return undefined
    const { x, y } = minus(pointIn(svg.current, event), grip.origin)
    const share = clamp(x * grip.run.direction.x + y * grip.run.direction.y, 0, 1)
    return { ...grip, share, isTap: grip.isTap && Math.hypot(x, y) < TAP_SLACK }
  }
  const onPointerDown = (event: PointerEvent): void => {
    // By cell and not by element, so that a quick second tap finds a tile that is still gliding.
    const origin = pointIn(svg.current, event)
    const cell = { x: Math.floor(origin.x), y: Math.floor(origin.y) }
    const tile = (isInside(cell, board) && state[indexOfCell(cell, board.width)]) || GAP
    const run = runOf(board, state, tile)
    if (!run || isOver || grip || event.button !== 0) return
    event.currentTarget.setPointerCapture(event.pointerId)
    setGrip({ state, pointer: event.pointerId, origin, tile, run, share: 0, isTap: true })
  }
  const onPointerUp = (event: PointerEvent): void => {
    const released = follow(event)
    if (!released) return
    setGrip(undefined)
    if (released.isTap || released.share >= SLIDE_SHARE) onMove({ tile: released.tile })
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = arrowOf(event)
    if (isOver || event.ctrlKey || event.metaKey || event.altKey) return
    if (event.key === 'Escape' && grip) setGrip(undefined)
    else if (arrow) {
      const tile = tileToPush(board, state, arrow, event.shiftKey)
      if (tile !== undefined && !grip) onMove({ tile })
    } else return
    event.preventDefault()
  }

  return (
    <div
      ref={surface}
      className="tiles-play"
      role="application"
      aria-label="Puzzle board"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the board is played with the keyboard
      tabIndex={0}
      onKeyDown={onKeyDown}
      onPointerDown={onPointerDown}
      onPointerMove={(event) => setGrip(follow(event) ?? grip)}
      onPointerUp={onPointerUp}
      onPointerCancel={() => setGrip(undefined)}
    >
      <svg
        ref={svg}
        viewBox={`${-MARGIN} ${-MARGIN} ${board.width + 2 * MARGIN} ${board.height + 2 * MARGIN}`}
        aria-hidden
      >
        <Tray frame={board} tiles={state} held={grip} canSlide={(tile) => !isOver && !!runOf(board, state, tile)} />
      </svg>
      <p className="tiles-goal muted">
        Put 1 to {state.length - 1} in order, with the gap {board.goal === 'blank-last' ? 'last' : 'first'}
      </p>
      <p className="unseen" aria-live="polite">
        {describeTiles(board, state)}
      </p>
    </div>
  )
}
