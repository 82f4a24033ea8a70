import type { EventQueue, RigidBody, World } from '@dimforge/rapier2d-deterministic-compat'
import type { Cell } from '@/core/grid'
import { type Board, isTarget, MATERIALS, METRE, type Piece, type Pose, type Poses, SHOT_RADIUS } from '../board'
import { RADIANS_A_TURN } from '../geometry'
import { engine } from './engine'
import { isOffField, type Motion, STEPS_A_SECOND } from './flight'
import { addPiece, addShot, createWorld } from './world'

const MOST_STEPS = 6 * STEPS_A_SECOND
/** Asking a body how it moves is slow, so that is done only now and then. */
const STEPS_A_LOOK = 6
const QUIET_LOOKS = 2
/** In metres, or radians, a second. */
const QUIET_SPEED = 0.1
/** In hundredths of a newton second. */
const LEAST_BLOW = 60
/** A shot this near to the ground has sunk into the sand. */
const SUNK = SHOT_RADIUS + 20
/** What a step costs before it has any bodies, in bodies. */
const STEP_WORK = 4

export interface Frame {
  readonly shot?: Cell
  readonly poses: Poses
}

export interface Outcome {
  readonly poses: Poses
  /** In the units of the solver's budget: one body for one step. */
  readonly work: number
}

export interface Watching {
  /** For the solver, which needs to know no more. The poses are then not at rest. */
  readonly endsAtWin?: boolean
  onFrame?(frame: Frame): void
}

interface Thing {
  readonly index: number
  readonly piece: Piece
  readonly body: RigidBody
  damage: number
  /** The force on it in this step, and in the one before. */
  load: number
  lastLoad: number
}

/** Builds a world from the poses, and runs it until all is at rest. */
export function simulate(board: Board, poses: Poses, shot: Motion | undefined, watching: Watching = {}): Outcome {
  const world = createWorld(board)
  const events = new (engine().EventQueue)(true)
  try {
    const things = new Map<number, Thing>()
    for (const [index, piece] of board.pieces.entries()) {
      const pose = poses[index]
      if (!pose) continue
      const body = addPiece(world, piece, pose)
      // The weight that a piece bears from the start is no blow.
      const lastLoad = Number.POSITIVE_INFINITY
      things.set(body.collider(0).handle, { index, piece, body, damage: pose.damage, load: 0, lastLoad })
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

function run(scene: Scene, fired: RigidBody | undefined, { endsAtWin, onFrame }: Watching): Outcome {
  const { board, world, events, things } = scene
  let shot = fired
  let work = 0
  for (let step = 1, quietLooks = 0; step <= MOST_STEPS && quietLooks < QUIET_LOOKS; step++) {
    world.step(events)
    work += things.size + STEP_WORK
    const isLook = step % STEPS_A_LOOK === 0
    const hasLost = takeToll(scene, isLook)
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

/** Harms each piece by how much its load has risen, and says whether any was broken or lost. */
function takeToll({ board, world, events, things }: Scene, isLook: boolean): boolean {
  events.drainContactForceEvents((event) => {
    const force = event.totalForceMagnitude()
    for (const thing of [things.get(event.collider1()), things.get(event.collider2())]) if (thing) thing.load += force
  })
  const before = things.size
  for (const [handle, thing] of things) {
    if (thing.piece.material === 'rock') continue
    const blow = Math.round(((thing.load - thing.lastLoad) * 100) / STEPS_A_SECOND)
    if (blow >= LEAST_BLOW) thing.damage += blow
    thing.lastLoad = thing.load
    thing.load = 0
    const isBroken = thing.damage >= MATERIALS[thing.piece.material].strength
    if (!isBroken && !(isLook && isOffField(board, placeOf(thing.body).x))) continue
    world.removeRigidBody(thing.body)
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
