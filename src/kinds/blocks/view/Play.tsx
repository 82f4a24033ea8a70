import { type KeyboardEvent, type PointerEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { type Cell, minus, ORIGIN, plus, sameCell } from '@/core/grid'
import type { PlayProps } from '@/kinds/view-contract'
import { pointIn } from '@/ui/grid/svg'
import { arrowOf } from '@/ui/shortcuts'
import type { Board } from '../board'
import { goalOf, layoutOf, type Part, piecesOf } from '../layout'
import { cornerOf, type Move, type State } from '../rules'
import { describePart } from './describe'
import { haloPath, PartShape } from './PartShape'
import { SlidingPart } from './SlidingPart'
import { type Hold, pieceToward, steer } from './steering'
import { exitOf, Tray } from './Tray'

const MARGIN = 0.6

interface Grip extends Hold {
  /** A grip belongs to the position that it began in, so an undo or a restart ends it. */
  readonly state: State
  /** Absent when the keyboard holds the piece. */
  readonly pointer?: { readonly id: number; readonly offset: Cell }
}

export function Play({ board, state, isOver, onMove }: PlayProps<Board, State, Move>): ReactNode {
  const layout = layoutOf(board)
  const pieces = piecesOf(layout)
  const svg = useRef<SVGSVGElement>(null)
  const surface = useRef<HTMLDivElement>(null)
  const [chosen, setChosen] = useState(goalOf(layout))
  const [usesKeys, setUsesKeys] = useState(false)
  const [lastGrip, setGrip] = useState<Grip>()
  if (lastGrip && lastGrip.state !== state) setGrip(undefined)
  const grip = lastGrip?.state === state ? lastGrip : undefined
  useEffect(() => {
    if (!isOver) surface.current?.focus()
  }, [isOver])

  const lift = (piece: Part, pointer?: Grip['pointer']): void => {
    const corner = cornerOf(state, piece)
    setChosen(piece)
    setGrip({ piece, corner, drawnAt: corner, state, pointer })
  }
  const drop = ({ piece, corner }: Hold): void => {
    setGrip(undefined)
    if (!sameCell(corner, cornerOf(state, piece))) onMove({ piece: piece.id, to: corner })
  }
  const follow = (event: PointerEvent): Grip | undefined =>
    grip?.pointer?.id === event.pointerId
      ? { ...grip, ...steer(layout, state, grip, minus(pointIn(svg.current, event), grip.pointer.offset)) }
      : undefined

  const onPointerDown = (event: PointerEvent): void => {
    const id = event.target instanceof Element && event.target.closest<SVGElement>('[data-part]')?.dataset.part
    const piece = pieces.find((candidate) => candidate.id === id)
    if (!piece || isOver || grip?.pointer || event.button !== 0) return
    event.currentTarget.setPointerCapture(event.pointerId)
    setUsesKeys(false)
    lift(piece, { id: event.pointerId, offset: minus(pointIn(svg.current, event), cornerOf(state, piece)) })
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = arrowOf(event)
    if (isOver || !chosen || event.ctrlKey || event.metaKey || event.altKey) return
    if (event.key === 'Escape' && grip) setGrip(undefined)
    else if (grip?.pointer) return
    else if (arrow && grip) {
      const moved = { ...grip, ...steer(layout, state, grip, plus(grip.corner, arrow)) }
      if (moved.piece.isGoal && sameCell(moved.corner, layout.target ?? ORIGIN)) drop(moved)
      else setGrip(moved)
    } else if (arrow) setChosen(pieceToward(layout, state, chosen, arrow))
    else if (event.key === 'Enter' || event.key === ' ') grip ? drop(grip) : lift(chosen)
    // Arrows go by distance, which can pass over a piece that lies inside another.
    else if (event.key === 'PageDown' && !grip) setChosen(pieces[(pieces.indexOf(chosen) + 1) % pieces.length])
    else return
    setUsesKeys(true)
    event.preventDefault()
  }

  return (
    <div
      ref={surface}
      className="blocks-play"
      role="application"
      aria-label="Puzzle board"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the board is played with the keyboard
      tabIndex={0}
      onKeyDown={onKeyDown}
      onKeyUp={(event) => event.key === 'Tab' && setUsesKeys(true)}
      onPointerDown={onPointerDown}
      onPointerMove={(event) => setGrip(follow(event) ?? grip)}
      onPointerUp={(event) => {
        const released = follow(event)
        if (released) drop(released)
      }}
      onPointerCancel={() => setGrip(undefined)}
    >
      <svg
        ref={svg}
        viewBox={`${-MARGIN} ${-MARGIN} ${layout.width + 2 * MARGIN} ${layout.height + 2 * MARGIN}`}
        aria-hidden
      >
        <Tray layout={layout} />
        {layout.parts.map((part) => {
          const heldAt = grip?.piece === part ? grip.drawnAt : undefined
          return (
            <SlidingPart
              key={part.id}
              layout={layout}
              state={state}
              part={part}
              heldAt={heldAt}
              className={part.motion}
            >
              <g className={heldAt ? 'piece lifted' : 'piece'}>
                <PartShape part={part} exit={exitOf(layout)} />
                {usesKeys && !isOver && part === chosen && <path className="piece-halo" d={haloPath(part)} />}
              </g>
            </SlidingPart>
          )
        })}
      </svg>
      <p className="unseen" aria-live="polite">
        {usesKeys &&
          chosen &&
          `${grip ? 'Holding ' : ''}${describePart(chosen, grip?.corner ?? cornerOf(state, chosen))}`}
      </p>
    </div>
  )
}
