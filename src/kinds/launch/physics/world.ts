import type { ColliderDesc, RigidBody, World } from '@dimforge/rapier2d-deterministic-compat'
import { GRAVITY, STEPS_A_SECOND } from '../../shared/physics/body'
import { engine } from '../../shared/physics/engine'
import { cornersOf, RADIANS_A_TURN } from '../../shared/physics/geometry'
import { type Board, MATERIALS, METRE, type Piece, type Pose, SHOT_RADIUS } from '../board'
import type { Motion } from './flight'

const SHOT = { mass: 1, friction: 0.6, restitution: 0.3 }
const GROUND_FRICTION = 0.9
/** Round things would otherwise roll for ever. */
const ROLLING_DRAG = 3
/** In newtons. A lighter touch does no harm, and is not worth an event. */
const MIN_FORCE = 30

/** The caller frees it. */
export function createWorld({ width }: Board): World {
  const rapier = engine()
  const world = new rapier.World({ x: 0, y: -GRAVITY / METRE })
  world.timestep = 1 / STEPS_A_SECOND
  const ground = rapier.ColliderDesc.cuboid(width / METRE + 20, 2)
  world.createCollider(ground.setTranslation(0, -2).setFriction(GROUND_FRICTION))
  return world
}

function shapeOf(piece: Piece): ColliderDesc {
  const { ColliderDesc } = engine()
  const [halfWidth, halfHeight] = [piece.width / METRE / 2, piece.height / METRE / 2]
  if (piece.shape === 'ball') return ColliderDesc.ball(halfWidth)
  if (piece.shape === 'box') return ColliderDesc.cuboid(halfWidth, halfHeight)
  const corners = new Float32Array(cornersOf(piece).flatMap(({ x, y }) => [x / METRE, y / METRE]))
  const triangle = ColliderDesc.convexPolyline(corners)
  if (!triangle) throw new Error(`Piece ${piece.id} has no area.`)
  return triangle
}

export function addPiece(world: World, piece: Piece, { x, y, turn }: Pose): RigidBody {
  const { RigidBodyDesc, ActiveEvents } = engine()
  const { density, friction } = MATERIALS[piece.material]
  const body = world.createRigidBody(
    (piece.material === 'rock' ? RigidBodyDesc.fixed() : RigidBodyDesc.dynamic())
      .setTranslation(x / METRE, y / METRE)
      .setRotation(turn * RADIANS_A_TURN)
      .setAngularDamping(piece.shape === 'ball' ? ROLLING_DRAG : 0)
      .setCanSleep(false),
  )
  const collider = shapeOf(piece)
    .setDensity(density)
    .setFriction(friction)
    .setActiveEvents(ActiveEvents.CONTACT_FORCE_EVENTS)
    .setContactForceEventThreshold(MIN_FORCE)
  world.createCollider(collider, body)
  return body
}

export function addShot(world: World, { x, y, velocity }: Motion): RigidBody {
  const { RigidBodyDesc, ColliderDesc } = engine()
  const body = world.createRigidBody(
    RigidBodyDesc.dynamic()
      .setTranslation(x / METRE, y / METRE)
      .setLinvel(velocity.x / METRE, velocity.y / METRE)
      .setAngularDamping(ROLLING_DRAG)
      .setCanSleep(false)
      .setCcdEnabled(true),
  )
  const ball = ColliderDesc.ball(SHOT_RADIUS / METRE)
  world.createCollider(ball.setMass(SHOT.mass).setFriction(SHOT.friction).setRestitution(SHOT.restitution), body)
  return body
}
