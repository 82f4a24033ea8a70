import type { EventQueue, RigidBody, World } from '@dimforge/rapier2d-deterministic-compat'
import type { Cell } from '@/core/grid'
import { STEPS_A_SECOND } from '../../shared/physics/body'
import { engine } from '../../shared/physics/engine'
import { RADIANS_A_TURN } from '../../shared/physics/geometry'
import { type Board, isTarget, MATERIALS, METRE, type Pose, type Poses, SHOT_RADIUS } from '../board'
import { stepWithBlows, type Thing, thingOf } from './blows'
import { isOffField, type Motion } from './flight'
import { addPiece, addShot, createWorld } from './world'

const MAX_STEPS = 6 * STEPS_A_SECOND
/** Querying bodies is slow, so rest and lost pieces are checked only every few steps. */
const STEPS_A_LOOK = 6
const QUIET_LOOKS = 2
/** In metres, or radians, a second. */
const QUIET_SPEED = 0.1
/** A shot this near to the ground has sunk into the sand. */
const SUNK = SHOT_RADIUS + 20
/** The fixed cost of a step, as a number of bodies. */
const STEP_WORK = 4

export interface Frame {
  readonly shot?: Cell
  readonly poses: Poses
}

export interface SimulationEnd {
  readonly poses: Poses
  /** In the units of the solver's budget: one body for one step. */
  readonly work: number
}

export interface Watching {
  /** Stops as soon as the level is won, which is all that the solver needs. The poses are then not at rest. */
  readonly endsAtWin?: boolean
  onFrame?(frame: Frame): void
}

/** Builds a world from the poses, and runs it until all is at rest. */
export function simulate(board: Board, poses: Poses, shot: Motion | undefined, watching: Watching = {}): SimulationEnd {
  const world = createWorld(board)
  const events = new (engine().EventQueue)(true)
  try {
    const things = new Map<number, Thing>()
    for (const [index, piece] of board.pieces.entries()) {
      const pose = poses[index]
      if (!pose) continue
      const body = addPiece(world, piece, pose)
      things.set(body.collider(0).handle, thingOf(index, piece, body, pose.damage))
    }
    return run({ board, world, events, things }, shot && addShot(world, shot), watching)
  } finally {
    events.free()
    world.free()
  }
}

interface Scene {
  readonly board: Board
  readonly world: World
  readonly events: EventQueue
  /** By the handles of their colliders. */
  readonly things: Map<number, Thing>
}

function run(scene: Scene, fired: RigidBody | undefined, { endsAtWin, onFrame }: Watching): SimulationEnd {
  const { board, world, events, things } = scene
  let shot = fired
  let work = 0
  for (let step = 1, quietLooks = 0; step <= MAX_STEPS && quietLooks < QUIET_LOOKS; step++) {
    stepWithBlows(world, events, things, shot)
    work += things.size + STEP_WORK
    const isLook = step % STEPS_A_LOOK === 0
    const hasLost = clearAway(scene, isLook)
    const at = shot && placeOf(shot)
    if (shot && at && (at.y <= SUNK || isOffField(board, at.x))) {
      world.removeRigidBody(shot)
      shot = undefined
    }
    onFrame?.({ shot: at, poses: posesIn(scene) })
    if (hasLost && endsAtWin && ![...things.values()].some(({ piece }) => isTarget(piece))) break
    if (!isLook) continue
    const isStill = (!shot || isQuiet(shot)) && [...things.values()].every(({ body }) => isQuiet(body))
    quietLooks = isStill ? quietLooks + 1 : 0
  }
  return { poses: posesIn(scene), work }
}

/** Takes away what is broken or lost, and says whether anything was. */
function clearAway({ board, world, things }: Scene, isLook: boolean): boolean {
  const before = things.size
  for (const [handle, { piece, body, damage }] of things) {
    if (damage < MATERIALS[piece.material].strength && !(isLook && isOffField(board, placeOf(body).x))) continue
    world.removeRigidBody(body)
    things.delete(handle)
  }
  return things.size < before
}

function isQuiet(body: RigidBody): boolean {
  const { x, y } = body.linvel()
  return x * x + y * y < QUIET_SPEED * QUIET_SPEED && Math.abs(body.angvel()) < QUIET_SPEED
}

/** Never -0, which JSON would lose. */
function whole(value: number): number {
  return Math.round(value) + 0
}

function placeOf(body: RigidBody): Cell {
  const { x, y } = body.translation()
  return { x: whole(x * METRE), y: whole(y * METRE) }
}

function posesIn({ board, things }: Scene): Poses {
  const poses = board.pieces.map((): Pose | null => null)
  for (const { index, body, damage } of things.values())
    poses[index] = { ...placeOf(body), turn: whole(body.rotation() / RADIANS_A_TURN), damage }
  return poses
}
