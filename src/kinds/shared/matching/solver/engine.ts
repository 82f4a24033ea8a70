import type { Beat, Blast } from '../state'
import { type Dealer, reshuffle } from './deal'
import type { Dice } from './dice'
import { cellOf, type Layout, SPOTS } from './layout'
import { Position } from './position'

/** What suits the skilled bot in a kind. */
interface Tactics {
  /** How many of the best moves it follows with a second. */
  readonly followed: number
  /** What clearing any gem is worth, where one that a goal asks for is worth 1. */
  readonly anyGem: number
}

/** The one implementation of a kind's move, for play, the solver and the bots. An `Option` is a legal move. */
export abstract class Engine<Option> {
  readonly position: Position
  /** The rounds of clearing that it has run, which is what a budget counts. */
  work = 0
  abstract readonly tactics: Tactics

  constructor(layout: Layout) {
    this.position = new Position(layout)
  }

  /** The moves that a bot or the solver weighs. There is one wherever the player has one. */
  abstract optionsOf(position: Position): Option[]

  /** Makes a move in full. With `beats`, it adds each stage to them. */
  abstract play(option: Option, dice: Dice, beats?: Beat[]): void

  /** Plays a move without refilling, which is as much as a player could predict. A glance ends at the first clearing. */
  abstract foresee(from: Position, option: Option, isGlance?: boolean): Position

  /** What a spot holds for later moves, roughly in gems. */
  abstract promiseAt(position: Position, spot: number): number

  protected clearBeat(spots: Iterable<number>, dice: Dice, blasts: readonly Blast[] = []): Beat {
    const { position } = this
    const struck = new Set(spots)
    return {
      type: 'clear',
      state: position.save(dice.state),
      struck: position.layout.grid.map((spot) => struck.has(spot)),
      blasts,
    }
  }

  /** No new gem has the `barred` colour. */
  protected refill(dice: Dice, beats?: Beat[], barred = 0): void {
    const { position } = this
    const drops = beats && new Uint8Array(SPOTS)
    this.fall(dice, drops, barred)
    if (drops)
      beats.push({
        type: 'fall',
        state: position.save(dice.state),
        drops: position.layout.grid.map((spot) => drops[spot]!),
      })
  }

  protected reshuffle(dealer: Dealer, dice: Dice, beats?: Beat[]): void {
    reshuffle(dealer, this.position, dice)
    beats?.push({ type: 'shuffle', state: this.position.save(dice.state) })
  }

  /** Gems drop straight down, past holes and blockers. `drops` gets the rows that each has fallen. */
  protected fall(dice?: Dice, drops?: Uint8Array, barred = 0): void {
    const { gems, blockers, layout } = this.position
    for (const column of layout.columns) {
      let source = 0
      let added = 0
      for (let index = 0; index < column.length; index++) {
        const spot = column[index]!
        if (gems[spot] || blockers[spot]) continue
        if (source <= index) source = index + 1
        while (source < column.length && !gems[column[source]!]) source++
        if (source < column.length) this.position.exchange(spot, column[source]!)
        else if (dice) gems[spot] = draw(dice, layout.board.colours, barred)
        else break
        if (drops)
          drops[spot] =
            cellOf(spot).y - (source < column.length ? cellOf(column[source]!).y : cellOf(column.at(-1)!).y - ++added)
      }
    }
  }
}

function draw(dice: Dice, colours: number, barred: number): number {
  if (!barred) return dice.below(colours) + 1
  const colour = dice.below(colours - 1) + 1
  return colour < barred ? colour : colour + 1
}
