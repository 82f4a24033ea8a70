import { clsx } from 'clsx'
import { TriangleAlert } from 'lucide-react'
import { type ReactNode, useMemo } from 'react'
import { restoreLevels } from '@/core/merge/removed'
import { combineEdits } from '@/core/project/edits'
import { allLevels } from '@/core/project/lookup'
import { fileName, listNames, plural } from '@/core/text/words'
import { CommandButton } from '@/editor/commands/CommandButton'
import { showNotes } from '@/editor/document/dialogs'
import { edit, projectOf, useDocument, useProject } from '@/editor/document/document'
import { idsOf, selectionOf } from '@/editor/document/selection'
import { isPlaying, useView } from '@/editor/document/view'
import { Button } from '@/ui/Button'
import ui from '@/ui/widgets.module.css'
import { NextStep } from '../starts/NextStep'
import { conflictDialog } from '../state'
import styles from './safety.module.css'
import { useTrouble } from './trouble'

export function Banners(): ReactNode {
  const { isFileMissing, unreadable, unprotected, removals } = useTrouble()
  const name = useDocument((state) => fileName(state.file?.path ?? ''))
  const conflicts = useDocument((state) => projectOf(state).conflicts.length)
  const isTesting = useView(isPlaying)
  return (
    <div>
      {conflicts > 0 && !isTesting && (
        <Banner text={`A merge left ${plural(conflicts, 'conflict')}. Both versions are kept until you choose.`}>
          <Button onClick={() => conflictDialog.open({})}>Choose…</Button>
        </Banner>
      )}
      {removals.length > 0 && !isTesting && <RemovedLevels file={name} />}
      {isFileMissing && (
        <Banner text={`${name} has been moved or deleted. The project is still here.`}>
          <CommandButton id="save" label="Save it there again" />
          <CommandButton id="save-as" />
        </Banner>
      )}
      {unreadable && (
        <Banner text={`The file has changed and cannot be read, so this is an earlier version. ${unreadable}`} />
      )}
      {unprotected && <Banner text={`No recovery copy can be kept, so save often. ${unprotected}`} />}
      <NextStep />
    </div>
  )
}

const MAX_NAMED = 4

/** Offers to restore levels that an outside change removed, since undo never reverts an outside change. */
function RemovedLevels({ file }: { readonly file: string }): ReactNode {
  const removals = useTrouble((state) => state.removals)
  const project = useProject()
  const missing = useMemo(() => {
    const seen = new Set(allLevels(project).map(({ id }) => id))
    return removals.flatMap(({ levels }) => levels).filter(({ id }) => !seen.has(id) && seen.add(id))
  }, [project, removals])
  if (missing.length === 0) return null
  const [count, names] = [plural(missing.length, 'level'), missing.map(({ name }) => `"${name}"`)]
  const restore = (): void => {
    const change = combineEdits(...removals.map(({ before, levels }) => restoreLevels(before, levels)))
    edit(`Put back ${count}`, change, selectionOf('levels', idsOf(missing)))
  }
  return (
    <Banner text={`A change to ${file} removed ${count}: ${listNames(names, MAX_NAMED)}.`}>
      {names.length > MAX_NAMED && (
        <Button variant="quiet" onClick={() => showNotes('Removed levels', names)}>
          List them
        </Button>
      )}
      <Button onClick={restore}>Put {missing.length === 1 ? 'it' : 'them'} back</Button>
      <Button variant="quiet" onClick={() => useTrouble.setState({ removals: [] })}>
        Dismiss
      </Button>
    </Banner>
  )
}

function Banner({ text, children }: { readonly text: string; readonly children?: ReactNode }): ReactNode {
  return (
    <div className={clsx(ui.row, styles.banner)} role="status">
      <TriangleAlert className={ui.warning} />
      <span className={ui.spacer}>{text}</span>
      {children}
    </div>
  )
}
