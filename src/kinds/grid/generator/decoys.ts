import type { Random } from '@/core/random'
import type { Candidate, Judge } from './judge'
import type { Sketch } from './sketch'

/** Pieces in places that are tried for one decoy. */
const MOST_TRIES = 16

/** The board with the decoys that were asked for, at the same length and with the same needs, if it can have them. */
export function withDecoys(judge: Judge, bare: Candidate, random: Random): Sketch | undefined {
  const { plan, lots, trials } = judge
  if (plan.decoys === 0) return bare.sketch
  // A level has just one of some pieces, such as its flag.
  const pieces = lots
    .flatMap((lot) => (lot.isPatch ? [] : lot.pieces))
    .filter(({ object, least, most }) => !trials.game.player.objects.includes(object) && (least < 1 || most > 1))
  const idleAtFirst = trials.idleIn(bare).length
  const withOneMore = ({ sketch, touched, nodes }: Candidate, count: number): Candidate | undefined => {
    const places = sketch.free
      .filter((cell) => sketch.isVacant(cell))
      .flatMap((cell) => pieces.map((piece) => ({ cell, piece })))
    const untouchedFirst = random
      .shuffled(places)
      .sort((left, right) => Number(touched[left.cell]) - Number(touched[right.cell]))
    for (const { cell, piece } of untouchedFirst.slice(0, MOST_TRIES)) {
      const added = sketch.copy()
      added.put(cell, piece)
      const next = judge.assess(added, 8 * nodes + 4000)
      if (typeof next === 'string' || next.solution.length !== bare.solution.length) continue
      if (next.skipped.length === 0 && trials.idleIn(next).length === idleAtFirst + count) return next
    }
    return undefined
  }
  let level: Candidate | undefined = bare
  for (let count = 1; level && count <= plan.decoys; count++) level = withOneMore(level, count)
  return level && judge.missOfDensity(level.sketch, 0) === 0 ? level.sketch : undefined
}
