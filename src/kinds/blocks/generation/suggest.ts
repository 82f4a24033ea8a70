import { describeCell, sameCell } from '@/core/grid'
import type { Aim, Suggestion } from '@/core/kind'
import { listNames } from '@/core/text/words'
import { piecesOf, shapeOf } from '../../shared/sliding/layout'
import { withoutParts } from '../../shared/sliding/operations'
import type { Board } from '../board'
import { boardOf, type Layout, layoutOf, type Part } from '../layout'
import { place } from '../operations'
import { shortestSolution } from '../solver/search'
import { CARS, FREE_BLOCKS, placements } from './placing'

const MAX_SUGGESTIONS = 6
/** Positions for all the searches together, and for one. */
const WORK = 8_000_000
const NODES = 100_000
const STEP_COST = 1000

interface Change {
  readonly label: string
  /** The part that is changed. Only the best change for each part is offered. */
  readonly subject: string
  /** How far the part goes. The near ones are tried first. */
  readonly size: number
  apply(): Layout
}

type Judged = Omit<Change, 'apply'> & { readonly layout: Layout; readonly moves: number }

const cornerOf = (part: Part): string => describeCell(shapeOf(part).corner)
const nameOf = (part: Part): string => `the ${part.motion === 'wall' ? 'wall' : 'piece'} at ${cornerOf(part)}`

function changesOf(layout: Layout, aim: Aim, pinned: readonly string[]): Change[] {
  const loose = layout.parts.filter(({ id }) => !pinned.includes(id))
  const moves = loose.flatMap((part) => {
    const [rest, from] = [withoutParts(layout, [part]), shapeOf(part).corner]
    return placements(rest, part).flatMap((moved): Change[] => {
      const to = shapeOf(moved).corner
      const leavesAxis = part.motion === 'horizontal' ? to.y !== from.y : part.motion === 'vertical' && to.x !== from.x
      if (sameCell(to, from) || (part.isGoal && leavesAxis)) return []
      const apply = (): Layout =>
        part.isGoal ? { ...rest, parts: [...rest.parts, moved] } : place(rest, [moved]).layout
      const size = Math.abs(to.x - from.x) + Math.abs(to.y - from.y)
      return [{ label: `Move ${nameOf(part)} to ${cornerOf(moved)}`, subject: part.id, size, apply }]
    })
  })
  const stock = piecesOf(layout).every(({ motion }) => motion === 'free') ? FREE_BLOCKS : CARS
  const additions = stock.flatMap((shape, index) =>
    placements(layout, shape).map((part) => ({
      label: `Add a ${shapeOf(part).width} × ${shapeOf(part).height} piece at ${cornerOf(part)}`,
      subject: `new ${index}`,
      size: 2,
      apply: () => place(layout, [part]).layout,
    })),
  )
  const removals = loose
    .filter(({ isGoal }) => !isGoal)
    .map((part) => ({
      label: `Remove ${nameOf(part)}`,
      subject: `no ${part.id}`,
      size: 1,
      apply: () => withoutParts(layout, [part]),
    }))
  return [...(aim === 'harder' ? additions : removals), ...moves].sort((left, right) => left.size - right.size)
}

/** For when no single change is enough. Removes every unpinned part, then puts back each that leaves a solution. */
function fewRemovals(layout: Layout, pinned: readonly string[], movesOf: (layout: Layout) => number): Judged[] {
  let lifted = layout.parts.filter(({ id, isGoal }) => !isGoal && !pinned.includes(id))
  for (const part of lifted) {
    const others = lifted.filter((other) => other !== part)
    if (movesOf(withoutParts(layout, others)) > 0) lifted = others
  }
  const rest = withoutParts(layout, lifted)
  return [
    { label: `Remove ${listNames(lifted.map(nameOf))}`, subject: '', size: 0, layout: rest, moves: movesOf(rest) },
  ]
}

export function suggest(
  board: Board,
  aim: Aim,
  pinned: readonly string[],
  onProgress: (done: number) => void,
): Suggestion<Board>[] {
  const start = layoutOf(board)
  let work = 0
  const movesOf = (layout: Layout, nodes = NODES): number => {
    const outcome = shortestSolution(layout, { nodes })
    work += outcome.nodes + STEP_COST
    return outcome.type === 'solved' ? outcome.solution.length : 0
  }
  const toBeat = aim === 'harder' ? movesOf(start, WORK / 8) || Number.POSITIVE_INFINITY : 0
  const judge = (changes: readonly Change[], limit: number): Judged[] =>
    changes.flatMap((change) => {
      if (work >= limit) return []
      onProgress(work / WORK)
      const layout = change.apply()
      return [{ ...change, layout, moves: movesOf(layout) }]
    })
  const isBetter = ({ moves }: Judged): boolean => moves > toBeat
  let judged = judge(changesOf(start, aim, pinned), WORK / 2)
  if (!judged.some(isBetter) && aim === 'solvable') judged = fewRemovals(start, pinned, movesOf)
  else if (!judged.some(isBetter)) {
    // Try pairs of changes, starting from the best single change for each part.
    judged = bestOfEach(judged).flatMap((first) =>
      judge(changesOf(first.layout, aim, pinned), WORK).map((second) => ({
        ...second,
        subject: first.subject,
        label: `${first.label}. ${second.label}`,
      })),
    )
  }
  return bestOfEach(judged.filter(isBetter)).map(({ label, layout, moves }) => ({
    label,
    moves,
    board: boardOf(layout, board),
  }))
}

function bestOfEach(judged: readonly Judged[]): Judged[] {
  const ranked = [...judged].sort((left, right) => right.moves - left.moves || left.size - right.size)
  const best = new Map([...ranked].reverse().map((change) => [change.subject, change]))
  return ranked.filter((change) => best.get(change.subject) === change).slice(0, MAX_SUGGESTIONS)
}
