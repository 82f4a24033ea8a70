import { clsx } from 'clsx'
import { Trash2, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { fullNameOf, nameOf, type Place } from '@/core/checks/problem'
import type { GameFlag } from '@/core/project/schema'
import {
  addGameFlag,
  describeRename,
  removeGameFlag,
  renameFlag,
  updateGameFlag,
  waysTo,
} from '@/core/story/flag-edits'
import type { FlagUse } from '@/core/story/flags'
import { typedTagSchema } from '@/core/story/tag-names'
import { tagKey } from '@/core/story/tags'
import { formatNumber } from '@/core/text/words'
import { edit, projectOf, useProject } from '@/editor/document/document'
import { keepFocus } from '@/editor/document/focus'
import { announceLoss } from '@/editor/document/notices'
import { showPlace } from '@/editor/feature'
import { ProblemNotes } from '@/editor/widgets/ProblemNotes'
import { Button, Link } from '@/ui/Button'
import { SwitchField, TextField } from '@/ui/fields/Field'
import fields from '@/ui/fields/fields.module.css'
import { parseWith } from '@/ui/fields/parse'
import ui from '@/ui/widgets.module.css'
import { showFlag } from '../state'
import { removeFlag } from './actions'
import { FlagField } from './FlagField'
import styles from './flags.module.css'

const MAX_LINKED = 30
const nameSchema = typedTagSchema.min(1, 'Type a name.')

/** For an edit that takes away the element which has the focus. */
function keepFocusOnFlag(): void {
  keepFocus(() => document.querySelector<HTMLElement>(`.${styles.row}[aria-expanded=true]`))
}

function rename(from: string, to: string): void {
  if (from === to) return
  const loss = describeRename(projectOf(), from, to)
  edit(`Rename the flag ${from} to ${to}`, renameFlag(from, to))
  showFlag(to)
  keepFocusOnFlag()
  if (loss) announceLoss(loss)
}

function removeWay(entry: GameFlag): void {
  edit(`Remove a way to ${entry.flag}`, updateGameFlag(entry, undefined))
  keepFocusOnFlag()
}

export function FlagDetails({ use: { flag, setBy, neededBy } }: { readonly use: FlagUse }): ReactNode {
  const entries = waysTo(useProject().gameFlags, flag)
  const setGameFlag = (isOn: boolean): void => {
    edit(`${isOn ? 'Add' : 'Remove'} the game flag ${flag}`, (isOn ? addGameFlag : removeGameFlag)(flag))
    if (!isOn) announceLoss(`The game no longer sets ${flag}`)
  }
  return (
    <div className={styles.details}>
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
        note={entries[0] && (entries[0].box ? 'Its links set it' : 'The game sets it')}
        onCommit={setGameFlag}
      />
      {entries.map((entry, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: entries for one flag differ only by their place
        <Prerequisites key={index} entry={entry} isFirst={index === 0} hasOthers={entries.length > 1} />
      ))}
      <Button variant="quiet" onClick={() => removeFlag(flag)}>
        <Trash2 /> Delete the flag
      </Button>
    </div>
  )
}

interface PlacesProps {
  readonly label: string
  readonly places: readonly (Place & { readonly outcome?: string })[]
}

function Places({ label, places }: PlacesProps): ReactNode {
  if (places.length === 0) return null
  return (
    <div className={fields.field}>
      <span>{label}</span>
      <ul aria-label={label}>
        {places.slice(0, MAX_LINKED).map((place) => (
          <li key={`${place.level?.id ?? JSON.stringify(place.gameFlag)} ${place.outcome}`}>
            <Link title={fullNameOf(place)} onClick={() => showPlace(place)}>
              {nameOf(place)}
            </Link>
            {place.outcome === 'fail' && <span className={ui.note}> on fail</span>}
            {place.level?.draft && <span className={ui.note}> (draft)</span>}
          </li>
        ))}
        {places.length > MAX_LINKED && <li className={ui.note}>and {formatNumber(places.length - MAX_LINKED)} more</li>}
      </ul>
    </div>
  )
}

interface PrerequisitesProps {
  readonly entry: GameFlag
  readonly isFirst: boolean
  /** Whether other entries also set this flag. */
  readonly hasOthers: boolean
}

function Prerequisites({ entry, isFirst, hasOthers }: PrerequisitesProps): ReactNode {
  const { flag, requires } = entry
  const change = (verb: string, to: string[]): void =>
    edit(`${verb} a prerequisite of ${flag}`, updateGameFlag(entry, { requires: to }))
  const without = (need: string): string[] => requires.filter((other) => other !== need)
  const add = (need: string): void => {
    if (need && !requires.some((other) => tagKey(other) === tagKey(need))) change('Add', [...requires, need])
  }
  return (
    <>
      <FlagField
        label={isFirst ? 'Only after' : 'Or after'}
        value=""
        placeholder={requires.length > 0 ? 'Add another flag' : 'Add a flag'}
        onCommit={add}
      />
      <ul className={clsx(ui.buttonRow, styles.prerequisites)} aria-label="Prerequisites">
        {[...new Set(requires)].map((need) => (
          <li key={need}>
            <span className={ui.clip}>{need}</span>
            <button type="button" aria-label={`Remove ${need}`} onClick={() => change('Remove', without(need))}>
              <X />
            </button>
          </li>
        ))}
      </ul>
      {hasOthers && (
        <p className={clsx(ui.note, styles.way)}>
          {requires.length === 0 && 'This way needs nothing, so the others do not matter. '}
          <Link onClick={() => removeWay(entry)}>Remove this way</Link>
        </p>
      )}
      <ProblemNotes place={{ gameFlag: entry }} />
    </>
  )
}
