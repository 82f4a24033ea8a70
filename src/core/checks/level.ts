import type { Kind } from '../kind'
import { fitsProperty, storedValue } from '../project/properties'
import type { Level, Property } from '../project/schema'
import { isAmbiguous, isPartlyProven, leastMoves, type Proof, type Solved, whyUnplayable } from '../proof'
import { formatNumber, plural } from '../text/words'
import type { Finding } from './problem'

/** What is wrong with one level, taken alone. */
export function checkLevel(level: Level, proof: Proof, kind: Kind | undefined): Finding[] {
  const flaws = (proof.insight?.warnings ?? []).map((message): Finding => ({ code: 'board-flaw', message }))
  return [...checkVerdict(level, proof, kind), ...flaws]
}

function checkVerdict(level: Level, proof: Proof, kind: Kind | undefined): Finding[] {
  const explanation = proof.insight?.explanation
  switch (proof.type) {
    case 'invalid':
      return proof.faults.map(({ message }) => ({ code: 'invalid-board', message }))
    case 'unknown-kind':
      return [{ code: 'unproven', message: whyUnplayable(level, proof) ?? '', subject: level.kind }]
    case 'external':
      return []
    case 'unsolvable':
      return [
        {
          code: 'unsolvable',
          message: `There is no solution. ${explanation ?? 'Change the board, or mark the level as a draft.'}`,
        },
      ]
    case 'unknown':
      return level.parMoves === 'auto'
        ? [{ code: 'no-par', message: 'Par is automatic, but the solver gave up. Let it try harder, or type a par.' }]
        : [{ code: 'unproven', message: 'The solver gave up, so the level is not proven. Let it try harder.' }]
    case 'solved':
      if (isAmbiguous(kind, proof))
        return [{ code: 'not-unique', message: `There is more than one solution. ${explanation ?? ''}`.trim() }]
      if (!proof.optimal && kind?.isOpenEnded) return checkAgainstBest(level, proof.moves)
      if (!isPartlyProven(kind, proof))
        return [...checkAgainstOptimum(level, leastMoves(proof)), ...checkTime(level, proof)]
      return [{ code: 'unproven', message: `The solver found ${describeUnfinished(proof)}. Let it try harder.` }]
  }
}

const describeUnfinished = ({ optimal, moves }: Solved): string =>
  optimal
    ? 'a solution, but gave up looking for a second'
    : `a solution of ${plural(moves, 'move')}, but gave up looking for a shorter one`

export function isMoveLimitTooLow({ maxMoves }: Level, optimum: number): boolean {
  return maxMoves > 0 && maxMoves < optimum
}

export function isTimeLimitTooLow({ config: { timeLimit } }: Level, leastSeconds = 0): boolean {
  return timeLimit > 0 && timeLimit <= leastSeconds
}

function checkTime(level: Level, { leastSeconds = 0, secondsToShow = 0 }: Solved): Finding[] {
  if (level.config.timeLimit === 0) return []
  const tooShort = (task: string, seconds: number): string =>
    `The time limit is ${plural(level.config.timeLimit, 'second')}, but ${task} takes at least ${formatNumber(Number(seconds.toFixed(3)))}. Raise the limit.`
  if (isTimeLimitTooLow(level, leastSeconds))
    return [{ code: 'time-limit-too-low', message: tooShort('giving the answer', leastSeconds) }]
  const withShowing = leastSeconds + secondsToShow
  return isTimeLimitTooLow(level, withShowing)
    ? [{ code: 'time-limit-tight', message: tooShort('watching the device and then answering', withShowing) }]
    : []
}

export function checkProperties(level: Level, properties: readonly Property[]): Finding[] {
  return properties.flatMap((property): Finding[] => {
    const value = storedValue(level, property.name)
    if (value === undefined || fitsProperty(property, value)) return []
    const message = `The level's "${property.name}" is not a value that this ${property.type} can have, so the default is used. Set it again.`
    return [{ code: 'invalid-property', message, subject: property.name }]
  })
}

/** A shorter solution may exist, so a limit or par below the solver's best is only an `unproven` warning. */
function checkAgainstBest(level: Level, amount: number): Finding[] {
  const doubt = (fact: string, cure: string): Finding[] => [
    { code: 'unproven', message: `${fact}, but the solver's best takes ${plural(amount, 'move')}. ${cure}`, amount },
  ]
  if (isMoveLimitTooLow(level, amount)) return doubt(`The move limit is ${level.maxMoves}`, 'Raise the limit.')
  return isParTooLow(level, amount) ? doubt(`Par is ${level.parMoves}`, 'Raise par, or make it automatic.') : []
}

const isParTooLow = ({ parMoves }: Level, moves: number): boolean =>
  parMoves !== 'auto' && parMoves > 0 && parMoves < moves

function checkAgainstOptimum(level: Level, optimum: number): Finding[] {
  if (optimum === 0) {
    return [{ code: 'invalid-board', message: 'The level starts already solved. Give the player something to do.' }]
  }
  const findings: Finding[] = []
  const shortest = `the shortest solution takes ${plural(optimum, 'move')}`
  if (isMoveLimitTooLow(level, optimum)) {
    const message = `The move limit is ${level.maxMoves}, but ${shortest}. Raise the limit.`
    findings.push({ code: 'move-limit-too-low', message, amount: optimum })
  }
  if (isParTooLow(level, optimum)) {
    const message = `Par is ${level.parMoves}, but ${shortest}. Raise par, or make it automatic.`
    findings.push({ code: 'par-unreachable', message })
  }
  return findings
}
