import { type Cell, clamp } from '@/core/grid'
import { directionOf } from '../shared/physics/geometry'
import { DEGREE } from './board'

/** Whole degrees above the level, to the right, and a power from 1 up. */
export interface Aim {
  readonly angle: number
  readonly power: number
}

export const ANGLE = { least: -15, most: 75, step: 3 }
export const ANGLES = (ANGLE.most - ANGLE.least) / ANGLE.step + 1
export const POWERS = 10
/** In metres: the pull that is too short to fire, and how much more each power takes. */
const PULL = { slack: 0.4, step: 0.28 }

/** Every aim there is, for the player and the solver alike: by power, and then by angle. */
export const AIMS: readonly Aim[] = Array.from({ length: ANGLES * POWERS }, (_, index) => ({
  angle: ANGLE.least + (index % ANGLES) * ANGLE.step,
  power: 1 + Math.floor(index / ANGLES),
}))

/** Its place among `AIMS`, or -1 for anything that is not an aim. */
export function indexOfAim(aim: Aim | undefined): number {
  return AIMS.findIndex(({ angle, power }) => angle === aim?.angle && power === aim.power)
}

export function steppedAim({ angle, power }: Aim, angles: number, powers: number): Aim {
  return {
    angle: clamp(angle + angles * ANGLE.step, ANGLE.least, ANGLE.most),
    power: clamp(power + powers, 1, POWERS),
  }
}

export function describeAim({ angle, power }: Aim): string {
  return `${angle}°, power ${power}`
}

/** The drag that makes an aim, in metres, with y down as on the screen. */
export function pullOf({ angle, power }: Aim): Cell {
  const { x, y } = directionOf(angle * DEGREE)
  const length = PULL.slack + power * PULL.step
  return { x: -x * length, y: y * length }
}

/** The aim nearest to a drag. One that is short, or goes forwards, has none. */
export function aimOfPull({ x, y }: Cell): Aim | undefined {
  const length = Math.sqrt(x * x + y * y)
  if (length < PULL.slack) return undefined
  const power = clamp(Math.round((length - PULL.slack) / PULL.step), 1, POWERS)
  const agreement = (aim: Aim): number => pullOf(aim).x * x + pullOf(aim).y * y
  const nearest = AIMS.filter((aim) => aim.power === power).reduce((best, aim) =>
    agreement(aim) > agreement(best) ? aim : best,
  )
  return agreement(nearest) > 0 ? nearest : undefined
}
