import type { Cell } from '@/core/grid'
import type { Act, Piece } from '../board'
import { bitOf, copyOf, type Moment, placeOf } from '../physics/moment'
import type { Scene } from '../physics/scene'
import type { State } from '../rules'

/** Frames for which an effect is drawn, and for which an ending is held so that its effect is seen. */
export const LINGER = 28

/** Something that just happened to a piece, or without one, to the load. */
export interface Effect {
  readonly piece?: Piece
  /** Where the load was. */
  readonly at: Cell
  readonly age: number
}

/** Play as it is on the screen, which runs ahead of the state between two moves. */
export interface Show {
  readonly state: State
  /** The cue that it has taken up, as text. */
  readonly cue?: string
  readonly moment: Moment
  readonly effects: readonly Effect[]
  readonly isPaused: boolean
  /** The player has gone on without waiting for the cue. */
  readonly isFree?: boolean
  /** The state that the player's last move leads to, until it arrives. */
  readonly awaited?: State
  /** The state came of the player's own move, and not of an undo. */
  readonly isOwn?: boolean
}

/** In the middle of play it waits, so that the player can get ready. */
export function showOf(state: State): Show {
  return { state, moment: copyOf(state), effects: [], isPaused: state.tick > 0 || state.spent !== 0 }
}

/** The player's own move leaves the film running. Any other change starts it again from the new state. */
export function withState(show: Show, state: State): Show {
  if (JSON.stringify(state) !== JSON.stringify(show.awaited)) return showOf(state)
  return { ...show, state, moment: state.ending ? copyOf(state) : show.moment, awaited: undefined, isOwn: true }
}

/** Goes back if the moment to act has passed, and skips a wait in which nothing would move. */
export function cued(scene: Scene, show: Show, { tick }: Act): Show {
  const { state } = show
  const [next, due] = [copyOf(state), copyOf(state)]
  scene.runTo(next, Math.min(tick, state.tick + 10))
  scene.runTo(due, tick)
  const isStill = [next, due].every(({ x, y }) => Math.abs(x - state.x) + Math.abs(y - state.y) < 20)
  const moment = show.moment.tick > tick ? copyOf(state) : show.moment
  return { ...show, moment: isStill ? due : moment, isPaused: false }
}

/** Effects age by `frames`, even where the load stands still. */
export function advanced(scene: Scene, show: Show, tick: number, frames: number): Show {
  const moment = copyOf(show.moment)
  scene.runTo(moment, tick)
  const at = placeOf(moment)
  const taken = scene.board.pieces.filter((_, index) => (moment.spent & ~show.moment.spent & bitOf(index)) !== 0)
  const effects: Effect[] = [
    ...show.effects.map((effect) => ({ ...effect, age: effect.age + frames })).filter(({ age }) => age < LINGER),
    ...taken.map((piece) => ({ piece, at, age: 0 })),
    ...(moment.ending === show.moment.ending ? [] : [{ at, age: 0 }]),
  ]
  return { ...show, moment, effects }
}
