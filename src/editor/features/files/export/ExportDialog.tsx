import { Play } from 'lucide-react'
import { Tabs } from 'radix-ui'
import { lazy, type ReactNode, Suspense, useMemo } from 'react'
import { allLevels } from '@/core/project/lookup'
import { availableNeeds } from '@/core/resources/prepare'
import { CommandButton } from '@/editor/commands/CommandButton'
import { useProject } from '@/editor/document/document'
import type { ExportTarget } from '@/editor/io/export-places'
import { packWriters } from '@/kinds/files'
import { kinds } from '@/kinds/rules'
import { Prepared } from '@/player/Prepared'
import { Modal } from '@/ui/Modal'
import ui from '@/ui/widgets.module.css'
import { exportDialog, openExport } from '../state'
import { EnginePanel, type PanelProps } from './EnginePanel'
import styles from './export.module.css'
import { QuestPanel } from './QuestPanel'
import { WebPanel } from './WebPanel'

const TemplatePanel = lazy(async () => ({ default: (await import('../template/TemplatePanel')).TemplatePanel }))

interface Page {
  readonly target: ExportTarget
  readonly label: string
  readonly about: string
  /** It is offered only if the project has a level of this kind. */
  readonly kind?: string
}

const PAGES: readonly Page[] = [
  {
    target: 'json',
    label: 'JSON',
    about: 'For any engine: every board, par and solution, and the images that they use.',
  },
  {
    target: 'template',
    label: 'Your own format',
    about: 'A Liquid template writes the files that your game already reads.',
  },
  {
    target: 'unity',
    label: 'Unity levels',
    about: 'A file for each pack. Choose a folder under Assets, and install the Unity importer once.',
  },
  {
    target: 'unity-package',
    label: 'Unity importer',
    about:
      "The package that turns those files into LevelPack and PuzzleLevel assets. Choose your Unity project's Packages folder.",
  },
  {
    target: 'unreal',
    label: 'Unreal',
    about: 'A DataTable of the devices, with their tags, its row struct, and a script that makes DA_PuzzleData assets.',
  },
  {
    target: 'web',
    label: 'Web build',
    about: 'One HTML file that plays offline, on a phone or a computer.',
  },
  {
    target: 'quest',
    label: 'Quest app',
    about: 'A quest.json with the objects, their timelines and the levels. Packs and star gates do not travel in it.',
  },
  ...Object.entries(packWriters).map(([target, writer]) => ({ ...writer, target: target as ExportTarget })),
]

export function ExportDialog({ target: wanted }: { readonly target: ExportTarget }): ReactNode {
  const project = useProject()
  const needs = useMemo(() => availableNeeds(allLevels(project), project, kinds), [project])
  const pages = PAGES.filter(({ kind }) => !kind || allLevels(project).some((level) => level.kind === kind))
  // The dialog remembers its page, which another project may not have.
  const open = (pages.find(({ target }) => target === wanted) ?? pages[0])?.target
  return (
    <Modal title="Export" className={styles.dialog} onClose={exportDialog.close}>
      <Tabs.Root
        className={styles.pages}
        orientation="vertical"
        value={open}
        onValueChange={(value) => openExport(value as ExportTarget)}
      >
        <div className={styles.targets}>
          <Tabs.List aria-label="Export to">
            {pages.map(({ target, label }) => (
              <Tabs.Trigger key={target} className={ui.item} value={target}>
                {label}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          <CommandButton id="play-in-game" icon={Play} />
        </div>
        {pages.map(({ target, about }) => (
          <Tabs.Content key={target} value={target} tabIndex={-1}>
            <p className={ui.muted}>{about}</p>
            <Prepared needs={needs} kinds={kinds}>
              {(prepared) => <Panel target={target} prepared={prepared} />}
            </Prepared>
          </Tabs.Content>
        ))}
      </Tabs.Root>
    </Modal>
  )
}

function Panel({ target, prepared }: PanelProps<ExportTarget>): ReactNode {
  if (target === 'web') return <WebPanel prepared={prepared} />
  if (target === 'template')
    return (
      <Suspense>
        <TemplatePanel prepared={prepared} />
      </Suspense>
    )
  return target === 'quest' ? <QuestPanel /> : <EnginePanel target={target} prepared={prepared} />
}
