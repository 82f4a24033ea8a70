// The edits that drawing makes. They change only the levels' flags and the game flags.
import type { Kind } from '../kind'
import { canFail } from '../play/stakes'
import { combineEdits, type Edit, updateConfig, updateProject } from '../project/edits'
import { allLevels, findLevel, idsOf } from '../project/lookup'
import type { Config, Level, Project } from '../project/schema'
import { findCycles } from './cycles'
import { deleteFlag } from './flag-edits'
import { flagsOf, hasFlags } from './flags'
import { BARE_NODE, buildStory, flagSpec, type NodeSpec, type Outcome } from './graph'
import { FLAG_FIELD, isMadeFor, makeFlag, makeOutcomeFlag, readMadeFlag } from './made-flags'
import {
  boxOf,
  dropUnneeded,
  type End,
  entriesOf,
  flagEnd,
  flagsIn,
  inMode,
  type Mode,
  modeOf,
  type Needs,
  needsOf,
  setNeeds,
  waitingFor,
  without,
} from './needs'
import type { FlagBox } from './schema'
import { tagKey } from './tags'

/** Where a link starts. A flag's outcome is always `solve`. */
export interface Start extends End {
  readonly outcome: Outcome
}

export const isSameEnd = (left: End, right: End): boolean =>
  left.type === right.type && (left.type === 'level' ? left.id === right.id : tagKey(left.id) === tagKey(right.id))

/** The level that alone sets the flag, or else the flag itself. */
export function startOf(project: Project, flag: string): Start {
  const [first, second] = flagsOf(project).get(tagKey(flag))?.setBy ?? []
  return first?.level && !second
    ? { type: 'level', id: first.level.id, outcome: first.outcome }
    : { type: 'flag', id: flag, outcome: 'solve' }
}

export function nameOfEnd(project: Project, { type, id }: End): string {
  return (type === 'level' ? findLevel(project, id)?.level : boxOf(project, id))?.name ?? id
}

export const isClue = (project: Project, { type, id }: End): boolean =>
  type === 'flag' && boxOf(project, id)?.type === 'clue'

/** The flag that only this start sets. A level gets one if it has none. */
function flagFrom(project: Project, from: Start): { readonly flag: string; readonly ensure: Edit } {
  const level = from.type === 'level' ? findLevel(project, from.id)?.level : undefined
  const field = FLAG_FIELD[from.outcome]
  const known = level ? level.config[field] : from.id
  if (!level || (known && startOf(project, known).type === 'level')) return { flag: known, ensure: combineEdits() }
  const flag = makeOutcomeFlag(level, from.outcome, known, flagsOf(project))
  return { flag, ensure: updateConfig([level.id], () => ({ [field]: flag })) }
}

/** Without a mode, the target keeps its own. A second need makes it `all`. */
export function link(from: Start, to: End, mode?: Mode): Edit {
  return (project) => {
    const { flag, ensure } = flagFrom(project, from)
    const needs = needsOf(project, to)
    const wanted = mode ?? modeOf(needs) ?? 'all'
    const next = wanted === 'sets' ? [...needs, [flag]] : inMode(flagsIn([...needs, [flag]]), wanted)
    return combineEdits(ensure, setNeeds([[to, next]]), dropUnneeded)(project)
  }
}

/** What waits for `lost`, which this start used to set, waits for the start again. */
export function relink(lost: string, from: Start): Edit {
  return (project) => {
    const field = FLAG_FIELD[from.outcome]
    const held = findLevel(project, from.id)?.level.config[field]
    const waiting = waitingFor(project, lost)
    if (held === undefined || waiting.length === 0) return project
    if (held === readMadeFlag(lost)?.shared) return updateConfig([from.id], () => ({ [field]: lost }))(project)
    const { flag, ensure } = flagFrom(project, from)
    const renamed = (end: End): Needs =>
      needsOf(project, end).map((set) => flagsIn([set.map((need) => (tagKey(need) === tagKey(lost) ? flag : need))]))
    return combineEdits(ensure, setNeeds(waiting.map((end) => [end, renamed(end)])))(project)
  }
}

export function unlink(flag: string, to: End): Edit {
  return (project) => {
    const left = without(needsOf(project, to), (need) => tagKey(need) === tagKey(flag))
    return combineEdits(setNeeds([[to, left]]), dropUnneeded)(project)
  }
}

/** Stops a level from setting a flag that others set too. Its other links stay. */
export function stopSetting({ id, outcome }: Start): Edit {
  return (project) => {
    const [level, field] = [findLevel(project, id)?.level, FLAG_FIELD[outcome]]
    if (!level) return project
    const old = level.config[field]
    const cleared = updateConfig([id], () => ({ [field]: '' }))(project)
    if (!isMadeFor(level, old) || !readMadeFlag(old)?.shared) return cleared
    const flag = makeOutcomeFlag(level, outcome, '', flagsOf(project))
    const renamed = (end: End): Needs =>
      needsOf(project, end).map((set) => set.map((need) => (need === old ? flag : need)))
    return combineEdits(
      updateConfig([id], () => ({ [field]: flag })),
      setNeeds(waitingFor(project, old).map((end) => [end, renamed(end)])),
    )(project)
  }
}

export function setMode(to: End, mode: Mode): Edit {
  return (project) => setNeeds([[to, inMode(flagsIn(needsOf(project, to)), mode)]])(project)
}

