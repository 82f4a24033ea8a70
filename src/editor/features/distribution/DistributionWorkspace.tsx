import { Download, Printer } from 'lucide-react'
import { Tabs } from 'radix-ui'
import type { ReactNode } from 'react'
import { CommandButton } from '@/editor/commands/CommandButton'
import { useProject } from '@/editor/document/document'
import { Button } from '@/ui/Button'
import pages from '@/ui/pages.module.css'
import toolbar from '@/ui/toolbar.module.css'
import ui from '@/ui/widgets.module.css'
import { ManyGamesPage } from './ManyGamesPage'
import { ObjectsPage } from './ObjectsPage'
import { OneGamePage } from './OneGamePage'
import { RoutePage } from './RoutePage'
import { useDistributionView } from './state'

const PAGES = [
  { id: 'objects', label: 'Objects', Page: ObjectsPage },
  { id: 'route', label: 'Route', Page: RoutePage },
  { id: 'game', label: 'One game', Page: OneGamePage },
  { id: 'many', label: 'Many games', Page: ManyGamesPage },
] as const

export function DistributionWorkspace(): ReactNode {
  const chosen = useDistributionView((view) => view.page)
  const hasObjects = useProject().objects.length > 0
  const show = (id: string): void => useDistributionView.setState({ page: PAGES.find((page) => page.id === id)?.id })
  return (
    <Tabs.Root className={ui.headed} value={hasObjects ? chosen : 'objects'} onValueChange={show}>
      <div className={toolbar.toolbar}>
        <Tabs.List aria-label="Distribution">
          {PAGES.map(({ id, label }) => (
            <Tabs.Trigger key={id} value={id} asChild disabled={!hasObjects && id !== 'objects'}>
              <Button variant="quiet">{label}</Button>
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <span className={ui.spacer} />
        <CommandButton
          id="print"
          className={toolbar.tool}
          variant="quiet"
          icon={Printer}
          label="Print…"
          name="Print cards, sheets or the key…"
        />
        <CommandButton id="export-quest" className={toolbar.tool} variant="quiet" icon={Download} />
      </div>
      {PAGES.map(({ id, Page }) => (
        <Tabs.Content key={id} value={id} className={pages.pageFrame} tabIndex={-1}>
          <Page />
        </Tabs.Content>
      ))}
    </Tabs.Root>
  )
}
