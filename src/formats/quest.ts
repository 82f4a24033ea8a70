import { z } from 'zod'
import { nameOf, type ProblemCode, type ProofOf } from '@/core/checks/problem'
import { checkProject } from '@/core/checks/project'
import { levelNamed, objectName, puzzleIdsOf, unlockedBy, withoutUnlock } from '@/core/distribution/objects'
import { timelineOf, updateItems } from '@/core/distribution/timeline'
import { hashText } from '@/core/hash'
import { languagesFor } from '@/core/languages/copies'
import { ANNOTATION_KEYS } from '@/core/notes/annotations'
import { withoutEditorData } from '@/core/notes/shipping'
import { autoPar } from '@/core/play/stars'
import { createPack, createProject } from '@/core/project/create'
import { damageOf } from '@/core/project/damaged'
import { id as idSchema, NOT_A_LIST, NOT_AN_OBJECT } from '@/core/project/fields'
import { describeIssue, inFileOrder, withUniqueIds } from '@/core/project/file'
import { allLevels } from '@/core/project/lookup'
import { propertiesOf, shippedProperties } from '@/core/project/properties'
import {
  type Level,
  levelSchema,
  objectSchema,
  type Project,
  projectSchema,
  type QuestObject,
  settingsSchema,
  storedId,
} from '@/core/project/schema'
import { withoutSetAside } from '@/core/project/set-aside'
import { resourceListSchemas } from '@/core/resources/registry'
import { collectResources, listsOf } from '@/core/resources/resolve'
import { InputError } from '@/core/text/input-error'
import { type Fields, isRecord, printJson } from '@/core/text/json'
import { listNames, plural } from '@/core/text/words'
import { kinds } from '@/kinds/rules'
import { mapFor, OPAQUE_KIND, questAppWarnings } from './quest-app'
import { questArt } from './quest-art'

export const QUEST_FILE = 'quest.json'
const OUR_TYPE = 'puzzlewright/'

const questSchema = z.looseObject({
  objects: z.array(objectSchema, NOT_A_LIST).optional(),
  puzzles: z.array(z.looseObject({ id: idSchema }, NOT_AN_OBJECT), NOT_A_LIST).optional(),
})

/** Project settings that the quest format has no fields for, which go in its `puzzlewright` block. */
const ourBlockSchema = z.strictObject({
  distribution: settingsSchema.shape.distribution.unwrap().optional(),
  gameFlags: projectSchema.shape.gameFlags,
  levelProperties: projectSchema.shape.levelProperties,
  language: projectSchema.shape.language,
  languages: projectSchema.shape.languages,
  translations: projectSchema.shape.translations,
  theme: projectSchema.shape.theme,
  skin: projectSchema.shape.skin,
  ...resourceListSchemas,
})

function modeImpliedBy(objects: Project['objects']): Project['settings']['distribution'] {
  return objects.some((object) => timelineOf(object).some(({ type }) => type === 'puzzle')) ? 'timeline' : 'dealt'
}

export function isQuest(json: unknown): json is Fields {
  return (
    isRecord(json) &&
    !('format' in json || 'packs' in json) &&
    ['quest', 'objects', 'puzzles'].some((key) => key in json)
  )
}

const recordOr = (value: unknown): Fields => (isRecord(value) ? value : {})
const nameIn = ({ name, id }: Fields): string => (typeof name === 'string' ? name : String(id))
const linksIn = ({ linked_objects: links }: Fields): string[] =>
  Array.isArray(links) ? links.filter((id) => typeof id === 'string') : []

