import { type ReactNode, useLayoutEffect, useRef } from 'react'
import { type Cell, sameCell } from '@/core/grid'
import { prefersReducedMotion } from '@/ui/motion'
import type { Layout, Part } from '../layout'
import { type Corners, cornerOf, findRoute } from '../moving'

const MILLISECONDS_PER_LEG = 170

interface SlidingPartProps {
  readonly layout: Layout
  readonly state: Corners
  readonly part: Part
  /** Where a hand is holding it, between cells. */
  readonly heldAt?: Cell
  readonly className?: string
  readonly children: ReactNode
}

const transformOf = ({ x, y }: Cell): string => `translate(${x}px, ${y}px)`

/** Puts a part where the state has it. When that changes, it glides there, round corners as the piece itself would. */
export function SlidingPart({ layout, state, part, heldAt, className, children }: SlidingPartProps): ReactNode {
  const element = useRef<SVGGElement>(null)
  const glide = useRef<Animation>(undefined)
  const corner = heldAt ?? cornerOf(state, part)
  const last = useRef({ layout, corner })
  useLayoutEffect(() => {
    const from = last.current.corner
    const isEdit = last.current.layout !== layout
    last.current = { layout, corner }
    if (sameCell(from, corner)) return
    glide.current?.cancel()
    if (isEdit || heldAt || prefersReducedMotion()) return
    const isOnGrid = Number.isInteger(from.x) && Number.isInteger(from.y)
    const wayBack = isOnGrid ? findRoute(layout, state, { piece: part.id, to: from }) : undefined
    const route = wayBack?.reverse() ?? [from, corner]
    glide.current = element.current?.animate(
      route.map((point) => ({ transform: transformOf(point) })),
      { duration: MILLISECONDS_PER_LEG * Math.min(route.length - 1, 3), easing: 'ease-out' },
    )
  })
  return (
    <g ref={element} className={className} data-part={part.id} style={{ transform: transformOf(corner) }}>
      {children}
    </g>
  )
}
