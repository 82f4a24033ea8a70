import { type Board, shapeOf, stockOf } from '../board'
import { COLOURS, type Colour, colourOf } from '../colours'
import { isFinished, type State, topRun } from '../rules'

const NONE = -1

/** A tube with its contents. Like tubes share one, so a position is a sorted list of their ids. */
export interface Filling {
  readonly id: number
  /** The first tube with the same capacity and lock. */
  readonly tube: number
  readonly layers: string
  readonly room: number
  readonly top: number
  readonly bottom: number
  /** How many layers a pour offers. */
  readonly offer: number
  readonly isFinished: boolean
  readonly lockCount: number
  /** A bit for the colour, or 0. */
  readonly lockColours: number
  /** The moves that it would take to empty it: one for each run of water, or for each ball. */
  readonly work: number
  /** How many moves are saved if its bottom colour ends here. */
  readonly saving: number
  /** By the number of layers taken, or by the colour and the number added. Filled as the search goes. */
  readonly less: Filling[]
  readonly more: Filling[][]
}

/** The rules on numbered fillings. Hidden layers pour like any others, so it knows nothing of them. */
export class Model {
  readonly fillings: Filling[] = []
  private readonly known = new Map<string, Filling>()
  /** By colour: how many tubes it ends in. */
  private readonly homes: number[]

  constructor(private readonly board: Board) {
    const stock = stockOf(board)
    this.homes = COLOURS.map((colour) => (stock.get(colour)?.total ?? 0) / (stock.get(colour)?.batch ?? 1))
  }

  /** In the order of the board's tubes. */
  read(state: State): Filling[] {
    const shapes = this.board.tubes.map(shapeOf)
    return state.map((layers, tube) => this.filling(shapes.indexOf(shapes[tube]!), layers.toUpperCase()))
  }

  /** Calls `visit` with the places of the two tubes of each legal move, and what they then hold. */
  eachMove(tubes: readonly Filling[], visit: (from: number, to: number, left: Filling, filled: Filling) => void): void {
    let [count, colours, open, roomy] = [0, 0, 0, 0]
    for (const { isFinished, top } of tubes) {
      if (!isFinished) continue
      count++
      colours |= 1 << top
    }
    for (let at = 0; at < tubes.length; at++) {
      const { isFinished, lockCount, lockColours, room } = tubes[at]!
      if (isFinished || lockCount > count || (lockColours & ~colours) !== 0) continue
      open |= 1 << at
      if (room > 0) roomy |= 1 << at
    }
    for (let from = 0; from < tubes.length; from++) {
      const source = tubes[from]!
      if (source.top === NONE || (open & (1 << from)) === 0) continue
      for (let rest = roomy & ~(1 << from); rest !== 0; rest &= rest - 1) {
        const to = 31 - Math.clz32(rest & -rest)
        const target = tubes[to]!
        if (target.top !== source.top && target.top !== NONE) continue
        const amount = Math.min(source.offer, target.room)
        const filled = this.added(target, source.top, amount)
        // Such a move only exchanges two like tubes.
        if (filled !== source) visit(from, to, this.taken(source, amount), filled)
      }
    }
  }

  /**
   * A lower bound on the moves left, which is 0 only for a win and falls by at most one in a move. Everything must move
   * once, apart from what lies at the bottom of the tubes in which each colour ends.
   */
  estimate(tubes: readonly Filling[]): number {
    const work = tubes.reduce((sum, tube) => sum + tube.work, 0)
    return COLOURS.reduce((left, _, colour) => left - this.savingOf(tubes, colour), work)
  }

  /** The most that a choice of tubes for this colour can save. A move changes only that of its own colour. */
  savingOf(tubes: readonly Filling[], colour: number): number {
    let [sum, used] = [0, 0]
    for (let home = 0; home < this.homes[colour]!; home++) {
      let [best, chosen] = [0, 0]
      for (let at = 0; at < tubes.length; at++) {
        const { bottom, saving } = tubes[at]!
        if (bottom !== colour || saving <= best || (used & (1 << at)) !== 0) continue
        best = saving
        chosen = 1 << at
      }
      sum += best
      used |= chosen
    }
    return sum
  }

  private taken(source: Filling, amount: number): Filling {
    source.less[amount] ??= this.filling(source.tube, source.layers.slice(0, -amount))
    return source.less[amount]
  }

  private added(target: Filling, colour: number, amount: number): Filling {
    target.more[colour] ??= []
    target.more[colour][amount] ??= this.filling(target.tube, target.layers + COLOURS[colour]!.repeat(amount))
    return target.more[colour][amount]
  }

  private filling(tube: number, layers: string): Filling {
    const key = `${tube} ${layers}`
    const known = this.known.get(key)
    if (known) return known
    const { board } = this
    const { capacity, lockCount = 0, lockColour } = board.tubes[tube]!
    const isBall = board.style === 'ball'
    const runs = layers.match(/(.)\1*/g) ?? []
    const filling: Filling = {
      id: this.fillings.length,
      tube,
      layers,
      room: capacity - layers.length,
      top: COLOURS.indexOf(colourOf(layers.slice(-1))),
      bottom: COLOURS.indexOf(colourOf(layers.charAt(0))),
      offer: isBall ? 1 : topRun(layers),
      isFinished: isFinished(board, layers),
      lockCount,
      lockColours: lockColour ? 1 << COLOURS.indexOf(lockColour) : 0,
      work: isBall ? layers.length : runs.length,
      saving: this.savingIn(capacity, runs),
      less: [],
      more: [],
    }
    this.known.set(key, filling)
    this.fillings.push(filling)
    return filling
  }

  private savingIn(capacity: number, [lowest = '', ...above]: readonly string[]): number {
    const colour = lowest.charAt(0) as Colour
    const stock = stockOf(this.board).get(colour)
    if (!stock || capacity < stock.batch) return 0
    if (this.board.style === 'water') return 1
    // A ball higher up in its colour's only tube must leave and come back.
    const strays = stock.total > stock.batch ? 0 : [...above.join('')].filter((ball) => ball === colour).length
    return lowest.length - strays
  }
}
