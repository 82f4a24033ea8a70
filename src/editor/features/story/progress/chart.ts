import type { Place } from '@/core/checks/problem'
import type { Progress } from '@/core/checks/progress'
import { groupBy } from '@/core/group'
import { findLevel } from '@/core/project/lookup'
import type { Level, Pack, Project } from '@/core/project/schema'
import { flagsOf } from '@/core/story/flags'
import { isPossible, type Outcome, type StoryNode } from '@/core/story/graph'
import { type Start, startOf } from '@/core/story/links'
import { boxOf, type End, entriesOf, flagEnd, flagsIn, levelEnd, modeOf, needsOf } from '@/core/story/needs'
import type { Playthrough } from '@/core/story/playthrough'
import { tagKey } from '@/core/story/tags'
import { plural } from '@/core/text/words'

export type Mark = 'dead-end' | 'cycle' | 'soft-lock' | 'late-clue' | 'unknown'

interface Part {
  readonly id: string
  readonly title: string
  readonly detail: string
  readonly mark?: Mark
  isReachedBy(play: Playthrough): boolean
}

export interface Box extends Part {
  readonly type: 'level' | 'item' | 'clue' | 'flag'
  readonly end: End
  readonly level?: Level
  /** How many things it needs, and how they join. */
  readonly needCount: number
  readonly mode?: ReturnType<typeof modeOf>
}

export interface Arrow {
  readonly id: string
  readonly from: Start
  readonly to: End
  readonly type: Outcome | 'explains'
  /** The flag that `to` needs. There is none if `from` sets `to` or explains it. */
  readonly need?: string
}

export interface Room extends Part {
  /** None for the room of what belongs to no pack. */
  readonly pack?: Pack
  readonly gate: number
  /** Those with a link or a mark. */
  readonly boxes: readonly Box[]
  /** The other levels, whose boxes are made only if they are shown. */
  readonly loose: readonly Level[]
}

export interface Chart {
  readonly rooms: readonly Room[]
  readonly arrows: readonly Arrow[]
  levelBox(level: Level): Box
}

export const boxId = ({ type, id }: End): string => `${type} ${type === 'flag' ? tagKey(id) : id}`
export const roomId = (pack: string | undefined): string => (pack === undefined ? 'outside' : `pack ${pack}`)

const startAt = ({ level, gameFlag }: Place, outcome: Outcome): Start => ({
  ...(level ? levelEnd(level.id) : flagEnd(gameFlag?.flag ?? '')),
  outcome,
})

/** A flag that one level sets is an arrow, and a join is part of its level. Any other flag is a box. */
function linksIn(project: Project): { arrows: Arrow[]; flags: Map<string, End> } {
  const arrows: Arrow[] = []
  const flags = new Map<string, End>()
  const add = (from: Start, to: End, type: Arrow['type'], need?: string): void => {
    arrows.push({ id: JSON.stringify([boxId(from), boxId(to), type, need]), from, to, type, need })
    if (from.type === 'flag' && !flags.has(boxId(from))) flags.set(boxId(from), flagEnd(from.id))
  }
  const addNeeds = (to: End): void => {
    for (const need of flagsIn(needsOf(project, to))) {
      const from = startOf(project, need)
      add(from, to, from.outcome, need)
    }
  }
  for (const { flag, box } of project.gameFlags)
    if (box?.type !== 'join') flags.set(boxId(flagEnd(flag)), flagEnd(flag))
  for (const { levels } of project.packs)
    for (const { id, config } of levels) if (config.requiredFlag) addNeeds(levelEnd(id))
  for (const end of flags.values()) {
    addNeeds(end)
    for (const setter of flagsOf(project).get(tagKey(end.id))?.setBy ?? []) {
      const from = startAt(setter, setter.outcome)
      if (boxId(from) !== boxId(end)) add(from, end, setter.outcome)
    }
    for (const id of boxOf(project, end.id)?.explains ?? [])
      if (findLevel(project, id)) add({ ...end, outcome: 'solve' }, levelEnd(id), 'explains')
  }
  return { arrows: [...new Map(arrows.map((arrow) => [arrow.id, arrow])).values()], flags }
}

/** A flag lies in the pack of the nearest level before it, or else of one after it. */
function packFinder(project: Project, arrows: readonly Arrow[]): (end: End) => Pack | undefined {
  const before = groupBy(arrows, ({ to }) => [boxId(to)])
  const after = groupBy(arrows, ({ from }) => [boxId(from)])
  const nearest = (start: End, next: (id: string) => readonly End[]): Pack | undefined => {
    const seen = new Map([[boxId(start), start]])
    for (const [id, end] of seen) {
      if (end.type === 'level') return findLevel(project, end.id)?.pack
      for (const other of next(id)) seen.set(boxId(other), other)
    }
    return undefined
  }
  return (end) =>
    nearest(end, (id) => before.get(id)?.map(({ from }) => from) ?? []) ??
    nearest(end, (id) => after.get(id)?.map(({ to }) => to) ?? [])
}

