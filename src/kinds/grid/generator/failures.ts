import { listNames, plural } from '@/core/text/words'
import { nameOf } from '../draft'
import type { Game } from '../language/game'
import type { Candidate } from './judge'
import type { Plan } from './plan'
import type { Unsolved } from './trial'

/** Keeps what went wrong in a search, to say what to loosen. */
export class Failures {
  private readonly counts = { unsolvable: 0, long: 0, large: 0, worse: 0 }
  private readonly nearest: Candidate[] = []
  private hasLackedDecoys = false

  constructor(
    private readonly game: Game,
    private readonly plan: Plan,
    private readonly range: { readonly from: number; readonly to: number },
  ) {}

  unsolved(why: Unsolved | 'worse'): void {
    this.counts[why]++
  }

  fellShort(candidate: Candidate): void {
    this.nearest.push(candidate)
  }

  lackedDecoys(): void {
    this.hasLackedDecoys = true
  }

  describe(): string {
    const { plan, range, nearest } = this
    const unpin = plan.pins.length > 0 ? ', or unpin some cells' : ''
    if (this.hasLackedDecoys)
      return `No level could keep ${plural(plan.decoys, 'decoy')}: a spare piece had no room, or changed the solution. Keep fewer, or none if every piece counts in these rules.`
    if (nearest.length === 0) return this.whyUnsolved(unpin)
    const whole = nearest.filter(({ shortfall }) => shortfall === 0)
    if (whole.length === 0 && plan.density !== undefined)
      return `No board of that density could be solved. Change the density, the size or the counts${unpin}.`
    if (whole.length === 0)
      return `No board with that many of ${this.scarce()} could be solved. Lower the counts, or make the board larger${unpin}.`
    const needing = whole.filter(({ skipped }) => skipped.length === 0)
    if (needing.length === 0) {
      const always = plan.needs.filter((name) => whole.every(({ skipped }) => skipped.includes(name)))
      const names = listNames((always.length > 0 ? always : plan.needs).map((name) => `"${name}"`))
      return `No level needed ${names}${always.length > 0 ? '' : ' at once'}. Ask for fewer mechanics, or allow more of their objects or more moves${unpin}.`
    }
    const lengths = needing.map(({ solution }) => solution.length)
    if (lengths.some((length) => length >= range.from && length <= range.to))
      return `Every level had an idle piece. Lower the least counts, or keep idle pieces${unpin}.`
    return Math.max(...lengths) < range.from
      ? `The levels were too short: the longest took ${plural(Math.max(...lengths), 'move')}. Ask for fewer moves, or allow a larger board or more pieces${plan.density === undefined ? '' : ', or change the density'}${unpin}.`
      : `The levels were too long: the nearest took ${plural(Math.min(...lengths.filter((length) => length > range.to)), 'move')}. Ask for more moves, or for fewer pieces${unpin}.`
  }

  private scarce(): string {
    const { recipe } = this.plan
    const short = recipe.pieces.filter(({ object, least }) =>
      this.nearest.some(({ sketch }) => sketch.countOf(object) < least),
    )
    const objects = short.length > 0 ? short.map(({ object }) => object) : [recipe.wall ?? recipe.floor]
    return listNames(objects.map((object) => nameOf(this.game, object)))
  }

  private whyUnsolved(unpin: string): string {
    const { unsolvable, long, large } = this.counts
    if (large > Math.max(unsolvable, long))
      return 'The boards had too many positions to prove. Make the board smaller, or allow fewer pieces that move.'
    // A search that stops at the target cannot tell a long solution from none.
    const [limit, more] = long > unsolvable ? [' in so few moves', 'Ask for more moves, and check'] : ['', 'Check']
    return `None of the boards that were tried could be won${limit}. ${more} that the rules can meet the goals, and that the counts allow all that they need${unpin}.`
  }
}
