import { clsx } from 'clsx'
import { type FormEvent, type ReactNode, useMemo, useState } from 'react'
import { fileName, formatNumber, plural } from '@/core/text/words'
import { useProject } from '@/editor/document/document'
import { levelTableDialog, type TableFile } from '@/editor/io/tables'
import { LongList } from '@/editor/widgets/LongList'
import { compareTable, describeValue, type TableChange } from '@/formats/tables/changes'
import type { HeadedSheet } from '@/formats/tables/sheet'
import { Button } from '@/ui/Button'
import { DialogFooter, Modal } from '@/ui/Modal'
import ui from '@/ui/widgets.module.css'
import { applyChanges } from './actions'
import styles from './dialogs.module.css'
import { Omissions } from './Omissions'

/** It stays the same if the project changes under the dialog, as when a teammate's save is merged. */
const keyOf = ({ line, setting }: TableChange): string => `${line} ${setting.heading}`

export function LevelTableDialog({ path, sheet }: TableFile<HeadedSheet>): ReactNode {
  const project = useProject()
  const { matched, changes, omissions } = useMemo(() => compareTable(project, sheet), [project, sheet])
  // In a long list, those that need a second look would never be found.
  const listed = useMemo(
    () => [...changes].sort((left, right) => Number(!left.remark) - Number(!right.remark)),
    [changes],
  )
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map())
  const isTicked = (change: TableChange): boolean => ticks.get(keyOf(change)) ?? !change.isHeldBack
  const tick = (some: readonly TableChange[], value: boolean): void =>
    setTicks(new Map([...ticks, ...some.map((change) => [keyOf(change), value] as const)]))
  const ticked = changes.filter(isTicked)
  const held = changes.filter(({ isHeldBack }) => isHeldBack).length
  const apply = (event: FormEvent): void => {
    event.preventDefault()
    levelTableDialog.close()
    applyChanges(path, ticked)
  }
  return (
    <Modal title={`Import ${fileName(path)}`} className={styles.wide} onClose={levelTableDialog.close}>
      <form className={styles.form} onSubmit={apply}>
        <p>
          {matched === 0
            ? 'No row of the table names a level of this project.'
            : `The table matches ${plural(matched, 'level')}, and ${changes.length > 0 ? `differs in ${plural(changes.length, 'cell')}` : 'changes nothing'}.`}
          {held > 0 &&
            ` Of those, ${formatNumber(held)} ${held === 1 ? 'looks outdated or damaged, and starts' : 'look outdated or damaged, and start'} unticked.`}
        </p>
        {changes.length > 0 && (
          <div className={styles.changes}>
            <div className={clsx(styles.change, styles.heading, ui.caption)}>
              <input
                type="checkbox"
                aria-label="Every change"
                checked={ticked.length === changes.length}
                ref={(box) => {
                  if (box) box.indeterminate = ticked.length > 0 && ticked.length < changes.length
                }}
                onChange={() => tick(changes, ticked.length === 0)}
              />
              <span>Level</span>
              <span>Setting</span>
              <span>Before</span>
              <span>After</span>
            </div>
            <LongList label="Changes" className={styles.rows} items={listed}>
              {(change) => (
                <ChangeRow change={change} isTicked={isTicked(change)} onTick={(to) => tick([change], to)} />
              )}
            </LongList>
          </div>
        )}
        <Omissions omissions={omissions} />
        {changes.length > 0 ? (
          <DialogFooter
            verb={`Apply ${plural(ticked.length, 'change')}`}
            isReady={ticked.length > 0}
            onCancel={levelTableDialog.close}
          />
        ) : (
          <footer>
            <Button variant="primary" data-default onClick={levelTableDialog.close}>
              OK
            </Button>
          </footer>
        )}
      </form>
    </Modal>
  )
}

interface ChangeRowProps {
  readonly change: TableChange
  readonly isTicked: boolean
  onTick(isTicked: boolean): void
}

function ChangeRow({ change, isTicked, onTick }: ChangeRowProps): ReactNode {
  const { level, setting, before, after, remark, line } = change
  const [from, to] = [describeValue(before, setting), describeValue(after, setting)]
  return (
    <label className={styles.change} title={`Line ${line}`}>
      <input
        type="checkbox"
        aria-label={`${level.name}, ${setting.label}: from ${from} to ${to}${remark ? `. ${remark}` : ''}`}
        checked={isTicked}
        onChange={({ target }) => onTick(target.checked)}
      />
      <span className={ui.rowName}>{level.name}</span>
      <span>{setting.label}</span>
      <span className={ui.muted}>{from}</span>
      <span className={ui.rowName}>{to}</span>
      {remark && <span className={clsx(styles.remark, ui.warning)}>{remark}</span>}
    </label>
  )
}
