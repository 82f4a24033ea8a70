import { ORIGIN } from '@/core/grid'
import { METRE } from '../../shared/physics/body'
import { engine } from '../../shared/physics/engine'
import { RADIANS_A_TURN } from '../../shared/physics/geometry'
import { LOAD_RADIUS, type Piece } from '../board'
import type { Moment } from './moment'

/** The share of its speed towards the piece that the load gets back. */
const BOUNCE = { rock: 0.2, bumper: 0.95 }
/** The share of its speed along the piece that the load keeps in a step of touching. */
const ROLL = 0.99

/** Rapier finds the contact. It is asked without a world, so that a moment holds all that the next one depends on. */
export function collide(moment: Moment, piece: Piece): void {
  const { Ball, Cuboid } = engine()
  const slab = new Cuboid(piece.width / METRE / 2, piece.height / METRE / 2)
  const at = { x: (moment.x - piece.x) / METRE, y: (moment.y - piece.y) / METRE }
  const contact = slab.contactShape(ORIGIN, piece.turn * RADIANS_A_TURN, new Ball(LOAD_RADIUS / METRE), at, 0, 0)
  if (!contact) return
  const { x, y } = contact.normal1
  moment.x -= x * contact.distance * METRE
  moment.y -= y * contact.distance * METRE
  const towards = moment.vx * x + moment.vy * y
  if (towards >= 0) return
  const away = -towards * (piece.role === 'bumper' ? BOUNCE.bumper : BOUNCE.rock)
  moment.vx = (moment.vx - towards * x) * ROLL + away * x
  moment.vy = (moment.vy - towards * y) * ROLL + away * y
}
