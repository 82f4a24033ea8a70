import { Flag, RotateCcw } from 'lucide-react'
import type { ReactNode } from 'react'
import { useProject } from '@/editor/document/document'
import { Button } from '@/ui/Button'
import { ChoiceField, TextField } from '@/ui/fields/Field'
import { parseName } from '@/ui/fields/parse'
import pages from '@/ui/pages.module.css'
import ui from '@/ui/widgets.module.css'
import { DealTable } from './DealTable'
import { Dealt } from './Dealt'
import styles from './distribution.module.css'
import { chosenTeam, editTeam, partyOf, startTeam, useOneGame } from './game-state'
import { parseTime, Roster } from './Roster'

const MODES = { team: 'A team', solo: 'A solo player' }

export function OneGamePage(): ReactNode {
  const project = useProject()
  const [team, { objects }] = [chosenTeam(project), project]
  const game = useOneGame()
  const { party, fault } = partyOf(team, game)
  const isSolo = game.soloSince !== undefined
  const isStarted = game.isStarted && team.startedAt !== ''
  return (
    <div className={pages.page}>
      <section className={pages.sheet} aria-label="Who plays">
        <div className={styles.controls}>
          <ChoiceField
            label="Played by"
            value={isSolo ? 'solo' : 'team'}
            choices={MODES}
            onCommit={(mode) => useOneGame.setState({ soloSince: mode === 'solo' ? Date.now() : undefined })}
          />
          {isSolo ? (
            <TextField
              label="Session id"
              text={game.soloId}
              parse={parseName}
              onCommit={(soloId) => useOneGame.setState({ soloId })}
            />
          ) : (
            <>
              <TextField
                label="Team code"
                text={team.code}
                parse={parseName}
                onCommit={(code) => editTeam('Change the team code', { code })}
              />
              <div className={styles.wide}>
                <TextField
                  label="Start time"
                  text={team.startedAt}
                  placeholder="When Start is pressed"
                  parse={parseTime}
                  onCommit={(startedAt) => editTeam('Change the start time', { startedAt })}
                />
              </div>
            </>
          )}
        </div>
        {!isSolo && (
          <>
            <Roster members={team.members} party={party} />
            <Button
              variant={isStarted ? 'plain' : 'primary'}
              className={styles.start}
              disabled={team.members.length === 0 && !isStarted}
              onClick={isStarted ? () => useOneGame.setState({ isStarted: false }) : startTeam}
            >
              {isStarted ? <RotateCcw /> : <Flag />} {isStarted ? 'Back to before the start' : 'Start as the founder'}
            </Button>
          </>
        )}
      </section>
      {fault && (
        <p className={ui.error} role="alert">
          {fault}
        </p>
      )}
      {party && <Dealt party={party} />}
      {!party && !fault && (
        <section className={pages.sheet} aria-label="The deal">
          <h2>The deal</h2>
          {team.members.length === 0 ? (
            <p className={ui.muted}>Add the team's members above, or paste a roster.</p>
          ) : (
            <DealTable
              columns={objects.map((object) => ({ object }))}
              rows={team.members.map(({ sessionId }) => ({ id: sessionId, absence: 'Waiting for the founder' }))}
            />
          )}
        </section>
      )}
    </div>
  )
}
