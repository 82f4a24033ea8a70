import { Download } from 'lucide-react'
import { type ReactNode, useMemo } from 'react'
import { dealGame } from '@/core/distribution/game'
import { keepDeal } from '@/core/distribution/kept'
import { describeMissing, missingFor } from '@/core/distribution/missing-flags'
import { assignmentsAsCsv, assignmentsAsJson, type Party } from '@/core/distribution/one-game'
import { planOf } from '@/core/distribution/plan'
import { playerNamer, teamsOf } from '@/core/distribution/teams'
import { type RosterOrder, whatIf } from '@/core/distribution/what-if'
import { storedId, type Team } from '@/core/project/schema'
import { formatNumber, listNames, plural } from '@/core/text/words'
import { edit, useProject } from '@/editor/document/document'
import { bringIntoView } from '@/editor/document/focus'
import { exportText } from '@/editor/io/export-text'
import { kinds } from '@/kinds/rules'
import { Button } from '@/ui/Button'
import { ChoiceField } from '@/ui/fields/Field'
import pages from '@/ui/pages.module.css'
import ui from '@/ui/widgets.module.css'
import { Balance, Changes } from './Balance'
import { type Column, DealTable } from './DealTable'
import styles from './distribution.module.css'
import { Fairness } from './Fairness'
import { useOneGame } from './game-state'
import { Patterns } from './Patterns'
import { PlayerView } from './PlayerView'
import { Seeds } from './Seeds'
import tables from './tables.module.css'

const NOBODY = ''
/** No roster has this id, since ids are trimmed. */
const JOINER = ' new'
const JOINERS = { [NOBODY]: 'Nobody', [JOINER]: 'A new player' }
const LATE = {
  app: 'Joined after the start, and is left out',
  balanced: 'Joined after the start. Clear their join time to deal them in',
}
const ORDERS: Record<RosterOrder, string> = {
  same: 'As listed',
  swapped: 'First two swapped',
  reversed: 'Reversed',
  id: 'Sorted by id',
  joined: 'Sorted by join time',
}

/** A game that has started: its table, its what-ifs and one player's view. */
export function Dealt({ party, team }: { readonly party: Party; readonly team?: Team }): ReactNode {
  const project = useProject()
  const game = useOneGame()
  const isTeam = team !== undefined
  const members = team?.members ?? []
  const joiner = isTeam && game.hasJoiner ? JOINER : undefined
  const nameOf = playerNamer(joiner ? [...members, { sessionId: joiner, name: 'New player', joinedAt: '' }] : members)
  const leaver = party.players.find((id) => isTeam && id === game.leaver)
  const isWhatIf = isTeam && ((leaver ?? joiner) !== undefined || game.order !== 'same')
  const shown = isWhatIf ? whatIf(party, members, { leaver, joiner, order: game.order }) : party
  const dealt = dealGame(project, shown)
  const { hands } = dealt
  const real = isWhatIf ? dealGame(project, party).hands : []
  const columns = hands.map((hand, index) => ({ object: hand.object, hand, real: real[index] }))
  const plan = useMemo(() => planOf(project, kinds), [project])
  const stuck = missingFor(plan, new Set(columns.flatMap(({ hand }) => [...hand.puzzleOf.values()].map(storedId))))
  const absenceOf = (id: string): string | undefined => {
    if (party.lateJoiners.includes(id)) return LATE[project.settings.deal]
    return id === leaver ? 'Has left' : undefined
  }
  const ids = isTeam ? members.map(({ sessionId }) => sessionId).concat(joiner ?? []) : party.players
  // One team's file must not be offered in place of another's.
  const stem =
    team && teamsOf(project).length > 1 ? `assignments-${team.code.replace(/[^\p{L}\p{N}]+/gu, '-')}` : 'assignments'
  return (
    <>
      <section ref={bringIntoView} className={pages.sheet} aria-label="The deal">
        {team && project.settings.deal === 'balanced' && project.settings.distribution === 'dealt' && (
          <Changes party={party} team={team} />
        )}
        <div className={styles.controls}>
          <h2>The deal</h2>
          <span className={ui.spacer} />
          {Object.entries({ json: assignmentsAsJson, csv: assignmentsAsCsv }).map(([extension, write]) => (
            <Button
              key={extension}
              title="The real deal, without what-ifs"
              onClick={() => {
                if (team) edit('Keep this deal', keepDeal(team))
                void exportText(`${stem}.${extension}`, write(project, party, members))
              }}
            >
              <Download /> Export {extension.toUpperCase()}
            </Button>
          ))}
        </div>
        {project.settings.distribution === 'timeline' && (
          <p className={ui.warning}>
            This game uses timelines, so players see only the "Everyone plays" row. The rest is what dealing the links
            would give.
          </p>
        )}
        {stuck.map((missing) => (
          <p key={missing.waiting} className={ui.error} role="status">
            This team is {describeMissing(plan, missing)}.
          </p>
        ))}
        <Fairness game={dealt} nameOf={nameOf} />
        {project.settings.distribution === 'dealt' && <Balance party={party} team={team} />}
        {isTeam && party.players.length > 0 && (
          <div className={styles.controls}>
            <ChoiceField
              label="What if this member leaves"
              value={leaver ?? NOBODY}
              choices={new Map([[NOBODY, 'Nobody'], ...party.players.map((id): [string, string] => [id, nameOf(id)])])}
              onCommit={(id) => useOneGame.setState({ leaver: id })}
            />
            <ChoiceField
              label="this one joins"
              value={joiner ?? NOBODY}
              choices={JOINERS}
              onCommit={(id) => useOneGame.setState({ hasJoiner: id === JOINER })}
            />
            <ChoiceField
              label="and the order is"
              value={game.order}
              choices={ORDERS}
              onCommit={(order) => useOneGame.setState({ order })}
            />
          </div>
        )}
        {isWhatIf && (
          <p className={tables.whatIf} role="status">
            {describeChanges(
              columns,
              party.players.filter((id) => id !== leaver),
              nameOf,
            )}
          </p>
        )}
        <DealTable
          columns={columns}
          rows={ids.map((id) => ({ id, name: nameOf(id), absence: absenceOf(id) }))}
          totals={dealt.totals}
        />
        {isTeam && project.settings.deal === 'app' && project.settings.distribution === 'dealt' && (
          <p className={ui.note}>
            On the day, the app deals from the moment that the founder really starts, so its deal will differ.
          </p>
        )}
        <Seeds hands={hands} />
      </section>
      <Patterns party={shown} nameOf={nameOf} />
      <PlayerView hands={hands} players={shown.players} nameOf={nameOf} />
    </>
  )
}

function describeChanges(
  columns: readonly Column[],
  players: readonly string[],
  nameOf: (id: string) => string,
): string {
  const changesFor = (id: string): number =>
    columns.filter(({ hand, real }) => hand?.puzzleOf.get(id) !== real?.puzzleOf.get(id)).length
  const affected = players.filter((id) => changesFor(id) > 0)
  if (affected.length === 0) return "Nobody's puzzle would change."
  const changed = affected.reduce((sum, id) => sum + changesFor(id), 0)
  const all = columns.reduce((sum, { hand }) => sum + players.filter((id) => hand?.puzzleOf.has(id)).length, 0)
  return `${formatNumber(changed)} of ${plural(all, 'assignment')} would change, for ${listNames(affected.map(nameOf))}.`
}
