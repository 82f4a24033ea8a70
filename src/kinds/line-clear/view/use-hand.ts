import { type HTMLAttributes, type KeyboardEvent, type PointerEvent, type RefObject, useState } from 'react'
import { type Cell, clampInto, isInside, minus, ORIGIN, plus, sizeOfRows } from '@/core/grid'
import { hasModifier } from '@/ui/device/keys'
import { pointIn } from '@/ui/grid/svg'
import { arrowOf, matchesAny } from '@/ui/shortcuts'
import { clientPoint, useGesture } from '@/ui/use-gesture'
import { type Shape, shapeOf } from '../../shared/polyomino/shape'
import { middleOf, nearestRoom } from '../../shared/polyomino/spot'
import { type Carry, carried, pickUp, pressedPiece } from '../../shared/polyomino/view/carry'
import type { Board } from '../board'
import { handStart, shapeAfter } from '../queue'
import { type Move, moveFor, pieceIn, placeFor, type State } from '../rules'
import { tableOf } from '../table'

/** How far beside the board, in cells, a piece can be let go and still drop. */
const DROP_REACH = 0.5

export interface Hand {
  readonly svg: RefObject<SVGSVGElement | null>
  readonly chosen: number
  /** The chosen piece while it is in the air, and where it would land. One that drops is always in the air. */
  readonly held?: { readonly corner: Cell; readonly landing?: Cell }
  readonly usesKeys: boolean
  readonly props: HTMLAttributes<HTMLElement>
  shapeIn(slot: number): Shape
  turn(): void
}

/** Turns the pointer and the keyboard into the same moves. */
export function useHand(board: Board, state: State, isOver: boolean, play: (move: Move) => void): Hand {
  const [size, rack, drops] = [sizeOfRows(board.rows), tableOf(board).hand, board.mode === 'drop']
  const [picked, setPicked] = useState(0)
  const [usesKeys, setUsesKeys] = useState(false)
  /** The middle of a piece that waits to be dropped. */
  const [aim, setAim] = useState(size.width / 2)
  // Turns are kept by a piece's place in the queue, so that none passes to the next piece in its slot.
  const [turned, setTurned] = useState<Readonly<Record<number, number>>>({})
  const chosen = state.hand.includes(picked) ? picked : (state.hand[0] ?? 0)

  const placeOf = (slot: number): number => handStart(board, state.played) + slot
  const turnsIn = (slot: number): number => turned[placeOf(slot)] ?? 0
  const shapeIn = (slot: number): Shape => {
    const piece = pieceIn(board, state, slot)
    return piece ? shapeAfter(piece, turnsIn(slot)) : shapeOf([])
  }
  const shape = shapeIn(chosen)
  const half = middleOf({ shape, to: ORIGIN })
  const onGrid = (middle: Cell): Cell => {
    const { x, y } = minus(middle, half)
    return clampInto({ x: Math.ceil(x - 0.5), y: Math.ceil(y - 0.5) }, size, shape)
  }
  const holding = (grip: Carry | undefined): Hand['held'] => {
    if (drops) {
      const x = onGrid({ x: grip?.isLifted ? grip.middle.x : aim, y: 0 }).x
      return { corner: { x, y: 0 }, landing: placeFor(board, state, shape, { x, y: 0 }) }
    }
    if (!grip?.isLifted) return undefined
    const hasRoom = (to: Cell): boolean => placeFor(board, state, shape, to) !== undefined
    const corner = grip.pointer ? minus(grip.middle, half) : onGrid(grip.middle)
    return { corner, landing: grip.pointer ? nearestRoom(corner, hasRoom) : placeFor(board, state, shape, corner) }
  }
  const letGo = (grip: Carry | undefined): void => {
    const to = holding(grip)?.landing
    if (!to) return
    setGrip(undefined)
    setTurned({ ...turned, [placeOf(chosen)]: 0 })
    play(moveFor(board, chosen, turnsIn(chosen), to))
  }
  const turn = (): void => {
    const ways = pieceIn(board, state, chosen)?.ways.length ?? 1
    if (!isOver) setTurned({ ...turned, [placeOf(chosen)]: (turnsIn(chosen) + 1) % ways })
  }

  const input = useGesture<Carry>({
    isDisabled: isOver,
    dependsOn: [state],
    start({ event, point }): Carry | undefined {
      const slot = drops ? 0 : pressedPiece(event)
      if (slot === undefined || (drops && !isOverWell(point))) return undefined
      setUsesKeys(false)
      setPicked(slot)
      if (!drops) return pickUp(svg.current, event, rack.middles[slot] ?? ORIGIN)
      const pointer = { start: clientPoint(event), offset: ORIGIN }
      return { middle: point, pointer, isLifted: point.y >= 0 }
    },
    move: carried,
    end(grip): void {
      if (!grip.isLifted) turn()
      else if (!drops || isOverWell(grip.middle)) {
        setAim(grip.middle.x)
        letGo(grip)
      }
    },
  })
  const { gesture: grip, setGesture: setGrip, svg, handlers } = input
  const isOverWell = ({ x }: Cell): boolean => x > -DROP_REACH && x < size.width + DROP_REACH

  const onPointerMove = (event: PointerEvent<HTMLElement>): void => {
    handlers.onPointerMove(event)
    const point = drops && !grip && event.pointerType === 'mouse' && pointIn(svg.current, event)
    if (point && isInside(point, size)) setAim(point.x)
  }
  const steer = (event: KeyboardEvent, arrow: Cell | undefined): boolean => {
    if (arrow?.y === -1) turn()
    else if (arrow?.y === 1 || matchesAny(event, 'Enter', ' ')) {
      // A key that is held down would drop the whole queue.
      if (!event.repeat) letGo(undefined)
    } else if (arrow) setAim(onGrid({ x: aim, y: 0 }).x + half.x + arrow.x)
    else return false
    return true
  }
  const carry = (event: KeyboardEvent, arrow: Cell | undefined): boolean => {
    const hold = (middle: Cell): void => setGrip({ middle: plus(onGrid(middle), half), isLifted: true })
    const { hand } = state
    if (event.key === 'Escape' && grip) setGrip(undefined)
    else if (arrow && grip) hold(plus(plus(onGrid(grip.middle), half), arrow))
    else if (arrow) setPicked(hand.at((hand.indexOf(chosen) + arrow.x + arrow.y) % hand.length) ?? chosen)
    else if (event.key !== 'Enter') return false
    else if (event.repeat) return true
    else if (grip) letGo(grip)
    else hold(half)
    return true
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isOver || hasModifier(event)) return
    if (matchesAny(event, 'T') || (!drops && matchesAny(event, ' '))) turn()
    else if (grip?.pointer || !(drops ? steer : carry)(event, arrowOf(event))) return
    setUsesKeys(true)
    event.preventDefault()
  }

  return {
    svg,
    chosen,
    held: state.hand.length > 0 ? holding(grip) : undefined,
    usesKeys,
    shapeIn,
    turn,
    props: { ...handlers, onPointerMove, onKeyDown, onKeyUp: (event) => event.key === 'Tab' && setUsesKeys(true) },
  }
}
