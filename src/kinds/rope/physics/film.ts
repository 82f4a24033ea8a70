import { STEPS_A_SECOND } from '../../shared/physics/body'
import type { Act } from '../board'
import { copyOf, type Moment } from './moment'
import type { Scene } from './scene'

/** An action wins at once if the load, left alone, reaches the goal within this many steps. */
export const FORESIGHT = 6 * STEPS_A_SECOND

/** Every moment from `from` to `until`, or to an ending. An action that is not allowed when it is due is left out. */
export function filmOf(scene: Scene, from: Moment, acts: readonly Act[], until: number): Moment[] {
  const [moment, film]: [Moment, Moment[]] = [copyOf(from), []]
  for (;;) {
    for (const { tick, piece } of acts) {
      const thing = tick === moment.tick ? scene.controlWith(piece) : undefined
      if (thing && scene.allows(moment, thing)) scene.act(moment, thing)
    }
    film.push(copyOf(moment))
    if (moment.ending || moment.tick >= until) return film
    scene.step(moment)
  }
}

/** To two decimals, which tells every tick apart. */
export function secondsOf(ticks: number): number {
  return Math.round((ticks * 100) / STEPS_A_SECOND) / 100
}
