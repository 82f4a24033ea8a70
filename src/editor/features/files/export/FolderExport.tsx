import { clsx } from 'clsx'
import { type ReactNode, useEffect, useState } from 'react'
import { fullNameOf } from '@/core/checks/problem'
import { plural } from '@/core/text/words'
import { reportingFaults } from '@/editor/document/dialogs'
import { lastPlace, type Place, rememberPlace } from '@/editor/io/export-places'
import { type Bundle, describeOmissions } from '@/formats/export/bundle'
import { Checkbox } from '@/ui/fields/controls'
import { DialogFooter } from '@/ui/Modal'
import ui from '@/ui/widgets.module.css'
import { exportDialog } from '../state'
import styles from './export.module.css'
import { FolderRow } from './FolderRow'
import { Notes } from './Notes'
import { chooseFolder, exportToFolder } from './to-folder'
import type { Proven } from './use-proven'

interface FolderExportProps {
  readonly place: Place
  readonly proven: Proven
  /** The files, or why there can be none. */
  readonly outcome: Bundle | string | undefined
  /** The outcome is being made again. */
  readonly isPending?: boolean
  /** Something that the page shows elsewhere stops the export. */
  readonly isHeld?: boolean
  readonly children?: ReactNode
  beforeExport?(): Promise<boolean>
}

/** The lower part of a page that exports to a folder: where, what, and the button. */
export function FolderExport(props: FolderExportProps): ReactNode {
  const { place, proven, outcome, isPending, isHeld, children, beforeExport } = props
  const { total, waiting } = proven
  const [folder, setFolder] = useState<string>()
  const [isForced, setForced] = useState(false)
  const [isWriting, setWriting] = useState(false)
  useEffect(() => void lastPlace(place).then(setFolder, console.error), [place])

  const bundle = typeof outcome === 'object' ? outcome : undefined
  const errors = typeof outcome === 'string' ? [] : proven.errors
  const choose = async (): Promise<string | undefined> => {
    const chosen = await chooseFolder(folder)
    if (!chosen) return undefined
    setFolder(chosen)
    await reportingFaults('That folder cannot be used', () => rememberPlace(place, chosen))
    return chosen
  }
  const run = async (): Promise<void> => {
    if (beforeExport && !(await beforeExport())) return
    const chosen = folder ?? (await choose())
    if (!chosen || !bundle) return
    setWriting(true)
    await exportToFolder(place, bundle, chosen, choose)
    setWriting(false)
  }
  return (
    <>
      <FolderRow folder={folder} onChoose={choose} />
      <div className={styles.body} role="status">
        {waiting > 0 && (
          <label className={ui.row}>
            <progress value={total - waiting} max={total} /> Waiting for the solver: {plural(waiting, 'level')} to go
          </label>
        )}
        {typeof outcome === 'string' && <Notes tone="error" notes={[outcome]} />}
        {(bundle || isPending) && (
          <div className={ui.row}>
            {bundle && <strong>{summaryOf(bundle)}</strong>}
            {isPending && <progress className={ui.ifSlow} aria-label="Making the files" />}
          </div>
        )}
        {isWriting && (
          <label className={clsx(ui.row, ui.ifSlow)}>
            <progress /> Writing the files. This goes on if you close the dialog.
          </label>
        )}
        <Notes tone="error" notes={errors.map((problem) => `${fullNameOf(problem)}: ${problem.message}`)} />
        {bundle && <Notes tone="muted" notes={[...describeOmissions(bundle.leftOut), ...bundle.notes]} />}
      </div>
      {children}
      {errors.length > 0 && (
        <Checkbox checked={isForced} onChange={setForced}>
          Export in spite of {plural(errors.length, 'error')}
        </Checkbox>
      )}
      <DialogFooter
        verb={folder ? 'Export' : 'Export…'}
        isReady={bundle !== undefined && !isPending && !isWriting && !isHeld && (errors.length === 0 || isForced)}
        onCancel={exportDialog.close}
        onConfirm={run}
      />
    </>
  )
}

function summaryOf({ levels, files }: Bundle): string {
  const [only] = files
  const where = only && files.length === 1 ? only.path : plural(files.length, 'file')
  return levels > 0 ? `${plural(levels, 'level')} in ${where}` : where
}
