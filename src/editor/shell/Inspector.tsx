import { clsx } from 'clsx'
import { Tabs } from 'radix-ui'
import { type ReactNode, useEffect, useRef } from 'react'
import { isDamaged } from '@/core/project/damaged'
import { Button } from '@/ui/Button'
import { Empty } from '@/ui/Empty'
import ui from '@/ui/widgets.module.css'
import { useDocument } from '../document/document'
import { selectedLevels, selectedPacks } from '../document/selected'
import { useView } from '../document/view'
import { type Feature, features, type InspectorSection, type InspectorTab } from '../feature'
import { HistoryList } from './HistoryList'
import styles from './inspector.module.css'

export function Inspector(): ReactNode {
  const tabs: readonly InspectorTab[] = [
    { id: 'settings', label: 'Settings', Content: SelectionSettings },
    ...features().flatMap(({ inspectorTabs = [] }) => inspectorTabs),
    { id: 'project', label: 'Project', Content: ProjectSections },
    { id: 'history', label: 'History', Content: HistoryList },
  ]
  const tab = useView((view) => view.inspectorTab)
  const workspace = useDocument((state) => state.workspace)
  const body = useRef<HTMLDivElement>(null)
  // biome-ignore lint/correctness/useExhaustiveDependencies: a workspace puts its own settings at the top
  useEffect(() => void body.current?.scrollTo(0, 0), [workspace])
  return (
    <Tabs.Root asChild value={tab} onValueChange={(inspectorTab) => useView.setState({ inspectorTab })}>
      <aside className={clsx(ui.headed, styles.inspector)} aria-label="Inspector">
        <Tabs.List className={styles.tabs}>
          {tabs.map(({ id, label }) => (
            <Tabs.Trigger key={id} value={id} asChild>
              <Button variant="quiet">{label}</Button>
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {tabs.map(({ id, Content }) => (
          <Tabs.Content
            key={id}
            ref={id === 'settings' ? body : undefined}
            value={id}
            className={styles.body}
            tabIndex={-1}
          >
            <Content />
          </Tabs.Content>
        ))}
      </aside>
    </Tabs.Root>
  )
}

function SelectionSettings(): ReactNode {
  const { selection } = useDocument()
  const [levels, packs] = [selectedLevels(), selectedPacks()]
  // Keyed, so that half-typed text never carries over to another selection.
  const key = selection.ids.join()
  if (levels.some(isDamaged))
    return <Empty title="A damaged level is selected" advice="Its settings can be changed once it is repaired." />
  if (levels.length > 0)
    return <Sections key={`levels ${key}`} of={(feature) => feature.levelSections} props={{ levels }} />
  if (packs.length > 0)
    return <Sections key={`packs ${key}`} of={(feature) => feature.packSections} props={{ packs }} />
  return <Empty title="Nothing is selected" advice="Choose a level or a pack to see its settings." />
}

function ProjectSections(): ReactNode {
  return <Sections of={(feature) => feature.projectSections} props={{}} />
}

interface SectionsProps<Props> {
  of(feature: Feature): readonly InspectorSection<Props>[] | undefined
  readonly props: NoInfer<Props>
}

function Sections<Props extends object>({ of, props }: SectionsProps<Props>): ReactNode {
  const workspace = useDocument((state) => state.workspace)
  return (
    features()
      .flatMap((feature) => of(feature) ?? [])
      .sort((left, right) => left.order - right.order)
      // biome-ignore lint/suspicious/noArrayIndexKey: the features never change
      .map(({ Content, isShownIn }, index) => (isShownIn?.(workspace) ?? true) && <Content key={index} {...props} />)
  )
}
