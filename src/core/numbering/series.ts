// Finds the numbered names in a project, and how they count. Nothing about this is stored: the names themselves say it.
import { groupBy, sumOf } from '../group'
import { memoizeLatest } from '../memo'
import type { Level, Pack } from '../project/schema'
import { isOfDate } from './dates'
import { isPadded, type Numeral, numeralsIn, shapeOf, writeNumeral } from './numerals'

/** How the editor and the generator name a level. */
export const USUAL_STEM = 'Level '
const MAX_NUMERALS = 3
const DATE_SAMPLE = 5
/** So many right numbers are no chance. Fewer are needed where one of them starts the count. */
const EVIDENCE = { fromStart: 2, otherwise: 4 }
/** A merge compares this many versions. */
const KEPT_VERSIONS = 3

/** A level that players see, and one number in its name. */
export interface Member extends Numeral {
  readonly level: Level
  /** Among the pack's levels that are not drafts, from 0. */
  readonly place: number
}

export interface Counting {
  /** Levels with other names take up a number too, as in "Level 1", "Boss", "Level 3". */
  readonly countsOthers: boolean
  /** It goes on from the packs before. */
  readonly runsOn: boolean
  readonly first: number
}

/** The likeliest first. */
export const COUNTINGS: readonly Counting[] = [1, 0].flatMap((first) =>
  [false, true].flatMap((runsOn) => [true, false].map((countsOthers) => ({ countsOthers, runsOn, first }))),
)

/** What the earlier packs hold: all their levels, and those with names of one shape. */
export interface Earlier {
  readonly levels: number
  readonly members: number
}

export function numberAt(
  { countsOthers, runsOn, first }: Counting,
  place: number,
  rank: number,
  earlier: Earlier,
): number {
  return first + (countsOthers ? place : rank) + (runsOn ? earlier[countsOthers ? 'levels' : 'members'] : 0)
}

/** The levels of one pack whose names have the same text before a number. */
export interface Series {
  readonly pack: Pack
  readonly stem: string
  readonly shape: string
  readonly members: readonly Member[]
  readonly earlier: Earlier
  /** The ways of counting that explain its numbers best. */
  readonly countings: readonly Counting[]
  /** The members whose numbers are right. None, unless those are most of them. */
  readonly followers: readonly Member[]
  /** How many digits its numbers are padded to. */
  readonly width: number
}

export const shownIn = (levels: readonly Level[]): Level[] => levels.filter(({ draft }) => !draft)

/** "2nd", "3b", "4×4" and "Mate in 2" are not counted. */
export function membersOf(level: Level, place: number): Member[] {
  return numeralsIn(level.name)
    .slice(0, MAX_NUMERALS)
    .filter(({ stem, tail }) => !/^([a-z]| ?[x×] ?\d)/i.test(tail) && !/(\d ?[x×] ?|\bin )$/i.test(stem))
    .map(({ value, digits, stem, tail }) => ({ value, digits, stem, tail, level, place }))
}

/** In "1 box", "2 crates" the number counts something else. In "01 Dawn" and "2. Dusk" it does not. */
function areAmounts(members: readonly Member[]): boolean {
  return (
    members.some(({ stem, tail }) => stem === '' && /^\s*\p{L}/u.test(tail)) &&
    members.some(({ tail }) => tail !== members[0]?.tail) &&
    !members.some(isPadded)
  )
}

/** A daily puzzle belongs to its day. One "4. Mars" among other planets is no date. */
function areDates(members: readonly Member[]): boolean {
  const sample = members.slice(0, DATE_SAMPLE)
  return sample.filter(isOfDate).length * 2 > sample.length
}

/** Each level is in one group at most: the one with the most different numbers, so that "2-7" counts with its 7. */
function groupsIn(levels: readonly Level[]): Member[][] {
  const all = [...groupBy(shownIn(levels).flatMap(membersOf), ({ stem }) => [stem]).values()]
  const taken = new Set<Level>()
  return all
    .map((members) => ({ members, variety: new Set(members.map(({ value }) => value)).size }))
    .sort((left, right) => right.variety - left.variety || lateness(right.members) - lateness(left.members))
    .flatMap(({ members }) => {
      const free = members.filter(({ level }) => !taken.has(level))
      if (free.length === 0 || areAmounts(free) || areDates(free)) return []
      for (const { level } of free) taken.add(level)
      return [free]
    })
}

