import type { EventQueue, RigidBody, Vector, World } from '@dimforge/rapier2d-deterministic-compat'
import { ORIGIN } from '@/core/grid'
import { STEPS_A_SECOND } from '../../shared/physics/body'
import type { Piece } from '../board'

/** In metres a second. Slower contacts do no damage, so that a tower can bear any weight. */
const MIN_CLOSING = 1
/** In hundredths of a newton second, as damage is. */
const MIN_BLOW = 60

/** A piece in a world. */
export interface Thing {
  /** Its place in the board's list. */
  readonly index: number
  readonly piece: Piece
  readonly body: RigidBody
  /** As the step began. */
  readonly velocity: Vector
  damage: number
  /** The force on it in this step, and in the one before. */
  load: number
  lastLoad: number
  isStruck: boolean
}

export function thingOf(index: number, piece: Piece, body: RigidBody, damage: number): Thing {
  return { index, piece, body, velocity: { x: 0, y: 0 }, damage, load: 0, lastLoad: 0, isStruck: false }
}

/** One step, which harms each piece that is struck by how much its load rises. `things` is by collider handle. */
export function stepWithBlows(
  world: World,
  events: EventQueue,
  things: ReadonlyMap<number, Thing>,
  shot: RigidBody | undefined,
): void {
  for (const { piece, body, velocity } of things.values()) if (piece.material !== 'rock') body.linvel(velocity)
  const [shotHandle, shotVelocity = ORIGIN] = [shot?.collider(0).handle, shot?.linvel()]
  const velocityOf = (handle: number): Vector =>
    handle === shotHandle ? shotVelocity : (things.get(handle)?.velocity ?? ORIGIN)
  world.step(events)
  events.drainContactForceEvents((event) => {
    const [one, other, force] = [event.collider1(), event.collider2(), event.totalForceMagnitude()]
    const [across, up] = [velocityOf(one).x - velocityOf(other).x, velocityOf(one).y - velocityOf(other).y]
    for (const thing of [things.get(one), things.get(other)]) {
      if (!thing) continue
      thing.load += force
      thing.isStruck ||= across * across + up * up >= MIN_CLOSING * MIN_CLOSING
    }
  })
  for (const thing of things.values()) {
    const blow = Math.round(((thing.load - thing.lastLoad) * 100) / STEPS_A_SECOND)
    if (thing.isStruck && blow >= MIN_BLOW && thing.piece.material !== 'rock') thing.damage += blow
    thing.lastLoad = thing.load
    thing.load = 0
    thing.isStruck = false
  }
}
