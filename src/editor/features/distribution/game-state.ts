import { formatInstant } from '@/core/distribution/instant'
import { keepingDeal } from '@/core/distribution/kept'
import { type Party, partyOfTeam, soloParty } from '@/core/distribution/one-game'
import { checkRoster } from '@/core/distribution/roster'
import { changeTeam, teamsOf } from '@/core/distribution/teams'
import type { RosterOrder } from '@/core/distribution/what-if'
import type { Project, Team } from '@/core/project/schema'
import { messageOf } from '@/core/text/input-error'
import { edit, projectOf } from '@/editor/document/document'
import { projectStore } from '@/editor/document/stores'
import { isFormValid } from '@/editor/document/typed'

/** The game being tried. The teams are saved with the project, and none of this is. */
interface GameState {
  /** When the solo player registered. Nothing for a team. */
  readonly soloSince?: number
  readonly soloId: string
  readonly teamId?: string
  /** Nothing until the founder's button is pressed. */
  readonly isStarted?: boolean
  readonly viewer?: string
  readonly leaver?: string
  readonly hasJoiner?: boolean
  readonly order: RosterOrder
}

export const useOneGame = projectStore<GameState>({ soloId: 'solo-player', order: 'same' })

/** The first team stands in for one that was deleted. */
export function chosenTeam(project: Project, { teamId }: GameState = useOneGame.getState()): Team | undefined {
  const teams = teamsOf(project)
  return teams.find(({ id }) => id === teamId) ?? teams[0]
}

export function chooseTeam(teamId: string): void {
  useOneGame.setState({ teamId, viewer: undefined, leaver: undefined, hasJoiner: false, order: 'same' })
}

/** A team whose deal has gone out shows it at once, also after a restart. */
export function hasStarted(team: Team | undefined, { isStarted }: GameState = useOneGame.getState()): boolean {
  return Boolean(team?.startedAt && (isStarted ?? team.keptDeal ?? team.toldDeal))
}

/** Looks the team up again, since a field may commit after another edit, or after another team was chosen. */
export function editTeam(label: string, { id }: Team, fields: Partial<Team>): void {
  const team = teamsOf(projectOf()).find((each) => each.id === id)
  if (!team) return
  const isStarted = hasStarted(team)
  // The deal stays in view if this edit drops the kept one.
  if (isStarted) useOneGame.setState({ isStarted })
  edit(label, changeTeam(team, keepingDeal(projectOf(), team, fields, isStarted)))
}

/** The time goes into the project, so that the same deal can be made again. */
export function startTeam(): void {
  if (!isFormValid()) return
  const team = chosenTeam(projectOf())
  if (team && !team.startedAt) editTeam('Start the team', team, { startedAt: formatInstant(Date.now()) })
  useOneGame.setState({ isStarted: true })
}

/** No party before the start. A team from a hand-edited file can have a fault. */
export function partyOf(team: Team | undefined, game: GameState): { party?: Party; fault?: string } {
  const { soloSince, soloId } = game
  if (soloSince !== undefined) return { party: soloParty(soloId, soloSince) }
  if (!team) return {}
  try {
    checkRoster(team.members.map((member, index) => ({ ...member, label: `row ${index + 1}` })))
    return hasStarted(team, game) ? { party: partyOfTeam(team) } : {}
  } catch (fault) {
    return { fault: messageOf(fault) }
  }
}
