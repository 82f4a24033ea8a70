import { Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { findLevel } from '@/core/project/lookup'
import { updateBox } from '@/core/story/links'
import { entriesOf, flagEnd, levelEnd } from '@/core/story/needs'
import type { FlagBox } from '@/core/story/schema'
import { capitalised } from '@/core/text/words'
import { edit, useProject } from '@/editor/document/document'
import { ProblemNotes } from '@/editor/widgets/ProblemNotes'
import { Button } from '@/ui/Button'
import { ProseField, Section, TextField } from '@/ui/fields/Field'
import { removeFlag } from '../flags/actions'
import { makeLink, renameFind, untie } from './actions'
import { EndPicker } from './EndPicker'
import { LinkList } from './LinkList'
import { NeedsFields } from './NeedsFields'

/** The settings of an item or a clue. */
export function FindSettings({ flag, box }: { readonly flag: string; readonly box: FlagBox }): ReactNode {
  const project = useProject()
  const { type, name = flag, text = '', explains = [] } = box
  const [end, [gameFlag]] = [flagEnd(flag), entriesOf(project, flag)]
  const ties = explains.filter((id) => findLevel(project, id)).map(levelEnd)
  return (
    <Section title={capitalised(type)}>
      <TextField
        label="Called"
        text={name}
        parse={(typed) => (typed.trim() ? { value: typed.trim() } : { error: 'Type a name.' })}
        onCommit={(next) => renameFind(flag, type === 'clue' ? type : 'item', next ?? name)}
      />
      {type === 'clue' && (
        <ProseField
          label="Says"
          value={text}
          onCommit={(next) => edit(`Change what "${name}" says`, updateBox(flag, { text: next }))}
        />
      )}
      <NeedsFields end={end} />
      {type === 'clue' && (
        <>
          <LinkList
            label="What it explains"
            rows={ties.map((level) => ({
              key: level.id,
              end: level,
              note: 'uses this clue',
              remove: () => untie(end, level),
            }))}
          />
          <EndPicker
            label="Explains"
            placeholder="A level"
            offers={(start) => start.type === 'level' && start.outcome === 'solve'}
            onPick={(level) => void makeLink({ ...end, outcome: 'solve' }, level)}
          />
        </>
      )}
      <ProblemNotes place={{ gameFlag }} />
      <Button variant="quiet" onClick={() => removeFlag(flag)}>
        <Trash2 /> Delete the {type}
      </Button>
    </Section>
  )
}
