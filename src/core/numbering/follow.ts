import { groupBy } from '../group'
import type { Level, Pack, Project } from '../project/schema'
import { numeralsIn, replaceNumerals, shapeOf, writeNumeral } from './numerals'
import type { Names } from './rename'
import {
  COUNTINGS,
  type Counting,
  followersIn,
  type Member,
  membersOf,
  nameWith,
  numberAt,
  type Series,
  seriesIn,
  shownIn,
  USUAL_STEM,
} from './series'

const LIKELY_PLACES = 100

/** Whether players would meet other levels, or meet them in another order. Most edits are settled by identity. */
export function isReordered(before: readonly Pack[], after: readonly Pack[]): boolean {
  const isSame = (old: Level | undefined, level: Level): boolean =>
    old === level || (old?.id === level.id && old.draft === level.draft)
  return (
    before.length !== after.length ||
    after.some(({ id, levels }, index) => {
      const old = before[index]
      if (old?.id !== id || old.levels.length !== levels.length) return true
      return old.levels !== levels && levels.some((level, at) => !isSame(old.levels[at], level))
    })
  )
}

/** A series in a pack as the edit leaves it. */
interface Run {
  readonly stem: string
  readonly countings: readonly Counting[]
  readonly width: number
  /** The series that it was, or that it takes after. */
  readonly model?: Series
  /** Those that do not follow take up a number, but keep their names. */
  readonly members: { readonly member: Member; readonly follows: boolean }[]
}

const runOf = (model: Series): Run => ({ ...model, model, members: [] })

/** The text after the number, if it is part of the pattern, as in "第3关". */
function sharedTail(series: Series | undefined): string {
  const tail = series?.members[0]?.tail ?? ''
  return series && series.members.length > 1 && series.members.every((each) => each.tail === tail) ? tail : ''
}

/** The shapes such as "2-7" whose first number counts the packs. A number in the pack's own name belongs to that. */
function shapesCountingPacks(all: readonly Series[]): Set<string> {
  const isPackNumber = ({ stem, pack }: Series, rank: number): boolean => {
    const [numeral, other] = numeralsIn(stem)
    return !other && numeral?.value === rank + 1 && !numeralsIn(pack.name).some(({ value }) => value === rank + 1)
  }
  const byShape = [...groupBy(all, ({ shape }) => [shape])]
  return new Set(byShape.filter(([, series]) => series.every(isPackNumber)).map(([shape]) => shape))
}

/** What the project was like before the edit. */
class Former {
  private readonly byPack: Map<string, Series[]>
  private readonly packs: Map<string, Pack>
  private readonly shapes: Map<string, Series>
  private readonly followers: ReturnType<typeof followersIn>
  private readonly highestPlace: number
  readonly countingPacks: Set<string>

  constructor(packs: readonly Pack[]) {
    const live = seriesIn(packs).filter(({ followers }) => followers.length > 0)
    this.byPack = groupBy(seriesIn(packs), ({ pack }) => [pack.id])
    this.packs = new Map(packs.map((pack) => [pack.id, pack]))
    this.shapes = new Map(live.map((series) => [series.shape, series]))
    this.followers = followersIn(packs)
    // A level that was cut is no longer counted, and one from another project never was.
    this.highestPlace = Math.max(LIKELY_PLACES, 2 * this.followers.size)
    this.countingPacks = shapesCountingPacks(live)
  }

  /** Whether a series reaches beyond its own pack, so that a new pack should carry it on. */
  isGameWide({ countings, shape }: Series): boolean {
    return countings.every(({ runsOn }) => runsOn) || this.countingPacks.has(shape)
  }

