import type { Kinds } from '../kind'
import { memoize } from '../memo'
import { stepStates, tryMove } from '../play/tutorial'
import { allLevels } from '../project/lookup'
import type { Level, Project } from '../project/schema'
import { readPlayable } from '../proof'
import { listNames } from '../text/words'
import type { Finding } from './problem'

const lessonsFor = memoize((kinds: Kinds) =>
  memoize((level: Level): { sorts: readonly string[]; findings: readonly Finding[] } => {
    const reading = readPlayable(level, kinds)
    if (reading.type !== 'read') return { sorts: [], findings: [] }
    const { kind, board } = reading
    const parts = kind.parts(board)
    const states = level.tutorial.length > 0 ? stepStates(kind, board, level.tutorial) : []
    const findings = level.tutorial.flatMap(({ target, move }, index): Finding[] => {
      const isGone = target !== '' && !parts.some(({ id }) => id === target)
      if (!isGone && (move === undefined || tryMove(kind, board, states[index], move))) return []
      const fault = isGone ? 'points at something that is gone' : 'shows a move that cannot be made there'
      return [
        {
          code: 'tutorial-target',
          message: `Tutorial step ${index + 1} ${fault}. Point it at the board again, or delete it.`,
        },
      ]
    })
    return { sorts: [...new Set(parts.map(({ sort }) => sort))], findings }
  }),
)

/** Gives the check of each level in turn. A project with no tutorials is not told how to teach. */
export function tutorialChecker(project: Project, kinds: Kinds): (level: Level) => readonly Finding[] {
  if (!allLevels(project).some(({ tutorial, draft }) => tutorial.length > 0 && !draft)) return () => []
  const met = new Set<string>()
  return (level) => {
    const { sorts, findings } = lessonsFor(kinds)(level)
    const fresh = sorts.filter((sort) => !met.has(sort))
    for (const sort of fresh) met.add(sort)
    if (fresh.length < 2) return findings
    return [
      ...findings,
      {
        code: 'too-much-new',
        message: `This level introduces ${listNames(fresh)} at once. Let an earlier level teach one of them.`,
      },
    ]
  }
}
