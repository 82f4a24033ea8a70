import { type HTMLAttributes, type KeyboardEvent, type RefObject, useState } from 'react'
import { type Cell, minus, plus } from '@/core/grid'
import { hasModifier } from '@/ui/device/keys'
import { arrowOf } from '@/ui/shortcuts'
import { useGesture } from '@/ui/use-gesture'
import { type Layout, type Part, piecesOf } from '../layout'
import { type Corners, cornerOf } from '../moving'
import { type Hold, pieceToward, steer } from './steering'

interface HandOptions<P extends Part> {
  readonly layout: Layout<P>
  readonly state: Corners
  readonly isOver: boolean
  /** The piece that the keyboard starts on. */
  readonly first?: P
  /** Asked as the player takes hold of a piece. It stays where it is if this says no. */
  mayLift?(piece: P): boolean
  /** Whether the piece drops here by itself. `pull` is how much further the player is asking it to go. */
  endsAt(hold: Hold, pull: Cell, byKey: boolean): boolean
  onDrop(hold: Hold, hasEnded: boolean): void
}

interface Hand<P extends Part> {
  readonly chosen?: P
  readonly grip?: Hold
  readonly usesKeys: boolean
  readonly svg: RefObject<SVGSVGElement | null>
  readonly handlers: HTMLAttributes<HTMLElement>
}

/** Lifts, steers and drops pieces, by the pointer or the keyboard. */
export function useHand<P extends Part>(options: HandOptions<P>): Hand<P> {
  const { layout, state, isOver, first, mayLift, endsAt, onDrop } = options
  const pieces = piecesOf(layout).filter(({ id }) => !state[id]?.isGone)
  const [chosenId, setChosenId] = useState(first?.id)
  const [usesKeys, setUsesKeys] = useState(false)
  const chosen = pieces.find(({ id }) => id === chosenId) ?? pieces[0]

  const lift = (piece: P): Hold | undefined => {
    const corner = cornerOf(state, piece)
    setChosenId(piece.id)
    return mayLift?.(piece) === false ? undefined : { piece, corner, drawnAt: corner }
  }
  const drop = (hold: Hold, hasEnded = false): void => {
    input.setGesture(undefined)
    onDrop(hold, hasEnded)
  }
  const input = useGesture<Hold>({
    isDisabled: isOver,
    dependsOn: [state],
    start({ event: { target } }): Hold | undefined {
      const id = target instanceof Element && target.closest<SVGElement>('[data-part]')?.dataset.part
      const piece = pieces.find((candidate) => candidate.id === id)
      if (piece) setUsesKeys(false)
      return piece && lift(piece)
    },
    move(held, { distance }): Hold {
      const wanted = plus(cornerOf(state, held.piece), distance)
      const moved = steer(layout, state, held, wanted)
      if (!endsAt(moved, minus(wanted, moved.corner), false)) return moved
      drop(moved, true)
      // An unchanged gesture is not stored again, so it stays ended.
      return held
    },
    end: (held) => drop(held),
  })
  const { gesture: grip, setGesture: setGrip } = input
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = arrowOf(event)
    if (isOver || !chosen || input.isPointerDown || hasModifier(event)) return
    if (event.key === 'Escape' && grip) setGrip(undefined)
    else if (arrow && grip) {
      const wanted = plus(grip.corner, arrow)
      const moved = steer(layout, state, grip, wanted)
      if (endsAt(moved, minus(wanted, moved.corner), true)) drop(moved, true)
      else setGrip(moved)
    } else if (arrow) setChosenId(pieceToward(layout, state, chosen, arrow).id)
    else if (event.key === 'Enter' || event.key === ' ') grip ? drop(grip) : setGrip(lift(chosen))
    // Arrows go by distance, which can pass over a piece that lies inside another.
    else if (event.key === 'PageDown' && !grip) setChosenId(pieces[(pieces.indexOf(chosen) + 1) % pieces.length]?.id)
    else return
    setUsesKeys(true)
    event.preventDefault()
  }
  const onKeyUp = (event: KeyboardEvent): void => {
    if (event.key === 'Tab') setUsesKeys(true)
  }
  return { chosen, grip, usesKeys, svg: input.svg, handlers: { ...input.handlers, onKeyDown, onKeyUp } }
}
