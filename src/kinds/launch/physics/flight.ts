import type { Cell } from '@/core/grid'
import { GRAVITY, STEPS_A_SECOND } from '../../shared/physics/body'
import { directionOf, distanceTo, extentOf, outlineOf } from '../../shared/physics/geometry'
import type { Aim } from '../aims'
import { type Board, DEGREE, type Poses, posedPieces, SHOT_RADIUS } from '../board'

/** In millimetres and seconds, as all else here. */
const SPEED = { least: 6000, step: 900 }
/** More than a shot travels in a step, so that the engine takes over before anything is touched. */
const NEAR = 400
/** How far past either end of the field a thing may go before it is lost. */
export const BEYOND = 600

export interface Motion extends Cell {
  readonly velocity: Cell
}

export interface Flight {
  /** The step at which the shot comes near a piece, or is spent. */
  readonly steps: number
  readonly isNear: boolean
}

export function isOffField({ width }: Board, x: number): boolean {
  return x < -BEYOND || x > width + BEYOND
}

/** Where a shot is after some steps of free flight. */
export function arcOf(sling: Cell, { angle, power }: Aim): (steps: number) => Motion {
  const along = directionOf(angle * DEGREE)
  const speed = SPEED.least + power * SPEED.step
  const [across, up] = [along.x * speed, along.y * speed]
  return (steps) => {
    const time = steps / STEPS_A_SECOND
    return {
      x: sling.x + across * time,
      y: sling.y + (up - (GRAVITY * time) / 2) * time,
      velocity: { x: across, y: up - GRAVITY * time },
    }
  }
}

/** Follows shots among pieces that stand still, which needs no engine. */
export function flightsAmong(board: Board, poses: Poses): (aim: Aim) => Flight {
  const reach = SHOT_RADIUS + NEAR
  const obstacles = posedPieces(board, poses).map((piece) => ({ outline: outlineOf(piece), box: extentOf([piece]) }))
  const isNear = (at: Cell): boolean =>
    obstacles.some(
      ({ outline, box }) =>
        at.x > box.x - reach &&
        at.x < box.x + box.width + reach &&
        at.y < box.y + box.height + reach &&
        distanceTo(outline, at) < reach,
    )
  return (aim) => {
    const arc = arcOf(board.sling, aim)
    for (let steps = 0; ; steps++) {
      const at = arc(steps)
      if (at.y <= SHOT_RADIUS || isOffField(board, at.x)) return { steps, isNear: false }
      if (isNear(at)) return { steps, isNear: true }
    }
  }
}
