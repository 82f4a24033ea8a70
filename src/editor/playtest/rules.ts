import { memoize } from '@/core/memo'
import type { GameRules, PlayableLevel } from '@/core/play/game'
import { stakesOf } from '@/core/play/stakes'
import { resolvePars } from '@/core/play/stars'
import { findLevel } from '@/core/project/lookup'
import type { Project } from '@/core/project/schema'
import { proofOf } from '../solving/results'
import { openBoard } from '../state/board-session'

/** A level is looked up at each step, so that an automatic par counts as soon as the solver has it. */
export const rulesOf: (project: Project) => GameRules = memoize(
  (project: Project): GameRules => ({
    gameFlags: project.gameFlags,
    level(id): PlayableLevel | undefined {
      const level = findLevel(project, id)?.level
      const opened = level && openBoard(level)
      if (!level || !opened) return undefined
      const { kind, board } = opened
      const { settings } = project
      const pars = resolvePars(level, proofOf(level), settings)
      return {
        id,
        name: level.name,
        kind,
        board,
        maxMoves: level.maxMoves,
        undoLimit: settings.undoLimit,
        stakes: stakesOf(level, kind),
        pars,
      }
    },
  }),
)
