import { clsx } from 'clsx'
import { Plus } from 'lucide-react'
import { type KeyboardEvent, type ReactNode, useMemo } from 'react'
import { CommandButton } from '@/editor/commands/CommandButton'
import { CommandContextMenu } from '@/editor/commands/menus'
import { projectOf, useProject } from '@/editor/document/document'
import { focusArea } from '@/editor/document/focus'
import { rowsOf } from '@/editor/document/rows'
import { useView } from '@/editor/document/view'
import { DragArea } from '@/ui/drag'
import { Empty } from '@/ui/Empty'
import { Input } from '@/ui/fields/controls'
import ui from '@/ui/widgets.module.css'
import { useLevelsView } from '../state'
import { KindMenu } from './KindMenu'
import { LevelTree } from './LevelTree'
import styles from './packs.module.css'
import { pickRow, setFilter } from './picking'

const CONTEXT_MENU = [
  ['new-level', 'new-pack'],
  ['rename', 'duplicate', 'draft'],
  ['note', 'status-idea', 'status-review', 'status-final', 'status-none'],
  ['cut', 'copy', 'paste'],
  ['move-up', 'move-down'],
  ['delete'],
]

export function PackList(): ReactNode {
  const filter = useView((view) => view.filter)
  const enterList = ({ key }: KeyboardEvent): void => {
    if (!['Enter', 'ArrowDown'].includes(key)) return
    const first = rowsOf(projectOf(), filter, useLevelsView.getState().collapsedPacks).find((row) => row.level)
    if (!first) return
    pickRow(first, 'only')
    focusArea('list')
  }
  return (
    <nav className={clsx(ui.headed, styles.list)} aria-label="Project">
      <Input type="search" label="Filter levels" value={filter} onChange={setFilter} onKeyDown={enterList} />
      <CommandContextMenu groups={CONTEXT_MENU}>
        <div>
          <DragArea autoScroll>
            <Rows filter={filter} />
          </DragArea>
        </div>
      </CommandContextMenu>
      <div className={styles.foot}>
        <CommandButton id="new-level" variant="quiet" icon={Plus} />
        <KindMenu />
        <CommandButton id="new-pack" variant="quiet" icon={Plus} />
      </div>
    </nav>
  )
}

/** Only this follows the project, so that an edit does not render the menus around it. */
function Rows({ filter }: { readonly filter: string }): ReactNode {
  const project = useProject()
  const collapsed = useLevelsView((view) => view.collapsedPacks)
  const rows = useMemo(() => rowsOf(project, filter, collapsed), [project, filter, collapsed])
  return rows.length > 0 ? (
    <LevelTree rows={rows} />
  ) : (
    <Empty
      title={filter ? 'Nothing matches' : 'No packs yet'}
      advice={filter ? 'Try fewer words, or clear the filter.' : 'Add a level or a pack below.'}
    />
  )
}
