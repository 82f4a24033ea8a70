import { groupBy, sumOf } from '../group'
import { memoizeLatest } from '../memo'
import { type Level, type Project, type QuestObject, storedId } from '../project/schema'
import { balancedDealer, SEED_END } from './balanced/dealer'
import { NONE } from './balanced/table'
import { type DealName, deal, hashSeed } from './deal'
import type { Holding } from './kept-schema'
import { dealtPuzzles, timelinePuzzles } from './objects'
import { planOf } from './plan'
import { secondsOf } from './workload'

/** Who takes part in a game that has started. */
export interface Party {
  readonly seedStem: string
  readonly at: number
  /** In roster order. */
  readonly players: readonly string[]
  readonly lateJoiners: readonly string[]
  /** The players and the late joiners, in roster order. */
  readonly present: readonly string[]
  /** An earlier balanced deal, of which a new one changes as little as it can. */
  readonly kept?: readonly Holding[]
  /** The party that this one has grown out of. Its deal is the one to keep. */
  readonly follows?: Party
}

/** One object's deal. */
export interface Hand {
  readonly object: QuestObject
  readonly seed: string
  /** By player, in the order of the deal. */
  readonly puzzleOf: ReadonlyMap<string, Level>
  /** How many players have each linked puzzle, in project order. */
  readonly holders: ReadonlyMap<Level, number>
  readonly everyone: readonly Level[]
}

/** Every object, dealt to one team. */
export interface Game {
  readonly deal: DealName
  readonly party: Party
  /** In the order of the objects. */
  readonly hands: readonly Hand[]
  /** By player, the seconds of all that they play, timelines included. All are 0 if no dealt puzzle has a time. */
  readonly totals: ReadonlyMap<string, number>
  /** The seconds between the busiest player and the idlest. */
  readonly gap: number
}

const preparedFor = memoizeLatest(1, (project: Project) => {
  const plan = planOf(project)
  return { plan, seconds: secondsOf(plan) }
})

/** A page asks for one party's games several times over. */
const latestFor = memoizeLatest(4, (_: Party) => new Map<DealName, readonly [Project, Game]>())

/** Deals by the project's setting, unless another deal is named. */
export function dealGame(project: Project, party: Party, name: DealName = project.settings.deal): Game {
  const [dealtIn, known] = latestFor(party).get(name) ?? []
  const game = known && dealtIn === project ? known : dealAnew(project, party, name)
  latestFor(party).set(name, [project, game])
  return game
}

function dealAnew(project: Project, party: Party, name: DealName): Game {
  const { plan, seconds } = preparedFor(project)
  const balanced = name === 'balanced' ? balance(project, party) : undefined
  const totals = new Map(party.players.map((player) => [player, 0]))
  const hands = project.objects.map((object, index): Hand => {
    const puzzles = dealtPuzzles(project, object)
    const seed = balanced ? party.seedStem + SEED_END : party.seedStem + object.id
    const puzzleOf = new Map(balanced?.[index] ?? deal(puzzles, party.players, seed))
    const holders = new Map(puzzles.map((puzzle) => [puzzle, 0]))
    const { dealt = [], timeline = [] } = plan.objects[index] ?? {}
    const times = new Map(puzzles.map((puzzle, column) => [puzzle, seconds[dealt[column] ?? 0] ?? 0]))
    const shared = sumOf(timeline.map((puzzle) => seconds[puzzle] ?? 0))
    for (const [player, total] of totals) {
      const level = puzzleOf.get(player)
      if (level) holders.set(level, (holders.get(level) ?? 0) + 1)
      totals.set(player, total + shared + (level && !plan.usesTimeline ? (times.get(level) ?? 0) : 0))
    }
    return { object, seed, puzzleOf, holders, everyone: timelinePuzzles(project, object) }
  })
  const gap = totals.size > 0 ? Math.max(...totals.values()) - Math.min(...totals.values()) : 0
  return { deal: name, party, hands, totals, gap }
}

/** By object, each player's puzzle in roster order. Players are dealt in the order of their ids, whatever the roster's. */
function balance(project: Project, party: Party): [string, Level][][] {
  const { players, seedStem, follows } = party
  const kept = follows ? holdingsOf(dealGame(project, follows, 'balanced')) : party.kept
  const sorted = [...players].sort()
  const seats = new Map(sorted.map((player, seat) => [player, seat]))
  const puzzles = project.objects.map((object) => dealtPuzzles(project, object))
  const before =
    kept &&
    project.objects.map((object, index) => {
      const held = heldAt(project, object, kept)
      const columns = new Map(puzzles[index]?.map((level, column) => [storedId(level), column]))
      return Int32Array.from(sorted, (player) => columns.get(held.get(player) ?? '') ?? NONE)
    })
  const dealer = balancedDealer(preparedFor(project).plan)
  return dealer(hashSeed(seedStem + SEED_END), players.length, before).map((columns, index) =>
    players.flatMap((player): [string, Level][] => {
      const level = puzzles[index]?.[columns[seats.get(player) ?? 0] ?? NONE]
      return level ? [[player, level]] : []
    }),
  )
}

/** In the form that a team stores. */
export function holdingsOf({ hands }: Game): Holding[] {
  return hands.flatMap(({ object, puzzleOf, holders }) => {
    const playersOf = groupBy([...puzzleOf.keys()].sort(), (player) => [puzzleOf.get(player)])
    return [...holders.keys()].flatMap((level) => {
      const players = playersOf.get(level)
      return players ? { object: object.id, puzzle: storedId(level), players } : []
    })
  })
}

/** By player, the id of their puzzle in a stored deal. An object whose id has changed is known by its puzzles. */
export function heldAt(project: Project, object: QuestObject, holdings: readonly Holding[]): Map<string, string> {
  let own = holdings.filter((holding) => holding.object === object.id)
  if (own.length === 0) {
    const [objects, puzzles] = [project.objects.map(({ id }) => id), dealtPuzzles(project, object).map(storedId)]
    own = holdings.filter((holding) => puzzles.includes(holding.puzzle) && !objects.includes(holding.object))
  }
  return new Map(own.flatMap(({ puzzle, players }) => players.map((player) => [player, puzzle])))
}
