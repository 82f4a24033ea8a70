import type { Act } from '../board'
import { FORESIGHT } from '../physics/film'
import { copyOf, type Moment } from '../physics/moment'
import type { Scene } from '../physics/scene'

/** A tenth of a second. A win with a narrower window is a fluke. */
export const LEAST_WINDOW = 6
/** How far to each side a window is measured. */
export const WINDOW_REACH = 60

/** An action, with the first and last of the unbroken run of ticks at which it still wins. */
export interface Timed extends Act {
  readonly from: number
  readonly to: number
}

export function widthOf({ from, to }: Timed): number {
  return to - from + 1
}

export function tightestOf(plan: readonly Timed[]): number {
  return Math.min(...plan.map(widthOf))
}

/** Makes the actions, each `shift` ticks late. Returns how many were made, or nothing if one was not allowed. */
function play(scene: Scene, moment: Moment, acts: readonly Act[], shift: number): number | undefined {
  for (const [index, { tick, piece }] of acts.entries()) {
    scene.runTo(moment, tick + shift)
    if (moment.ending) return index
    const thing = scene.controlWith(piece)
    if (!thing || !scene.allows(moment, thing)) return undefined
    scene.act(moment, thing)
  }
  return acts.length
}

function wins(scene: Scene, from: Moment, acts: readonly Act[], shift: number): boolean {
  const moment = copyOf(from)
  if (play(scene, moment, acts, shift) === undefined) return false
  scene.runTo(moment, moment.tick + FORESIGHT)
  return moment.ending === 'goal'
}

/** The later actions move with it, as those of a player who watches the load would. */
function windowOf(scene: Scene, from: Moment, acts: readonly Act[], index: number, reach: number): Timed {
  const [before, rest, act] = [copyOf(from), acts.slice(index), acts[index]!]
  play(scene, before, acts.slice(0, index), 0)
  const earliest = Math.max(before.tick, act.tick - reach)
  scene.runTo(before, earliest)
  let [first, last] = [act.tick, act.tick]
  while (first > earliest && wins(scene, before, rest, first - 1 - act.tick)) first--
  while (last < act.tick + reach && wins(scene, before, rest, last + 1 - act.tick)) last++
  return { tick: act.tick, action: act.action, piece: act.piece, from: first, to: last }
}

/** `acts` must win. */
export function windowsOf(scene: Scene, from: Moment, acts: readonly Act[], reach: number): Timed[] {
  return acts.map((_, index) => windowOf(scene, from, acts, index, reach))
}

/** Moves each action in turn to the middle of its window, the last first, which tends to widen the others. */
export function centred(scene: Scene, from: Moment, winning: readonly Act[], reach: number): readonly Act[] {
  let acts = winning
  for (let index = acts.length - 1; index >= 0; index--) {
    const window = windowOf(scene, from, acts, index, reach)
    const shift = ((window.from + window.to) >> 1) - window.tick
    acts = acts.map((act, at) => (at < index ? act : { ...act, tick: act.tick + shift }))
  }
  return acts
}
