import { addTeam, changeTeam, teamName, teamsOf } from '@/core/distribution/teams'
import type { Team } from '@/core/project/schema'
import { firstUnused, numberedName } from '@/core/text/words'
import { edit, projectOf } from '@/editor/document/document'
import { announceLoss } from '@/editor/document/notices'
import { randomId } from '@/host/random-id'
import { commitFields } from '@/ui/fields/typing'
import { chooseTeam, chosenTeam } from './game-state'

/** It gets a code of its own, or two teams that start together would have one deal. */
function add(label: string, fields: Omit<Team, 'id' | 'code'>): void {
  const codes = new Set(teamsOf(projectOf()).map(({ code }) => code))
  const code = firstUnused(codes, 'TEAM01', (number) => `TEAM${String(number).padStart(2, '0')}`)
  const id = randomId()
  edit(label, addTeam({ ...fields, id, code }))
  chooseTeam(id)
}

const takenNames = (): string[] => teamsOf(projectOf()).map(teamName)

export function newTeam(): void {
  commitFields()
  add('New team', { name: numberedName('Team', takenNames()), startedAt: '', members: [] })
}

export function duplicateTeam(): void {
  commitFields()
  const team = chosenTeam(projectOf())
  if (!team) return
  const [from, { startedAt, members }] = [teamName(team), team]
  const name = firstUnused(new Set(takenNames()), `${from} copy`, (number) => `${from} copy ${number}`)
  add(`Duplicate the team "${from}"`, { name, startedAt, members })
}

export function deleteTeam(): void {
  commitFields()
  const team = chosenTeam(projectOf())
  if (!team) return
  edit(`Delete the team "${teamName(team)}"`, changeTeam(team, undefined))
  announceLoss(`Deleted the team "${teamName(team)}"`)
}
