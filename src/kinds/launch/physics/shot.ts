import { wrapTurn } from '../../shared/physics/geometry'
import type { Aim } from '../aims'
import { type Board, DEGREE, type Poses } from '../board'
import { arcOf, flightsAmong } from './flight'
import { type Frame, type SimulationEnd, simulate, type Watching } from './simulate'

/** A piece that moves less than this has only settled, and does not count as moved. */
const MIN_MOVEMENT = { distance: 60, turn: 4 * DEGREE }

export interface Shot extends SimulationEnd {
  /** The steps of its free flight. */
  readonly steps: number
  readonly isNear: boolean
}

/** The places, in the board's list, of the pieces that have moved or gone. */
export function disturbed(before: Poses, after: Poses): number[] {
  return before.flatMap((from, index) => {
    const to = after[index]
    if (!from || !to) return from ? [index] : []
    const distance = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y))
    return distance > MIN_MOVEMENT.distance || Math.abs(wrapTurn(to.turn - from.turn)) > MIN_MOVEMENT.turn
      ? [index]
      : []
  })
}

/** What happens with no shot. A structure that stands is left exactly as it was. */
export function settle(board: Board, poses: Poses): SimulationEnd {
  const outcome = simulate(board, poses, undefined)
  return disturbed(poses, outcome.poses).length > 0 ? outcome : { ...outcome, poses }
}

/**
 * Fires shots from one position. The pieces stay still until a shot comes near or is spent, so the flight needs no
 * physics engine, and all misses share one result. Play, the solver and the animation all use this.
 */
export function shooterAt(board: Board, poses: Poses): (aim: Aim, watching?: Watching) => Shot {
  const fly = flightsAmong(board, poses)
  let missed: SimulationEnd | undefined
  return (aim, watching = {}) => {
    const [flight, arc] = [fly(aim), arcOf(board.sling, aim)]
    const { onFrame } = watching
    for (let step = 0; onFrame && step <= flight.steps; step++) onFrame({ shot: arc(step), poses })
    if (flight.isNear) return { ...flight, ...simulate(board, poses, arc(flight.steps), watching) }
    const isKnown = missed !== undefined
    missed ??= settle(board, poses)
    if (onFrame && missed.poses !== poses) simulate(board, poses, undefined, watching)
    return { ...flight, poses: missed.poses, work: isKnown ? 1 : missed.work }
  }
}

/** One frame for each step. */
export function filmShot(board: Board, poses: Poses, aim: Aim): Frame[] {
  const frames: Frame[] = []
  shooterAt(board, poses)(aim, { onFrame: (frame) => frames.push(frame) })
  return frames
}
