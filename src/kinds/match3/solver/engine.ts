import type { Dice } from '../../shared/matching/solver/dice'
import { Engine } from '../../shared/matching/solver/engine'
import type { Position } from '../../shared/matching/solver/position'
import type { Beat } from '../../shared/matching/state'
import { LINES, RAINBOW } from '../state'
import { Clearing } from './clearing'
import { dealer } from './deal'
import { fromOf, isMatched, type Swap, swapsOf, toOf } from './swaps'

/** With three colours a cascade can feed itself almost for ever, so it is cut short by a reshuffle. */
const MAX_ROUNDS = 20
const WORTH = { line: 2.5, cross: 4, rainbow: 9 }

export class SwapEngine extends Engine<Swap> {
  readonly tactics = { followed: 3, anyGem: 0.05 }
  private readonly clearing = new Clearing(this.position)

  optionsOf(position: Position): Swap[] {
    return swapsOf(position)
  }

  play(swap: Swap, dice: Dice, beats?: Beat[]): void {
    const { position, clearing } = this
    position.exchange(fromOf(swap), toOf(swap))
    beats?.push({ type: 'swap', state: position.save(dice.state) })
    let round = 1
    for (; round <= MAX_ROUNDS; round++) {
      this.work++
      clearing.blasts = beats && []
      if (!clearing.run(round, swap)) break
      beats?.push(this.clearBeat(clearing.struck.subarray(0, clearing.count), dice, clearing.blasts))
      this.refill(dice, beats)
    }
    const isCutShort = round > MAX_ROUNDS && position.layout.grid.some((spot) => isMatched(position.gems, spot))
    if (isCutShort || (position.need() > 0 && !dealer.hasMove(position))) this.reshuffle(dealer, dice, beats)
  }

  foresee(from: Position, swap: Swap, isGlance = false): Position {
    this.position.copy(from).exchange(fromOf(swap), toOf(swap))
    for (let round = 1; ; round++) {
      this.work++
      if (!this.clearing.run(round, swap) || isGlance || round === MAX_ROUNDS) return this.position
      this.fall()
    }
  }

  promiseAt({ gems }: Position, spot: number): number {
    const gem = gems[spot]!
    if (gem === RAINBOW) return WORTH.rainbow
    return gem & LINES ? ((gem & LINES) === LINES ? WORTH.cross : WORTH.line) : 0
  }
}