/** The puzzles become one pack, with their ids and their order, which decide the deal. */
export function readQuest(text: string, json: Fields, fallbackName: string): Project {
  const parsed = questSchema.safeParse(json, { reportInput: true })
  if (!parsed.success) throw describeIssue(text, parsed.error.issues[0], 'the quest')
  const { objects = [], puzzles } = parsed.data
  // Read the raw JSON, since parsing changes the order of the keys.
  const levels = puzzles && Array.isArray(json.puzzles) ? json.puzzles.map(readPuzzle) : []
  const { name, title } = recordOr(json.quest)
  const questName = [name, title].find((each) => typeof each === 'string' && each !== '') ?? fallbackName
  const id = hashText(levels.map((level) => level.id).join())
  const ours = ourBlockSchema.safeParse(json.puzzlewright).data
  // The pack has the game's name, in every language.
  const names = Object.entries(ours?.translations ?? {}).filter(([slot]) => slot.endsWith(' name'))
  const pack = { ...createPack(id, String(questName), levels), translations: Object.fromEntries(names) }
  const project = createProject(id, String(questName), [pack])
  const { distribution = modeImpliedBy(objects), ...declared } = ours ?? {}
  const held = new Set(levels.map(storedId))
  return withUniqueIds({
    ...project,
    settings: { ...project.settings, distribution },
    ...declared,
    objects,
    outsidePuzzles: [...new Set(objects.flatMap(puzzleIdsOf))].filter((puzzle) => !held.has(puzzle)),
    // Empty lists are stored so that an export writes these keys in their original places.
    quest: Object.fromEntries(
      Object.entries(json)
        .filter(([key]) => key !== 'puzzlewright' || !ours)
        .map(([key, value]) => [key, key === 'objects' || key === 'puzzles' ? [] : value]),
    ),
  })
}

/** An export holds no annotations of ours, so any in a quest are the studio's own, in whatever shape. */
function withOwnKeysRenamed(settings: Fields): Fields {
  const entries = Object.entries(settings)
  return Object.fromEntries(entries.map(([key, value]) => [ANNOTATION_KEYS.includes(key) ? `own_${key}` : key, value]))
}

function readPuzzle(puzzle: Fields): Level {
  const interaction = recordOr(puzzle.interaction_data)
  const type = [interaction.type, puzzle.type].find((each) => typeof each === 'string') ?? ''
  const { puzzlewright: block, ...others } = interaction
  const { puzzle_data: board, ...besideBoard } = others
  const { resolvedPar: _, ...settings } = recordOr(block)
  const shared = { id: puzzle.id, name: nameIn(puzzle), linkedObjects: linksIn(puzzle) }
  const opaque = { ...shared, kind: OPAQUE_KIND, board: { type } }
  const ourKind =
    String(interaction.type).startsWith(OUR_TYPE) && board !== undefined && String(type).slice(OUR_TYPE.length)
  const rest = isRecord(puzzle.interaction_data)
    ? { ...puzzle, interaction_data: ourKind ? besideBoard : others }
    : puzzle
  const read = levelSchema.safeParse({
    ...withOwnKeysRenamed(settings),
    ...opaque,
    ...(ourKind && { kind: ourKind, board }),
    draft: false,
    quest: rest,
  })
  // Invalid settings cannot be used, but are kept so that they are exported unchanged.
  const isWhole = read.success && (block === undefined || Object.keys(settings).length > 0)
  return isWhole ? read.data : levelSchema.parse({ ...opaque, quest: puzzle })
}

/** The puzzles that the object leads to, but that the export does not hold: drafts, and levels that were deleted. */
function absentFrom(project: Project, object: QuestObject): string[] {
  const played = timelineOf(object).flatMap(({ puzzleId, isEnabled }) => (isEnabled ? puzzleId : undefined))
  return [...new Set([...played, unlockedBy(object)])]
    .flatMap((id) => id || [])
    .filter((id) => levelNamed(project, id)?.draft ?? !project.outsidePuzzles.includes(id))
}

/** Switches off items for puzzles that are not exported, since the quest app would wait for them forever. */
function writeObject(project: Project, object: QuestObject): Fields {
  const absent = absentFrom(project, object)
  const { acceptedWarnings: _, ...fields } = updateItems(withoutUnlock(object, absent), ({ puzzleId = '' }) =>
    absent.includes(puzzleId) ? { enabled: false } : undefined,
  )
  return fields
}

const APP_DEALS =
  'The quest app will still deal its own way. Hand out the balanced deal on paper, or as stored assignments.'

const STRANDING: readonly ProblemCode[] = ['flag-never-set', 'flag-cycle', 'timeline-order']

