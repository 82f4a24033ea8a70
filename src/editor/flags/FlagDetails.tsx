import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { fullNameOf, nameOf, type Place } from '@/core/checks/problem'
import type { GameFlag } from '@/core/project/schema'
import { addGameFlag, type FlagUse, flagsOf, removeGameFlag, renameFlag, updateGameFlag } from '@/core/story/flags'
import { typedTagSchema } from '@/core/story/tag-names'
import { tagKey } from '@/core/story/tags'
import { formatNumber } from '@/core/text/words'
import { SwitchField, TextField } from '@/ui/fields/Field'
import { parseWith } from '@/ui/fields/parse'
import { ProblemNotes } from '../problems/ProblemNotes'
import { edit, projectOf, useProject } from '../state/document'
import { showFlag, showPlace } from '../state/navigation'
import { announceLoss } from '../state/notices'
import { FlagField } from './FlagField'

const MOST_LINKED = 30
const nameSchema = typedTagSchema.min(1, 'Type a name.')

function rename(from: string, to: string): void {
  if (from === to) return
  const isMerge = tagKey(from) !== tagKey(to) && flagsOf(projectOf()).has(tagKey(to))
  edit(`Rename the flag ${from} to ${to}`, renameFlag(from, to))
  showFlag(to)
  // The row is another element under its new name.
  requestAnimationFrame(() => {
    if (document.activeElement === document.body)
      document.querySelector<HTMLElement>('.flag-row[aria-expanded=true]')?.focus()
  })
  if (isMerge) announceLoss(`${to} was already in use, so the two flags are now one`)
}

export function FlagDetails({ use: { flag, setBy, neededBy } }: { readonly use: FlagUse }): ReactNode {
  const entries = useProject().gameFlags.filter((entry) => tagKey(entry.flag) === tagKey(flag))
  const setGameFlag = (isOn: boolean): void => {
    edit(`${isOn ? 'Add' : 'Remove'} the game flag ${flag}`, (isOn ? addGameFlag : removeGameFlag)(flag))
    if (!isOn) announceLoss(`The game no longer sets ${flag}`)
  }
  return (
    <div className="flag-details">
      <TextField
        label="Name"
        text={flag}
        parse={(typed) => parseWith(nameSchema, typed)}
        onCommit={(name) => rename(flag, name)}
      />
      <Places label="Set by" places={setBy.filter(({ gameFlag }) => !entries.some((entry) => entry === gameFlag))} />
      <Places label="Needed by" places={neededBy} />
      <SwitchField
        label="Game flag"
        value={entries.length > 0}
        note={entries.length > 0 ? 'The game sets it' : ''}
        onCommit={setGameFlag}
      />
      {entries.map((entry, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: entries for one flag differ only by their place
        <Prerequisites key={index} entry={entry} label={index === 0 ? 'Only after' : 'Or after'} />
      ))}
    </div>
  )
}

function Places({
  label,
  places,
}: {
  readonly label: string
  readonly places: readonly (Place & { readonly outcome?: string })[]
}): ReactNode {
  if (places.length === 0) return null
  return (
    <div className="field">
      <span>{label}</span>
      <ul aria-label={label}>
        {places.slice(0, MOST_LINKED).map((place) => (
          <li key={`${place.level?.id ?? JSON.stringify(place.gameFlag)} ${place.outcome}`}>
            <button type="button" className="link" title={fullNameOf(place)} onClick={() => showPlace(place)}>
              {nameOf(place)}
            </button>
            {place.outcome === 'fail' && <span className="note"> on fail</span>}
            {place.level?.draft && <span className="note"> (draft)</span>}
          </li>
        ))}
        {places.length > MOST_LINKED && <li className="note">and {formatNumber(places.length - MOST_LINKED)} more</li>}
      </ul>
    </div>
  )
}

function Prerequisites({ entry, label }: { readonly entry: GameFlag; readonly label: string }): ReactNode {
  const { flag, requires } = entry
  const change = (verb: string, to: string[]): void =>
    edit(`${verb} a prerequisite of ${flag}`, updateGameFlag(entry, { requires: to }))
  const add = (need: string): void => {
    if (need && !requires.some((other) => tagKey(other) === tagKey(need))) change('Add', [...requires, need])
  }
  return (
    <>
      <FlagField
        label={label}
        value=""
        placeholder={requires.length > 0 ? 'Add another flag' : 'Add a flag'}
        onCommit={add}
      />
      <ul className="prerequisites" aria-label="Prerequisites">
        {[...new Set(requires)].map((need) => (
          <li key={need}>
            <span className="clip">{need}</span>
            <button
              type="button"
              aria-label={`Remove ${need}`}
              onClick={() =>
                change(
                  'Remove',
                  requires.filter((other) => other !== need),
                )
              }
            >
              <X />
            </button>
          </li>
        ))}
      </ul>
      <ProblemNotes place={{ gameFlag: entry }} />
    </>
  )
}
