import { Copy, Flag, Plus, RotateCcw, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { playerNamer, teamName, teamsOf } from '@/core/distribution/teams'
import type { Team } from '@/core/project/schema'
import { projectOf, useProject } from '@/editor/document/document'
import { Button } from '@/ui/Button'
import { ChoiceField, TextField } from '@/ui/fields/Field'
import { parseName } from '@/ui/fields/parse'
import type { Parsed } from '@/ui/fields/typing'
import { IconButton } from '@/ui/IconButton'
import pages from '@/ui/pages.module.css'
import ui from '@/ui/widgets.module.css'
import { DealTable } from './DealTable'
import { Dealt } from './Dealt'
import styles from './distribution.module.css'
import { chooseTeam, chosenTeam, editTeam, hasStarted, partyOf, startTeam, useOneGame } from './game-state'
import { Roster } from './Roster'
import { LOCAL_ZONE, TimeField } from './TimeField'
import { deleteTeam, duplicateTeam, newTeam } from './team-actions'

const MODES = { team: 'A team', solo: 'A solo player' }

export function OneGamePage(): ReactNode {
  const project = useProject()
  const game = useOneGame()
  const isSolo = game.soloSince !== undefined
  const team = isSolo ? undefined : chosenTeam(project, game)
  const { party, fault } = partyOf(team, game)
  const isStarted = hasStarted(team, game)
  return (
    <div className={pages.page}>
      <div className={styles.controls}>
        <ChoiceField
          label="Played by"
          value={isSolo ? 'solo' : 'team'}
          choices={MODES}
          onCommit={(mode) => useOneGame.setState({ soloSince: mode === 'solo' ? Date.now() : undefined })}
        />
        {isSolo && (
          <TextField
            label="Session id"
            text={game.soloId}
            parse={parseName}
            onCommit={(soloId) => useOneGame.setState({ soloId })}
          />
        )}
        {team && (
          <ChoiceField
            label="Team"
            value={team.id}
            choices={new Map(teamsOf(project).map((each) => [each.id, teamName(each)]))}
            onCommit={chooseTeam}
          />
        )}
        <span className={ui.spacer} />
        {!isSolo && (
          <Button variant={team ? 'plain' : 'primary'} onClick={newTeam}>
            <Plus /> New team
          </Button>
        )}
      </div>
      {!isSolo && !team && (
        <p className={ui.muted}>There are no teams yet. Make one and list its players, to see who gets which puzzle.</p>
      )}
      {team && (
        <section key={team.id} className={pages.sheet} aria-label="Who plays">
          <TeamFields team={team} />
          <Roster team={team} party={party} />
          <Button
            variant={isStarted ? 'plain' : 'primary'}
            className={styles.start}
            disabled={team.members.length === 0 && !isStarted}
            onClick={isStarted ? () => useOneGame.setState({ isStarted: false }) : startTeam}
          >
            {isStarted ? <RotateCcw /> : <Flag />} {isStarted ? 'Back to before the start' : 'Start as the founder'}
          </Button>
        </section>
      )}
      {fault && (
        <p className={ui.error} role="alert">
          {fault}
        </p>
      )}
      {party && <Dealt party={party} team={team} />}
      {team && !party && !fault && <Waiting team={team} />}
    </div>
  )
}

function parseTeamName(typed: string, { id }: Team): Parsed<string> {
  const wanted = typed.trim().toLowerCase()
  const isTaken = teamsOf(projectOf()).some((other) => other.id !== id && teamName(other).toLowerCase() === wanted)
  return isTaken ? { error: 'Another team has this name.' } : parseName(typed)
}

function TeamFields({ team }: { readonly team: Team }): ReactNode {
  return (
    <>
      <header className={styles.teamHead}>
        <TextField
          label="Team name"
          text={teamName(team)}
          parse={(typed) => parseTeamName(typed, team)}
          onCommit={(name) => editTeam(`Rename the team to "${name}"`, team, { name })}
        />
        <IconButton icon={Copy} label="Duplicate the team" onClick={duplicateTeam} />
        <IconButton icon={Trash2} label="Delete the team" onClick={deleteTeam} />
      </header>
      <div className={styles.controls}>
        <TextField
          label="Team code"
          text={team.code}
          parse={parseName}
          onCommit={(code) => editTeam('Change the team code', team, { code })}
        />
        <TimeField
          label="Start time"
          stored={team.startedAt}
          placeholder="When Start is pressed"
          onCommit={(startedAt) => editTeam('Change the start time', team, { startedAt })}
        />
        <span className={ui.note}>Times are local, in {LOCAL_ZONE.timeZone.replaceAll('_', ' ')}</span>
      </div>
    </>
  )
}

function Waiting({ team: { members } }: { readonly team: Team }): ReactNode {
  const { objects } = useProject()
  const nameOf = playerNamer(members)
  return (
    <section className={pages.sheet} aria-label="The deal">
      <h2>The deal</h2>
      {members.length === 0 ? (
        <p className={ui.muted}>Add the team's players above, or paste a list of their names.</p>
      ) : (
        <DealTable
          columns={objects.map((object) => ({ object }))}
          rows={members.map(({ sessionId: id }) => ({ id, name: nameOf(id), absence: 'Waiting for the founder' }))}
        />
      )}
    </section>
  )
}
