import { PositionStore } from '../../shared/search/store'
import { type Ending, type Engine, MOST_WORK } from '../engine/engine'
import { inputLister } from '../moves'
import { type Endless, type Level, type State, whyEndless } from '../play'

/** A budget counts positions. These keep its time and memory in bounds when turns are slow or positions large. */
const WORK_FOR_A_POSITION = 500
const WORDS_FOR_A_POSITION = 32
const MOST_WORDS = 2 ** 27
/** Play wakes every rule before a move, and so works harder. A move that the solver can finish must be one that it can. */
const MOST_WORK_IN_A_MOVE = MOST_WORK / 2
const LEAST_WORK_IN_A_MOVE = MOST_WORK / 30

/** Whether a search may make the move that its engine has just played. Asked only of a win or a new position. */
export type MoveFilter = (search: Search, parent: number, input: number, ending: Ending) => boolean

/** The positions that can be reached from one state. A strategy chooses the order in which they are expanded. */
export class Search {
  readonly store = new PositionStore()
  /** The inputs that win, once they are found. */
  solution: number[] | undefined = undefined
  expanded = 0
  work = 0
  /** Why some move never ends. */
  endless: Endless | undefined = undefined
  /** A move was given up, so that what lies beyond it is unknown. */
  hasGaps = false
  readonly engine: Engine
  private readonly listInputs: () => readonly number[]
  private readonly hasExtras: boolean
  private readonly moveWork: number
  private readonly checkpoints: Int32Array[] = []
  private readonly checkpointNumbers = new Map<string, number>()
  private checkpointWords = 0
  private readonly admits: ((parent: number, input: number) => boolean) | undefined

  constructor(
    level: Level,
    from: State,
    private readonly budget: number,
    private readonly stopsAtWin: boolean = true,
    private readonly filter?: MoveFilter,
  ) {
    this.engine = level.engine
    this.listInputs = inputLister(this.engine)
    this.hasExtras = this.engine.program.isRandom || this.engine.program.hasCheckpoints
    this.moveWork = Math.min(MOST_WORK_IN_A_MOVE, Math.max(LEAST_WORK_IN_A_MOVE, budget * WORK_FOR_A_POSITION))
    level.enter(from)
    this.engine.runner.endlessLine = 0
    this.keep(0, 0)
    this.admits = filter && ((parent, input): boolean => filter(this, parent, input, 'settled'))
  }

  /** The share of the budget that is used. */
  get spent(): number {
    const words = Math.min(MOST_WORDS, this.budget * WORDS_FOR_A_POSITION)
    return Math.max(
      this.store.size / this.budget,
      this.work / (this.budget * WORK_FOR_A_POSITION),
      (this.store.words + this.checkpointWords) / words,
    )
  }

  /** Tries each input. `onNew` is called while the engine is in each position that was not known. */
  expand(parent: number, onNew?: () => void): void {
    const { engine, store } = this
    const { position } = engine
    this.load(engine, parent)
    const inputs = this.listInputs()
    this.expanded++
    for (let at = 0; at < inputs.length; at++) {
      const ending = this.play(engine, parent, inputs[at]!)
      if (ending === 'won' && this.stopsAtWin && (this.filter?.(this, parent, inputs[at]!, ending) ?? true)) {
        this.solution = [...store.pathTo(parent), inputs[at]!]
        return
      }
      if (ending !== 'settled') {
        this.endless ??= whyEndless(ending, engine)
        this.hasGaps ||= ending === 'exhausted'
      } else if (position.hasChangedSince(0) && this.keep(parent, inputs[at]!)) onNew?.()
      position.undo(0)
      // A tapped board has too many inputs to wait for the last, and an endless move is too slow.
      if ((at > 4 || ending !== 'settled') && at < inputs.length - 1 && this.spent >= 1) {
        this.hasGaps = true
        return
      }
    }
  }

  /** Puts a stored position on this search's engine, or on another for the same board. */
  load({ position }: Engine, stored: number): void {
    const { store } = this
    position.load(store.pool, store.startOf(stored), store.endOf(stored) - (this.hasExtras ? 2 : 0))
    position.journalLength = 0
  }

  /** Plays an input on an engine that is in this stored position, and counts the work. */
  play(engine: Engine, stored: number, input: number): Ending {
    if (this.hasExtras) {
      const end = this.store.endOf(stored)
      engine.chance.state = this.store.pool[end - 2]!
      engine.checkpoint = this.checkpoints[this.store.pool[end - 1]!]!
    }
    const ending = engine.play(input, this.moveWork)
    this.work += this.moveWork - engine.meter.left
    return ending
  }

  private keep(parent: number, input: number): boolean {
    const { position, chance } = this.engine
    let length = position.pack()
    this.work += length
    if (this.hasExtras) {
      position.packed[length++] = chance.state
      position.packed[length++] = this.numberOf(this.engine.checkpoint)
    }
    return this.store.add(position.packed, length, parent, input, this.admits)
  }

  private numberOf(checkpoint: Int32Array): number {
    const key = checkpoint.join()
    this.work += checkpoint.length * 8
    if (!this.checkpointNumbers.has(key)) {
      this.checkpointNumbers.set(key, this.checkpoints.push(checkpoint) - 1)
      this.checkpointWords += 64 + checkpoint.length * 4
    }
    return this.checkpointNumbers.get(key)!
  }
}

/** Returns how many moves any solution must have, as far as the search got. With `isComplete`, none is left to try. */
export function breadthFirst(
  search: Search,
  mostMoves: number = Infinity,
): { readonly leastMoves: number; readonly isComplete: boolean } {
  let [leastMoves, rowEnd, next] = [1, 1, 0]
  for (; next < search.store.size && !search.solution && search.spent < 1; next++) {
    if (next === rowEnd) {
      if (!search.hasGaps && ++leastMoves > mostMoves) break
      rowEnd = search.store.size
    }
    search.expand(next)
  }
  return { leastMoves, isComplete: next === search.store.size && !search.hasGaps }
}
