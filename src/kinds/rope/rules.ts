import type { Cell } from '@/core/grid'
import type { BoardFault, Gesture, Lesson, Part, Rejected, Step } from '@/core/kind'
import { type Message, message } from '@/core/messages/message'
import { capitalised } from '@/core/text/words'
import { STEPS_A_SECOND } from '../shared/physics/body'
import { distanceTo, outlineOf, wrapTurn } from '../shared/physics/geometry'
import {
  ACTIONS,
  type Board,
  distanceBetween,
  GOAL,
  GOAL_RADIUS,
  isSlab,
  LOAD,
  LOAD_RADIUS,
  type Move,
  namePiece,
  type Piece,
  pickupsNeeded,
} from './board'
import { FORESIGHT, filmOf, secondsOf } from './physics/film'
import { copyOf, firstMoment, type Moment, placeOf } from './physics/moment'
import { Scene } from './physics/scene'

export const FIELD_PART = 'field'
/** Between two moves. */
export const LONGEST_WAIT = 600 * STEPS_A_SECOND
const TRAIL = { dots: 60, steps: 4 }
/** Half of the swipe that a hint shows, in metres. */
const SWIPE = 0.8
/** The tutorial check treats the load, the goal, ropes, pick-ups and rocks as one lesson. */
const BASICS = 'ropes'

/** The moment just after the last move, or the one at which the attempt ends. */
export interface State extends Readonly<Moment> {
  /** Where the load was on its way here from the state before. */
  readonly trail: readonly Cell[]
}

/** A fault's `cell` is the middle of what is at fault. */
export function check(board: Board): BoardFault[] {
  const { width, height, load, goal, pieces } = board
  const faults: BoardFault[] = []
  const fault = (text: string, { x, y }: Cell): number => faults.push({ message: text, cell: { x, y } })
  if (!pieces.some(({ role }) => ACTIONS[role]))
    faults.push({ message: 'The load hangs on nothing. Drag a rope in from the shelf, and drop it above the load.' })
  if (new Set(pieces.map(({ id }) => id)).size < pieces.length)
    faults.push({ message: 'Two pieces have the same number. Delete one of them, and add it again.' })
  const named = pieces.map((piece): [string, Cell] => [capitalised(namePiece(piece)), piece])
  for (const [name, at] of [['The load', load] as const, ['The goal', goal] as const, ...named])
    if (at.x > width || at.y > height) fault(`${name} is outside the field. Move it in.`, at)
  if (load.y < LOAD_RADIUS) fault('The load is in the ground. Raise it.', load)
  if (distanceBetween(load, goal) <= GOAL_RADIUS) fault('The load starts in the goal. Move them apart.', goal)
  for (const piece of pieces)
    if (isSlab(piece.role) && distanceTo(outlineOf(piece), load) < LOAD_RADIUS - 1)
      fault(`The load overlaps ${namePiece(piece)}. Move them apart.`, piece)
  return faults
}

export function start(board: Board): State {
  return { ...firstMoment(board), trail: [] }
}

export function status(_board: Board, { ending }: State): 'playing' | 'won' | 'lost' {
  if (ending === null) return 'playing'
  return ending === 'goal' ? 'won' : 'lost'
}

function stateAfter(film: readonly Moment[], last: Moment): State {
  const dots = film.filter(({ tick }) => tick % TRAIL.steps === 0).slice(-TRAIL.dots)
  return { ...copyOf(last), trail: dots.map(placeOf) }
}

/** Time passes up to the move's tick. An ending on the way comes first, and the action is then not made. */
export function apply(board: Board, state: State, move: Move): Step<State> | Rejected {
  if (state.ending) return { rejected: message('rope.over') }
  if (!Number.isInteger(move.tick) || move.tick < state.tick || move.tick > state.tick + LONGEST_WAIT)
    return { rejected: message('rope.badTime') }
  const scene = new Scene(board)
  const before = filmOf(scene, state, [], move.tick)
  const moment = before.at(-1) ?? copyOf(state)
  if (move.action === 'wait') return { state: stateAfter(before, moment), cost: 0 }
  const thing = scene.controlWith(move.piece)
  if (!thing || ACTIONS[thing.piece.role] !== move.action) return { rejected: message('rope.badAction') }
  if (moment.ending) return { state: stateAfter(before, moment), cost: 0 }
  if (!scene.allows(moment, thing)) return { rejected: message('rope.badAction') }
  scene.act(moment, thing)
  const after = filmOf(scene, moment, [], moment.tick + FORESIGHT)
  const end = after.at(-1)
  return {
    state: end?.ending === 'goal' ? stateAfter([...before, ...after.slice(1)], end) : stateAfter(before, moment),
    cost: 1,
  }
}

export function partName({ id, role }: Piece): Message {
  return message(`rope.${role}`, { number: String(id) })
}

function sortOf({ role, reach }: Piece): string {
  if (role === 'rope') return reach ? 'catching ropes' : BASICS
  if (role === 'pickup' || role === 'rock') return BASICS
  return role === 'spikes' ? role : `${role}s`
}

export function parts({ pieces }: Board): Part[] {
  return [
    { id: LOAD, name: message('rope.load'), sort: BASICS },
    { id: GOAL, name: message('rope.goal'), sort: BASICS },
    { id: FIELD_PART, name: message('rope.field'), sort: BASICS },
    ...pieces.map((piece) => ({ id: String(piece.id), name: partName(piece), sort: sortOf(piece) })),
  ]
}

export function gesture(board: Board, state: State, move: Move): Gesture {
  if (move.action === 'wait') return { part: LOAD, words: message('rope.wait') }
  const part = String(move.piece)
  const words = message(`rope.${move.action}`, { number: part, seconds: secondsOf(move.tick) })
  const pin = board.pieces.find(({ id }) => id === move.piece)
  if (move.action !== 'cut' || !pin) return { part, words, related: [LOAD] }
  const load = copyOf(state)
  new Scene(board).runTo(load, move.tick)
  const share = SWIPE / (distanceBetween(pin, load) || 1)
  // Across the rope, in the drawing's units, where y is down.
  const across = { x: (pin.y - load.y) * share, y: (pin.x - load.x) * share }
  return { part, words, related: [LOAD], path: [{ x: -across.x, y: -across.y }, across] }
}

export function describeAction(move: Move): string {
  return move.action === 'wait' ? 'Wait' : `${capitalised(move.action)} ${move.piece}`
}

export function describeMove(move: Move): string {
  return `${describeAction(move)} at ${secondsOf(move.tick)} s`
}

/** What a piece is, or what holds the load and what it has taken when a move is made. */
export function premiseOf(board: Board, state: State, { target, move }: Lesson<Move>): unknown {
  if (!move) return board.pieces.find(({ id }) => String(id) === target)?.role
  const step = apply(board, state, move)
  return 'state' in step && [move.action, step.state.taken, step.state.ending]
}

/** The order and the numbers of the pieces are left out, and a mirror image is the same puzzle. */
export function canonical(board: Board): string {
  const { width, height, load, goal, pieces } = board
  const seenFrom = (side: number): string => {
    const at = ({ x, y }: Cell): number[] => [side > 0 ? x : width - x, y]
    const described = pieces.map((it) =>
      [it.role, at(it), it.width, it.height, wrapTurn(side * it.turn), it.reach || 0, it.slack ?? 0].join(),
    )
    return [width, height, pickupsNeeded(board), at(load), at(goal), ...described.sort()].join(' ')
  }
  return [seenFrom(1), seenFrom(-1)].sort().join('|')
}
