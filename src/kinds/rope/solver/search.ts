import { groupBy } from '@/core/group'
import { Random } from '@/core/random'
import { STEPS_A_SECOND } from '../../shared/physics/body'
import { ACTIONS, type Act, distanceBetween } from '../board'
import { FORESIGHT } from '../physics/film'
import { copyOf, type Moment } from '../physics/moment'
import type { Scene, Thing } from '../physics/scene'
import { LEAST_WINDOW } from './windows'

/** Actions are tried this many ticks apart, so that no window that counts falls between two tries. */
const STRIDE = LEAST_WINDOW
/** The longest wait between two actions. */
const PATIENCE = 5 * STEPS_A_SECOND
/** A finger needs this long between two taps. */
const TAP_GAP = 12
/** Moments that are this alike, in millimetres and millimetres a second, are searched once. */
const GRAIN = { place: 120, speed: 350 }
/** What remembering a moment costs, in steps. */
const MEMORY_WORK = 6

/** A line of play, up to its last action. */
export interface Line {
  readonly before?: Line
  /** The moment of the action, before it is made. */
  readonly moment: Moment
  readonly thing?: Thing
}

export function actsOf({ before, moment, thing }: Line): Act[] {
  const action = thing && ACTIONS[thing.piece.role]
  return before && action ? [...actsOf(before), { tick: moment.tick, action, piece: thing.piece.id }] : []
}

function keyOf({ x, y, vx, vy, held, spent }: Moment): number {
  const mix = (hash: number, value: number): number => Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) + Math.round(value)
  const place = mix(mix(mix(held, spent), x / GRAIN.place), y / GRAIN.place)
  return mix(mix(place, vx / GRAIN.speed), vy / GRAIN.speed) & 0x3fffffff
}

/** Lines of play with one more action at each round, as many as the work allows. */
export class Search {
  /** The most pick-ups that any line took, and how near one with enough came to the goal. */
  mostTaken = 0
  nearest = Number.POSITIVE_INFINITY
  private lines: Line[]
  private readonly scene: Scene
  private readonly seen = new Set<number>()
  private readonly random = new Random('rope')

  constructor(scene: Scene, from: Moment) {
    this.scene = scene
    this.lines = [{ moment: copyOf(from) }]
  }

  get isOver(): boolean {
    return this.lines.length === 0
  }

  /** Plays lines until the scene's work reaches `limit`, and returns those that win. It always plays one. */
  round(limit: number): Line[] {
    const [won, next]: [Line[], Line[]] = [[], []]
    for (const line of this.varied()) {
      if (this.follow(line, next)) won.push(line)
      if (this.scene.work >= limit) break
    }
    this.lines = next
    return won
  }

  /** Takes turns among lines that have used different pieces. Those with more pick-ups get more turns. */
  private *varied(): Generator<Line> {
    const groups = [
      ...groupBy(this.lines, ({ moment, thing }) => [`${moment.held} ${moment.spent} ${thing?.bit}`]).values(),
    ]
    this.scene.work += 2 * this.lines.length
    for (let left = groups; left.length > 0; left = left.filter(({ length }) => length > 0))
      for (const group of left) {
        const turns = 1 << (2 * Math.min(group[0]!.moment.taken, this.scene.needs, 4))
        for (let turn = 0; turn < turns && group.length > 0; turn++) {
          const at = this.random.below(group.length)
          const line = group[at]!
          group[at] = group.at(-1)!
          group.pop()
          yield line
        }
      }
  }

  /** Lets the load go its way after the line's action, and branches wherever it is somewhere new. */
  private follow(line: Line, next: Line[]): boolean {
    const { scene } = this
    const moment = copyOf(line.moment)
    const began = moment.tick
    if (line.thing) scene.act(moment, line.thing)
    let stillFor = 0
    for (let wait = STRIDE / 2; moment.tick < began + FORESIGHT && stillFor < 3; wait += STRIDE) {
      const { x, y } = moment
      scene.runTo(moment, began + Math.min(wait, FORESIGHT))
      this.mostTaken = Math.max(this.mostTaken, moment.taken)
      if (moment.taken >= scene.needs) this.nearest = Math.min(this.nearest, distanceBetween(moment, scene.board.goal))
      if (moment.ending) break
      stillFor = Math.abs(moment.x - x) + Math.abs(moment.y - y) < 0.1 ? stillFor + 1 : 0
      if (wait <= PATIENCE) this.branch(line, moment, wait, next)
    }
    return moment.ending === 'goal'
  }

  private branch(before: Line, now: Moment, wait: number, next: Line[]): void {
    const { scene, seen } = this
    const mayTap = wait >= TAP_GAP
    let moment: Moment | undefined
    for (const thing of scene.controls) {
      if (!scene.isFelt(now, thing) || (!mayTap && thing.piece.role !== 'rope')) continue
      const key = keyOf(now) ^ thing.bit
      scene.work += 1
      if (seen.has(key)) continue
      seen.add(key)
      scene.work += MEMORY_WORK
      moment ??= copyOf(now)
      next.push({ before, moment, thing })
    }
  }
}
