import type { Pack, Project } from '../project/schema'
import type { Names } from './rename'
import { nameWith, numberAt, type Series, seriesIn, USUAL_STEM } from './series'

/** "Level 1, Level 3, Level 12" were meant to count the levels. "Room 101, Room 237" were not. */
function isMeantToCount({ stem, members, followers, earlier }: Series): boolean {
  if (stem === USUAL_STEM || followers.length > 0) return true
  const reach = members.length + earlier.members
  return members.length > 2 && members.some(({ value }) => value <= reach)
}

/** The names that would close the gaps in these packs' numbers, and put them in order. */
export function namesInOrder({ packs }: Project, only?: readonly Pack[]): Names {
  const [names, wanted] = [new Map<string, string>(), new Set(only ?? packs)]
  for (const series of seriesIn(packs)) {
    const { pack, members, followers, countings, earlier, width } = series
    const [counting] = countings
    if (!counting || followers.length === members.length || !wanted.has(pack) || !isMeantToCount(series)) continue
    for (const [rank, member] of members.entries()) {
      const number = numberAt(counting, member.place, rank, earlier)
      if (number !== member.value) names.set(member.level.id, nameWith(number, member, width))
    }
  }
  return names
}
