import Papa from 'papaparse'
import { memoizeLatest } from '../memo'
import { type Level, type Member, type Project, storedId, type Team } from '../project/schema'
import { InputError } from '../text/input-error'
import { type StoredDeal, soloSeedStem, storedDeal, teamSeedStem } from './deal'
import { dealGame, type Game, type Hand, type Party } from './game'
import { parseInstant } from './instant'
import { dealPatterns, type PatternHand, patternId } from './patterns'
import { playerName, playerNamer } from './teams'

export type { Hand, Party }

export function instantOf(written: string, name: string): number {
  const parsed = parseInstant(written)
  if ('error' in parsed) throw new InputError(`${name} ${parsed.error}`)
  return parsed.value
}

export function teamParty(code: string, startedAt: string, members: readonly Member[]): Party {
  const at = instantOf(startedAt, 'The start time')
  const isLate = ({ sessionId, joinedAt }: Member): boolean =>
    joinedAt !== '' && instantOf(joinedAt, `The join time of "${sessionId}",`) > at
  const idsOf = (late: boolean): string[] =>
    members.filter((member) => isLate(member) === late).map(({ sessionId }) => sessionId)
  const present = members.map(({ sessionId }) => sessionId)
  return { seedStem: teamSeedStem(code, startedAt), at, players: idsOf(false), lateJoiners: idsOf(true), present }
}

/** For a stored team that has a start time. Unlike `teamParty`, it holds the team to the deal that it keeps. */
export const partyOfTeam = memoizeLatest(
  4,
  ({ code, startedAt, members, keptDeal }: Team): Party => ({ ...teamParty(code, startedAt, members), kept: keptDeal }),
)

export function soloParty(sessionId: string, at: number): Party {
  return { seedStem: soloSeedStem(sessionId), at, players: [sessionId], lateJoiners: [], present: [sessionId] }
}

export function undealt({ holders }: Hand): Level[] {
  return [...holders].flatMap(([level, count]) => (count === 0 ? level : []))
}

/** The puzzles in the players' totals that have no time of their own. */
export function untimedIn({ settings }: Project, { hands }: Game): Level[] {
  const dealt = settings.distribution === 'timeline' ? [] : hands.flatMap(({ puzzleOf }) => [...puzzleOf.values()])
  const played = new Set([...dealt, ...hands.flatMap(({ everyone }) => everyone)])
  return [...played].filter(({ estimate, parTime }) => !estimate && !parTime)
}

interface DealRecord extends StoredDeal {
  readonly object_id: string
  readonly seed: string
  readonly timeline_puzzle_ids: readonly string[]
}

/** In the form that is exported for a server. */
export function recordOf({ object, seed, puzzleOf, holders, everyone }: Hand, { at }: Party): DealRecord {
  const dealt = [...puzzleOf].map(([player, level]): [string, string] => [player, storedId(level)])
  const stored = storedDeal([...holders.keys()].map(storedId), dealt, at)
  return { object_id: object.id, seed, ...stored, timeline_puzzle_ids: everyone.map(storedId) }
}

/** Nothing if there are none, so that a quest without knots has no such key. */
export function patternRecords(hands: readonly PatternHand[], { at }: Party): object[] | undefined {
  const records = hands.map(({ level, patterns, seed, patternOf }) => {
    const dealt = [...patternOf].map(([player, index]): [string, string] => [player, patternId(index)])
    return { puzzle_id: storedId(level), seed, ...storedDeal([...patterns.keys()].map(patternId), dealt, at) }
  })
  return records.length > 0 ? records : undefined
}

/** Nothing if the ids say all that there is to say. */
function namerFor(members: readonly Member[]): ((id: string) => string) | undefined {
  return members.some((member) => playerName(member) !== member.sessionId) ? playerNamer(members) : undefined
}

export function assignmentsAsJson(project: Project, party: Party, members: readonly Member[] = []): string {
  const nameOf = namerFor(members)
  const names = nameOf && Object.fromEntries(party.present.map((id) => [id, nameOf(id)]))
  const { deal, hands } = dealGame(project, party)
  const objects = hands.map((hand) => recordOf(hand, party))
  const patterns = patternRecords(dealPatterns(project, party), party)
  return `${JSON.stringify({ mode: project.settings.distribution, deal, players: party.players, late_joiners: party.lateJoiners, names, objects, patterns }, null, 2)}\n`
}

export function assignmentsAsCsv(project: Project, party: Party, members: readonly Member[] = []): string {
  const nameOf = namerFor(members)
  const data = dealGame(project, party).hands.flatMap((hand) => {
    const { object_id, seed, assignments } = recordOf(hand, party)
    return assignments.map((assignment) => ({
      object_id,
      ...assignment,
      seed,
      user_name: nameOf?.(assignment.user_id),
    }))
  })
  const fields = ['object_id', 'user_id', 'puzzle_id', 'status', 'assigned_at', 'attempts', 'seed']
  if (nameOf) fields.push('user_name')
  return `${Papa.unparse({ fields, data }, { escapeFormulae: true, newline: '\n' }).trimEnd()}\n`
}
