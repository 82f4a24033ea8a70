import { difficultyFor } from '@/core/difficulty/scale'
import type { Budget, Insight, Verdict } from '@/core/kind'
import { listNames, plural } from '@/core/text/words'
import { forgivenessOf, MISSED, UNTRIED } from './aim-map'
import { AIMS, type Aim, describeAim } from './aims'
import { type Board, namePiece, type Poses, posesOf, targetsLeft } from './board'
import { disturbed, settle } from './physics/shot'
import type { Findings } from './solver/solve'

const DIFFICULTY_SCALE = 24

function warningsOf(board: Board, settled: Poses, falling: readonly number[]): string[] {
  if (targetsLeft(board, settled) === 0)
    return ['The level wins itself: every target is lost without being hit. Give the targets firm footing.']
  if (falling.length === 0) return []
  const names = board.pieces.filter((_, index) => falling.includes(index)).map(namePiece)
  return [`The structure falls by itself: ${listNames(names, 3)}. Support what falls, or choose "Let it settle".`]
}

/** What to tell a designer of a win that a person could hardly repeat. */
function luckOf(lucky: readonly Aim[] | undefined, shots: number): Insight {
  if (!lucky) return {}
  if (lucky.length < shots)
    return {
      facts: [`a lucky aim does it in ${lucky.length}`],
      explanation: `Only a lucky aim does it in ${plural(lucky.length, 'shot')} (${lucky.map(describeAim).join('; ')}), so par does not count on that.`,
    }
  const explanation =
    'The only win found takes a lucky aim, which few players will hit. Give more shots, weaken the shelter, or make the targets larger.'
  return { facts: ['only with a lucky aim'], explanation, warnings: [explanation] }
}

export function examine(
  board: Board,
  verdict: Verdict<Aim, Findings>,
  _budget: Budget,
  detail: 'brief' | 'full',
): Insight {
  const poses = posesOf(board)
  const targets = targetsLeft(board, poses)
  const settled = settle(board, poses).poses
  const falling = disturbed(poses, settled)
  const shots = verdict.type === 'solved' ? verdict.solution.length : 0
  const luck = luckOf(verdict.findings?.lucky, shots)
  const warnings = [...warningsOf(board, settled, falling), ...(luck.warnings ?? [])]
  const found = shots > 0 ? `Solvable in ${plural(shots, 'shot')}` : 'No win found'
  const headline = targetsLeft(board, settled) === 0 ? 'Wins itself' : found
  const explanation =
    shots > 0
      ? luck.explanation
      : `The solver found no way to take every target in ${plural(board.shots, 'shot')}, though there may be one. Give more shots, weaken the shelter, or bring the targets nearer.`
  if (detail === 'brief') return { headline, explanation, warnings }

  const aims = AIMS.map((_, aim) => {
    const shot = verdict.findings?.shots[aim]
    if (!shot) return UNTRIED
    const taken = targets - targetsLeft(board, shot.poses)
    return taken > 0 || shot.isNear ? taken : MISSED
  })
  const forgiveness = forgivenessOf(aims)
  const facts = [...(luck.facts ?? []), ...(falling.length > 0 ? ['falls by itself'] : [])]
  const insight = { headline, explanation, warnings, facts, marks: { aims, falling } }
  if (shots === 0) return insight
  // How many aims there are for each of the best first shots.
  const precision = Math.round((forgiveness.tried || AIMS.length) / Math.max(1, forgiveness.count))
  const effort = (Math.sqrt(precision) + 3 * (shots - 1)) * (1 + shots / board.shots) - 2
  return {
    ...insight,
    measures: { Targets: targets, Shots: shots, Precision: precision },
    difficulty: difficultyFor(Math.max(0, effort), DIFFICULTY_SCALE),
  }
}
