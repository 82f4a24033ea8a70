import { z } from 'zod'
import { analyticsSchema } from '../analytics/schema'
import { skinSchema, themeSchema } from '../art/schema'
import { soleTeamSchema, type Team, teamSchema } from '../distribution/team-schema'
import { translationsSchema } from '../languages/schema'
import { notesSchema, statusSchema } from '../notes/schema'
import { releasesSchema } from '../releases/schema'
import { type ResourceLists, resourceListSchemas } from '../resources/registry'
import { boxSchema } from '../story/schema'
import { amount, flag, id, type Known, NOT_A_LIST, NOT_AN_OBJECT, names, text, whole } from './fields'

export const FORMAT = 1
export const PROJECT_EXTENSION = 'puzzles'
export const MAX_LEVELS = 100_000
export const MAX_PACKS = 10_000
export const DEFAULT_BUDGET = 1_000_000
export const MAX_BUDGET = 16_000_000
export const MAX_STORY_EFFORT = 256

// The order of keys in each schema is the order in the file.

/** The accepted warnings, each as a code and a digest. A code with no digest accepts every warning with that code. */
const accepted = names.default([])

export const PENALTIES = ['None', 'Damage', 'Stress', 'Trapped', 'SpawnEnemy', 'LockPermanent'] as const
const PROPERTY_TYPES = ['number', 'text', 'switch', 'choice'] as const

const oneOf = (values: readonly string[]): string => `must be one of ${values.map((value) => `"${value}"`).join(', ')}`

// A bad tag is for the checks to report, so that a project with one still opens. An empty tag is none.
export const configSchema = z.looseObject(
  {
    tag: text.default(''),
    prompt: text.default(''),
    // Its default depends on the level's kind.
    maxAttempts: whole.optional(),
    timeLimit: amount.default(0),
    resettable: flag.default(true),
    resetDelay: amount.default(2),
    requiredFlag: text.default(''),
    onSolveFlag: text.default(''),
    onFailFlag: text.default(''),
    penalty: z.enum(PENALTIES, oneOf(PENALTIES)).default('None'),
    penaltyValue: amount.default(0),
    showProgress: flag.default(true),
  },
  NOT_AN_OBJECT,
)

export const gameFlagSchema = z.looseObject(
  { flag: text, requires: names.default([]), box: boxSchema.optional(), accepted },
  'must be a flag in quotes, or an object in { }',
)

export const propertySchema = z.looseObject(
  {
    name: id,
    type: z.enum(PROPERTY_TYPES, oneOf(PROPERTY_TYPES)),
    choices: names.default([]),
    default: z.unknown().optional(),
    // It is in no export that ships.
    editorOnly: flag.optional(),
  },
  NOT_AN_OBJECT,
)

const stepSchema = z.looseObject(
  {
    id,
    text: text.default(''),
    target: text.default(''),
    tap: flag.default(false),
    // Only the level's kind can read the move and give its gesture.
    move: z.unknown().optional(),
    // A digest of what the step showed when it was made. The checks report the step if the board no longer matches.
    fingerprint: text.optional(),
  },
  NOT_AN_OBJECT,
)

export const levelSchema = z.looseObject(
  {
    id,
    name: text,
    kind: id,
    draft: flag.default(false),
    status: statusSchema,
    // The level's kind reads it, so a board that this version does not know is still saved whole.
    board: z.unknown().refine((board) => board !== undefined),
    parMoves: z.union([whole, z.literal('auto')], 'must be a whole number or "auto"').default(0),
    maxMoves: whole.default(0),
    parTime: amount.default(0),
    budget: whole.min(1, 'must be at least 1').max(MAX_BUDGET, `must be at most ${MAX_BUDGET}`).default(DEFAULT_BUDGET),
    config: configSchema.prefault({}),
    // The values that other penalties had, for when one is chosen again.
    formerPenalties: z.record(z.string(), amount, NOT_AN_OBJECT).default({}),
    properties: z.record(z.string(), z.unknown(), NOT_AN_OBJECT).default({}),
    // Markdown, whose pictures are the project's images.
    clue: text.default(''),
    // The Hint button gives these in order, before the solver's.
    hints: names.default([]),
    skin: skinSchema,
    tutorial: z.array(stepSchema, NOT_A_LIST).default([]),
    // The name of a mechanic of its rules, which every solution must use.
    teaches: text.default(''),
    linkedObjects: names.default([]),
    estimate: amount.default(0),
    difficultyOverride: amount.default(0),
    // A suggested order leaves it where it is.
    keepsPlace: flag.default(false),
    accepted,
    // The puzzle as it was in the imported quest file, so that the quest app's own fields are exported again.
    quest: z.record(z.string(), z.unknown(), NOT_AN_OBJECT).optional(),
    // The row name and text keys that an imported DataTable gave it, which the game's code and translations rely on.
    unreal: z.unknown().optional(),
    translations: translationsSchema,
    notes: notesSchema,
    analytics: analyticsSchema,
  },
  NOT_AN_OBJECT,
)

export const packSchema = z.looseObject(
  {
    id,
    name: text,
    // An image's id. A `data:` URL is moved to the library as the file is read.
    icon: text.default(''),
    locked: flag.default(false),
    starsToUnlock: whole.default(0),
    // The numbers in its levels' names do not follow the order.
    keepsNames: flag.optional(),
    theme: themeSchema,
    skin: skinSchema,
    accepted,
    translations: translationsSchema,
    notes: notesSchema,
    levels: z.array(levelSchema, NOT_A_LIST),
  },
  NOT_AN_OBJECT,
)

// An object is stored in the quest app's own shape, whatever else that holds. `timeline.ts` reads its timeline.
export const objectSchema = z.looseObject(
  { id, name: z.unknown().optional(), unlocksPuzzleId: z.unknown().optional(), acceptedWarnings: accepted },
  NOT_AN_OBJECT,
)

