import type { ReactNode } from 'react'
import { teamName, teamsOf } from '@/core/distribution/teams'
import { languageName } from '@/core/languages/names'
import { targetsOf } from '@/core/languages/translate'
import { MAX_LEVELS } from '@/core/project/schema'
import { useProject } from '@/editor/document/document'
import { setPreferences } from '@/editor/document/preferences'
import type { Paper } from '@/host/paper-contract'
import { Checkbox } from '@/ui/fields/controls'
import { ChoiceField, NumberField } from '@/ui/fields/Field'
import ui from '@/ui/widgets.module.css'
import type { Printout } from './contents'
import styles from './print.module.css'
import { choose, useChoices, useLanguage } from './state'

const PRINTOUTS: readonly { id: Printout; label: string; about: string; noun: string }[] = [
  { id: 'booklet', label: 'Booklet', about: 'A pack, with a cover and its solutions', noun: 'puzzle' },
  { id: 'cards', label: 'Station cards', about: 'Each object, with its place and puzzles', noun: 'station' },
  { id: 'sheets', label: 'Player sheets', about: 'Each player’s puzzles, and room to answer', noun: 'player' },
  { id: 'key', label: 'Answer key', about: 'Who has what, solutions and hints', noun: 'puzzle' },
]

export function Options({ paper, language }: { readonly paper: Paper; readonly language: string }): ReactNode {
  const project = useProject()
  const { printout, pack, team, first, last, hasSolutions, hasOthers } = useChoices()
  const [teams, languages] = [teamsOf(project), [project.language, ...targetsOf(project)]]
  const noun = PRINTOUTS.find(({ id }) => id === printout)?.noun
  return (
    <>
      <div role="radiogroup" aria-label="Printout">
        {PRINTOUTS.map(({ id, label, about }) => (
          <label key={id} className={styles.printout}>
            <input
              type="radio"
              name="printout"
              checked={id === printout}
              data-default={id === printout || undefined}
              onChange={() => choose({ printout: id })}
            />
            <span>
              {label} <span className={ui.note}>{about}</span>
            </span>
          </label>
        ))}
      </div>
      {printout === 'booklet' && (
        <ChoiceField
          label="Pack"
          value={pack}
          choices={new Map(project.packs.map(({ id, name }) => [id, name]))}
          onCommit={(id) => choose({ pack: id })}
        />
      )}
      {(printout === 'sheets' || printout === 'key') && teams.length > 1 && (
        <ChoiceField
          label="Team"
          value={String(team ?? 'all')}
          choices={new Map([['all', 'All teams'], ...teams.map((each, at) => [String(at), teamName(each)] as const)])}
          onCommit={(at) => choose({ team: at === 'all' ? undefined : Number(at) })}
        />
      )}
      <NumberField
        label={`From ${noun}`}
        value={first}
        zero="The first"
        min={0}
        max={MAX_LEVELS}
        onCommit={(first) => useChoices.setState({ first })}
      />
      <NumberField
        label={`To ${noun}`}
        value={last}
        zero="The last"
        min={0}
        max={MAX_LEVELS}
        onCommit={(last) => useChoices.setState({ last })}
      />
      <ChoiceField
        label="Paper"
        value={paper}
        choices={{ A4: 'A4', Letter: 'Letter' }}
        onCommit={(paper) => setPreferences({ paper })}
      />
      {languages.length > 1 && (
        <ChoiceField
          label="Language"
          value={language}
          choices={new Map(languages.map((tag) => [tag, languageName(tag)]))}
          onCommit={(tag) => useLanguage.setState(tag, true)}
        />
      )}
      {printout === 'booklet' && (
        <Checkbox checked={hasSolutions} onChange={(hasSolutions) => useChoices.setState({ hasSolutions })}>
          Solutions at the back
        </Checkbox>
      )}
      {printout === 'key' && project.objects.length > 0 && (
        <Checkbox checked={hasOthers} onChange={(hasOthers) => choose({ hasOthers })}>
          Also the puzzles at no station
        </Checkbox>
      )}
    </>
  )
}
