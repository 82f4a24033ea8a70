import { type HTMLAttributes, type KeyboardEvent, type RefObject, useState } from 'react'
import { type Cell, clampInto, minus, ORIGIN, plus, sizeOfRows } from '@/core/grid'
import type { PlayProps } from '@/kinds/view-contract'
import { hasModifier } from '@/ui/device/keys'
import { arrowOf, matchesAny } from '@/ui/shortcuts'
import { useGesture } from '@/ui/use-gesture'
import { AS_DRAWN, type Pose } from '../../shared/polyomino/shape'
import { middleOf } from '../../shared/polyomino/spot'
import { type Carry, carried, pickUp, pressedPiece } from '../../shared/polyomino/view/carry'
import type { Board } from '../board'
import { nextPose, snap, type Twist, twisted } from '../handling'
import { shapeIn } from '../model'
import { apply, type Move, placeOf, roomFor, type State, spotOf } from '../rules'
import { tableOf } from '../tray'

interface Grip extends Carry {
  readonly pose: Pose
}

export interface Hand {
  readonly svg: RefObject<SVGSVGElement | null>
  readonly chosen: number
  /** The chosen piece while it is in the air, and where it would land. */
  readonly held?: { readonly middle: Cell; readonly corner: Cell; readonly landing?: Cell }
  readonly usesKeys: boolean
  readonly props: HTMLAttributes<HTMLElement>
  poseOf(piece: number): Pose
  twist(twist: Twist): void
}

/** Turns the pointer and the keyboard into the same moves. */
export function useHand({ board, state, isOver, onMove }: PlayProps<Board, State, Move>): Hand {
  const { slots } = tableOf(board)
  const [chosen, setChosen] = useState(slots[0]?.piece ?? 0)
  const [trayPoses, setTrayPoses] = useState<Readonly<Record<number, Pose>>>({})
  const [usesKeys, setUsesKeys] = useState(false)

  const slotOf = (piece: number): (typeof slots)[number] | undefined => slots.find((slot) => slot.piece === piece)
  const restingPose = (piece: number): Pose =>
    placeOf(state, piece) ?? trayPoses[piece] ?? slotOf(piece)?.pose ?? AS_DRAWN
  const halfOf = (pose: Pose): Cell => middleOf({ shape: shapeIn(board, chosen, pose), to: ORIGIN })
  const cornerOf = ({ middle, pose }: Grip): Cell => minus(middle, halfOf(pose))
  const landingOf = (held: Grip): Cell | undefined => {
    const to = cornerOf(held)
    if (held.pointer) return snap(board, state, chosen, held.pose, to)
    return roomFor(board, state, chosen)({ shape: shapeIn(board, chosen, held.pose), to }) ? to : undefined
  }
  const put = (to: Move['to'], { turns, flipped }: Pose): void => {
    const move = to === 'tray' ? { piece: chosen, to } : { piece: chosen, to, turns, flipped }
    setGrip(undefined)
    setTrayPoses({ ...trayPoses, [chosen]: { turns, flipped } })
    if ('state' in apply(board, state, move)) onMove(move)
  }
  const holdByKeys = (corner: Cell, pose: Pose): void => {
    const to = clampInto(corner, sizeOfRows(board.rows), shapeIn(board, chosen, pose))
    setGrip({ pose, middle: plus(to, halfOf(pose)), isLifted: true })
  }
  const twist = (how: Twist): void => {
    const before = grip?.pose ?? restingPose(chosen)
    const [pose, corner] = [twisted(board, before, how), grip ? cornerOf(grip) : placeOf(state, chosen)?.to]
    if (isOver || pose === before) return
    if (grip?.pointer) setGrip({ ...grip, pose })
    else if (corner && grip) holdByKeys(corner, pose)
    else put((corner && snap(board, state, chosen, pose, corner)) ?? 'tray', pose)
  }

  const input = useGesture<Grip>({
    isDisabled: isOver,
    dependsOn: [state],
    start({ event }): Grip | undefined {
      const piece = pressedPiece(event)
      if (piece === undefined) return undefined
      const placed = placeOf(state, piece)
      const middle = placed ? middleOf(spotOf(board, placed)) : (slotOf(piece)?.middle ?? ORIGIN)
      setUsesKeys(false)
      setChosen(piece)
      return { ...pickUp(svg.current, event, middle), pose: restingPose(piece) }
    },
    move: carried,
    end(held): void {
      if (held.isLifted) put(landingOf(held) ?? 'tray', held.pose)
      else if (!placeOf(state, chosen)) put('tray', nextPose(board, chosen, held.pose))
    },
  })
  const { gesture: grip, setGesture: setGrip, svg } = input

  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = arrowOf(event)
    if (isOver || hasModifier(event)) return
    if (event.key === 'Escape' && grip) setGrip(undefined)
    else if (matchesAny(event, 'T', ' ')) twist('turn')
    else if (matchesAny(event, 'F')) twist('flip')
    else if (grip?.pointer) return
    else if (arrow && grip) holdByKeys(plus(cornerOf(grip), arrow), grip.pose)
    else if (arrow) {
      const at = slots.findIndex(({ piece }) => piece === chosen) + arrow.x + arrow.y
      setChosen(slots.at(at % slots.length)?.piece ?? chosen)
    } else if (event.key === 'Enter' && grip) {
      const landing = landingOf(grip)
      if (landing) put(landing, grip.pose)
    } else if (event.key === 'Enter') holdByKeys(placeOf(state, chosen)?.to ?? ORIGIN, restingPose(chosen))
    else if (event.key === 'Delete') put('tray', grip?.pose ?? restingPose(chosen))
    else return
    setUsesKeys(true)
    event.preventDefault()
  }

  return {
    svg,
    chosen,
    held: grip?.isLifted ? { middle: grip.middle, corner: cornerOf(grip), landing: landingOf(grip) } : undefined,
    usesKeys,
    poseOf: (piece) => (grip && piece === chosen ? grip.pose : restingPose(piece)),
    twist,
    props: { ...input.handlers, onKeyDown, onKeyUp: (event) => event.key === 'Tab' && setUsesKeys(true) },
  }
}
