import type { ReactNode } from 'react'
import { clampInto, isInside, minus, plus } from '@/core/grid'
import { AtPointer, DragBadge, type Pointer, useLivePointer } from '@/ui/drag'
import { placedAt } from '@/ui/grid/svg'
import { type Carry, useCarry } from '@/ui/stage/use-carry'
import type { Stage } from '@/ui/stage/use-stage'
import { type Layout, type Part, type PartOf, shapeOf } from '../layout'
import { canPlace } from '../operations'
import { LETTERS } from '../rows'
import { boundsOfParts, shiftParts } from '../transform'
import { bodyPath, markSpot } from '../view/paths'
import { type Bench, nameParts } from './bench'
import styles from './workbench.module.css'

/** How far outside the board, in cells, a drop still counts. */
const REACH = 0.6

type CarriedParts<L extends Layout> = Carry<L, PartOf<L>>

interface Landing<P> {
  readonly parts: readonly P[]
  readonly lifted: readonly P[]
  readonly isLegal: boolean
}

function landingOf<L extends Layout>(
  bench: Bench<L>,
  carry: CarriedParts<L>,
  stage: Stage,
  pointer: Pointer,
): Landing<PartOf<L>> | undefined {
  const { pieces: parts, grip, isNew, board: layout } = carry
  const point = stage.pointAt(pointer)
  const view = stage.props.ref.current?.getBoundingClientRect()
  const isInView = view && isInside(minus({ x: pointer.clientX, y: pointer.clientY }, view), view)
  const isNear =
    point.x > -REACH && point.y > -REACH && point.x < layout.width + REACH && point.y < layout.height + REACH
  if (!isInView || !isNear) return undefined
  const box = boundsOfParts(parts)
  const wanted = plus(box, minus(point, grip))
  const corner = clampInto({ x: Math.round(wanted.x), y: Math.round(wanted.y) }, layout, box)
  const isCopy = pointer.altKey && !isNew
  const moved = shiftParts(isCopy ? bench.asCopies(parts) : parts, minus(corner, box))
  const lifted = isNew || isCopy ? [] : parts
  return { parts: moved, lifted, isLegal: canPlace(layout, moved, lifted) }
}

/** Makes each legal drop one edit. */
export function useCarriedParts<L extends Layout>(bench: Bench<L>, stage: Stage): CarriedParts<L> | undefined {
  const { session, layout, selected, noun, place, commit } = bench
  return useCarry<L, PartOf<L>>(layout, {
    lift: (stencil, press) =>
      stencil
        ? { pieces: [newFrom(layout, stencil)], grip: markSpot(shapeOf(stencil)) }
        : { pieces: selected, grip: stage.pointAt(press) },
    drop(carry, pointer): void {
      const landing = landingOf(bench, carry, stage, pointer)
      if (!landing?.isLegal) return
      const verb = carry.isNew ? 'Add' : landing.lifted.length > 0 ? 'Move' : 'Copy'
      commit(`${verb} ${nameParts(landing.parts, noun)}`, place(layout, landing.parts, landing.lifted))
      session.chooseTool('select')
      stage.focus()
    },
  })
}

/** Gives a palette piece a free letter: its own if it can, which keeps the colour that it had in the palette. */
export function newFrom<P extends Part>(layout: Layout, stencil: P): P {
  const id = [stencil.id, ...LETTERS].find((letter) => layout.parts.every((part) => part.id !== letter))
  return id && stencil.motion !== 'wall' ? { ...stencil, id } : stencil
}

interface CarriedProps<L extends Layout> {
  readonly bench: Bench<L>
  readonly carry: CarriedParts<L>
  readonly stage: Stage
  colourOf(part: PartOf<L>): string
  draw(part: PartOf<L>): ReactNode
}

/** The ghost on the board, and the parts themselves under the pointer. It renders inside the board's SVG. */
export function Carried<L extends Layout>({ bench, carry, stage, colourOf, draw }: CarriedProps<L>): ReactNode {
  const pointer = useLivePointer()
  const landing = landingOf(bench, carry, stage, pointer)
  return (
    <>
      {landing && (
        <g className={styles.ghost} data-legal={landing.isLegal}>
          {landing.parts.map((part) => (
            <path key={part.id} transform={placedAt(shapeOf(part).corner)} d={bodyPath(part)} color={colourOf(part)} />
          ))}
        </g>
      )}
      <AtPointer pointer={pointer}>
        <svg className={styles.carried} data-legal={landing?.isLegal} aria-hidden>
          <g transform={`scale(${stage.scale * 0.86})`}>
            {carry.pieces.map((part) => (
              <g key={part.id} transform={placedAt(minus(shapeOf(part).corner, carry.grip))}>
                {draw(part)}
              </g>
            ))}
          </g>
        </svg>
        {landing && !landing.isLegal && <DragBadge isRefused>✕ No room</DragBadge>}
        {landing?.isLegal && !carry.isNew && pointer.altKey && <DragBadge>+ Copy</DragBadge>}
      </AtPointer>
    </>
  )
}
