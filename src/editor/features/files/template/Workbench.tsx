import type { EditorView } from '@codemirror/view'
import { CircleX } from 'lucide-react'
import { Tabs } from 'radix-ui'
import { type ReactNode, useEffect, useRef } from 'react'
import type { Bundle } from '@/formats/export/bundle'
import type { Game } from '@/formats/export/game-schema'
import { Link } from '@/ui/Button'
import ui from '@/ui/widgets.module.css'
import { DataTree } from './DataTree'
import { goToLine, insertText, markMistake, openEditor, showText } from './editor'
import { textOf, typeText, useTemplate } from './open-template'
import { Preview } from './Preview'
import styles from './template.module.css'
import type { Mistake } from './use-rendered'

interface WorkbenchProps {
  readonly game?: Game
  readonly bundle?: Bundle
  readonly mistake?: Mistake
  onSave(): void
}

/** The template's text, beside what it writes and what it can read. */
export function Workbench({ game, bundle, mistake, onSave }: WorkbenchProps): ReactNode {
  const [frame, view] = [useRef<HTMLDivElement>(null), useRef<EditorView>(undefined)]
  useEffect(() => {
    const open = useTemplate.getState()
    if (!frame.current || !open) return undefined
    const editor = openEditor(frame.current, textOf(open), { onChange: typeText, onSave })
    view.current = editor
    const stop = useTemplate.subscribe((now) => now?.path === open.path && showText(editor, textOf(now)))
    return () => {
      stop()
      editor.destroy()
    }
  }, [frame, view, onSave])
  useEffect(() => view.current && markMistake(view.current, mistake), [view, mistake])
  const waiting = (
    <p className={styles.waiting}>{mistake ? 'Mend the mistake to see the files.' : 'Nothing to show yet.'}</p>
  )
  return (
    <div className={styles.workbench}>
      <div className={styles.source}>
        <div ref={frame} />
        <div role="alert">
          {mistake && (
            <p className={styles.mistake}>
              <CircleX className={ui.error} />
              <span>
                <Link onClick={() => view.current && goToLine(view.current, mistake.line)}>Line {mistake.line}</Link>:{' '}
                {mistake.reason}
              </span>
            </p>
          )}
        </div>
      </div>
      <Tabs.Root className={styles.beside} defaultValue="preview">
        <Tabs.List aria-label="Beside the template">
          <Tabs.Trigger className={ui.item} value="preview">
            Preview
          </Tabs.Trigger>
          <Tabs.Trigger className={ui.item} value="data">
            Data
          </Tabs.Trigger>
        </Tabs.List>
        <Tabs.Content value="preview" tabIndex={-1}>
          {bundle ? <Preview bundle={bundle} isStale={mistake !== undefined} /> : waiting}
        </Tabs.Content>
        <Tabs.Content value="data" tabIndex={-1}>
          {game ? (
            <DataTree game={game} onInsert={(text) => view.current && insertText(view.current, text)} />
          ) : (
            waiting
          )}
        </Tabs.Content>
      </Tabs.Root>
    </div>
  )
}
