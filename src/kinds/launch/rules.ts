import type { BoardFault, Gesture, Lesson, Part, Rejected, Step } from '@/core/kind'
import { type Message, message } from '@/core/messages/message'
import { distanceTo, extentOf, outlineOf, overlapOf } from '../shared/physics/geometry'
import { type Aim, indexOfAim, pullOf } from './aims'
import {
  type Board,
  FIELD,
  isTarget,
  METRE,
  namePiece,
  type Poses,
  posesOf,
  SHOT_RADIUS,
  SLING,
  targetsLeft,
} from './board'
import { disturbed, shooterAt } from './physics/shot'

/** Pieces at rest sink into each other a little. */
const TOLERANCE = 25
export const LOWEST_SLING = METRE
export const FIELD_PART = 'field'
/** The tutorial check treats the sling, targets and plain wood as one lesson. */
const BASICS = 'sling shots'

export interface State {
  readonly shotsLeft: number
  readonly poses: Poses
  /** The shot that led here, and the steps of its free flight, from which its trail is drawn. */
  readonly last?: Aim & { readonly steps: number }
}

/** A fault's `cell` is the middle of the piece at fault. */
export function check({ width, sling, pieces }: Board): BoardFault[] {
  const faults: BoardFault[] = []
  if (!pieces.some(isTarget)) faults.push({ message: 'There is no target. Drag one in from the shelf.' })
  if (new Set(pieces.map(({ id }) => id)).size < pieces.length)
    faults.push({ message: 'Two pieces have the same number. Delete one of them, and add it again.' })
  if (sling.x > width || sling.y < LOWEST_SLING)
    faults.push({ message: 'The sling must be on the field, and at least 1 m up. Move it.', cell: sling })
  const outlines = pieces.map(outlineOf)
  for (const [index, piece] of pieces.entries()) {
    const fault = (what: string): number =>
      faults.push({ message: `The ${namePiece(piece)} ${what}`, cell: { x: piece.x, y: piece.y } })
    const [outline, box] = [outlineOf(piece), extentOf([piece])]
    // Rocks never move, so they may be heaped into each other and the ground.
    const isRock = piece.material === 'rock'
    const other = pieces.find((earlier, at) => {
      const theirs = at < index && !(isRock && earlier.material === 'rock') && outlines[at]
      return theirs && overlapOf(outline, theirs) > TOLERANCE
    })
    if (other) fault(`overlaps the ${namePiece(other)}. Move them apart.`)
    else if (box.y < -TOLERANCE && !isRock) fault('is in the ground. Raise it.')
    else if (Math.max(-box.x, box.x + box.width - width, box.y + box.height - FIELD.height) > TOLERANCE)
      fault('sticks out of the field. Move it in.')
    else if (distanceTo(outline, sling) < SHOT_RADIUS - TOLERANCE) fault('overlaps the sling. Move them apart.')
  }
  return faults
}

export function start(board: Board): State {
  return { shotsLeft: board.shots, poses: posesOf(board) }
}

export function status(board: Board, { shotsLeft, poses }: State): 'playing' | 'won' | 'lost' {
  if (targetsLeft(board, poses) === 0) return 'won'
  return shotsLeft > 0 ? 'playing' : 'lost'
}

export function apply(board: Board, state: State, move: Aim): Step<State> | Rejected {
  if (indexOfAim(move) < 0) return { rejected: message('launch.badAim') }
  if (status(board, state) !== 'playing') return { rejected: message('launch.over') }
  const { poses, steps } = shooterAt(board, state.poses)(move)
  const last = { angle: move.angle + 0, power: move.power, steps }
  return { state: { shotsLeft: state.shotsLeft - 1, poses, last }, cost: 1 }
}

function partName({ id, shape, material }: Board['pieces'][number]): Message {
  const number = String(id)
  if (material === 'target') return message('launch.target', { number })
  return message(`launch.${shape}`, { number, material: message(`launch.${material}`) })
}

export function parts({ pieces }: Board): Part[] {
  return [
    { id: SLING, name: message('launch.sling'), sort: BASICS },
    { id: FIELD_PART, name: message('launch.field'), sort: BASICS },
    ...pieces.map((piece) => ({
      id: String(piece.id),
      name: partName(piece),
      sort: isTarget(piece) || piece.material === 'wood' ? BASICS : `${piece.material} blocks`,
    })),
  ]
}

export function gesture(_board: Board, _state: State, move: Aim): Gesture {
  return {
    part: SLING,
    path: [pullOf(move)],
    words: message('launch.pull', { aim: message('launch.aim', { angle: move.angle, power: move.power }) }),
  }
}

/** What a piece is, or what a shot does. */
export function premiseOf(board: Board, { poses }: State, { target, move }: Lesson<Aim>): unknown {
  if (!move) {
    const piece = board.pieces.find(({ id }) => String(id) === target)
    return piece && [piece.shape, piece.material]
  }
  const after = shooterAt(board, poses)(move).poses
  return [targetsLeft(board, poses) - targetsLeft(board, after), disturbed(poses, after).length > 0]
}

/** The order and the numbers of the pieces are left out. Shots only go right, so a mirror image is another puzzle. */
export function canonical({ width, shots, sling, pieces }: Board): string {
  const described = pieces.map((it) => [it.shape, it.material, it.x, it.y, it.width, it.height, it.turn].join())
  return [width, shots, sling.x, sling.y, ...described.sort()].join(' ')
}
