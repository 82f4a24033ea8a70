import { MAX_COLOURS } from '../board'
import { COLOUR, type State } from '../state'
import { type Layout, SPOTS } from './layout'

const POINTS_A_GEM = 10

/** The visible position, changed in place. It has no random generator, so a bot cannot use it to predict refills. */
export class Position {
  private readonly bytes = new Uint8Array(3 * SPOTS)
  readonly gems = this.bytes.subarray(0, SPOTS)
  readonly blockers = this.bytes.subarray(SPOTS, 2 * SPOTS)
  readonly jelly = this.bytes.subarray(2 * SPOTS)
  /** By colour, from 1. */
  readonly collected = new Int32Array(MAX_COLOURS + 1)
  score = 0
  /** In layers. */
  jellyLeft = 0
  blockersLeft = 0

  constructor(readonly layout: Layout) {}

  load(state: State): this {
    this.jellyLeft = this.blockersLeft = 0
    for (const [index, spot] of this.layout.grid.entries()) {
      this.gems[spot] = state.gems[index]!
      this.blockers[spot] = state.blockers[index]!
      this.jelly[spot] = state.jelly[index]!
      this.blockersLeft += state.blockers[index]!
      this.jellyLeft += state.jelly[index]!
    }
    this.collected.set(state.collected, 1)
    this.score = state.score
    return this
  }

  save(random: number): State {
    const listed = (values: Uint8Array): number[] => this.layout.grid.map((spot) => values[spot]!)
    return {
      gems: listed(this.gems),
      blockers: listed(this.blockers),
      jelly: listed(this.jelly),
      collected: [...this.collected.subarray(1)],
      score: this.score,
      random: random >>> 0,
    }
  }

  copy(other: Position): this {
    this.bytes.set(other.bytes)
    this.collected.set(other.collected)
    this.score = other.score
    this.jellyLeft = other.jellyLeft
    this.blockersLeft = other.blockersLeft
    return this
  }

  /** What the goals still ask for, roughly in gems. It is 0 exactly when the level is won. */
  need(): number {
    const { collect, jelly, blockers, score } = this.layout.board.goals
    let need =
      Math.max(0, score - this.score) / 16 + (jelly ? 2 * this.jellyLeft : 0) + (blockers ? 2 * this.blockersLeft : 0)
    for (let colour = 0; colour < collect.length; colour++)
      need += Math.max(0, collect[colour]! - this.collected[colour + 1]!)
    return need
  }

  exchange(one: number, other: number): void {
    const gem = this.gems[one]!
    this.gems[one] = this.gems[other]!
    this.gems[other] = gem
  }

  /** Takes a layer off a blocker. A gem is collected with a layer of its jelly, and `left` stands in its place. */
  strike(spot: number, multiplier = 1, left = 0): void {
    const { gems, blockers, jelly } = this
    if (blockers[spot]) {
      blockers[spot]!--
      this.blockersLeft--
      return
    }
    this.collected[gems[spot]! & COLOUR]!++
    this.score += POINTS_A_GEM * multiplier
    gems[spot] = left
    if (jelly[spot]) {
      jelly[spot]!--
      this.jellyLeft--
    }
  }
}
