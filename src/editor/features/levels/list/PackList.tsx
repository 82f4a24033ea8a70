import { clsx } from 'clsx'
import { Plus } from 'lucide-react'
import { type KeyboardEvent, type ReactNode, useMemo } from 'react'
import { CommandButton } from '@/editor/commands/CommandButton'
import { CommandContextMenu } from '@/editor/commands/menus'
import { useProject } from '@/editor/document/document'
import { focusArea } from '@/editor/document/focus'
import { rowsOf } from '@/editor/document/rows'
import { useView } from '@/editor/document/view'
import { useLibrary } from '@/editor/runs/library'
import { useSolverVersion } from '@/editor/solving/solver-state'
import { CONTEXT_MENU } from '@/editor/widgets/levels/context-menu'
import { FilterMenu } from '@/editor/widgets/levels/FilterMenu'
import { filterAdvice, filteringOf, setFilter } from '@/editor/widgets/levels/filter'
import { DragArea } from '@/ui/drag'
import { Empty } from '@/ui/Empty'
import { Input } from '@/ui/fields/controls'
import ui from '@/ui/widgets.module.css'
import { useLevelsView } from '../state'
import { KindMenu } from './KindMenu'
import { LevelTree } from './LevelTree'
import styles from './packs.module.css'
import { currentRows, pickRow } from './picking'

export function PackList(): ReactNode {
  const filter = useView((view) => view.filter)
  const enterList = ({ key }: KeyboardEvent): void => {
    if (!['Enter', 'ArrowDown'].includes(key)) return
    const first = currentRows().find((row) => row.level)
    if (!first) return
    pickRow(first, 'only')
    focusArea('list')
  }
  return (
    <nav className={clsx(ui.headed, styles.list)} aria-label="Project">
      <div className={styles.filter}>
        <Input type="search" label="Filter levels" value={filter} onChange={setFilter} onKeyDown={enterList} />
        <FilterMenu />
      </div>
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
  const version = useSolverVersion((latest) => filter && latest)
  const library = useLibrary((latest) => filter && latest)
  // biome-ignore lint/correctness/useExhaustiveDependencies: a filter reads the solver's and the testers' results
  const rows = useMemo(
    () => rowsOf(project, filteringOf(project, filter), collapsed),
    [project, filter, collapsed, version, library],
  )
  return rows.length > 0 ? (
    <LevelTree rows={rows} />
  ) : (
    <Empty
      title={filter ? 'Nothing matches' : 'No packs yet'}
      advice={filter ? filterAdvice(filter) : 'Add a level or a pack below.'}
    />
  )
}
