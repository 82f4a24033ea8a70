import { clsx } from 'clsx'
import { Tabs } from 'radix-ui'
import type { ReactNode } from 'react'
import { showOverviewPage, useView } from '@/editor/document/view'
import { features, type InspectorTab } from '@/editor/feature'
import { useLoadedLibrary } from '@/editor/runs/library'
import { Button } from '@/ui/Button'
import toolbar from '@/ui/toolbar.module.css'
import ui from '@/ui/widgets.module.css'
import { CurvePage } from './CurvePage'
import styles from './overview-workspace.module.css'
import { SheetPage } from './SheetPage'
import { TablePage } from './TablePage'

export const OWN_PAGES: readonly InspectorTab[] = [
  { id: 'sheet', label: 'Contact sheet', Content: SheetPage },
  { id: 'curve', label: 'Curve', Content: CurvePage },
  { id: 'table', label: 'Table', Content: TablePage },
]

/** The whole game at once. A page fills the room under the tabs, and does its own scrolling. */
export function OverviewWorkspace(): ReactNode {
  useLoadedLibrary()
  const pages = [...OWN_PAGES, ...features().flatMap(({ overviewPages = [] }) => overviewPages)]
  const page = useView((view) => view.overviewPage) ?? pages[0]?.id
  return (
    <Tabs.Root asChild value={page} onValueChange={showOverviewPage}>
      <section className={clsx(ui.headed, styles.workspace)} aria-label="Overview">
        <div className={toolbar.toolbar}>
          <Tabs.List className={styles.tabs} aria-label="Pages of the overview">
            {pages.map(({ id, label }) => (
              <Tabs.Trigger key={id} value={id} asChild>
                <Button variant="quiet">{label}</Button>
              </Tabs.Trigger>
            ))}
          </Tabs.List>
        </div>
        {pages.map(({ id, Content }) => (
          <Tabs.Content key={id} value={id} className={styles.page} tabIndex={-1}>
            <Content />
          </Tabs.Content>
        ))}
      </section>
    </Tabs.Root>
  )
}
