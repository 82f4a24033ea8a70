import type { Budget, Verdict } from '@/core/kind'
import { AIMS, type Aim, ANGLE } from '../aims'
import { type Board, type Poses, targetsLeft } from '../board'
import { disturbed, type Shot } from '../physics/shot'
import { type State, status } from '../rules'
import { Gallery } from './gallery'
import { isRepeatable, MARGIN, NEIGHBOURS } from './margin'
import { openingSweep, sweep } from './sweep'

/** The budget for one line of play. The number of lines grows with the budget's square root, so each gets more too. */
const WORK_A_LINE = 250_000
/** How many steps of angle or power a player's aim may be off by. */
const SLIP = 2

export interface Findings {
  /** For each of `AIMS` as the first shot, unless the work ran out first. */
  readonly shots: readonly (Shot | undefined)[]
  /** A win that a person could hardly repeat. It is shorter than the solution, or else it is the solution. */
  readonly lucky?: readonly Aim[]
}

interface Line {
  /** Places among `AIMS`. */
  readonly aims: readonly number[]
  readonly poses: Poses
  readonly left: number
  /** Among lines that leave as many targets, higher is better. */
  readonly merit: number
  /** Each shot has neighbours that take as many targets, so the line may end in a win that can be repeated. */
  readonly isSteady: boolean
}

/** How many nearby aims do as well as this one. The nearest count for most. */
function forgiveness(lefts: readonly (number | undefined)[], index: number): number {
  const { angle, power } = AIMS[index]!
  return AIMS.reduce((sum, other, at) => {
    const [across, up] = [Math.abs(other.angle - angle) / ANGLE.step, Math.abs(other.power - power)]
    const isAsGood = at !== index && (lefts[at] ?? Number.POSITIVE_INFINITY) <= lefts[index]!
    return across <= SLIP && up <= SLIP && isAsGood ? sum + 1 / (across * across + up * up) : sum
  }, 0)
}

/** The shots played so far that change something. One that destroys no target is scored by the pieces that it moves. */
function linesAfter(gallery: Gallery, from: Line): Line[] {
  const shots = gallery.shotsFrom(from.poses)
  const lefts = shots.map((shot) => shot && targetsLeft(gallery.board, shot.poses))
  const shifts = shots.map((shot) => (shot ? disturbed(from.poses, shot.poses).length : 0))
  return shots.flatMap((shot, index) => {
    const [left, shifted] = [lefts[index]!, shifts[index]!]
    const harmed = shot?.poses.some((pose, at) => pose && pose.damage > from.poses[at]!.damage)
    if (!shot || (shifted === 0 && !harmed)) return []
    const merit = left < from.left ? forgiveness(lefts, index) : shifted
    const alike = NEIGHBOURS[index]!.filter((at) => shifts[at]! > 0 && lefts[at]! <= left)
    const isSteady = from.isSteady && alike.length >= MARGIN
    return [{ aims: [...from.aims, index], poses: shot.poses, left, merit, isSteady }]
  })
}

function bestFirst(lines: Line[]): Line[] {
  return lines.sort((one, other) => one.left - other.left || other.merit - one.merit)
}

/** The best lines, preferring those that leave a different set of pieces standing from any better line. */
function varied(lines: readonly Line[], count: number): Line[] {
  const standing = lines.map(({ poses }) => poses.map((pose) => (pose ? 1 : 0)).join(''))
  const fresh = lines.filter((_, index) => standing.indexOf(standing[index]!) === index)
  return [...new Set([...fresh, ...lines])].slice(0, count)
}

/** The steady lines come first. Until there is any win, the best of the others are tried too. */
function beamOf(lines: Line[], breadth: number, hasWin: boolean): Line[] {
  const unfinished = bestFirst(lines).filter(({ left }) => left > 0)
  const steady = unfinished.filter(({ isSteady }) => isSteady)
  return [...new Set([...varied(steady, breadth), ...(hasWin ? [] : varied(unfinished, breadth))])]
}

/**
 * A beam search over shots, for the shortest win that can be repeated, or else the shortest of any sort. It tries only
 * some lines of play, so it can never say that there is no way.
 */
export function solve(board: Board, from: State, { nodes, mostMoves }: Budget): Verdict<Aim, Findings> {
  const standing = status(board, from)
  if (standing !== 'playing')
    return standing === 'won' ? { type: 'solved', solution: [], optimal: true } : { type: 'unknown' }
  const breadth = Math.max(1, Math.floor(Math.sqrt(nodes / WORK_A_LINE)))
  const gallery = new Gallery(board)
  let shortest: Line | undefined
  let repeatable: Line | undefined
  const judgeWinsAfter = (line: Line): boolean => {
    const wins = bestFirst(linesAfter(gallery, line).filter(({ left }) => left === 0))
    shortest ??= wins[0]
    // The likeliest is judged even past the budget, so that no win is called lucky for want of a look.
    repeatable = wins.find(
      ({ aims }, rank) => (rank === 0 || gallery.work < nodes) && isRepeatable(gallery, from.poses, aims),
    )
    return repeatable !== undefined
  }

  const root = { aims: [], poses: from.poses, left: targetsLeft(board, from.poses), merit: 0, isSteady: true }
  openingSweep(gallery, from.poses, from.shotsLeft, nodes)
  judgeWinsAfter(root)
  let beam: Line[] = [root]
  for (
    let shotsLeft = Math.min(from.shotsLeft, mostMoves ?? from.shotsLeft) - 1;
    shotsLeft > 0 && !repeatable;
    shotsLeft--
  ) {
    beam = beamOf(
      beam.flatMap((line) => linesAfter(gallery, line)),
      breadth,
      shortest !== undefined,
    )
    for (const [rank, line] of beam.entries()) {
      const allowance = (nodes - gallery.work) / (beam.length * shotsLeft - rank)
      if (!repeatable) sweep(gallery, line.poses, allowance, () => judgeWinsAfter(line))
    }
  }

  const aimsOf = ({ aims }: Line): Aim[] => aims.map((aim) => AIMS[aim]!)
  const [best, shots] = [repeatable ?? shortest, gallery.shotsFrom(from.poses)]
  if (!best || !shortest) return { type: 'unknown', findings: { shots } }
  const lucky = !repeatable || shortest.aims.length < best.aims.length ? aimsOf(shortest) : undefined
  return { type: 'solved', solution: aimsOf(best), optimal: best.aims.length === 1, findings: { shots, lucky } }
}
