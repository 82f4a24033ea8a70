import { type ReactNode, useLayoutEffect, useRef } from 'react'
import type { Cell } from '@/core/grid'
import { placedAt } from '@/ui/grid/svg'
import { prefersReducedMotion } from '@/ui/motion'
import { piecePart } from '../parts'
import type { Shape } from '../shape'
import styles from './polyomino.module.css'

const GLIDE = { duration: 160, easing: 'ease-out' }

interface TablePieceProps {
  readonly piece: number
  readonly shape: Shape
  readonly middle: Cell
  /** Present while it is in the tray. */
  readonly slot?: { readonly side: number; readonly scale: number }
  readonly heldAt?: Cell
  /** Drawn from its own corner. */
  readonly children: ReactNode
}

const translation = ({ x, y }: Cell): string => `translate(${x}px, ${y}px)`

/** A piece where the state has it. It stays there, faded, while a copy is carried, so that a hint holds still. */
export function TablePiece({ piece, shape, middle, slot, heldAt, children }: TablePieceProps): ReactNode {
  const element = useRef<SVGGElement>(null)
  const scale = slot?.scale ?? 1
  const last = useRef({ place: translation(middle), scale })
  useLayoutEffect(() => {
    const [from, place] = [last.current, translation(heldAt ?? middle)]
    last.current = { place, scale: heldAt ? 1 : scale }
    if (heldAt || from.place === place || prefersReducedMotion()) return
    const frames = [`${from.place} scale(${from.scale / scale})`, `${place} scale(1)`]
    element.current?.animate({ transform: frames }, GLIDE)
  })
  return (
    <g
      ref={element}
      className={styles.piece}
      data-part={piecePart(piece)}
      data-piece={piece}
      data-held={heldAt !== undefined}
      style={{ transform: translation(middle) }}
    >
      {slot && <rect x={-slot.side / 2} y={-slot.side / 2} width={slot.side} height={slot.side} fill="transparent" />}
      <g transform={`scale(${scale}) ${placedAt({ x: -shape.width / 2, y: -shape.height / 2 })}`}>{children}</g>
    </g>
  )
}
