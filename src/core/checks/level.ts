import type { Level } from '../project/schema'
import { type Proof, whyUnplayable } from '../proof'
import { plural } from '../text/words'
import type { Finding } from './problem'

/** What is wrong with one level, taken alone. */
export function checkLevel(level: Level, proof: Proof): Finding[] {
  switch (proof.type) {
    case 'invalid':
      return proof.faults.map(({ message }) => ({ code: 'invalid-board', message }))
    case 'unknown-kind':
      return [{ code: 'unproven', message: whyUnplayable(level, proof) ?? '' }]
    case 'unsolvable':
      return [{ code: 'unsolvable', message: 'There is no solution. Change the board, or mark the level as a draft.' }]
    case 'unknown':
      return level.parMoves === 'auto'
        ? [{ code: 'no-par', message: 'Par is automatic, but the solver gave up. Let it try harder, or type a par.' }]
        : [{ code: 'unproven', message: 'The solver gave up, so the level may have no solution. Let it try harder.' }]
    case 'solved':
      if (proof.optimal) return checkAgainstOptimum(level, proof.moves)
      return [
        {
          code: 'unproven',
          message: `The solver found a solution of ${plural(proof.moves, 'move')}, but gave up looking for a shorter one. Let it try harder.`,
        },
      ]
  }
}

export function isMoveLimitTooLow({ maxMoves }: Level, optimum: number): boolean {
  return maxMoves > 0 && maxMoves < optimum
}

function checkAgainstOptimum(level: Level, optimum: number): Finding[] {
  if (optimum === 0) {
    return [{ code: 'invalid-board', message: 'The level starts already solved. Give the player something to do.' }]
  }
  const findings: Finding[] = []
  const shortest = `the shortest solution takes ${plural(optimum, 'move')}`
  if (isMoveLimitTooLow(level, optimum)) {
    const message = `The move limit is ${level.maxMoves}, but ${shortest}. Raise the limit.`
    findings.push({ code: 'move-limit-too-low', message })
  }
  if (level.parMoves !== 'auto' && level.parMoves > 0 && level.parMoves < optimum) {
    const message = `Par is ${level.parMoves}, but ${shortest}. Raise par, or make it automatic.`
    findings.push({ code: 'par-unreachable', message })
  }
  return findings
}
