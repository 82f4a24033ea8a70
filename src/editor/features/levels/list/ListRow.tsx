import { clsx } from 'clsx'
import { ChevronDown, ChevronRight, Lock } from 'lucide-react'
import { memo, type ReactNode, useEffect, useRef } from 'react'
import type { Problem } from '@/core/checks/problem'
import { plural } from '@/core/text/words'
import { focusArea } from '@/editor/document/focus'
import type { Row } from '@/editor/document/rows'
import { LevelParts, PackBadges } from '@/editor/widgets/LevelParts'
import { PackIcon, Thumbnail } from '@/editor/widgets/Thumbnail'
import { StatusMark, VerdictLine } from '@/editor/widgets/Verdict'
import fields from '@/ui/fields/fields.module.css'
import { parseName } from '@/ui/fields/parse'
import { useTyping } from '@/ui/fields/typing'
import ui from '@/ui/widgets.module.css'
import { setCollapsed, useLevelsView } from '../state'
import { rename } from './actions'
import styles from './packs.module.css'

interface ListRowProps {
  readonly row: Row
  readonly problems: readonly Problem[]
  readonly isRenaming: boolean
}

/** Rows are rebuilt on every edit, so they are compared by what they show. */
export const RowContent = memo(
  Content,
  (before, after) =>
    (before.row.level ?? before.row.pack) === (after.row.level ?? after.row.pack) &&
    before.row.isExpanded === after.row.isExpanded &&
    before.problems === after.problems &&
    before.isRenaming === after.isRenaming,
)

function Content({ row, problems, isRenaming }: ListRowProps): ReactNode {
  const { pack, level } = row
  const name = isRenaming ? (
    <NameInput row={row} />
  ) : (
    <span className={clsx(ui.rowName, ui.clip, !level && styles.packName)}>{(level ?? pack).name}</span>
  )
  if (level) {
    return (
      <>
        <Thumbnail level={level} />
        <span className={ui.rowText}>
          {name}
          {!isRenaming && <VerdictLine level={level} />}
        </span>
        <LevelParts part="LevelBadge" level={level} />
        <StatusMark level={level} problems={problems} />
      </>
    )
  }
  return (
    <>
      <span
        className={styles.twisty}
        onPointerDown={(event) => {
          event.stopPropagation()
          setCollapsed(pack.id, row.isExpanded === true)
        }}
      >
        {row.isExpanded ? <ChevronDown /> : <ChevronRight />}
      </span>
      <PackIcon pack={pack} />
      {name}
      <span className={clsx(ui.row, styles.aside, ui.note)}>
        <PackBadges pack={pack} />
        {pack.locked ? (
          <>
            <Lock /> opens at {pack.starsToUnlock} ★
          </>
        ) : (
          plural(pack.levels.length, 'level')
        )}
      </span>
      <StatusMark problems={problems} />
    </>
  )
}

function NameInput({ row }: { readonly row: Row }): ReactNode {
  const input = useRef<HTMLInputElement>(null)
  const { inputProps } = useTyping('Name', (row.level ?? row.pack).name, parseName, (name) =>
    rename(row.of, row.id, name),
  )
  useEffect(() => {
    input.current?.focus()
    input.current?.select()
    // A row that leaves the list, as one renamed out of the filter does, gets no blur.
    return () => useLevelsView.setState({ isRenaming: false })
  }, [])
  return (
    <input
      ref={input}
      className={fields.input}
      aria-label="New name"
      {...inputProps}
      onPointerDown={(event) => event.stopPropagation()}
      onKeyDown={(event) => {
        inputProps.onKeyDown(event)
        if (event.defaultPrevented && ['Enter', 'Escape'].includes(event.key)) focusArea('list')
      }}
      onBlur={() => {
        inputProps.onBlur()
        useLevelsView.setState({ isRenaming: false })
      }}
    />
  )
}
