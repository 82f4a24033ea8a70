import type { ComponentType } from 'react'
import type { Project } from '@/core/project/schema'
import type { NewId } from './content'
import { EscapeRoomPicture, LevelPackPicture, OwnRulesPicture, TeamQuestPicture } from './Pictures'

/** Where a new project opens, and what to try there. */
export interface Opening {
  readonly workspace: string
  readonly advice: string
  /** Commands that the advice speaks of, each with a label. */
  readonly commands: Readonly<Record<string, string>>
}

export interface StartingPoint {
  readonly name: string
  readonly about: string
  readonly Picture: ComponentType
  readonly opening: Opening
  /** Without it, the designer goes on to choose a template. */
  load?(): Promise<{ create(newId: NewId, now: number): Project }>
}

export const OWN_RULES: StartingPoint = {
  name: 'Your own rules',
  about: 'Pick one of five small games, and change how it plays.',
  Picture: OwnRulesPicture,
  opening: {
    workspace: 'rules',
    advice: 'Click the board and play it. Then add a ready-made piece, and draw it in to see what it changes.',
    commands: { generate: 'Generate more levels…' },
  },
}

export const STARTING_POINTS: readonly StartingPoint[] = [
  {
    name: 'Level pack',
    about: 'Eight sliding puzzles, with a tutorial and a star gate.',
    Picture: LevelPackPicture,
    opening: {
      workspace: 'level',
      advice: 'Drag a piece onto the board, and watch the solver below prove the level again.',
      commands: { playtest: 'Play it', generate: 'Generate more levels…' },
    },
    load: () => import('./level-pack'),
  },
  OWN_RULES,
  {
    name: 'Escape room',
    about: 'Locks, a key and a clue, linked on a chart. Made for Unreal.',
    Picture: EscapeRoomPicture,
    opening: {
      workspace: 'progress',
      advice: 'Drag from one box to another to link them, or delete an arrow. The proof of the story follows.',
      commands: { playtest: 'Play it' },
    },
    load: () => import('./escape-room'),
  },
  {
    name: 'Team quest',
    about: 'A walk in a park, with puzzles dealt to two teams.',
    Picture: TeamQuestPicture,
    opening: {
      workspace: 'distribution',
      advice: 'Paste in the coordinates of your own park, see who gets what under One game, and play it on paper.',
      commands: { print: 'Print…' },
    },
    load: () => import('./team-quest'),
  },
]