export const settingsSchema = z.looseObject(
  {
    parSlack: amount.default(0),
    timeStars: z.enum(['fallback', 'never', 'best'], 'must be "fallback", "never" or "best"').default('fallback'),
    undoLimit: whole.default(50),
    hintDelay: amount.default(15),
    freeHints: whole.default(3),
    // The story's proof gets this many times its ordinary budget.
    storyEffort: whole
      .min(1, 'must be at least 1')
      .max(MAX_STORY_EFFORT, `must be at most ${MAX_STORY_EFFORT}`)
      .default(1),
    distribution: z.enum(['dealt', 'timeline'], 'must be "dealt" or "timeline"').default('dealt'),
    deal: z.enum(['app', 'balanced'], 'must be "app" or "balanced"').default('app'),
  },
  NOT_AN_OBJECT,
)

// Each side's value at a path, where a list's item goes by its id. A side that deleted it has none.
const conflictSchema = z.looseObject(
  {
    path: z.array(text, NOT_A_LIST).min(1, 'must not be empty'),
    // The two values are then orders of the list's ids.
    isOrder: flag.optional(),
    ours: z.unknown().optional(),
    theirs: z.unknown().optional(),
    // For a deleted resource: the other side did not change it, but used it in a level.
    isUsed: flag.optional(),
    // For a penalty's value: the penalty that both values are meant for.
    penalty: text.optional(),
    // For a deleted pack: the pack in which the deleting side has each level that the other moved into it.
    homes: z.unknown().optional(),
    // For a level that both moved: the level that each side put it before, and the side that kept it in its pack.
    before: z.object({ ours: text.optional(), theirs: text.optional() }, NOT_AN_OBJECT).optional(),
    reorderedBy: z.enum(['ours', 'theirs'], oneOf(['ours', 'theirs'])).optional(),
  },
  NOT_AN_OBJECT,
)

const { images, ...otherResources } = resourceListSchemas

export const projectSchema = z.looseObject(
  {
    format: z.literal(FORMAT, `must be ${FORMAT}`),
    id: id.optional(),
    name: text,
    // The BCP 47 tag of the language that its own texts are written in.
    language: text.default('en'),
    // The tags of those that it is translated into.
    languages: names.default([]),
    settings: settingsSchema.prefault({}),
    theme: themeSchema,
    skin: skinSchema,
    levelProperties: z.array(propertySchema, NOT_A_LIST).default([]),
    gameFlags: z
      .array(
        z.preprocess((entry) => (typeof entry === 'string' ? { flag: entry } : entry), gameFlagSchema),
        NOT_A_LIST,
      )
      .default([]),
    // Game flags that are switched off, with the prerequisites that they get back when switched on.
    formerGameFlags: z.array(gameFlagSchema, NOT_A_LIST).default([]),
    // Offered when a flag is typed. Unlike a game flag, nothing is known to set one.
    engineTags: names.default([]),
    packs: z.array(packSchema, NOT_A_LIST),
    ...otherResources,
    // For warnings about resources. They are kept here, since any change to a resource makes its verdicts stale.
    accepted,
    objects: z.array(objectSchema, NOT_A_LIST).default([]),
    // `teamsOf` reads these two as one list.
    team: soleTeamSchema.optional(),
    teams: z.array(teamSchema, NOT_A_LIST).default([]),
    // All of an imported quest file but its objects and puzzles.
    quest: z.record(z.string(), z.unknown(), NOT_AN_OBJECT).optional(),
    // The puzzles that an imported quest's objects named, but that it did not hold.
    outsidePuzzles: names.default([]),
    // Digests of what each level last took from a Tiled map, so that the same map undoes no later work.
    importedMaps: names.default([]),
    // Of the game's name, its rule sets' texts and the player's interface.
    translations: translationsSchema,
    conflicts: z.array(conflictSchema, NOT_A_LIST).default([]),
    // Last, out of the way of diffs.
    releases: releasesSchema,
    images,
  },
  NOT_AN_OBJECT,
)

/** Where a file repeats an id, the later copy gets a unique one in memory and keeps the file's under this key. */
export const STORED_ID: unique symbol = Symbol('stored id')

type Stored = { readonly [STORED_ID]?: string }

/** A schema's declared fields, with exact types for the parts that have schemas of their own. */
type With<Schema extends z.ZodObject, Parts> = Omit<Known<Schema>, keyof Parts> & Readonly<Parts>

export type Config = Known<typeof configSchema>
export type Conflict = Known<typeof conflictSchema>
export type Penalty = Config['penalty']
export type GameFlag = Known<typeof gameFlagSchema>
export type Property = Known<typeof propertySchema>
export type QuestObject = Readonly<z.output<typeof objectSchema>>
export type { Member, Team } from '../distribution/team-schema'
export type TutorialStep = Known<typeof stepSchema>
export type Level = With<typeof levelSchema, { config: Config; tutorial: readonly TutorialStep[] }> & Stored
export type Pack = With<typeof packSchema, { levels: readonly Level[] }> & Stored
export type Settings = Known<typeof settingsSchema>
export type Project = With<typeof projectSchema, ProjectParts>

interface ProjectParts extends ResourceLists {
  conflicts: readonly Conflict[]
  objects: readonly QuestObject[]
  team?: Omit<Team, 'id'>
  teams: readonly Team[]
  settings: Settings
  levelProperties: readonly Property[]
  gameFlags: readonly GameFlag[]
  formerGameFlags: readonly GameFlag[]
  packs: readonly Pack[]
}

export function storedId(item: Level | Pack): string {
  return item[STORED_ID] ?? item.id
}
