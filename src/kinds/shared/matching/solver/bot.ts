import type { Game } from '../game'
import type { Dice } from './dice'
import type { Engine } from './engine'
import type { Layout } from './layout'
import type { Position } from './position'

const WON = 1e6
/** How far the skilled bot trusts the second move of a plan. */
const TRUST = 0.7
/** Roughly in gems, as `need` is. */
const WORTH = { blocker: 1, awkwardJelly: 6 }

/** The skilled bot's score for a position. It also values what the engine finds promising, cleared blockers and hard-to-reach jelly. */
export function worthOf(engine: Engine<unknown>, position: Position): number {
  const { jelly, layout } = position
  const { spots, lineCounts } = layout
  const need = position.need()
  if (need === 0) return WON
  const mindsJelly = layout.board.goals.jelly && position.jellyLeft > 0
  let worth = (position.score / 10) * engine.tactics.anyGem - need - position.blockersLeft * WORTH.blocker
  for (let index = 0; index < spots.length; index++) {
    const spot = spots[index]!
    worth += engine.promiseAt(position, spot)
    if (mindsJelly && jelly[spot]) worth -= (jelly[spot]! * WORTH.awkwardJelly) / (1 + lineCounts[spot]!)
  }
  return worth
}

/** Chooses moves from the visible position alone. Its own random generator breaks ties, apart from the refills. */
export class Bot<Option> {
  private readonly first: Engine<Option>
  private readonly second: Engine<Option>

  constructor(
    game: Game<unknown, Option>,
    layout: Layout,
    private readonly isSkilled: boolean,
    private readonly tieBreaker: Dice,
    /** How much worse, roughly in gems, a move that it plans may look than the best. */
    private readonly daring = 1,
  ) {
    this.first = game.engineFor(layout)
    this.second = game.engineFor(layout)
  }

  get work(): number {
    return this.first.work + this.second.work
  }

  choose(position: Position): Option {
    return this.isSkilled ? this.plan(position) : this.grab(position)
  }

  /** The move whose first clearing does most for the goals, and then the one that clears most. */
  private grab(position: Position): Option {
    const options = this.first.optionsOf(position)
    let [best, most] = [options[0] as Option, Number.NEGATIVE_INFINITY]
    for (const move of options) {
      const after = this.first.foresee(position, move, true)
      const worth = after.score / 1000 - after.need() + this.tieBreaker.below(100) / 20_000
      if (worth <= most) continue
      best = move
      most = worth
    }
    return best
  }

  private plan(position: Position): Option {
    const options = this.first
      .optionsOf(position)
      .map((move) => ({
        move,
        worth:
          worthOf(this.first, this.first.foresee(position, move)) + (this.daring * this.tieBreaker.below(100)) / 100,
      }))
      .sort((left, right) => right.worth - left.worth)
      .slice(0, this.first.tactics.followed)
    if (options.length === 1 || options[0]!.worth >= WON) return options[0]!.move
    for (const option of options) {
      const after = this.first.foresee(position, option.move)
      const now = worthOf(this.first, after)
      let next = now
      for (const move of this.first.optionsOf(after))
        next = Math.max(next, worthOf(this.first, this.second.foresee(after, move)))
      option.worth += TRUST * (next - now)
    }
    return options.reduce((best, option) => (option.worth > best.worth ? option : best)).move
  }
}
