import { useMemo, useRef, useState } from 'react'
import type { PlayProps } from '@/kinds/view-contract'
import { prefersReducedMotion } from '@/ui/motion'
import { useInterruption } from '@/ui/use-interruption'
import { useSteps } from '../../shared/physics/view/use-steps'
import { ACTIONS, type Act, type Board, type Move } from '../board'
import { copyOf, placeOf } from '../physics/moment'
import { Scene } from '../physics/scene'
import { apply, LONGEST_WAIT, type State } from '../rules'
import { advanced, cued, type Show, showOf, withState } from './show'

/** After a stall the load goes on from where it was seen, and does not jump. */
const MOST_STEPS = 5
/** What a press moves a paused load on by. */
const NUDGE = 3

export interface Showing {
  readonly scene: Scene
  readonly show: Show
  /** The action that a hint or a tutorial is waiting for. */
  readonly due?: Act
  readonly isStopped: boolean
  /** The attempt is decided, and its end is being shown. */
  readonly isEnding: boolean
  act(piece: number): void
  togglePause(): void
  nudge(): void
  rewind(): void
}

/** Runs the load in real time, and makes each action a move with the tick that was on the screen. */
export function useShow(props: PlayProps<Board, State, Move>): Showing {
  const { board, state, isOver, cue, onMove, onAnimationEnd } = props
  const scene = useMemo(() => new Scene(board), [board])
  const [kept, setShow] = useState(() => showOf(state))
  const wanted = cue?.move
  const asked = wanted && wanted.action !== 'wait' && wanted.tick >= state.tick ? wanted : undefined
  const cueText = cue && JSON.stringify(cue)
  let show = kept.state === state ? kept : withState(kept, state)
  if (show.cue !== cueText) {
    show = { ...show, cue: cueText, isFree: false }
    if (asked && !isOver) show = cued(scene, show, asked)
  }
  if (show !== kept) setShow(show)

  const { moment, awaited } = show
  const due = show.isFree ? undefined : asked
  const isReading = cue !== undefined && wanted === undefined && !show.isFree
  const lastTick = Math.min(due?.tick ?? Number.POSITIVE_INFINITY, (awaited ?? state).tick + LONGEST_WAIT)
  const isStopped = show.isPaused || isReading || moment.tick >= lastTick
  const isEnding = Boolean(awaited?.ending)
  useInterruption(isEnding, () => onAnimationEnd?.())

  const send = (move: Move, next: Show): Show => {
    const step = apply(board, state, move)
    if ('rejected' in step) return show
    onMove(move, step.state.ending !== null && !prefersReducedMotion())
    return { ...next, awaited: step.state, isPaused: false, isFree: true }
  }
  const made = (id: number): Show => {
    const thing = scene.controlWith(id)
    const action = thing && ACTIONS[thing.piece.role]
    if (!action || moment.ending || !scene.allows(moment, thing)) return show
    const move = { tick: moment.tick, action, piece: id }
    // Where moves are only recorded, as for a tutorial, the load stays where the move was made.
    if (!onAnimationEnd) {
      onMove(move)
      return { ...show, isPaused: true }
    }
    const after = copyOf(moment)
    scene.act(after, thing)
    return send(move, {
      ...show,
      moment: after,
      effects: [...show.effects, { piece: thing.piece, at: placeOf(moment), age: 0 }],
    })
  }

  // One swipe may cut several ropes. They are sent a frame apart, all with one tick.
  const queue = useRef<number[]>([])
  const frame = useRef<{ after?: Show; steps: number }>({ steps: 0 })
  const following = (steps: number): Show => {
    if (isEnding || isOver) queue.current = []
    const id = awaited ? undefined : queue.current.shift()
    if (id !== undefined) return made(id)
    if (moment.ending && !awaited && !isOver)
      return onAnimationEnd ? send({ tick: moment.tick, action: 'wait' }, show) : { ...showOf(state), isPaused: true }
    if (moment.ending && isEnding && show.effects.length === 0) onAnimationEnd?.()
    const isStill = isStopped || moment.ending !== null || queue.current.length > 0
    if (isStill && show.effects.length === 0) return show
    return advanced(scene, show, isStill ? moment.tick : Math.min(moment.tick + steps, lastTick), steps)
  }
  // With no moves left the attempt is over, but the last one is still seen through.
  const isLive = !isOver || (show.isOwn && !moment.ending)
  useSteps(isLive ? scene : undefined, (_, gained) => {
    const steps = Math.min(MOST_STEPS, frame.current.steps + gained)
    // React has not yet shown the frame before.
    if (frame.current.after === show) frame.current.steps = steps
    else {
      const next = following(steps)
      frame.current = { after: next === show ? undefined : show, steps: 0 }
      setShow((present) => (present === show ? next : { ...next, ...changesIn(present, show) }))
    }
  })

  const change = (changed: (present: Show) => Partial<Show>): void => {
    if (!isEnding && !isOver) setShow((present) => ({ ...present, ...changed(present) }))
  }
  return {
    scene,
    show,
    due,
    isStopped,
    isEnding,
    act(piece): void {
      // A slow swipe meets one rope many times, and each turn in the queue holds the load for a frame.
      if (!queue.current.includes(piece)) queue.current.push(piece)
    },
    togglePause: () =>
      change(() => (isStopped ? { isPaused: false, isFree: !show.isPaused || show.isFree } : { isPaused: true })),
    nudge: () =>
      change((it) => ({ ...advanced(scene, it, Math.min(it.moment.tick + NUDGE, lastTick), 0), isPaused: true })),
    rewind: () => change((it) => (it.awaited ? {} : { ...showOf(it.state), cue: undefined })),
  }
}

/** What a key or a button changed between two frames. */
function changesIn(present: Show, before: Show): Partial<Show> {
  return Object.fromEntries(Object.entries(present).filter(([key, value]) => before[key as keyof Show] !== value))
}
