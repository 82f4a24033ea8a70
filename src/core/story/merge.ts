// One link is stored in several places, which merge apart. This puts together what two people drew.
import { combineEdits, type Edit, updateConfig, updateProject } from '../project/edits'
import { allLevels, findLevel } from '../project/lookup'
import type { Conflict, Project } from '../project/schema'
import { isSameJson } from '../text/json'
import { flagsOf } from './flags'
import { relink, startOf } from './links'
import { FLAG_FIELD, isMadeFor, readMadeFlag } from './made-flags'
import { boxOf, entriesOf, flagsIn, inMode, isJoin, levelEnd, modeOf, type Needs, needsOf, setNeeds } from './needs'
import { tagKey } from './tags'

type Sides = readonly [base: Project, ours: Project, theirs: Project]

const isAt = ({ path }: Conflict, id: string, field: string): boolean =>
  isSameJson(path, ['levels', id, 'config', field])

const forget =
  (isSettled: (conflict: Conflict) => boolean): Edit =>
  (project) => ({ ...project, conflicts: project.conflicts.filter((conflict) => !isSettled(conflict)) })

/** Undefined if the sides disagree on all or any, or have sets that are neither. */
function mergeNeeds(sides: readonly Needs[]): Needs | undefined {
  const [old, ...modes] = sides.map(modeOf)
  const [mode = old ?? 'all', rival] = new Set(modes.filter((each) => each !== undefined && each !== old))
  if (rival || mode === 'sets' || old === 'sets') return undefined
  const [base, ours, theirs] = sides.map((needs) => new Set(needs.flat().map(tagKey)))
  const isKept = (key: string): boolean => !base?.has(key) || Boolean(ours?.has(key) && theirs?.has(key))
  return inMode(
    flagsIn(sides.flat()).filter((flag) => isKept(tagKey(flag))),
    mode,
  )
}

/** For a level whose links both sides changed. Two flags that were typed over each other stay a conflict. */
function mergeNeedsOf(id: string, sides: Sides): Edit[] {
  const end = levelEnd(id)
  const needs = sides.map((side) => needsOf(side, end))
  const [base, ours, theirs] = needs
  if (isSameJson(base, ours) || isSameJson(base, theirs) || isSameJson(ours, theirs)) return []
  const held = sides.map((side) => ({ side, flag: findLevel(side, id)?.level.config.requiredFlag }))
  const joins = held.filter(({ side, flag = '' }) => isJoin(side, flag))
  const isDrawn = ({ side, flag }: (typeof held)[number], index: number): boolean =>
    flag !== undefined &&
    (index === 0 || !flag || Boolean(readMadeFlag(flag) ?? boxOf(side, flag)) || Boolean(base?.flat().includes(flag)))
  const isShared = joins.some(({ side, flag = '' }) => flagsOf(side).get(tagKey(flag))?.neededBy.length !== 1)
  const merged = held.every(isDrawn) && !isShared && mergeNeeds(needs)
  if (!merged) return []
  const names = joins.map(({ flag = '' }) => flag)
  // The join keeps its name, which a game may know.
  const kept = flagsIn(merged).length > 1 ? joins.flatMap(({ side, flag = '' }) => entriesOf(side, flag))[0] : undefined
  const keepOneJoin: Edit = (project) => {
    const place = project.gameFlags.findIndex(({ flag }) => names.includes(flag))
    const gameFlags = project.gameFlags.filter(({ flag }) => !names.includes(flag))
    if (kept) gameFlags.splice(place < 0 ? gameFlags.length : place, 0, kept)
    return updateProject({ gameFlags })(project)
  }
  const isOfJoin = ({ path: [list, key = ''] }: Conflict): boolean =>
    list === 'gameFlags' && names.some((name) => key === name || key.startsWith(`${name} after `))
  return [
    keepOneJoin,
    updateConfig([id], () => ({ requiredFlag: kept?.flag ?? '' })),
    setNeeds([[end, merged]]),
    forget((conflict) => isAt(conflict, id, 'requiredFlag') || isOfJoin(conflict)),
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
  const joined = combineEdits(...ids.flatMap((id) => mergeNeedsOf(id, sides)))(merged)
  const lost = [...flagsOf(joined).values()].filter(({ flag, setBy }) => setBy.length === 0 && readMadeFlag(flag))
  return combineEdits(...lost.map(({ flag }) => mendSource(flag, sides)))(joined)
}
