import { GRAVITY, STEPS_A_SECOND } from '../../shared/physics/body'
import { directionOf } from '../../shared/physics/geometry'
import { ACTIONS, type Board, GOAL_RADIUS, LOAD_RADIUS, lengthOf, type Piece, pickupsNeeded, type Role } from '../board'
import { collide } from './contact'
import { bitOf, type Moment } from './moment'

/** Under the load's width in a step, so that it passes through nothing. */
const TOP_SPEED = 15_000
/** In each step a bubble closes this share of the gap to its rising speed, and keeps this share of its drift. */
const BUBBLE = { rise: 2200, lift: 0.06, drift: 0.985 }
/** A puff reaches this far ahead and to each side. Its push falls to a half at the far end. */
export const PUFF = { range: 4000, spread: 1200, push: 3600 }
/** The load may graze spikes. */
const SPIKE_REACH = 280
/** Several ropes pull against each other, so each has several turns. */
const ROPE_ROUNDS = 4
/** What asking the engine costs, in steps. */
const CONTACT_WORK = 50

/** A piece with what each step needs of it worked out. */
export interface Thing {
  readonly piece: Piece
  readonly bit: number
  readonly x: number
  readonly y: number
  /** A rope's length, or how near the load's middle must come to a round piece's. */
  readonly length: number
  readonly halfWidth: number
  readonly halfHeight: number
  readonly cos: number
  readonly sin: number
}

function thingOf(board: Board, piece: Piece, index: number): Thing {
  const [{ x, y, width, height, role }, along] = [piece, directionOf(piece.turn)]
  const length = role === 'rope' ? lengthOf(board, piece) : width / 2 + (role === 'pickup' ? LOAD_RADIUS : 0)
  const [halfWidth, halfHeight] = [width / 2, height / 2]
  return { piece, bit: bitOf(index), x, y, length, halfWidth, halfHeight, cos: along.x, sin: along.y }
}

function isWithin(moment: Moment, x: number, y: number, length: number): boolean {
  const dx = moment.x - x
  const dy = moment.y - y
  return dx * dx + dy * dy <= length * length
}

function isNearSlab(moment: Moment, slab: Thing, length: number): boolean {
  const dx = moment.x - slab.x
  const dy = moment.y - slab.y
  const across = Math.max(0, Math.abs(dx * slab.cos + dy * slab.sin) - slab.halfWidth)
  const up = Math.max(0, Math.abs(dy * slab.cos - dx * slab.sin) - slab.halfHeight)
  return across * across + up * up < length * length
}

/** The speed that a puff would add. A blower that is not turned points up. */
function pushOf(moment: Moment, blower: Thing): number {
  const dx = moment.x - blower.x
  const dy = moment.y - blower.y
  const ahead = dy * blower.cos - dx * blower.sin
  const isReached = ahead >= 0 && ahead <= PUFF.range && Math.abs(dx * blower.cos + dy * blower.sin) <= PUFF.spread
  return isReached ? PUFF.push * (1 - ahead / PUFF.range / 2) : 0
}

/** A board made ready to be played. Its methods change the moment that they are given. */
export class Scene {
  readonly board: Board
  readonly needs: number
  /** Those that the player can act on. */
  readonly controls: readonly Thing[]
  /** The steps made so far, with the engine's work counted in. */
  work = 0
  private readonly stepWork: number
  private readonly ropes: readonly Thing[]
  private readonly catchers: readonly Thing[]
  private readonly bubbles: readonly Thing[]
  private readonly pickups: readonly Thing[]
  private readonly spikes: readonly Thing[]
  private readonly solids: readonly Thing[]
  private readonly bubbleBits: number

  constructor(board: Board) {
    const things = board.pieces.map((piece, index) => thingOf(board, piece, index))
    const those = (...roles: Role[]): Thing[] => things.filter(({ piece }) => roles.includes(piece.role))
    this.board = board
    this.needs = pickupsNeeded(board)
    this.controls = things.filter(({ piece }) => ACTIONS[piece.role])
    this.stepWork = 1 + (things.length >> 3)
    this.ropes = those('rope')
    this.catchers = this.ropes.filter(({ piece }) => piece.reach)
    this.bubbles = those('bubble')
    this.pickups = those('pickup')
    this.spikes = those('spikes')
    this.solids = those('rock', 'bumper')
    this.bubbleBits = this.bubbles.reduce((set, { bit }) => set | bit, 0)
  }

