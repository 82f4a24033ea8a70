// A level has one required flag. If it needs several things, that flag is a join: a game flag with those prerequisites.
import { groupBy } from '../group'
import { memoize } from '../memo'
import { combineEdits, type Edit, mapLevels, updateConfig, updateProject } from '../project/edits'
import { findLevel } from '../project/lookup'
import type { GameFlag, Level, Project } from '../project/schema'
import { flagsOf } from './flags'
import { FLAG_FIELD, isMadeFor, makeFlag, OUTCOMES, readMadeFlag } from './made-flags'
import { tagKey } from './tags'

/** What a link can start or end at: a level by its id, or a flag by its name. Items and clues are flags. */
export interface End {
  readonly type: 'level' | 'flag'
  readonly id: string
}

export const levelEnd = (id: string): End => ({ type: 'level', id })
export const flagEnd = (id: string): End => ({ type: 'flag', id })

/** Sets of flags. Any one whole set is enough. */
export type Needs = readonly (readonly string[])[]
export type Mode = 'all' | 'any'

const byFlag = memoize((entries: readonly GameFlag[]) => groupBy(entries, ({ flag }) => [tagKey(flag)]))

export function entriesOf({ gameFlags }: Pick<Project, 'gameFlags'>, flag: string): readonly GameFlag[] {
  return byFlag(gameFlags).get(tagKey(flag)) ?? []
}

export function boxOf(project: Pick<Project, 'gameFlags'>, flag: string): GameFlag['box'] {
  return entriesOf(project, flag)[0]?.box
}

export const isJoin = (project: Project, flag: string): boolean => boxOf(project, flag)?.type === 'join'

export function needsOf(project: Project, { type, id }: End): Needs {
  const flag = type === 'flag' ? id : findLevel(project, id)?.level.config.requiredFlag
  if (!flag) return []
  return type === 'flag' || isJoin(project, flag) ? entriesOf(project, flag).map(({ requires }) => requires) : [[flag]]
}

export function flagsIn(needs: Needs): string[] {
  if (needs.length === 1 && needs[0]?.length === 1) return [...needs[0]]
  return [...new Map(needs.flat().map((flag) => [tagKey(flag), flag])).values()]
}

/** `sets` is for prerequisites that were typed or merged, and are neither. Undefined for fewer than two flags. */
export function modeOf(needs: Needs): Mode | 'sets' | undefined {
  if (flagsIn(needs).length < 2) return undefined
  if (needs.length === 1) return 'all'
  return needs.every((set) => set.length === 1) ? 'any' : 'sets'
}

/** Stands for all or any in a conflict's path, since no one field holds that. */
const MODE_KEY = 'all or any'

export const modePath = ({ type, id }: End): string[] => [type === 'level' ? 'levels' : 'gameFlags', id, MODE_KEY]

export function endOfModePath([list, id = '', key]: readonly string[]): End | undefined {
  return key === MODE_KEY ? (list === 'levels' ? levelEnd : flagEnd)(id) : undefined
}

export const inMode = (flags: readonly string[], mode: Mode): Needs =>
  mode === 'all' ? [flags] : flags.map((flag) => [flag])

export function without(needs: Needs, isGone: (flag: string) => boolean): Needs {
  return needs.flatMap((set) => {
    const left = set.filter((flag) => !isGone(flag))
    return left.length > 0 || set.length === 0 ? [left] : []
  })
}

function entriesFor(like: GameFlag, needs: Needs): GameFlag[] {
  const { any, ...plain } = like.box ?? { type: 'join' }
  const box = like.box && (needs.length > 1 ? { ...plain, any: true } : plain)
  return (needs.length > 0 ? needs : [[]]).map((set) => ({ ...like, requires: [...set], ...(box && { box }) }))
}

/** A level gets a join if it needs several things, and never changes one that something else uses. */
export function setNeeds(changes: readonly (readonly [End, Needs])[]): Edit {
  return (project) => {
    if (changes.length === 0) return project
    const uses = flagsOf(project)
    const required = new Map<string, string>()
    const rewritten = new Map<string, GameFlag[]>()
    const rewrite = (like: GameFlag, needs: Needs): unknown => rewritten.set(tagKey(like.flag), entriesFor(like, needs))
    for (const [{ type, id }, needs] of changes) {
      const level = type === 'level' ? findLevel(project, id)?.level : undefined
      const [entry] = entriesOf(project, level ? level.config.requiredFlag : id)
      const flags = flagsIn(needs)
      if (type === 'flag') rewrite(entry ?? { flag: id, requires: [], accepted: [] }, needs)
      else if (level && flags.length < 2) required.set(id, flags[0] ?? '')
      else if (entry?.box?.type === 'join' && uses.get(tagKey(entry.flag))?.neededBy.length === 1) rewrite(entry, needs)
      else if (level) {
        const flag = makeFlag('Needs', level, uses)
        required.set(id, flag)
        rewrite({ flag, requires: [], box: { type: 'join' }, accepted: [] }, needs)
      }
    }
    const kept = project.gameFlags.flatMap((entry) => {
      const entries = rewritten.get(tagKey(entry.flag))
      return !entries ? entry : entry === entriesOf(project, entry.flag)[0] ? entries : []
    })
    const added = [...rewritten].flatMap(([key, entries]) => (entriesOf(project, key).length > 0 ? [] : entries))
    return combineEdits(
      updateConfig([...required.keys()], ({ id }) => ({ requiredFlag: required.get(id) })),
      rewritten.size > 0 ? updateProject({ gameFlags: [...kept, ...added] }) : combineEdits(),
    )(project)
  }
}

/** Everything that has the flag among its needs. A level stands for its join. */
export function waitingFor(project: Project, flag: string): End[] {
  const direct = (need: string): End[] =>
    (flagsOf(project).get(tagKey(need))?.neededBy ?? []).map(({ level, gameFlag }) =>
      level ? levelEnd(level.id) : flagEnd(gameFlag?.flag ?? ''),
    )
  return direct(flag).flatMap((end) => (end.type === 'flag' && isJoin(project, end.id) ? direct(end.id) : end))
}

/** Removes the joins and the flags that were made for links, if nothing needs them. Typed flags stay. */
export const dropUnneeded: Edit = (project) => {
  const isUnneeded = (within: Project, flag: string): boolean => !flagsOf(within).get(tagKey(flag))?.neededBy.length
  const gameFlags = project.gameFlags.filter(({ flag, box }) => box?.type !== 'join' || !isUnneeded(project, flag))
  const rest = gameFlags.length < project.gameFlags.length ? updateProject({ gameFlags })(project) : project
  const cleared = (level: Level, field: 'onSolveFlag' | 'onFailFlag'): Level => {
    const flag = level.config[field]
    if (!flag || !isUnneeded(rest, flag) || !isMadeFor(level, flag)) return level
    return { ...level, config: { ...level.config, [field]: readMadeFlag(flag)?.shared ?? '' } }
  }
  return mapLevels((level) => OUTCOMES.reduce((each, outcome) => cleared(each, FLAG_FIELD[outcome]), level))(rest)
}
