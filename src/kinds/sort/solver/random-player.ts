import { Random } from '@/core/random'
import type { Board } from '../board'
import { start } from '../rules'
import { type Filling, Model } from './model'

const RANDOM_GAMES = 200
/** A player who meets no new position in this many moves is going round in circles. */
const PATIENCE = 30
const MOST_MOVES = 1000

/** The same in any order of the tubes. */
function hashOf(tubes: readonly Filling[]): number {
  return tubes.reduce((sum, { id }) => {
    const mixed = Math.imul(id + 1, 0x9e3779b1)
    return (sum + Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b)) | 0
  }, 0)
}

function wins(model: Model, tubes: Filling[], random: Random): boolean {
  const seen = new Set<number>()
  for (let moves = 0, idle = 0; moves < MOST_MOVES && idle < PATIENCE; moves++) {
    const choices: [number, number, Filling, Filling][] = []
    model.eachMove(tubes, (from, to, left, filled) => choices.push([from, to, left, filled]))
    const choice = random.pick(choices)
    if (!choice) break
    const [from, to, left, filled] = choice
    tubes[from] = left
    tubes[to] = filled
    idle = seen.size < seen.add(hashOf(tubes)).size ? 0 : idle + 1
  }
  return model.estimate(tubes) === 0
}

/** The share of games that a player does not win by choosing among the legal moves at random, with no undo. */
export function stuckShare(board: Board): number {
  const [model, random] = [new Model(board), new Random('random player')]
  const tubes = model.read(start(board))
  const games = Array.from({ length: RANDOM_GAMES }, () => wins(model, [...tubes], random))
  return games.filter((isWon) => !isWon).length / RANDOM_GAMES
}