  /** Sorts a pack's levels into runs. `neighbour` is a series of the whole game that an empty pack takes after. */
  runsIn(pack: Pack, neighbour: Series | undefined): Run[] {
    const [old, own] = [this.packs.get(pack.id), this.byPack.get(pack.id) ?? []]
    const stayers = new Set(shownIn(old?.levels ?? []).map(({ id }) => id))
    const runs = new Map(own.filter(({ followers }) => followers.length > 0).map((each) => [each.stem, runOf(each)]))
    if (stayers.size === 0 && neighbour) runs.set(neighbour.stem, runOf(neighbour))
    // A pack that arrives whole has numbers of its own.
    if (!old && runs.size === 0) return []
    const broken = new Set(own.filter(({ stem }) => !runs.has(stem)).map(({ stem }) => stem))
    let latest: Run | undefined = runs.values().next().value
    for (const [place, level] of shownIn(pack.levels).entries()) {
      const readings = membersOf(level, place)
      const known = readings.find(({ stem }) => runs.has(stem))
      if (known) {
        const was = this.followers.get(level.id)?.member
        const follows = stayers.has(level.id)
          ? was?.stem === known.stem && was.value === known.value
          : this.counts(known)
        latest = runs.get(known.stem)
        latest?.members.push({ member: known, follows })
        continue
      }
      const member = stayers.has(level.id) ? undefined : readings.reverse().find((each) => this.counts(each))
      if (!member || broken.has(member.stem)) continue
      const source = this.shapes.get(shapeOf(member.stem))
      if (!latest) {
        latest = { stem: member.stem, countings: COUNTINGS.slice(0, 1), width: source?.width ?? 1, members: [] }
        runs.set(member.stem, latest)
      }
      const isBare = latest.model && (member.tail === '' || member.tail === sharedTail(source))
      const tail = isBare ? sharedTail(latest.model) : member.tail
      latest.members.push({
        member: { ...member, digits: latest.model?.members[0]?.digits ?? member.digits, tail },
        follows: true,
      })
    }
    return [...runs.values()].filter(({ members }) => members.length > 0)
  }

  /** Whether an arriving level's number is a place in some order, which that of "Room 101" or "1984" is not. */
  private counts({ stem, value }: Member): boolean {
    return stem === USUAL_STEM || (this.shapes.has(shapeOf(stem)) && value <= this.highestPlace)
  }
}

/** "Intro", "Level 1", "Boss", "Level 3" count from 0. If "Intro" goes, they must count from 1, and so must later packs. */
function zeroGuard(packs: readonly Pack[]): (counting: Counting, shape: string, lowest: number) => Counting {
  const withZero = seriesIn(packs).filter(({ members }) => members.some(({ value }) => value === 0))
  const [allowed, raised] = [new Set(withZero.map(({ shape }) => shape)), new Set<string>()]
  return (counting, shape, lowest) => {
    if (allowed.has(shape) || (lowest > 0 && !(counting.runsOn && raised.has(shape)))) return counting
    raised.add(shape)
    return { ...counting, first: 1 }
  }
}

/**
 * The names that keep an edit's levels numbered in order. A name follows if its number was right before the edit and
 * the edit did not set it. A level that arrives in a pack joins in if it is named like a series of the project.
 */
export function namesAfterEdit(before: Project, after: Project): Names {
  const names = new Map<string, string>()
  if (!isReordered(before.packs, after.packs)) return names
  const former = new Former(before.packs)
  const seen = new Map<string, { readonly packs: number; readonly members: number }>()
  const withoutZero = zeroGuard(before.packs)
  const isLiveAndGameWide = (series: Series): boolean => series.followers.length > 0 && former.isGameWide(series)
  let [levels, neighbour] = [0, seriesIn(before.packs).find(isLiveAndGameWide)]
  for (const pack of after.packs) {
    for (const { stem, countings, width, model, members } of pack.keepsNames ? [] : former.runsIn(pack, neighbour)) {
      const shape = shapeOf(stem)
      const { packs = 0, members: count = 0 } = seen.get(shape) ?? {}
      seen.set(shape, { packs: packs + 1, members: count + members.length })
      const [packNumber] = former.countingPacks.has(shape) ? numeralsIn(stem) : []
      const newStem = packNumber ? replaceNumerals(stem, [writeNumeral(packs + 1, packNumber)]) : stem
      const earlier = { levels, members: count }
      const changesBy = (counting: Counting): [string, string][] =>
        members.flatMap(({ member, follows }, rank) => {
          const number = numberAt(counting, member.place, rank, earlier)
          const name = nameWith(number, { ...member, stem: newStem }, width)
          return follows && name !== member.level.name ? [[member.level.id, name]] : []
        })
      // Where the old names could be read in several ways, take the one that changes the fewest.
      const [fewest = []] = countings
        .map((each) => withoutZero(each, shape, numberAt(each, members[0]?.member.place ?? 0, 0, earlier)))
        .map(changesBy)
        .sort((left, right) => left.length - right.length)
      for (const [id, name] of fewest) names.set(id, name)
      if (model) neighbour = former.isGameWide(model) ? model : undefined
    }
    levels += shownIn(pack.levels).length
  }
  return names
}
