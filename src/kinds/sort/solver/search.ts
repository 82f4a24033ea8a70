import { doubled } from '../../shared/search/doubled'
import { Heap } from '../../shared/search/heap'
import { PositionStore } from '../../shared/search/store'
import type { Move } from '../rules'
import type { Filling, Model } from './model'

const FIELDS = 3
const [MOVES, ESTIMATE, RANK] = [0, 1, 2]

export interface Search {
  readonly solution?: Move[]
  /** Every position that can be reached was tried. */
  readonly isExhausted?: boolean
  /** At a weight of 1, no solution is shorter. */
  readonly least: number
  readonly visited: number
}

/** Writes a position's ids in order, two to a word. They fit, since a pour only adds to the colour on top. */
function packer(count: number): (tubes: readonly Filling[]) => Int32Array {
  const [ids, words] = [new Int32Array(count + 1), new Int32Array((count + 1) >> 1)]
  return (tubes) => {
    // At most two are out of place.
    for (let at = 0; at < count; at++) {
      const { id } = tubes[at]!
      let place = at
      for (; place > 0 && ids[place - 1]! > id; place--) ids[place] = ids[place - 1]!
      ids[place] = id
    }
    for (let word = 0; word < words.length; word++) words[word] = ids[2 * word]! | (ids[2 * word + 1]! << 16)
    return words
  }
}

/** A stored move names two fillings, and any tubes that hold them will do. */
function movesAlong(model: Model, start: readonly Filling[], path: readonly number[]): Move[] {
  let tubes = start
  return path.map((input) => {
    const from = tubes.findIndex(({ id }) => id === (input & 0xffff))
    const to = tubes.findIndex(({ id }, at) => id === input >>> 16 && at !== from)
    const after = [...tubes]
    model.eachMove(tubes, (source, target, left, filled) => {
      if (source === from && target === to) [after[from], after[to]] = [left, filled]
    })
    tubes = after
    return { from, to }
  })
}

/**
 * A*, ranking each position by its moves plus `weight` times its estimate. At a weight of 1, a position is stored only
 * once its rank is due, so the first way to it is a shortest one. More weight finds some solution sooner.
 */
export function search(model: Model, start: readonly Filling[], limit: number, weight: number): Search {
  const [store, queue, pack] = [new PositionStore(), new Heap(), packer(start.length)]
  const [tubes, { fillings }] = [[...start], model]
  let notes = new Int32Array(FIELDS << 8)
  let [position, moves, estimate, rank, nextRank, goal] = [0, 0, 0, 0, 0, -1]

  const admit = (made: number, left: number, input: number): void => {
    const words = pack(tubes)
    if (!store.add(words, words.length, position, input)) return
    const added = store.size - 1
    if (added * FIELDS === notes.length) notes = doubled(notes)
    notes[added * FIELDS + MOVES] = made
    notes[added * FIELDS + ESTIMATE] = left
    notes[added * FIELDS + RANK] = made + weight * left
    queue.add(added, made + weight * left, left)
    if (left === 0) goal = added
  }
  const tryMove = (from: number, to: number, left: Filling, filled: Filling): void => {
    const [source, target] = [tubes[from]!, tubes[to]!]
    const before = source.work + target.work - model.savingOf(tubes, source.top)
    tubes[from] = left
    tubes[to] = filled
    const after = estimate - before + left.work + filled.work - model.savingOf(tubes, source.top)
    const due = moves + 1 + after
    if (weight > 1 || due === rank) admit(moves + 1, after, source.id | (target.id << 16))
    else if (due > rank) nextRank = Math.min(nextRank, due)
    tubes[from] = source
    tubes[to] = target
  }

  admit(0, model.estimate(start), 0)
  while (goal < 0 && queue.size > 0 && store.size < limit) {
    position = queue.take()
    moves = notes[position * FIELDS + MOVES]!
    estimate = notes[position * FIELDS + ESTIMATE]!
    rank = notes[position * FIELDS + RANK]!
    nextRank = Number.POSITIVE_INFINITY
    const first = store.startOf(position)
    for (let at = 0; at < tubes.length; at++)
      tubes[at] = fillings[(store.pool[first + (at >> 1)]! >>> ((at & 1) << 4)) & 0xffff]!
    model.eachMove(tubes, tryMove)
    if (nextRank === Number.POSITIVE_INFINITY) continue
    notes[position * FIELDS + RANK] = nextRank
    queue.add(position, nextRank, estimate)
  }
  const spent = { least: rank, visited: store.size }
  if (goal >= 0) return { ...spent, solution: movesAlong(model, start, store.pathTo(goal)) }
  return { ...spent, isExhausted: queue.size === 0 }
}
