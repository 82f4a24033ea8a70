import { Check, Pin, Scale, Shuffle } from 'lucide-react'
import { type ReactNode, useMemo } from 'react'
import { dealGame, type Party } from '@/core/distribution/game'
import { type Change, changesSince, dealtAfresh, keepDeal } from '@/core/distribution/kept'
import { objectName } from '@/core/distribution/objects'
import { playerNamer } from '@/core/distribution/teams'
import { groupBy } from '@/core/group'
import type { Team } from '@/core/project/schema'
import { formatDuration, listNames, plural } from '@/core/text/words'
import { edit, useProject } from '@/editor/document/document'
import { Button } from '@/ui/Button'
import { ChoiceField } from '@/ui/fields/Field'
import ui from '@/ui/widgets.module.css'
import { DEAL_LABELS, NOT_IN_THE_APP, switchDeal, switchLabel } from './deal-choice'
import styles from './deals.module.css'
import controls from './distribution.module.css'
import { editTeam } from './game-state'

/** A longer list is of no use on the day. The sheets are printed again instead. */
const MAX_LISTED = 30
/** With more assignments than this, a second deal would slow every edit. */
const MAX_COMPARED = 5000

/** Chooses between the two deals, and keeps or drops a team's balanced deal. */
export function Balance({ party, team }: { readonly party: Party; readonly team?: Team }): ReactNode {
  const project = useProject()
  const { deal } = project.settings
  const { gap } = dealGame(project, party)
  const otherGap = useMemo(() => {
    if (party.players.length * project.objects.length > MAX_COMPARED) return Number.POSITIVE_INFINITY
    return dealGame(project, deal === 'balanced' && party.kept ? { ...party, kept: undefined } : party, 'balanced').gap
  }, [project, party, deal])
  const isNarrower = Math.floor(otherGap) < Math.floor(gap)
  const narrowing = `would cut the gap from ${formatDuration(gap)} to ${formatDuration(otherGap)}.`
  return (
    <div className={styles.balance}>
      <div className={controls.controls}>
        <div className={styles.choice}>
          <ChoiceField label="Dealt by" value={deal} choices={DEAL_LABELS} onCommit={switchDeal} />
        </div>
        {deal === 'balanced' && <p className={ui.note}>{NOT_IN_THE_APP}</p>}
        {deal === 'app' && isNarrower && (
          <>
            <p className={ui.note}>The balanced deal {narrowing}</p>
            <Button onClick={() => switchDeal('balanced')}>
              <Scale /> {switchLabel('balanced')}
            </Button>
          </>
        )}
      </div>
      {deal === 'balanced' && team && (
        <div className={controls.controls}>
          {team.keptDeal ? (
            <Button onClick={() => editTeam('Deal afresh', team, dealtAfresh(team))}>
              <Shuffle /> Deal afresh
            </Button>
          ) : (
            <Button onClick={() => edit('Keep this deal', keepDeal(team))}>
              <Pin /> Keep this deal
            </Button>
          )}
          <p className={ui.note}>
            {team.keptDeal
              ? `This deal is kept, so edits change as few puzzles as they can. ${isNarrower ? `Dealing afresh ${narrowing}` : ''}`
              : 'A new estimate can still change all of it. Exporting, printing or changing the roster keeps it too.'}
          </p>
        </div>
      )}
    </div>
  )
}

/** How a team's balanced deal has moved since its players were told. */
export function Changes({ party, team }: { readonly party: Party; readonly team: Team }): ReactNode {
  const project = useProject()
  const told = team.toldDeal ?? team.keptDeal
  const changes = told ? changesSince(project, told, dealGame(project, party)) : []
  if (!told || changes.length === 0) return null
  const nameOf = playerNamer(team.members)
  const known = new Set(told.flatMap(({ players }) => players))
  const byPlayer = [...groupBy(changes, ({ player }) => [player])]
  return (
    <section className={styles.changes} aria-label="Changed puzzles">
      <div className={controls.controls}>
        <strong role="status">{plural(byPlayer.length, 'player needs', 'players need')} a new sheet</strong>
        <span className={ui.spacer} />
        <Button onClick={() => edit('Mark the players as told', keepDeal(team, { isTold: true }))}>
          <Check /> They have been told
        </Button>
      </div>
      <ul>
        {byPlayer.slice(0, MAX_LISTED).map(([player, own]) => (
          <li key={player}>
            <b>{nameOf(player)}</b> {known.has(player) ? `now has ${listNames(own.map(describeChange))}` : 'has joined'}
            .
          </li>
        ))}
        {byPlayer.length > MAX_LISTED && <li>And {plural(byPlayer.length - MAX_LISTED, 'other')}.</li>}
      </ul>
    </section>
  )
}

function describeChange({ object, was, now }: Change): string {
  return `${now?.name ?? 'nothing'} at ${object ? objectName(object) : 'a deleted object'}${was ? ` (was ${was.name})` : ''}`
}
