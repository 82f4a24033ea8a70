import { clsx } from 'clsx'
import { FilePlus2, FolderOpen, Import, type LucideIcon, Sparkles } from 'lucide-react'
import type { ReactNode } from 'react'
import { fileName } from '@/core/text/words'
import { runCommand } from '@/editor/commands/registry'
import { Section } from '@/ui/fields/Field'
import ui from '@/ui/widgets.module.css'
import icon from '../../../../resources/icon.svg'
import { StartTiles } from './starts/StartTiles'
import { useRecentFiles } from './state'
import styles from './welcome.module.css'

const OTHER_WAYS: readonly { id: string; Icon: LucideIcon; title: string; detail: string }[] = [
  {
    id: 'open-sample',
    Icon: Sparkles,
    title: 'Open the sample project',
    detail: 'A pack of each kind, to play and take apart',
  },
  { id: 'new-project', Icon: FilePlus2, title: 'New project…', detail: 'One of those above, or an empty board' },
  { id: 'open', Icon: FolderOpen, title: 'Open a project…', detail: 'A .puzzles file' },
  { id: 'import', Icon: Import, title: 'Import levels…', detail: 'Boards as text, a DataTable or a quest.json' },
]

export function Welcome(): ReactNode {
  const recentFiles = useRecentFiles()
  return (
    <div className={styles.welcome}>
      <div className={styles.column}>
        <header className={ui.row}>
          <img src={icon} alt="" width={64} height={64} />
          <div>
            <h1>Puzzlewright</h1>
            <p className={ui.muted}>Proves your levels while you draw them.</p>
          </div>
        </header>
        <StartTiles />
        <div className={styles.others}>
          {OTHER_WAYS.map(({ id, Icon, title, detail }) => (
            <button key={id} type="button" className={ui.tile} onClick={() => runCommand(id)}>
              <Icon />
              <strong>{title}</strong>
              <span className={ui.note}>{detail}</span>
            </button>
          ))}
        </div>
        <Section title="Recent files">
          {recentFiles.length === 0 && <p className={ui.muted}>Projects that you open or save will be listed here.</p>}
          {recentFiles.map((path) => (
            <button
              key={path}
              type="button"
              className={styles.recent}
              title={path}
              onClick={() => runCommand(`recent ${path}`)}
            >
              <strong className={ui.clip}>{fileName(path)}</strong>
              <span className={clsx(ui.note, ui.clip, ui.spacer)}>{path.slice(0, -fileName(path).length - 1)}</span>
            </button>
          ))}
        </Section>
      </div>
    </div>
  )
}
