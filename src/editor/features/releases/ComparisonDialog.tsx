import { clsx } from 'clsx'
import { Pencil, Trash2 } from 'lucide-react'
import { type ReactNode, useMemo, useState } from 'react'
import type { Project } from '@/core/project/schema'
import { deleteRelease } from '@/core/releases/edits'
import { type Release, releasesIn } from '@/core/releases/store'
import { everyLevel, versionOfProject, versionOfRelease } from '@/core/releases/version'
import { edit, projectOf, stepBy, useDocument, useProject } from '@/editor/document/document'
import { type Comparing, comparisonDialog, type OtherVersion } from '@/editor/io/comparison'
import { kinds } from '@/kinds/rules'
import { Button, Link } from '@/ui/Button'
import { Empty } from '@/ui/Empty'
import { ChoiceField } from '@/ui/fields/Field'
import { IconButton } from '@/ui/IconButton'
import { Modal } from '@/ui/Modal'
import ui from '@/ui/widgets.module.css'
import { chooseBackup, chooseOtherFile } from './actions'
import { Changes } from './Changes'
import { nameDialog } from './NameDialog'
import styles from './releases.module.css'

const OTHER = '\0'

/** A merge may leave two of one name, and then their times tell them apart. */
function labelOf({ name, time }: Release, all: readonly Release[]): string {
  const timeStyle = all.filter((each) => each.name === name).length > 1 ? 'medium' : undefined
  return time > 0 ? `${name} · ${new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle })}` : name
}

export function ComparisonDialog(props: Comparing): ReactNode {
  const project = useProject()
  const releases = releasesIn(project.releases)
  const [other, setOther] = useState(props.other)
  const [chosen, setChosen] = useState(props.other && OTHER)
  const [done, setDone] = useState<{ readonly message: string; readonly at: Project }>()
  const release = chosen === OTHER ? undefined : (releases.find(({ id }) => id === chosen) ?? releases.at(-1))
  const file = release ? undefined : other
  const ofFile = useMemo(() => other && versionOfProject(other.project, kinds, everyLevel), [other])
  const older = release ? versionOfRelease(release, project, kinds) : ofFile
  const choices = new Map([...releases].reverse().map((each) => [each.id, labelOf(each, releases)]))
  if (other) choices.set(OTHER, other.name)
  const load = async (read: () => Promise<OtherVersion | undefined>): Promise<void> => {
    const version = await read()
    if (!version) return
    setOther(version)
    setChosen(OTHER)
  }
  // The window's own notice and its Undo are out of reach behind the dialog.
  const say = (message: string): void => setDone({ message, at: projectOf() })
  const remove = (deleted: Release): void => {
    edit(`Delete the release "${deleted.name}"`, deleteRelease(deleted))
    say(`Deleted the release "${deleted.name}"`)
  }
  const canUndo = useDocument(({ history }) => history.past.length > 0)
  return (
    <Modal title="Releases and changes" className={styles.dialog} onClose={comparisonDialog.close}>
      <div className={ui.row}>
        {choices.size > 0 && (
          <div className={styles.source}>
            <ChoiceField label="Compare with" value={release?.id ?? OTHER} choices={choices} onCommit={setChosen} />
          </div>
        )}
        {release && (
          <>
            <IconButton
              icon={Pencil}
              label="Rename this release"
              onClick={() => nameDialog.open({ renamed: release })}
            />
            <IconButton icon={Trash2} label="Delete this release" onClick={() => remove(release)} />
          </>
        )}
        <span className={ui.spacer} />
        <Button onClick={() => load(chooseBackup)}>A backup…</Button>
        <Button onClick={() => load(chooseOtherFile)}>Another file…</Button>
        <Button onClick={() => nameDialog.open({})}>New release…</Button>
      </div>
      {older ? (
        <Changes
          key={release?.id ?? file?.name}
          older={older}
          name={release?.name ?? file?.name ?? ''}
          source={file?.project}
          isLatest={release !== undefined && release === releases.at(-1)}
          first={props.shown}
          onEdit={say}
        />
      ) : (
        <div className={styles.blank}>
          <Empty
            title={release ? 'This release is damaged in the file' : 'Nothing has been released yet'}
            advice={
              release
                ? 'Restore the file from an earlier version, or delete this release and make a new one.'
                : 'When you ship, choose New release. Later changes are then listed here. You can also compare with a backup or another file.'
            }
          />
        </div>
      )}
      <footer>
        <p className={clsx(ui.row, ui.spacer)} role="status">
          {done?.at === project && canUndo && (
            <>
              {done.message}. <Link onClick={() => stepBy(-1)}>Undo</Link>
            </>
          )}
        </p>
        <Button onClick={comparisonDialog.close}>Close</Button>
      </footer>
    </Modal>
  )
}