/** What will go wrong in the app, what `writeQuest` leaves out or switches off, and the errors that would stop a team. */
export function questExportNotes(project: Project, mostNamed?: number): string[] {
  const drafts = allLevels(project).filter((level) => level.draft).length
  const switchedOff = project.objects.flatMap((object) =>
    absentFrom(project, object).map((id) => {
      const level = levelNamed(project, id)
      return `${level ? `the draft "${level.name}"` : 'a deleted puzzle'} at ${objectName(object)}`
    }),
  )
  return [
    ...(project.settings.deal === 'balanced' && project.settings.distribution === 'dealt' ? [APP_DEALS] : []),
    ...questAppWarnings(project, mostNamed),
    ...(drafts > 0 ? [`Left out ${plural(drafts, 'draft')}.`] : []),
    ...(switchedOff.length > 0 ? [`Switched off ${listNames(switchedOff)}, so that no player waits there.`] : []),
    ...checkProject(project, () => undefined, kinds)
      .problems.filter(({ code }) => STRANDING.includes(code))
      .map((problem) => `${nameOf(problem)}: ${problem.message}`),
  ]
}

/** Drafts are left out. Whatever was not edited goes out as it came in. */
export function writeQuest(project: Project, proofOf: ProofOf): string {
  const { levels, ...art } = questArt(project)
  const lists = {
    objects: project.objects.map((object) => writeObject(project, object)),
    puzzles: levels.map((level) => writePuzzle(level, project, proofOf)),
  }
  const whole = project.quest ?? {
    quest: { id: project.id, name: project.name },
    map: mapFor(project),
    objects: [],
    puzzles: [],
  }
  const present = Object.entries(lists).filter(([key, list]) => key in whole || list.length > 0)
  const { distribution } = project.settings
  const [{ gameFlags }, levelProperties] = [project, shippedProperties(project)]
  const mode = distribution === modeImpliedBy(project.objects) ? undefined : distribution
  const resources = listsOf(collectResources(levels, project, kinds))
  const languages = languagesFor(project, levels, kinds)
  const ours = inFileOrder(
    { distribution: mode, gameFlags, levelProperties, ...languages, ...resources, ...art },
    ourBlockSchema,
  )
  return `${printJson({ ...whole, ...Object.fromEntries(present), ...(Object.keys(ours).length > 0 && { puzzlewright: ours }) })}\n`
}

function writePuzzle(level: Level, project: Project, proofOf: ProofOf): Fields {
  const damage = damageOf(level)
  if (damage) throw new InputError(`"${level.name}" cannot be exported. ${damage.reason}`)
  const original = level.quest ?? { id: '', name: '', linked_objects: [] }
  const { name, linkedObjects, kind } = level
  const before = recordOr(original.interaction_data)
  const isRelinked = JSON.stringify(linkedObjects) !== JSON.stringify(linksIn(original))
  const settings = settingsOf(level, project, proofOf)
  const changes = {
    ...(isRelinked && recordOr(withLinks(before, linkedObjects))),
    ...(kind !== OPAQUE_KIND && { type: OUR_TYPE + kind, puzzle_data: withoutSetAside(level.board) }),
    ...(!level.quest && { linked_objects: linkedObjects }),
    ...(Object.keys(settings).length > 0 && { puzzlewright: settings }),
  }
  return {
    ...original,
    id: storedId(level),
    ...(name !== nameIn(original) && { name }),
    ...(isRelinked && { linked_objects: linkedObjects }),
    ...(Object.keys(changes).length > 0 && { interaction_data: { ...before, ...changes } }),
  }
}

/** Changes every copy of the links, at any depth. */
function withLinks(value: unknown, links: readonly string[]): unknown {
  if (!isRecord(value)) return value
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [key, key === 'linked_objects' ? links : withLinks(field, links)]),
  )
}

/** What the quest app has no field for, as the project file would hold it, with every property that ships filled in. */
function settingsOf(level: Level, project: Project, proofOf: ProofOf): Fields {
  const shipped = withoutEditorData(project, level)
  const { id, name, kind, board, linkedObjects, quest, ...settings } = inFileOrder(
    withoutSetAside({ ...shipped, properties: propertiesOf(project, level) }),
    levelSchema,
  )
  return level.parMoves === 'auto'
    ? { ...settings, resolvedPar: autoPar(proofOf(level), project.settings) ?? 0 }
    : settings
}