/** Settles a tie. In "2-7" the later number counts, and in "Level 2: Room 101" the earlier. */
function lateness([first]: readonly Member[]): number {
  const stem = first?.stem ?? ''
  return /\p{Nd}[^\s\p{L}]$/u.test(stem) ? stem.length : -stem.length
}

function bestOf(countings: readonly Counting[], score: (counting: Counting) => number): Counting[] {
  const scores = countings.map(score)
  const best = Math.max(...scores)
  return countings.filter((_, at) => scores[at] === best)
}

type Group = Pick<Series, 'pack' | 'stem' | 'shape' | 'members' | 'earlier'>

const missesOf = ({ members, earlier }: Group, counting: Counting): number[] =>
  members.map(({ value, place }, rank) => Math.abs(value - numberAt(counting, place, rank, earlier)))

function hitsOf({ members, earlier }: Group, counting: Counting): Member[] {
  return members.filter(({ value, place }, rank) => value === numberAt(counting, place, rank, earlier))
}

const paddingOf = (members: readonly Member[]): number | undefined => members.find(isPadded)?.digits.length

/** Groups of one shape are read together, since the first pack alone cannot show whether the numbers run on. */
function seriesOfShape(groups: readonly Group[]): Series[] {
  const hits = groups.map((group) => new Map(COUNTINGS.map((each) => [each, hitsOf(group, each).length])))
  const totals = new Map(COUNTINGS.map((each) => [each, sumOf(hits.map((own) => own.get(each) ?? 0))]))
  const padding = groups.map(({ members }) => paddingOf(members)).find(Boolean) ?? 1
  const hasStart = groups.some(({ members }) => members.some(({ value }) => value <= 1))
  return groups.map((group, at) => {
    const { members, stem } = group
    const fitting = bestOf(COUNTINGS, (each) => hits[at]?.get(each) ?? 0)
    const found = fitting[0] ? hitsOf(group, fitting[0]).length : 0
    const isCounted = found * 2 > members.length
    const near = isCounted ? fitting : bestOf(COUNTINGS, (each) => -sumOf(missesOf(group, each)))
    const countings = bestOf(near, (each) => totals.get(each) ?? 0)
    const [counting] = countings
    // "Apollo 1" may just happen to be first, and "Match 3", "Match 4" to come third and fourth.
    const needed = stem === USUAL_STEM ? 1 : EVIDENCE[hasStart ? 'fromStart' : 'otherwise']
    const isSure = counting && isCounted && (totals.get(counting) ?? 0) >= needed
    const width = paddingOf(members) ?? (members.every(({ digits }) => digits.length >= padding) ? padding : 1)
    return { ...group, countings, followers: isSure ? hitsOf(group, counting) : [], width }
  })
}

// Only for the packs that were read last, so that an edit reads one pack again and the history holds nothing.
let knownGroups = new Map<readonly Level[], Member[][]>()

/** In the order of the packs. A pack that keeps its names has none. */
export const seriesIn = memoizeLatest(KEPT_VERSIONS, (packs: readonly Pack[]): readonly Series[] => {
  const [groups, seen]: [Group[], Map<string, number>] = [[], new Map()]
  const known = knownGroups
  knownGroups = new Map(packs.map((pack) => [pack.levels, known.get(pack.levels) ?? groupsIn(pack.levels)]))
  let levels = 0
  for (const pack of packs) {
    for (const members of pack.keepsNames ? [] : (knownGroups.get(pack.levels) ?? [])) {
      const stem = members[0]?.stem ?? ''
      const shape = shapeOf(stem)
      const earlier = { levels, members: seen.get(shape) ?? 0 }
      seen.set(shape, earlier.members + members.length)
      groups.push({ pack, stem, shape, members, earlier })
    }
    levels += shownIn(pack.levels).length
  }
  const order = new Map(packs.map((pack, at) => [pack, at]))
  return [...groupBy(groups, ({ shape }) => [shape]).values()]
    .flatMap(seriesOfShape)
    .sort((left, right) => (order.get(left.pack) ?? 0) - (order.get(right.pack) ?? 0))
})

export interface Follower {
  readonly series: Series
  readonly member: Member
}

/** The levels whose names follow the order, by id. */
export const followersIn = memoizeLatest(
  KEPT_VERSIONS,
  (packs: readonly Pack[]): ReadonlyMap<string, Follower> =>
    new Map(
      seriesIn(packs).flatMap((series) => series.followers.map((member) => [member.level.id, { series, member }])),
    ),
)

export const nameWith = (number: number, member: Numeral, width: number): string =>
  member.stem + writeNumeral(number, member, width) + member.tail
