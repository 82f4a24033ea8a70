import type { Dice } from '../../shared/matching/solver/dice'
import { Engine } from '../../shared/matching/solver/engine'
import { STEPS } from '../../shared/matching/solver/layout'
import type { Position } from '../../shared/matching/solver/position'
import type { Beat } from '../../shared/matching/state'
import { dealer } from './deal'
import { closes, type Line, linesOf, startsSquare } from './lines'

/** Of a square that is ready to be closed, roughly in dots. */
const WORTH = { square: 2.5, wanted: 4 }

export class LineEngine extends Engine<Line> {
  /** With no cascades, clearing many dots is the only way to bring in those that are wanted. */
  readonly tactics = { followed: 8, anyGem: 1.5 }

  optionsOf(position: Position): Line[] {
    return linesOf(position)
  }

  play(line: Line, dice: Dice, beats?: Beat[]): void {
    const { position } = this
    const barred = closes(line) ? position.gems[line[0]!] : 0
    const struck = this.clear(line)
    beats?.push(this.clearBeat(struck, dice))
    this.refill(dice, beats, barred)
    if (position.need() > 0 && !dealer.hasMove(position)) this.reshuffle(dealer, dice, beats)
  }

  foresee(from: Position, line: Line, isGlance = false): Position {
    this.position.copy(from)
    this.clear(line)
    if (!isGlance) this.fall()
    return this.position
  }

  promiseAt({ gems, collected, layout }: Position, spot: number): number {
    if (!startsSquare(gems, spot)) return 0
    const colour = gems[spot]!
    return collected[colour]! < (layout.board.goals.collect[colour - 1] ?? 0) ? WORTH.wanted : WORTH.square
  }

  /** Returns the spots that it struck: the dots, and each blocker beside any of them once. */
  private clear(line: Line): Line {
    const { position } = this
    const { gems, blockers, layout } = position
    const colour = gems[line[0]!]
    const dots = closes(line) ? layout.spots.filter((spot) => gems[spot] === colour) : line
    let struck = dots
    if (position.blockersLeft > 0)
      for (const spot of dots)
        for (const step of STEPS)
          if (blockers[spot + step] && !struck.includes(spot + step)) struck = [...struck, spot + step]
    for (const spot of struck) position.strike(spot)
    this.work++
    return struck
  }
}