/** `lateLevels` are the ids of the levels whose clue comes too late. */
export function chartOf(project: Project, progress: Progress, lateLevels: ReadonlySet<string>): Chart {
  const { story, answers, softLocks, places } = progress
  const nodeOf = new Map(
    places.map(({ level, pack, gameFlag }, index) => [level ?? pack ?? gameFlag, story.nodes[index]]),
  )
  const needOf = new Map(story.needs.map((need) => [tagKey(need.flag), need]))
  const inCycles = new Set(progress.cycles.flat())
  const markOf = (node: StoryNode | undefined): Mark | undefined => {
    if (!node) return undefined
    if (inCycles.has(node)) return 'cycle'
    if (answers[node.index] === false || !node.canSolve) return 'dead-end'
    if (softLocks.get(node)) return 'soft-lock'
    return answers[node.index] === undefined || softLocks.has(node) ? 'unknown' : undefined
  }
  const joinOf = (end: End): Pick<Box, 'id' | 'end' | 'needCount' | 'mode'> => {
    const needs = needsOf(project, end)
    return { id: boxId(end), end, needCount: flagsIn(needs).length, mode: modeOf(needs) }
  }
  const levelBox = (level: Level): Box => {
    const node = nodeOf.get(level)
    return {
      ...joinOf(levelEnd(level.id)),
      type: 'level',
      level,
      title: level.name,
      detail: !node ? 'draft' : node.canSolve ? '★'.repeat(node.stars) : 'unsolvable',
      mark: markOf(node) ?? (lateLevels.has(level.id) ? 'late-clue' : undefined),
      isReachedBy: (play) => node !== undefined && play.has(node),
    }
  }
  const flagBox = (end: End): Box => {
    const [box, need, join] = [boxOf(project, end.id), needOf.get(tagKey(end.id)), joinOf(end)]
    const ways = entriesOf(project, end.id).flatMap((entry) => nodeOf.get(entry) ?? [])
    const sources = need?.sources ?? ways.map((node) => ({ node, outcome: 'solve' as const }))
    const isDead = sources.every((source) => answers[source.node.index] === false || !isPossible(source))
    const setters = flagsOf(project).get(tagKey(end.id))?.setBy.length ?? 0
    const type = !box || box.type === 'join' ? 'flag' : box.type
    const origin = setters === 0 ? 'never set' : ways.length > 0 ? 'game flag' : 'any one sets it'
    const isGiven = join.needCount === 0 && setters === ways.length
    return {
      ...join,
      type,
      title: box?.name ?? end.id,
      detail: type === 'flag' ? origin : `${type}${isGiven ? ', from the start' : ''}`,
      mark: !isDead
        ? undefined
        : sources.some(({ node }) => inCycles.has(node))
          ? 'cycle'
          : need || ways.length > 0
            ? 'dead-end'
            : undefined,
      isReachedBy: (play) => (need ? play.isMet(need) : ways.some((way) => play.has(way))),
    }
  }

  const { arrows, flags } = linksIn(project)
  const linked = new Set(
    arrows.flatMap(({ from, to }) => [from, to].flatMap(({ type, id }) => (type === 'level' ? id : []))),
  )
  // Most arrows join two levels, and lead to no flag's pack.
  const packOf = packFinder(
    project,
    arrows.filter(({ from, to }) => from.type === 'flag' || to.type === 'flag'),
  )
  const flagsInPack = groupBy([...flags.values()], (end) => [packOf(end)])
  const isNotable = (level: Level): boolean => {
    const node = nodeOf.get(level)
    return (
      linked.has(level.id) ||
      (node !== undefined && (softLocks.has(node) || (!node.canSolve && answers[node.index] !== false)))
    )
  }
  const rooms = project.packs.map((pack): Room => {
    const node = nodeOf.get(pack)
    return {
      id: roomId(pack.id),
      pack,
      title: pack.name,
      // A gate is drawn from the room before, which the first lacks.
      detail:
        plural(pack.levels.length, 'level') + (pack === project.packs[0] && node?.gate ? `, at ${node.gate} ★` : ''),
      gate: node?.gate ?? 0,
      mark: markOf(node),
      boxes: [...pack.levels.filter(isNotable).map(levelBox), ...(flagsInPack.get(pack) ?? []).map(flagBox)],
      loose: pack.levels.filter((level) => !isNotable(level)),
      isReachedBy: (play) => node !== undefined && play.has(node),
    }
  })
  const boxes = (flagsInPack.get(undefined) ?? []).map(flagBox)
  if (boxes.length > 0)
    rooms.push({
      id: roomId(undefined),
      title: 'Not linked yet',
      detail: '',
      gate: 0,
      boxes,
      loose: [],
      isReachedBy: () => true,
    })
  return { rooms, arrows, levelBox }
}
