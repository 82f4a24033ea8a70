import type { ReactNode } from 'react'
import { isSameEnd, startOf } from '@/core/story/links'
import { boxOf, type End, flagsIn, modeOf, needsOf } from '@/core/story/needs'
import { ChoiceField } from '@/ui/fields/Field'
import { changeMode, makeLink, removeLink } from './actions'
import { EndPicker } from './EndPicker'
import { LinkList } from './LinkList'
import { useStory } from './use-story'

const MODES = { all: 'All of these', any: 'Any of these' }

/** What a level, an item or a clue waits for: the arrows into its box, as a form. */
export function NeedsFields({ end }: { readonly end: End }): ReactNode {
  const project = useStory()
  const needs = needsOf(project, end)
  const mode = modeOf(needs)
  const rows = flagsIn(needs).map((flag) => {
    const start = startOf(project, flag)
    const ending = start.outcome === 'solve' ? 'solved' : 'failed'
    const state = start.type === 'level' ? ending : boxOf(project, flag)?.name ? 'found' : 'set'
    const note = mode ? state : `must be ${state}`
    return { key: flag, end: start, note, remove: () => removeLink(flag, end) }
  })
  return (
    <>
      {mode && (
        <ChoiceField
          label="Needs"
          value={mode === 'sets' ? undefined : mode}
          choices={MODES}
          onCommit={(next) => changeMode(end, next)}
        />
      )}
      <LinkList label="What it needs" rows={rows} />
      <EndPicker
        label={rows.length === 0 ? 'Needs' : 'Add a need'}
        placeholder="A level or an item"
        offers={(start) => !isSameEnd(start, end)}
        onPick={(start) => void makeLink(start, end)}
      />
    </>
  )
}
