import { difficultyFor } from '@/core/difficulty/scale'
import type { Budget, Insight, Verdict } from '@/core/kind'
import { plural } from '@/core/text/words'
import { METRE, STEPS_A_SECOND } from '../shared/physics/body'
import { type Board, GOAL_RADIUS, type Move, pickupsNeeded } from './board'
import { secondsOf } from './physics/film'
import { firstMoment } from './physics/moment'
import { Scene } from './physics/scene'
import { describeAct, describeWindow, marksOf } from './plan'
import type { Findings } from './solver/solve'
import { LEAST_WINDOW, type Timed, WINDOW_REACH, widthOf, windowsOf } from './solver/windows'

const DIFFICULTY_SCALE = 26

function whyNoWin(board: Board, { mostTaken, nearest }: Findings, tightest: Timed | undefined): string {
  if (tightest)
    return `The best win that the solver found leaves ${describeWindow(tightest)} to ${describeAct(tightest).toLowerCase()}, and a player needs ${secondsOf(LEAST_WINDOW)} s. Move the goal or the pick-ups towards the path that is drawn.`
  const opening = 'The solver found no win, though there may be one.'
  if (nearest === undefined)
    return `${opening} At best the load took ${mostTaken} of the ${plural(pickupsNeeded(board), 'pick-up')} that it needs. Move them into its way, or ask for fewer.`
  const gap = Math.max(0.1, Math.round(((nearest - GOAL_RADIUS) / METRE) * 10) / 10)
  return `${opening} At best the load missed the goal by ${gap} m. Move the goal, or clear the way to it.`
}

export function examine(
  board: Board,
  verdict: Verdict<Move, Findings>,
  _budget: Budget,
  detail: 'brief' | 'full',
): Insight {
  const { findings = { mostTaken: 0 } } = verdict
  if (verdict.type === 'solved' && !findings.acts) {
    const advice = 'The load reaches the goal by itself. Move the goal out of its way, or tie the load with a rope.'
    return { headline: 'Wins itself', explanation: advice }
  }
  const acts = findings.acts ?? []
  const headline = `Solvable in ${plural(acts.length, 'action')}`
  if (verdict.type === 'solved' && detail === 'brief') return { headline }

  const plan = windowsOf(new Scene(board), firstMoment(board), acts, WINDOW_REACH)
  const [tightest] = [...plan].sort((one, other) => widthOf(one) - widthOf(other))
  const marks = marksOf(plan)
  if (verdict.type !== 'solved' || !tightest) {
    const explanation = whyNoWin(board, findings, tightest)
    return { headline: tightest ? 'Only a fluke wins' : 'No win found', explanation, marks }
  }
  // How many of a window fit in a second.
  const precisionOf = (act: Timed): number => STEPS_A_SECOND / widthOf(act)
  const effort = plan.reduce((sum, act) => sum + 1.5 + 1.5 * precisionOf(act), -2)
  return {
    headline,
    facts: [`tightest window ${describeWindow(tightest)}`],
    marks,
    measures: { Actions: acts.length, Precision: Math.round(precisionOf(tightest)) },
    difficulty: difficultyFor(Math.max(0, effort), DIFFICULTY_SCALE),
  }
}
