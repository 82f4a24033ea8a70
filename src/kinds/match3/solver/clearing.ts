import { MAX_COLOURS, MAX_SIDE } from '../../shared/matching/board'
import { cellOf, SPOTS, STEPS, STRIDE } from '../../shared/matching/solver/layout'
import type { Position } from '../../shared/matching/solver/position'
import { type Blast, COLOUR } from '../../shared/matching/state'
import { CLEARS_COLUMN, CLEARS_ROW, LINES, RAINBOW } from '../state'
import { fromOf, isCombination, type Swap, toOf } from './swaps'

/** One round of a move: what is matched or blasted goes, and specials are left. It reuses its lists, as bots run millions. */
export class Clearing {
  /** Set it to be told of each special that goes off. */
  blasts: Blast[] | undefined
  /** The spots that the last round struck are the first `count`. */
  readonly struck = new Uint8Array(SPOTS)
  count = 0
  private readonly isStruck = new Uint8Array(SPOTS)
  /** The lengths of the runs that each spot is in. */
  private readonly across = new Uint8Array(SPOTS)
  private readonly down = new Uint8Array(SPOTS)
  private readonly made = new Uint8Array(SPOTS)

  constructor(private readonly position: Position) {}

  /** Rounds count from 1, and the first has the swap that was just made. Returns whether anything went. */
  run(round: number, swap: Swap): boolean {
    const { gems } = this.position
    const from = fromOf(swap)
    const to = toOf(swap)
    this.count = 0
    if (round === 1 && isCombination(gems[from]!, gems[to]!)) this.combine(from, to)
    else this.match(round === 1 ? from : 0, round === 1 ? to : 0)
    // The list grows as specials set each other off.
    for (let index = 0; index < this.count; index++) {
      const spot = this.struck[index]!
      if (gems[spot] === RAINBOW) this.strikeColour(spot, this.commonestColour())
      else if (gems[spot]! & LINES) this.strikeLines(spot, gems[spot]! & LINES)
    }
    this.remove(round)
    return this.count > 0
  }

  private match(from: number, to: number): void {
    const { gems, blockers, layout, blockersLeft } = this.position
    const { spots } = layout
    for (let index = 0; index < spots.length; index++) {
      const spot = spots[index]!
      const colour = gems[spot]! & COLOUR
      if (colour === 0) continue
      if ((gems[spot + 1]! & COLOUR) === colour) this.markRun(spot, colour, 1, this.across)
      if ((gems[spot + STRIDE]! & COLOUR) === colour) this.markRun(spot, colour, STRIDE, this.down)
    }
    const matched = this.count
    for (let index = 0; index < matched; index++) {
      const spot = this.struck[index]!
      if (matched > 3) {
        this.reward(spot, 1, this.across, this.down, from, to)
        this.reward(spot, STRIDE, this.down, this.across, from, to)
      }
      if (blockersLeft > 0) for (const step of STEPS) if (blockers[spot + step]) this.strike(spot + step)
    }
  }

  private markRun(start: number, colour: number, step: number, lengths: Uint8Array): void {
    if (lengths[start]) return
    let length = 2
    while ((this.position.gems[start + length * step]! & COLOUR) === colour) length++
    if (length < 3) return
    for (let spot = start; spot < start + length * step; spot += step) {
      lengths[spot] = length
      this.strike(spot)
    }
  }

  /** Notes the special that a run leaves, if one starts at this spot. */
  private reward(
    start: number,
    step: number,
    lengths: Uint8Array,
    crossing: Uint8Array,
    from: number,
    to: number,
  ): void {
    const length = lengths[start]!
    const colour = this.position.gems[start]! & COLOUR
    if (length === 0 || (this.position.gems[start - step]! & COLOUR) === colour) return
    let pivot = start + (length >> 1) * step
    let isCrossed = false
    for (let spot = start; spot < start + length * step; spot += step) {
      if (spot === from || spot === to) pivot = spot
      isCrossed ||= crossing[spot]! > 0
      if (length < 5 && crossing[spot]! > 0 && crossing[spot]! < 5) this.made[spot] = colour | LINES
    }
    if (length >= 5) this.made[pivot] = RAINBOW
    else if (length === 4 && !isCrossed) this.made[pivot] = colour | (step === 1 ? CLEARS_ROW : CLEARS_COLUMN)
  }

  private combine(from: number, to: number): void {
    const { gems, layout } = this.position
    const [moved, met] = [gems[to]!, gems[from]!]
    const other = moved === RAINBOW ? met : moved
    this.strike(from)
    this.strike(to)
    // A combined pair loses its powers, so that the two do not also go off separately.
    gems[from] = met & COLOUR
    gems[to] = moved & COLOUR
    if (other === RAINBOW) {
      this.blasts?.push({ cell: cellOf(to), lines: 0 })
      for (const spot of layout.spots) this.strike(spot)
    } else if (moved === RAINBOW || met === RAINBOW) {
      const colour = other & COLOUR
      gems[moved === RAINBOW ? from : to] = other
      if (other & LINES)
        for (const spot of layout.spots)
          if (gems[spot] === colour)
            gems[spot] = colour | ((spot + Math.floor(spot / STRIDE)) % 2 ? CLEARS_COLUMN : CLEARS_ROW)
      this.strikeColour(moved === RAINBOW ? to : from, colour)
    } else {
      this.strikeLines(to, LINES)
      if ((moved & LINES) !== LINES && (met & LINES) !== LINES) return
      for (const step of STEPS) this.strikeLines(to + step, Math.abs(step) === 1 ? CLEARS_COLUMN : CLEARS_ROW)
    }
  }

  private strike(spot: number): void {
    if (this.isStruck[spot] || !(this.position.gems[spot] || this.position.blockers[spot])) return
    this.isStruck[spot] = 1
    this.struck[this.count++] = spot
  }

  private strikeLines(spot: number, lines: number): void {
    this.blasts?.push({ cell: cellOf(spot), lines })
    const column = spot % STRIDE
    for (let along = 1; along <= MAX_SIDE; along++) {
      if (lines & CLEARS_ROW) this.strike(spot - column + along)
      if (lines & CLEARS_COLUMN) this.strike(along * STRIDE + column)
    }
  }

  private strikeColour(source: number, colour: number): void {
    const { gems, layout } = this.position
    this.blasts?.push({ cell: cellOf(source), lines: 0 })
    for (const spot of layout.spots) if ((gems[spot]! & COLOUR) === colour) this.strike(spot)
  }

  private commonestColour(): number {
    const counts = new Array<number>(MAX_COLOURS + 1).fill(0)
    for (const spot of this.position.layout.spots) counts[this.position.gems[spot]! & COLOUR]!++
    return counts.indexOf(Math.max(...counts.slice(1)), 1)
  }

  private remove(round: number): void {
    for (let index = 0; index < this.count; index++) {
      const spot = this.struck[index]!
      this.position.strike(spot, round, this.made[spot])
      this.isStruck[spot] = this.across[spot] = this.down[spot] = this.made[spot] = 0
    }
  }
}
