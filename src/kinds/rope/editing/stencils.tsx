import type { ReactNode } from 'react'
import { ORIGIN } from '@/core/grid'
import { Drawing } from '@/ui/grid/Drawing'
import { isFixture } from '../../shared/physics/arranging'
import { DEGREE, METRE } from '../../shared/physics/body'
import { posedAt } from '../../shared/physics/view/drawing'
import field from '../../shared/physics/view/field.module.css'
import { fixturesOf, LOAD_ID } from '../arranging'
import type { Piece, Role } from '../board'
import { type Draft, draft } from '../building'
import styles from '../view/rope.module.css'
import { Cord, Goal, Load, PieceShape } from '../view/Shapes'

export const USUAL_REACH = 1600

const stencil = (role: Role, more?: Partial<Draft>): Piece => ({ id: 1, ...draft(role, 0, 0, more) })
const [load, goal] = fixturesOf({ load: { ...ORIGIN }, goal: { ...ORIGIN } })

export const STENCILS: Readonly<Record<string, Piece>> = {
  Rope: stencil('rope'),
  'Catching rope': stencil('rope', { reach: USUAL_REACH }),
  'Pick-up': stencil('pickup'),
  Bubble: stencil('bubble'),
  Blower: stencil('blower', { turn: -90 * DEGREE }),
  Spikes: stencil('spikes'),
  Rock: stencil('rock'),
  Bumper: stencil('bumper'),
  Load: load,
  Goal: goal,
}

/** A piece by itself, where it is. */
export function Loose({ piece }: { readonly piece: Piece }): ReactNode {
  if (isFixture(piece)) return piece.id === LOAD_ID ? <Load at={piece} /> : <Goal at={piece} mood="open" />
  return (
    <g className={field.rounded} transform={posedAt(piece)}>
      <PieceShape piece={piece} />
    </g>
  )
}

export function drawIcon(piece: Piece): ReactNode {
  const isTied = piece.role === 'rope' && !piece.reach
  const shown = { ...piece, width: Math.min(piece.width, 1400), ...(isTied && { x: -300, y: 300 }) }
  const side = piece.role === 'rope' ? 1.3 : shown.width / METRE + 0.4
  return (
    <Drawing className={field.rounded} area={{ width: 0, height: 0 }} margin={side / 2}>
      {isTied && <Cord points={[shown, { x: 500, y: -500 }]} />}
      {piece.reach && <circle className={styles.mark} r={0.56} />}
      <Loose piece={shown} />
    </Drawing>
  )
}
