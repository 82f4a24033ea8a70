import { type Box, type Cell, clamp } from '@/core/grid'
import { type Board, hasLock } from '../board'
import { unitOf } from '../check'
import { type Colour, isHidden } from '../colours'
import { concealed, erased, layerAt, type Place, painted, swapped, withTubeMoved } from '../edits'
import { boxOf, tubeAt } from '../layout'
import { partOf } from '../pointing'
import { change, moveTube, type Session, selectedIn, setLock } from './actions'

/** A press, and the places that it has passed through. */
export interface Stroke {
  readonly places: readonly [Place, ...Place[]]
  /** Made with Shift. */
  readonly isAlternate: boolean
}

/** How far above or below a tube a press still counts, in layers. */
const REACH = 0.4

export const endOf = ({ places }: Stroke): Place => places.at(-1) ?? places[0]
export const samePlace = (one: Place, other: Place): boolean => one.tube === other.tube && one.height === other.height

export function placeIn(board: Board, tube: number, height: number): Place {
  const at = Math.min(tube, board.tubes.length - 1)
  return { tube: at, height: clamp(height, 0, (board.tubes[at]?.capacity ?? 1) - 1) }
}

/** A lock above the mouth counts as the top place, for a tool that takes whole tubes. */
export function placeAt(board: Board, point: Cell, isWholeTube: boolean): Place | undefined {
  const tube = tubeAt(board, point)
  if (tube === undefined) return undefined
  const { y, height } = boxOf(board, tube)
  const isNear = point.y > y - REACH && point.y < y + height + REACH
  return isNear || isWholeTube ? placeIn(board, tube, Math.floor(y + height - point.y)) : undefined
}

export function squareOf(board: Board, place: Place): Box {
  const { x, y, height } = boxOf(board, place.tube)
  return { x, y: y + height - place.height - 1, width: 1, height: 1 }
}

/** A quick drag along a tube skips no layer. */
export function extended(stroke: Stroke, place: Place): Stroke {
  const last = endOf(stroke)
  if (samePlace(last, place)) return stroke
  const gap = place.tube === last.tube ? place.height - last.height : 0
  const passed = Array.from({ length: Math.max(0, Math.abs(gap) - 1) }, (_, step) => ({
    tube: place.tube,
    height: last.height + (step + 1) * Math.sign(gap),
  }))
  return { ...stroke, places: [...stroke.places, ...passed, place] }
}

/** The board as it will be if the pointer is let go now. */
export function effectOf(board: Board, tool: string, stroke: Stroke, colour: Colour): Board {
  const { places, isAlternate } = stroke
  if (tool === 'erase' || (tool === 'paint' && isAlternate)) return erased(board, places)
  if (tool === 'paint') return places.reduce((sofar, place) => painted(sofar, place, colour), board)
  if (tool === 'swap') return swapped(board, places[0], endOf(stroke))
  if (tool === 'select') return withTubeMoved(board, places[0].tube, endOf(stroke).tube)
  const hides = !isHidden(layerAt(board, places[0]) ?? '')
  return tool === 'hide' ? places.reduce((sofar, place) => concealed(sofar, place, hides), board) : board
}

function selectOrMove(session: Session, stroke: Stroke): void {
  const [from, to] = [stroke.places[0].tube, endOf(stroke).tube]
  const selected = stroke.isAlternate ? selectedIn(session) : []
  if (from !== to) moveTube(session, from, to)
  else session.select((selected.includes(to) ? selected.filter((tube) => tube !== to) : [...selected, to]).map(partOf))
}

export function commit(session: Session, stroke: Stroke, colour: Colour): void {
  const { board, tool } = session
  const [{ tube, height }] = stroke.places
  const isTop = height === (board.tubes[tube]?.layers.length ?? 0) - 1
  const verb = { paint: stroke.isAlternate ? 'Erase' : 'Paint', erase: 'Erase', swap: 'Swap', hide: 'Hide or show' }[
    tool
  ]
  if (tool === 'select') selectOrMove(session, stroke)
  else if (tool === 'lock') setLock(session, [tube], hasLock(board.tubes[tube] ?? {}) ? {} : { lockCount: 1 })
  else if (tool === 'hide' && isTop && stroke.places.length === 1)
    session.refuse(`The top ${unitOf(board)} is always seen. Hide one below it.`)
  else change(session, `${verb} ${unitOf(board)}s`, effectOf(board, tool, stroke, colour))
}
