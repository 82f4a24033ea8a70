// What goes into each printout, before any of it is drawn.
import { dealGame, type Game, type Hand } from '@/core/distribution/game'
import { inRouteOrder } from '@/core/distribution/itinerary'
import { dealtPuzzles, timelinePuzzles } from '@/core/distribution/objects'
import { partyOfTeam } from '@/core/distribution/one-game'
import { dealPatterns } from '@/core/distribution/patterns'
import { teamName, teamsOf } from '@/core/distribution/teams'
import { memoize } from '@/core/memo'
import { allLevels } from '@/core/project/lookup'
import type { Level, Project, QuestObject, Team } from '@/core/project/schema'
import { InputError } from '@/core/text/input-error'
import { formatNumber } from '@/core/text/words'

/** Each copy counts. */
const MAX_PUZZLES = 1000

export type Printout = 'booklet' | 'cards' | 'sheets' | 'key'

export interface Choices {
  readonly printout: Printout
  readonly pack?: string
  /** Its place among the teams. All of them if absent. */
  readonly team?: number
  /** Of the puzzles, stations or players, from 1. 0 is no limit. */
  readonly first: number
  readonly last: number
  readonly hasSolutions: boolean
  /** The key also has the puzzles that are at no station. */
  readonly hasOthers: boolean
}

export interface Numbered<Item> {
  readonly item: Item
  readonly number: number
}

/** Each keeps the number that it has in the whole. */
export function inRange<Item>(items: readonly Item[], { first, last }: Choices, noun: string): Numbered<Item>[] {
  const from = Math.max(1, first)
  const chosen = items.slice(from - 1, last || undefined).map((item, at) => ({ item, number: from + at }))
  if (chosen.length > 0) return chosen
  throw new InputError(`No ${noun} is in that range. Choose numbers from 1 to ${formatNumber(items.length)}.`)
}

export function requireFew(puzzles: number): void {
  if (puzzles <= MAX_PUZZLES) return
  const [count, most] = [puzzles, MAX_PUZZLES].map(formatNumber)
  throw new InputError(
    `That is ${count} puzzles, and a printout holds up to ${most}. Set From and To, and print it in parts.`,
  )
}

/** In the order that a team meets them, and numbered as the route is. */
export const stationNumbers = memoize(
  (objects: readonly QuestObject[]) => new Map(inRouteOrder(objects).map((object, at) => [object, at + 1])),
)

export function handsAlongRoute({ objects }: Project, { hands }: Game): Hand[] {
  const numberOf = ({ object }: Hand): number => stationNumbers(objects).get(object) ?? 0
  return [...hands].sort((left, right) => numberOf(left) - numberOf(right))
}

export function puzzlesAt(project: Project, object: QuestObject): Level[] {
  return [...new Set([...dealtPuzzles(project, object), ...timelinePuzzles(project, object)])]
}

/** Those of the stations come first, in their order. A project with none at a station has all of its puzzles. */
export function keyPuzzles(project: Project, hasOthers: boolean): Level[] {
  const placed = inRouteOrder(project.objects).flatMap((object) => puzzlesAt(project, object))
  const others = hasOthers || placed.length === 0 ? allLevels(project).filter(({ draft }) => !draft) : []
  return [...new Set([...placed, ...others])]
}

export function chosenTeams(project: Project, { team }: Choices): Team[] {
  return teamsOf(project).filter(({ members }, at) => members.length > 0 && (team === undefined || at === team))
}

/** For each knot puzzle, the name of each member's pattern. */
export function patternsOf(project: Project, { party }: Game): Map<Level, Map<string, string>> {
  const hands = dealPatterns(project, party)
  return new Map(
    hands.map(({ level, patterns, patternOf }) => [
      level,
      new Map([...patternOf].map(([member, at]) => [member, patterns[at] ?? ''])),
    ]),
  )
}

/** The start time decides the deal, so without one the sheets would not match the game. */
export function gameOf(project: Project, team: Team): Game {
  if (team.startedAt) return dealGame(project, partyOfTeam(team))
  throw new InputError(`Team ${teamName(team)} has no start time, and that decides its deal. Set one in Distribution.`)
}
