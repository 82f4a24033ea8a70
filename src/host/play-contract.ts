import { z } from 'zod'
import { path, slug } from './fields'

const line = z.string().regex(/^\P{Cc}*$/u)

/** How "Play in my game" starts one project's game. It is kept with the user's data, and never in a project. */
export const gameCommandSchema = z.object({
  /** The export that is made first. */
  target: slug,
  program: line.min(1).max(4096),
  args: z.array(line.max(4096)).max(64),
})
export type GameCommand = z.output<typeof gameCommandSchema>

const gameEnding = z.object({
  /** Absent if a signal ended it. */
  code: z.int().optional(),
  signal: z.string().optional(),
  /** The end of what it printed. */
  output: z.string(),
})
export type GameEnding = z.output<typeof gameEnding>

/** A project is named by its file, so that another project with the same id has no command. */
export const playCalls = {
  readGameCommand: {
    input: z.object({ project: path }),
    output: z.object({ isAllowed: z.boolean(), command: gameCommandSchema.optional() }),
  },
  /** False if the user declined it in the host's own dialog. With no command, it forgets the stored one. */
  storeGameCommand: { input: z.object({ project: path, command: gameCommandSchema.optional() }), output: z.boolean() },
  /** Starts the stored command, and gives the run's number. */
  startGame: { input: z.object({ project: path, level: z.string().min(1), folder: path }), output: z.int() },
  /** "replaced" once a later run has closed it. */
  gameState: {
    input: z.object({ project: path, run: z.int() }),
    output: z.union([z.enum(['running', 'replaced']), gameEnding]),
  },
}
