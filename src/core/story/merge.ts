// One link is stored in several places, which merge apart. This puts together what two people drew.
import { combineEdits, type Edit, updateConfig, updateProject } from '../project/edits'
import { allLevels, findLevel } from '../project/lookup'
import type { Conflict, Project } from '../project/schema'
import { isSameJson } from '../text/json'
import { flagsOf } from './flags'
import { relink, startOf } from './links'
import { FLAG_FIELD, isMadeFor, readMadeFlag } from './made-flags'
import {
  boxOf,
  type End,
  entriesOf,
  flagEnd,
  flagsIn,
  inMode,
  isJoin,
  levelEnd,
  modeOf,
  modePath,
  type Needs,
  needsOf,
  setNeeds,
} from './needs'
import { tagKey } from './tags'

type Sides = readonly [base: Project, ours: Project, theirs: Project]

const isAt = ({ path }: Conflict, id: string, field: string): boolean =>
  isSameJson(path, ['levels', id, 'config', field])

const forget =
  (isSettled: (conflict: Conflict) => boolean): Edit =>
  (project) => ({ ...project, conflicts: project.conflicts.filter((conflict) => !isSettled(conflict)) })

/** Undefined unless both sides changed them, and if any has sets that are neither all nor any. */
function mergeNeeds(end: End, projects: Sides): { needs: Needs; apply: Edit } | undefined {
  const sides = projects.map((side) => needsOf(side, end))
  if (sides.some((needs, at) => isSameJson(needs, sides.at(at - 1)))) return undefined
  const [old, ...modes] = sides.map(modeOf)
  const [mode = old ?? 'all', rival] = new Set(modes.filter((each) => each !== undefined && each !== old))
  if (mode === 'sets' || rival === 'sets' || old === 'sets') return undefined
  const [base, ours, theirs] = sides.map((needs) => new Set(needs.flat().map(tagKey)))
  const isKept = (key: string): boolean => !base?.has(key) || Boolean(ours?.has(key) && theirs?.has(key))
  const flags = flagsIn(sides.flat()).filter((flag) => isKept(tagKey(flag)))
  const needs = inMode(flags, mode)
  const disputes = rival && flags.length > 1 ? [{ path: modePath(end), ours: mode, theirs: rival }] : []
  const dispute: Edit = (project) => ({ ...project, conflicts: [...project.conflicts, ...disputes] })
  return { needs, apply: combineEdits(setNeeds([[end, needs]]), dispute) }
}

const isOfFlags =
  (names: readonly string[]) =>
  ({ path: [list, key = ''] }: Conflict): boolean =>
    list === 'gameFlags' && names.some((name) => key === name || key.startsWith(`${name} after `))

/** For an item or a clue whose links, and nothing else, both sides changed. */
function mergeNeedsOfFind(flag: string, sides: Sides): Edit[] {
  const [first, ...others] = sides.map((side) => {
    const [entry] = entriesOf(side, flag)
    return entry && { ...entry, requires: [], box: { ...entry.box, any: true } }
  })
  const merged = others.every((other) => isSameJson(other, first)) && mergeNeeds(flagEnd(flag), sides)
  return merged ? [forget(isOfFlags([flag])), merged.apply] : []
}

/** For a level whose links both sides changed. Two flags that were typed over each other stay a conflict. */
function mergeNeedsOf(id: string, sides: Sides): Edit[] {
  const end = levelEnd(id)
  const merged = mergeNeeds(end, sides)
  if (!merged) return []
  const base = needsOf(sides[0], end)
  const held = sides.map((side) => ({ side, flag: findLevel(side, id)?.level.config.requiredFlag }))
  const joins = held.filter(({ side, flag = '' }) => isJoin(side, flag))
  const isDrawn = ({ side, flag }: (typeof held)[number], index: number): boolean =>
    flag !== undefined &&
    (index === 0 || !flag || Boolean(readMadeFlag(flag) ?? boxOf(side, flag)) || base.flat().includes(flag))
  const isShared = joins.some(({ side, flag = '' }) => flagsOf(side).get(tagKey(flag))?.neededBy.length !== 1)
  if (isShared || !held.every(isDrawn)) return []
  const names = joins.map(({ flag = '' }) => flag)
  // The join keeps its name, which a game may know.
  const kept =
    flagsIn(merged.needs).length > 1 ? joins.flatMap(({ side, flag = '' }) => entriesOf(side, flag))[0] : undefined
  const keepOneJoin: Edit = (project) => {
    const place = project.gameFlags.findIndex(({ flag }) => names.includes(flag))
    const gameFlags = project.gameFlags.filter(({ flag }) => !names.includes(flag))
    if (kept) gameFlags.splice(place < 0 ? gameFlags.length : place, 0, kept)
    return updateProject({ gameFlags })(project)
  }
  return [
    keepOneJoin,
    updateConfig([id], () => ({ requiredFlag: kept?.flag ?? '' })),
    forget((conflict) => isAt(conflict, id, 'requiredFlag') || isOfFlags(names)(conflict)),
    merged.apply,
  ]
}

/** For a made flag that one side dropped, or made under another name, while the other drew a link with it. */
function mendSource(flag: string, sides: Sides): Edit {
  return (project) => {
    const starts = sides.slice(1).map((side) => startOf(side, flag))
    const start = starts.find(({ type }) => type === 'level')
    const level = start && findLevel(project, start.id)?.level
    if (!start || !level) return project
    const clash = project.conflicts.find((conflict) => isAt(conflict, level.id, FLAG_FIELD[start.outcome]))
    if (clash && ![clash.ours, clash.theirs].every((each) => isMadeFor(level, String(each)))) return project
    return combineEdits(
      relink(flag, start),
      forget((conflict) => conflict === clash),
    )(project)
  }
}

export function mergeLinks(merged: Project, sides: Sides): Project {
  const waiting = sides.flatMap((side) => allLevels(side).filter(({ config }) => config.requiredFlag))
  if (waiting.length === 0 && merged.gameFlags.length === 0) return merged
  const ids = [...new Set(waiting.map(({ id }) => id))]
  const finds = new Set(sides[0].gameFlags.flatMap(({ flag, box }) => (box && box.type !== 'join' ? flag : [])))
  const joined = combineEdits(
    ...ids.flatMap((id) => mergeNeedsOf(id, sides)),
    ...[...finds].flatMap((flag) => mergeNeedsOfFind(flag, sides)),
  )(merged)
  const lost = [...flagsOf(joined).values()].filter(({ flag, setBy }) => setBy.length === 0 && readMadeFlag(flag))
  return combineEdits(...lost.map(({ flag }) => mendSource(flag, sides)))(joined)
}