  controlWith(id: number): Thing | undefined {
    return this.controls.find(({ piece }) => piece.id === id)
  }

  allows(moment: Moment, { piece, bit }: Thing): boolean {
    return piece.role === 'blower' || (moment.held & bit) !== 0
  }

  /** A puff is always allowed, but may miss. */
  isFelt(moment: Moment, thing: Thing): boolean {
    return thing.piece.role === 'blower' ? pushOf(moment, thing) > 0 : this.allows(moment, thing)
  }

  act(moment: Moment, thing: Thing): void {
    if (thing.piece.role === 'blower') {
      const push = pushOf(moment, thing)
      moment.vx -= push * thing.sin
      moment.vy += push * thing.cos
    } else {
      moment.held &= ~thing.bit
      moment.spent |= thing.bit
    }
  }

  /** Stops early at an ending. */
  runTo(moment: Moment, tick: number): void {
    while (moment.tick < tick && moment.ending === null) this.step(moment)
  }

  step(moment: Moment): void {
    this.work += this.stepWork
    moment.tick++
    this.fly(moment)
    if ((moment.held & ~this.bubbleBits) !== 0) this.tighten(moment)
    for (const solid of this.solids) {
      if (!isNearSlab(moment, solid, LOAD_RADIUS)) continue
      this.work += CONTACT_WORK
      collide(moment, solid.piece)
    }
    this.meet(moment)
    moment.ending = this.endingOf(moment)
  }

  private fly(moment: Moment): void {
    if ((moment.held & this.bubbleBits) === 0) moment.vy -= GRAVITY / STEPS_A_SECOND
    else {
      moment.vx *= BUBBLE.drift
      moment.vy += (BUBBLE.rise - moment.vy) * BUBBLE.lift
    }
    const squared = moment.vx * moment.vx + moment.vy * moment.vy
    if (squared > TOP_SPEED * TOP_SPEED) {
      const share = TOP_SPEED / Math.sqrt(squared)
      moment.vx *= share
      moment.vy *= share
    }
    moment.x += moment.vx / STEPS_A_SECOND
    moment.y += moment.vy / STEPS_A_SECOND
  }

  /** Each rope that is too long pulls the load back towards its pin, which changes its speed by as much. */
  private tighten(moment: Moment): void {
    const { x, y, held } = moment
    const rounds = (held & (held - 1)) === 0 ? 1 : ROPE_ROUNDS
    this.work += rounds >> 1
    for (let round = 0; round < rounds; round++)
      for (const rope of this.ropes) {
        if ((held & rope.bit) === 0) continue
        const dx = moment.x - rope.x
        const dy = moment.y - rope.y
        const squared = dx * dx + dy * dy
        if (squared <= rope.length * rope.length) continue
        const share = rope.length / Math.sqrt(squared)
        moment.x = rope.x + dx * share
        moment.y = rope.y + dy * share
      }
    moment.vx += (moment.x - x) * STEPS_A_SECOND
    moment.vy += (moment.y - y) * STEPS_A_SECOND
  }

  private meet(moment: Moment): void {
    for (const { bit, x, y, length } of this.catchers)
      if ((moment.spent & bit) === 0 && isWithin(moment, x, y, length)) moment.held |= bit
    for (const { bit, x, y, length } of this.bubbles)
      if ((moment.held & this.bubbleBits) === 0 && (moment.spent & bit) === 0 && isWithin(moment, x, y, length))
        moment.held |= bit
    for (const { bit, x, y, length } of this.pickups) {
      if ((moment.spent & bit) !== 0 || !isWithin(moment, x, y, length)) continue
      moment.spent |= bit
      moment.taken++
    }
  }

  private endingOf(moment: Moment): Moment['ending'] {
    const { goal, width, height } = this.board
    if (moment.taken >= this.needs && isWithin(moment, goal.x, goal.y, GOAL_RADIUS)) return 'goal'
    for (const spikes of this.spikes) if (isNearSlab(moment, spikes, SPIKE_REACH)) return 'spikes'
    const { x, y } = moment
    const isOutside = x < -LOAD_RADIUS || x > width + LOAD_RADIUS || y > height + LOAD_RADIUS
    return y < LOAD_RADIUS || (isOutside && (moment.held & ~this.bubbleBits) === 0) ? 'out' : null
  }
}
