// Teams hold players' names, which are personal data. Nothing that ships may read them.
import { memoize } from '../memo'
import { type Edit, updateProject } from '../project/edits'
import type { Member, Project, Team } from '../project/schema'
import { InputError } from '../text/input-error'
import { listNames } from '../text/words'

/** Stands for the id that the file's `team` does not have. No file can give it to another team. */
const SOLE_TEAM = ''

const asListed = memoize((team: NonNullable<Project['team']>): Team => ({ ...team, id: SOLE_TEAM }))

/** Every team, in order. Read teams through this, and not from the project's two keys. */
export function teamsOf({ team, teams }: Pick<Project, 'team' | 'teams'>): readonly Team[] {
  return team ? [asListed(team), ...teams] : teams
}

export function teamName({ name, code }: Team): string {
  return typeof name === 'string' && name ? name : code
}

export function playerName({ name, sessionId }: Member): string {
  return typeof name === 'string' && name ? name : sessionId
}

/** Gives the name for a session id. Players who share a name are numbered, and a stranger keeps the id. */
export function playerNamer(members: readonly Member[]): (sessionId: string) => string {
  const seen = new Map<string, number>()
  const names = new Map(
    members.map((member) => {
      const name = playerName(member)
      const copy = (seen.get(name) ?? 0) + 1
      seen.set(name, copy)
      return [member.sessionId, copy > 1 ? `${name} (${copy})` : name]
    }),
  )
  return (sessionId) => names.get(sessionId) ?? sessionId
}

/** By its name or else its code, in either case. It throws unless there is exactly one, with the advice if there is none. */
export function findTeam(project: Project, wanted: string, advice = ''): Team {
  const teams = teamsOf(project)
  const matching = (key: (team: Team) => string): Team[] =>
    teams.filter((team) => key(team).toLowerCase() === wanted.toLowerCase())
  const [found, other] = [matching(teamName), matching(({ code }) => code)].find(([first]) => first) ?? []
  if (other) throw new InputError(`More than one team is called "${wanted}". Rename one of them.`)
  if (found) return found
  const known = listNames(teams.map((team) => `"${teamName(team)}"`)) || 'none'
  throw new InputError(`The project has no team called "${wanted}". It has ${known}. ${advice}`.trim())
}

export function addTeam(team: Team): Edit {
  return (project) => updateProject({ teams: [...project.teams, team] })(project)
}

/** Changes a team's fields, or deletes it if there are none. It matches by identity, since a file can repeat an id. */
export function changeTeam(team: Team, fields: Partial<Omit<Team, 'id'>> | undefined): Edit {
  return (project) => {
    const { team: sole, teams } = project
    if (team.id === SOLE_TEAM) return updateProject({ team: sole && fields && { ...sole, ...fields } })(project)
    const changed = teams.flatMap((each) => (each !== team ? each : fields ? { ...each, ...fields } : []))
    return updateProject({ teams: changed })(project)
  }
}
