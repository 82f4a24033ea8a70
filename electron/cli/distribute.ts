import type { DealName } from '@/core/distribution/deal'
import { dealGame, type Game } from '@/core/distribution/game'
import { parseInstant } from '@/core/distribution/instant'
import { balancedDealOf, changesSince, following, holdsAny } from '@/core/distribution/kept'
import { objectName } from '@/core/distribution/objects'
import {
  type Hand,
  instantOf,
  type Party,
  partyOfTeam,
  patternRecords,
  recordOf,
  soloParty,
  teamParty,
  undealt,
} from '@/core/distribution/one-game'
import { dealPatterns, type PatternHand } from '@/core/distribution/patterns'
import { checkRoster, readRoster } from '@/core/distribution/roster'
import { findTeam, playerNamer, teamName, teamsOf } from '@/core/distribution/teams'
import { compact } from '@/core/group'
import type { Level, Member, Project, QuestObject, Team } from '@/core/project/schema'
import { InputError, inFile } from '@/core/text/input-error'
import { formatDuration, listNames, plural } from '@/core/text/words'
import { type EncodingOption, printNotes, readInput } from './input'
import { loadProject, report } from './shared'

interface DistributeOptions extends EncodingOption {
  readonly object: string
  readonly team?: string
  readonly startedAt?: string
  readonly players?: string
  readonly roster?: string
  readonly solo?: string
  readonly now?: string
  readonly deal?: DealName
  readonly json?: boolean
}

type Namer = (sessionId: string) => string

export async function distribute(file: string, options: DistributeOptions): Promise<void> {
  // `--encoding` applies to the roster if there is one, and otherwise to the project file.
  const project = await loadProject(file, options.roster === undefined ? options : {})
  const object = findObject(project, options.object, file)
  const { deal = project.settings.deal } = options
  const stored = storedTeam(project, options, file)
  const party = stored ? (stored.startedAt ? partyOfTeam(stored) : undefined) : await partyOf(project, options, deal)
  const nameOf = playerNamer(stored?.members ?? [])
  if (!party) {
    const waiting = { object_id: object.id, selected_puzzle_ids: [], assignments: [], waiting: true }
    report(options, waiting, ['The team has not started, so everyone is waiting. Give --started-at to deal.'])
    return
  }
  const game = dealGame(project, party, deal)
  const hand = game.hands[project.objects.indexOf(object)] as Hand
  const knots = dealPatterns(project, party).filter(
    ({ level }) => hand.holders.has(level) || hand.everyone.includes(level),
  )
  const record = { ...recordOf(hand, party), late_joiners: party.lateJoiners, waiting: false }
  const mode = project.settings.distribution
  const lines = [...describe(hand, party, nameOf), ...knots.flatMap((knot) => describePatterns(knot, party, nameOf))]
  if (deal === 'balanced') lines.push(...describeBalance(project, object, game, nameOf))
  if (mode === 'timeline' && hand.puzzleOf.size > 0)
    lines.push('This game uses timelines, so the quest app does not show the dealt puzzles.')
  report(options, { ...record, mode, deal, patterns: patternRecords(knots, party) }, lines)
}

/** The members, held to the deal of the saved team with this code or name and start time, if any of it still plays. */
function savedParty(project: Project, wanted: string, at: number, members: readonly Member[]): Party | undefined {
  for (const team of teamsOf(project)) {
    const start = parseInstant(team.startedAt)
    const isNamed = [team.code, teamName(team)].some((name) => name.toLowerCase() === wanted.toLowerCase())
    if (!isNamed || !('value' in start) || start.value !== at) continue
    const keptDeal = following(team.members, members)(balancedDealOf(project, team) ?? [])
    const party = partyOfTeam({ ...team, members, keptDeal })
    if (holdsAny(keptDeal, party.players)) return party
  }
  return undefined
}

function describeBalance(project: Project, object: QuestObject, game: Game, nameOf: Namer): string[] {
  const changes = game.party.kept ? changesSince(project, game.party.kept, game) : []
  const moved = changes.filter((change) => change.object === object && change.was)
  return compact([
    moved.length > 0 &&
      `Changed from the saved team's deal: ${moved.map(({ player, was }) => `${nameOf(player)} (was ${was?.name})`).join(', ')}`,
    game.gap < 1
      ? 'Over all objects, everyone has as much to do.'
      : `Over all objects, the busiest player has ${formatDuration(game.gap)} more to do than the idlest.`,
    'The quest app cannot work out the balanced deal, so hand it out as stored assignments or on paper.',
  ])
}

