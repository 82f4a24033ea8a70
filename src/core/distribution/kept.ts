import { combineEdits, type Edit } from '../project/edits'
import { type Level, type Member, type Project, type QuestObject, storedId, type Team } from '../project/schema'
import { isSameJson } from '../text/json'
import { dealGame, type Game, heldAt, holdingsOf } from './game'
import { parseInstant } from './instant'
import type { Holding, KeptDeal } from './kept-schema'
import { levelNamed } from './objects'
import { partyOfTeam } from './one-game'
import { changeTeam, playerNamer, teamsOf } from './teams'

/** Nothing for a team that cannot be dealt yet. */
export function balancedDealOf(project: Project, team: Team): Holding[] | undefined {
  const times = [team.startedAt, ...team.members.flatMap(({ joinedAt }) => joinedAt || [])]
  if (times.some((time) => 'error' in parseInstant(time))) return undefined
  const holdings = holdingsOf(dealGame(project, partyOfTeam(team), 'balanced'))
  return holdings.length > 0 ? holdings : undefined
}

/**
 * The fields for an edit to a team, with what holds its players to the puzzles that they had. Members who are added
 * before anyone has seen the deal are still making up the team, so then nothing is kept.
 */
export function keepingDeal(project: Project, team: Team, fields: Partial<Team>, isSeen: boolean): Partial<Team> {
  const next = { ...team, ...fields }
  if (project.settings.deal !== 'balanced' || !(fields.members || fields.startedAt)) return fields
  const ids = new Set(next.members.map(({ sessionId }) => sessionId))
  const staying = team.members.filter(({ sessionId }) => ids.has(sessionId)).length
  if (!team.keptDeal && (!fields.members || (!isSeen && staying === team.members.length))) return fields
  const follow = following(team.members, next.members)
  const shown = balancedDealOf(project, team) ?? team.keptDeal
  if (!shown) return fields
  const before = follow(shown)
  if (ids.size > 0 && !holdsAny(before, [...ids])) return { ...fields, keptDeal: undefined, toldDeal: undefined }
  const keptDeal = balancedDealOf(project, { ...next, keptDeal: before }) ?? before
  if (isSameJson(keptDeal, team.keptDeal ?? shown)) return fields
  const told = follow(team.toldDeal ?? team.keptDeal ?? shown)
  return { ...fields, keptDeal, toldDeal: isSameJson(told, keptDeal) ? undefined : told }
}

/** Carries a deal over to a new roster. A player whose id is gone is known by their name, and keeps their puzzles. */
export function following(
  before: readonly Member[],
  after: readonly Member[],
): (deal: readonly Holding[]) => Holding[] {
  const onlyIn = (members: readonly Member[], others: readonly Member[]): Map<string, string> => {
    const [nameOf, known] = [playerNamer(members), new Set(others.map(({ sessionId }) => sessionId))]
    return new Map(members.flatMap(({ sessionId: id }) => (known.has(id) ? [] : [[nameOf(id), id]])))
  }
  const arrived = onlyIn(after, before)
  const newIds = new Map([...onlyIn(before, after)].map(([name, id]) => [id, arrived.get(name)]))
  return (deal) =>
    deal.map((holding) => ({ ...holding, players: holding.players.map((id) => newIds.get(id) ?? id).sort() }))
}

export function holdsAny(deal: readonly Holding[], players: readonly string[]): boolean {
  const holders = new Set(deal.flatMap((holding) => holding.players))
  return players.some((id) => holders.has(id))
}

/** Stores the deal as it now is, for when it goes out. It changes nothing under the app's deal, or a second time. */
export function keepDeal(team: Team, { isTold = false } = {}): Edit {
  return (project) => {
    const keptDeal = project.settings.deal === 'balanced' ? balancedDealOf(project, team) : undefined
    const told = isTold ? undefined : (team.toldDeal ?? team.keptDeal)
    const toldDeal = isSameJson(told, keptDeal) ? undefined : told
    const isNew = keptDeal && !isSameJson([keptDeal, toldDeal], [team.keptDeal, team.toldDeal])
    return isNew ? changeTeam(team, { keptDeal, toldDeal })(project) : project
  }
}

/** Keeps the deals as they were printed, though the project may have been edited while the printer's dialog was open. */
export function keepPrintedDeals(printed: Project, teams: readonly Team[]): Edit {
  const kept = teamsOf(combineEdits(...teams.map((team) => keepDeal(team)))(printed))
  return combineEdits(
    ...teams.map((team): Edit => {
      const { keptDeal, toldDeal } = kept.find(({ id }) => id === team.id) ?? team
      return (project) => {
        const now = teamsOf(project).find(({ id }) => id === team.id)
        // A new roster has kept a deal of its own, which starts from the printed one.
        if (!now || keptDeal === team.keptDeal || !isSameJson(now.members, team.members)) return project
        return changeTeam(now, { keptDeal, toldDeal })(project)
      }
    }),
  )
}

/** The fields that let a team be dealt from nothing. What the players were told stays, to show who is affected. */
export function dealtAfresh({ keptDeal, toldDeal }: Team): KeptDeal {
  return { keptDeal: undefined, toldDeal: toldDeal ?? keptDeal }
}

export interface Change {
  readonly player: string
  /** Nothing if it was deleted. */
  readonly object?: QuestObject
  /** Nothing if they had no puzzle here, or it was deleted. */
  readonly was?: Level
  readonly now?: Level
}

/** How a game differs from a stored deal, for those who play in it. */
export function changesSince(project: Project, earlier: readonly Holding[], { hands, party }: Game): Change[] {
  const changes = hands.flatMap(({ object, puzzleOf }): Change[] => {
    const held = heldAt(project, object, earlier)
    return party.players.flatMap((player) => {
      const [before, now] = [held.get(player), puzzleOf.get(player)]
      return before === (now && storedId(now)) ? [] : { player, object, was: levelNamed(project, before), now }
    })
  })
  const objects = new Set(project.objects.map(({ id }) => id))
  const dealt = new Set(hands.flatMap(({ holders }) => [...holders.keys()].map(storedId)))
  const gone = earlier.filter(({ object, puzzle }) => !objects.has(object) && !dealt.has(puzzle))
  const playing = new Set(party.players)
  return changes.concat(
    gone.flatMap(({ puzzle, players }) =>
      players.flatMap((player) => (playing.has(player) ? { player, was: levelNamed(project, puzzle) } : [])),
    ),
  )
}
