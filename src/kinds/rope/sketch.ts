import type { Cell, Size } from '@/core/grid'
import type { Random } from '@/core/random'
import { snapped, TURN_STEP } from '../shared/physics/arranging'
import { DEGREE, METRE } from '../shared/physics/body'
import { distanceTo, extentOf, outlineOf, overlapOf, turned } from '../shared/physics/geometry'
import { type Act, type Action, type Board, distanceBetween, GOAL_RADIUS, MAX_PIECES } from './board'
import { boardOf, type Draft, draft } from './building'
import { FORESIGHT, filmOf } from './physics/film'
import { firstMoment, type Moment } from './physics/moment'
import { Scene } from './physics/scene'
import { centred, LEAST_WINDOW, tightestOf, windowsOf } from './solver/windows'

export type Feature = 'catcher' | 'bubble' | 'blower' | 'bumper' | 'spikes'

interface Brief extends Size {
  readonly actions: number
  readonly pickups: number
  readonly features: readonly Feature[]
}

const MOST_TIED = 4
/** The goal waits here, out of reach, until the path is known. */
const NOWHERE = { x: -99 * METRE, y: 0 }
/** Between any two pieces, and between spikes and the path. */
const CLEARANCE = { pieces: 250, spikes: 900 }

function onGrid({ x, y }: Cell): Cell {
  return { x: snapped(x), y: snapped(y) }
}

/** A level that grows along a line of play: each new piece is put in the load's way. */
class Sketch {
  readonly drafts: Draft[] = []
  readonly acts: Act[] = []
  private tick = 0
  private readonly load: Cell
  private readonly size: Size
  private readonly random: Random

  constructor({ width, height }: Size, random: Random) {
    this.size = { width, height }
    this.random = random
    this.load = onGrid({ x: this.between(1500, width - 1500), y: height - this.between(2200, 3600) })
  }

  between(least: number, most: number): number {
    return least + this.random.below(most - least + 1)
  }

  board(goal: Cell, needs: number): Board {
    return boardOf(this.load, goal, this.drafts, { ...this.size, needs })
  }

  film(): Moment[] {
    const board = this.board(NOWHERE, 0)
    return filmOf(new Scene(board), firstMoment(board), this.acts, this.tick)
  }

  /** Lets time pass, and gives the load's place. */
  after(least: number, most: number): Cell {
    this.tick += this.between(least, most)
    return onGrid(this.film().at(-1) ?? this.load)
  }

  /** Returns the piece's number. */
  add(role: Draft['role'], at: Cell, more?: Partial<Draft>): number {
    return this.drafts.push(draft(role, snapped(at.x), snapped(at.y), more))
  }

  act(action: Action, piece: number, least: number, most: number): void {
    this.tick += this.between(least, most)
    this.acts.push({ tick: this.tick, action, piece })
  }

  tie(count: number): number[] {
    return Array.from({ length: count }, (_, index) => {
      const spread = count === 1 ? this.between(-60, 60) : (index / (count - 1) - 0.5) * (70 + 25 * count)
      const { x, y } = turned({ x: 0, y: this.between(1800, 3400) }, (spread + this.between(-20, 20)) * DEGREE)
      const slack = count > 2 && index % 2 === 1 ? { slack: 500 * this.between(1, 3) } : {}
      return this.add('rope', { x: this.load.x + x, y: this.load.y + y }, slack)
    })
  }

  /** Blowers are for a load that hangs, and the others for one that flies. */
  meet(feature: Feature): void {
    const side = this.random.below(2) > 0 ? 1 : -1
    const at = this.after(24, 38)
    if (feature === 'bubble') {
      this.act('pop', this.add('bubble', at), 70, 130)
      // Time to fall back past where it rose.
      this.tick += 32
    } else if (feature === 'bumper') {
      this.add('bumper', { x: at.x, y: at.y - 500 }, { turn: side * TURN_STEP * this.between(1, 2) })
      this.tick += 10
    } else if (feature === 'blower') {
      const blower = this.add('blower', { x: at.x + side * 1500, y: at.y }, { turn: side * 90 * DEGREE })
      this.act('puff', blower, 0, 0)
    } else {
      const pin = { x: at.x + side * this.between(1000, 1400), y: at.y }
      this.act('cut', this.add('rope', pin, { reach: 1500 + 100 * this.between(0, 3) }), 40, 80)
    }
  }
}