function describePatterns(
  { level, patterns, patternOf, seed }: PatternHand,
  { present }: Party,
  nameOf: Namer,
): string[] {
  if (patterns.length === 0) return [`${level.name}: its patterns are not in the quest file`]
  return [
    `${level.name}: ${plural(patterns.length, 'pattern')} for ${plural(present.length, 'member')}, seed ${seed}`,
    ...present.map((member) => `  ${nameOf(member)}: ${patterns[patternOf.get(member) ?? 0]}`),
  ]
}

function findObject({ objects }: Project, wanted: string, file: string): QuestObject {
  const named = objects.filter((object) => objectName(object) === wanted)
  const found = objects.find(({ id }) => id === wanted) ?? (named.length === 1 ? named[0] : undefined)
  if (found) return found
  const both = objects.map((object) => `"${objectName(object)}" (${object.id})`)
  const known = both.length > 0 ? `Give a name or an id from ${listNames(both)}.` : 'It has no objects.'
  throw new InputError(`No object has the id "${wanted}". ${known}`, { file })
}

/** The project's own team, if the options name one and list no members. `--started-at` replaces its start time. */
function storedTeam(project: Project, options: DistributeOptions, file: string): Team | undefined {
  const { team: wanted, players, roster, startedAt } = options
  if (!wanted || (players ?? roster) !== undefined) return undefined
  return inFile(file, () => {
    const team = findTeam(project, wanted, 'For another team, give the members with --players or --roster.')
    checkRoster(team.members.map((member, index) => ({ ...member, label: `row ${index + 1} of "${teamName(team)}"` })))
    return { ...team, startedAt: startedAt ?? team.startedAt }
  })
}

/** Returns undefined if the team has not started. */
async function partyOf(project: Project, options: DistributeOptions, deal: DealName): Promise<Party | undefined> {
  const { team, startedAt, solo, now } = options
  if (solo && now === undefined) return soloParty(solo, Date.now())
  if (solo && now !== undefined) return soloParty(solo, /^\d{1,15}$/.test(now) ? Number(now) : instantOf(now, '--now'))
  if (!team) throw new InputError('Give --team with a team code, or --solo with a session id.')
  const members = await membersOf(options)
  if (startedAt === undefined) return undefined
  const party = teamParty(team, startedAt, members)
  return (deal === 'balanced' && savedParty(project, team, party.at, members)) || party
}

async function membersOf({ players, roster, encoding }: DistributeOptions): Promise<Member[]> {
  if (roster !== undefined) {
    const { text } = await readInput(roster, { encoding })
    const { members, notes } = inFile(roster, () => readRoster(text))
    printNotes(notes.map((note) => `${roster}: ${note}`))
    return members
  }
  if (players === undefined) throw new InputError('Give the members with --players or --roster.')
  const ids = players.trim() === '' ? [] : players.split(',')
  return inFile('--players', () =>
    checkRoster(ids.map((id, index) => ({ sessionId: id.trim(), joinedAt: '', label: `entry ${index + 1}` }))),
  )
}

function describe(hand: Hand, { players, lateJoiners }: Party, nameOf: Namer): string[] {
  const { object, seed, puzzleOf, holders, everyone } = hand
  const names = (levels: readonly Level[]): string[] => levels.map(({ name }) => name)
  const lists = {
    'Nobody got': names(undealt(hand)),
    'Everyone plays': names(everyone),
    'Joined late, and left out': lateJoiners.map(nameOf),
  }
  return [
    `${objectName(object)}: ${plural(holders.size, 'puzzle')} for ${plural(players.length, 'player')}, seed ${seed}`,
    ...players.flatMap((player) => {
      const puzzle = puzzleOf.get(player)
      return puzzle ? `  ${nameOf(player)}: ${puzzle.name}${(holders.get(puzzle) ?? 0) > 1 ? ' (shared)' : ''}` : []
    }),
    ...Object.entries(lists).flatMap(([label, items]) => (items.length > 0 ? `${label}: ${items.join(', ')}` : [])),
  ]
}