function countInCycles(project: Project): number {
  const levels = allLevels(project)
    .filter(hasFlags)
    .map(
      ({ config: { requiredFlag, onSolveFlag, onFailFlag } }): NodeSpec => ({
        ...BARE_NODE,
        type: 'level',
        requires: requiredFlag ? [requiredFlag] : [],
        onSolve: onSolveFlag,
        onFail: onFailFlag,
      }),
    )
  return findCycles(buildStory([...project.gameFlags.map(flagSpec), ...levels])).flat().length
}

/** Why the link should not be made, if it should not. */
export function whyNotLink(project: Project, from: Start, to: End, mode?: Mode): string | undefined {
  const [source, target] = [from, to].map((end) => `"${nameOfEnd(project, end)}"`)
  if (isSameEnd(from, to)) return `${source} cannot wait for itself`
  if (isClue(project, from)) {
    if (to.type !== 'level') return 'A clue explains a level. Link it to one'
    return boxOf(project, from.id)?.explains?.includes(to.id) ? `${source} already explains ${target}` : undefined
  }
  if (to.type === 'flag' && entriesOf(project, to.id).length === 0)
    return `${target} is a typed flag. Type it under On solve in a level's settings, or make it a game flag first`
  const needs = needsOf(project, to)
  const known = flagsIn(needs)
    .map((flag) => startOf(project, flag))
    .filter((start) => isSameEnd(start, from))
  if (known.some(({ outcome }) => outcome === from.outcome)) return `${source} already leads to ${target}`
  if (known.length > 0 && (mode ?? modeOf(needs) ?? 'all') === 'all')
    return `${target} cannot need ${source} both solved and failed. Link it as "or" to take either`
  return countInCycles(link(from, to, mode)(project)) > countInCycles(project)
    ? `${source} already waits for ${target}, so this link would leave both shut`
    : undefined
}

const SECONDS_TO_FAIL = 300
const ATTEMPTS = 3

/** The settings with which a level that cannot fail for good can. */
export function stakesToFail(level: Level, kind: Kind | undefined): Partial<Config> {
  const maxAttempts = level.config.maxAttempts || ATTEMPTS
  return canFail(level, kind) ? { maxAttempts } : { maxAttempts, timeLimit: SECONDS_TO_FAIL }
}

export type FindType = Exclude<FlagBox['type'], 'join'>

/** The flag for a new item or clue. `id` is any that nobody else will use. */
export function flagForFind(project: Project, type: FindType, name: string, id: string): string {
  return makeFlag(type === 'item' ? 'Item' : 'Clue', { id, name }, flagsOf(project))
}

/** With nothing to reveal it, the player has it from the start. */
export function addFind(flag: string, box: FlagBox, from?: Start): Edit {
  return (project) => {
    const gameFlags = [...project.gameFlags, { flag, requires: [], box, accepted: [] }]
    const added = updateProject({ gameFlags })(project)
    return from ? link(from, flagEnd(flag))(added) : added
  }
}

export function updateBox(flag: string, fields: Partial<FlagBox>): Edit {
  return (project) => {
    const own = entriesOf(project, flag)
    const gameFlags = project.gameFlags.map((entry) =>
      entry.box && own.includes(entry) ? { ...entry, box: { ...entry.box, ...fields } } : entry,
    )
    return updateProject({ gameFlags })(project)
  }
}

/** Ties a clue to a level that it helps with, or unties it. The level does not wait for it. */
export function setExplains(clue: string, level: string, isTied: boolean): Edit {
  return (project) => {
    const others = (boxOf(project, clue)?.explains ?? []).filter((id) => id !== level)
    return updateBox(clue, { explains: isTied ? [...others, level] : others })(project)
  }
}

/** Takes these flags out of all needs, so that what needed any of several things keeps the others. */
export function stopNeeding(flags: readonly string[], isAffected: (end: End) => boolean = () => true): Edit {
  return (project) => {
    const gone = new Set(flags.map(tagKey))
    const waiting = new Map(
      flags.flatMap((flag) => waitingFor(project, flag)).map((end) => [`${end.type} ${end.id}`, end]),
    )
    const left = (end: End): Needs => without(needsOf(project, end), (flag) => gone.has(tagKey(flag)))
    return setNeeds([...waiting.values()].filter(isAffected).map((end) => [end, left(end)]))(project)
  }
}

export type FlagKey = 'requiredFlag' | (typeof FLAG_FIELD)[Outcome]

/** Types over a flag of these levels. Links that were drawn from them follow the new flag, or go if there is none. */
export function typeFlag(levels: readonly Level[], key: FlagKey, flag: string): Edit {
  const outcome = key === FLAG_FIELD.fail ? 'fail' : 'solve'
  const drawn = levels.filter((level) => key !== 'requiredFlag' && isMadeFor(level, level.config[key]))
  const links = flag
    ? drawn.map(({ id, config }) => relink(config[key], { type: 'level', id, outcome }))
    : [stopNeeding(drawn.map(({ config }) => config[key]))]
  return combineEdits(
    updateConfig(idsOf(levels), () => ({ [key]: flag })),
    ...links,
    key === 'requiredFlag' || !flag ? dropUnneeded : combineEdits(),
  )
}

/** Deletes any flag, with its links. */
export function removeWithLinks(flag: string): Edit {
  return (project) => {
    const isDrawn = ({ type, id }: End): boolean => type === 'level' || boxOf(project, id) !== undefined
    return combineEdits(stopNeeding([flag], isDrawn), dropUnneeded, deleteFlag(flag), dropUnneeded)(project)
  }
}