function hasRoom({ width, height, load, goal, pieces }: Board): boolean {
  const round = (at: Cell, size: number): Board['pieces'][number] => ({
    id: 0,
    ...draft('bubble', at.x, at.y),
    width: size,
    height: size,
  })
  const all = [...pieces, round(load, 900), round(goal, 2 * GOAL_RADIUS + 200)]
  const [box, outlines] = [extentOf(all), all.map(outlineOf)]
  if (box.x < 0 || box.y < 0 || box.x + box.width > width || box.y + box.height > height) return false
  return outlines.every((one, at) => outlines.slice(0, at).every((other) => overlapOf(one, other) < -CLEARANCE.pieces))
}

/** Which features the level gets. All but bumpers and spikes take one of its actions. */
export function featuresFor(actions: number, features: readonly Feature[], random: Random): Feature[] {
  const isOnly = features.length === 1 && features[0] !== 'catcher'
  const chosen = random.shuffled(features).slice(0, isOnly ? 1 : random.below(2) + (actions >> 1))
  let spare = actions - 1
  const kept = chosen.filter((feature) => feature === 'bumper' || feature === 'spikes' || spare-- > 0)
  return spare >= MOST_TIED ? [...kept, 'catcher'] : kept
}

/** A board that one forgiving line of play is known to win, or nothing if this try came to grief. */
export function sketch(brief: Brief, random: Random): Board | undefined {
  const made = new Sketch(brief, random)
  const { features } = brief
  const ropes = random.shuffled(
    made.tie(brief.actions - features.filter((it) => it !== 'bumper' && it !== 'spikes').length),
  )
  for (const [index, rope] of ropes.entries()) {
    if (index === ropes.length - 1 && features.includes('blower')) made.meet('blower')
    made.act('cut', rope, 25, 85)
  }
  for (const feature of features) if (feature !== 'blower' && feature !== 'spikes') made.meet(feature)
  const goal = made.after(28, 50)
  const path = made.film()
  if (path.at(-1)?.ending || path.some(({ x }) => x < 0 || x > brief.width)) return undefined

  const isFree = (piece: Draft): boolean => {
    const board = made.board(goal, 0)
    return hasRoom({ ...board, pieces: [...board.pieces, { id: MAX_PIECES, ...piece }] })
  }
  if (!hasRoom(made.board(goal, 0))) return undefined
  const first = made.acts[0]?.tick ?? 0
  for (let count = 0; count < brief.pickups; count++) {
    const from = Math.floor(first + ((path.length - first) * (count + 0.3)) / brief.pickups)
    const places = [...path.slice(from), ...path.slice(first, from)].filter(({ tick }) => tick % 3 === 0).map(onGrid)
    const place = places.find(({ x, y }) => isFree(draft('pickup', x, y)))
    if (!place) return undefined
    made.add('pickup', place)
  }
  if (features.includes('spikes')) {
    // Under the path, where a load that is let go too soon or too late would fall.
    const under = random
      .shuffled(path.filter(({ tick }) => tick % 10 === 0))
      .map(({ x, y }) => draft('spikes', snapped(x), snapped(y) - 100 * made.between(12, 30)))
    const isClear = (spikes: Draft): boolean => {
      const outline = outlineOf({ id: 0, ...spikes })
      return path.every((at) => distanceTo(outline, at) > CLEARANCE.spikes)
    }
    const spikes = under.find((each) => isFree(each) && isClear(each))
    if (!spikes) return undefined
    made.drafts.push(spikes)
  }

  const board = made.board(goal, brief.pickups)
  const [scene, from] = [new Scene(board), firstMoment(board)]
  const wins = (acts: readonly Act[]): boolean =>
    filmOf(scene, from, acts, path.length + FORESIGHT).at(-1)?.ending === 'goal'
  if (!wins(made.acts) || distanceBetween(board.load, goal) < 3 * METRE) return undefined
  if (made.acts.some((spare) => wins(made.acts.filter((act) => act !== spare)))) return undefined
  const plan = windowsOf(scene, from, centred(scene, from, made.acts, LEAST_WINDOW), LEAST_WINDOW)
  return tightestOf(plan) >= 1.5 * LEAST_WINDOW ? board : undefined
}
