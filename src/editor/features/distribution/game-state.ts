import { formatInstant } from '@/core/distribution/instant'
import { type Party, soloParty, teamParty } from '@/core/distribution/one-game'
import { checkRoster } from '@/core/distribution/roster'
import { addTeam, changeTeam, teamsOf } from '@/core/distribution/teams'
import type { RosterOrder } from '@/core/distribution/what-if'
import type { Project, Team } from '@/core/project/schema'
import { messageOf } from '@/core/text/input-error'
import { edit, projectOf } from '@/editor/document/document'
import { projectStore } from '@/editor/document/stores'
import { isFormValid } from '@/editor/document/typed'
import { randomId } from '@/host/random-id'

/** The game being tried. The team is saved with the project, and none of this is. */
interface GameState {
  /** When the solo player registered. Nothing for a team. */
  readonly soloSince?: number
  readonly soloId: string
  readonly isStarted: boolean
  readonly viewer?: string
  readonly leaver?: string
  readonly order: RosterOrder
}

export const useOneGame = projectStore<GameState>({ isStarted: false, soloId: 'solo-player', order: 'same' })

const NO_TEAM: Team = { id: '', code: 'TEAM01', startedAt: '', members: [] }

export const chosenTeam = (project: Project): Team => teamsOf(project)[0] ?? NO_TEAM

export function editTeam(label: string, fields: Partial<Team>): void {
  const team = chosenTeam(projectOf())
  edit(label, team === NO_TEAM ? addTeam({ ...team, ...fields, id: randomId() }) : changeTeam(team, fields))
}

/** The time goes into the project, so that the same deal can be made again. */
export function startTeam(): void {
  if (!isFormValid()) return
  if (!chosenTeam(projectOf()).startedAt) editTeam('Start the team', { startedAt: formatInstant(Date.now()) })
  useOneGame.setState({ isStarted: true })
}

/** No party before the start. A team from a hand-edited file can have a fault. */
export function partyOf(team: Team, { soloSince, soloId, isStarted }: GameState): { party?: Party; fault?: string } {
  if (soloSince !== undefined) return { party: soloParty(soloId, soloSince) }
  try {
    const members = checkRoster(team.members.map((member, index) => ({ ...member, label: `row ${index + 1}` })))
    return isStarted && team.startedAt ? { party: teamParty(team.code, team.startedAt, members) } : {}
  } catch (fault) {
    return { fault: messageOf(fault) }
  }
}
