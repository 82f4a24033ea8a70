import { z } from 'zod'
import { PENALTIES } from '@/core/project/schema'
import { engineListSchemas } from '@/core/resources/registry'
import { imagesSchema, spritesSchema, themeSchema } from './art-schema'
import { languagesSchema } from './languages'

export const EXPORT_MARK = 'puzzlewright-export'

const whole = z.int().min(0)
const amount = z.number().min(0)
const flag = z.string().describe('A gameplay tag. Empty is none.')

const levelSchema = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.string(),
  board: z.unknown().describe("As in the project file, and what its kind adds. Its shape depends on the level's kind."),
  parMoves: whole.describe('Three stars within this, and two within one and a half times it. 0 is none.'),
  maxMoves: whole.describe('0 is unlimited.'),
  parTime: amount.describe('Seconds, judged as parMoves is. The better of the two counts.'),
  timeCounts: z.boolean().describe('Whether parTime earns stars in this level.'),
  verdict: z.enum(['solved', 'unsolvable', 'unknown']),
  solution: z.array(z.unknown()).describe("Moves in the kind's own form. Empty unless the verdict is solved."),
  solutionMoves: whole.describe('What the solution counts as against parMoves.'),
  optimal: z.boolean().describe('Whether the solution is proven shortest.'),
  config: z.object({
    tag: z.string().describe("The level's own gameplay tag, or one made from its id."),
    prompt: z.string(),
    maxAttempts: whole.describe('0 is unlimited.'),
    timeLimit: amount.describe('Seconds. 0 is unlimited.'),
    resettable: z.boolean(),
    resetDelay: amount,
    requiredFlag: flag,
    onSolveFlag: flag,
    onFailFlag: flag,
    penalty: z.enum(PENALTIES),
    penaltyValue: amount,
    showProgress: z.boolean(),
  }),
  properties: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])),
  clue: z.string().describe('Markdown with no HTML or links. A picture is ![words](image:ID). Empty is none.'),
  hints: z.array(z.string()).describe("Up to three plain texts, given in order before the solver's. They are free."),
  tutorial: z.array(
    z.object({
      id: z.string(),
      text: z.string(),
      target: z.string().describe('The part of the board in the spotlight. Empty is none.'),
      tap: z.boolean(),
      move: z.unknown().optional().describe('The move that the hand shows.'),
    }),
  ),
  linkedObjects: z.array(z.string()),
  sprites: spritesSchema,
})

const packSchema = z.object({
  id: z.string(),
  name: z.string(),
  icon: z.string().describe('A data:image/ URL. Empty is none.'),
  iconImage: z.string().describe('The same icon, as the id of one of images. Empty is none.'),
  theme: themeSchema.describe("Its own, over the game's."),
  locked: z.boolean(),
  starsToUnlock: whole,
  levels: z.array(levelSchema),
})

/** The JSON export: every default is filled in, and nothing is left for the game to work out. */
export const gameSchema = z.object({
  type: z.literal(EXPORT_MARK),
  format: z.literal(1),
  id: z.string(),
  name: z.string(),
  language: z.string().describe('The BCP 47 tag of the language that its texts are written in.'),
  settings: z.object({
    undoLimit: whole,
    freeHints: whole,
    hintDelay: amount.describe('Idle seconds before a hint is offered. 0 is never.'),
  }),
  gameFlags: z.array(
    z.object({
      flag: z.string(),
      requires: z.array(z.string()),
      automatic: z
        .literal(true)
        .optional()
        .describe('Set it as soon as all that it requires are set, with no action by the player.'),
      type: z.enum(['join', 'item', 'clue']).optional(),
      name: z.string().optional(),
      text: z.string().optional().describe('What a clue says.'),
      explains: z.array(z.string()).optional().describe('The ids of the levels that a clue helps with.'),
    }),
  ),
  theme: themeSchema,
  packs: z.array(packSchema),
  languages: languagesSchema,
  ...engineListSchemas,
  images: imagesSchema,
})

export type Game = z.output<typeof gameSchema>
export type GameLevel = z.output<typeof levelSchema>
