import { X } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { nameOfEnd } from '@/core/story/links'
import type { End } from '@/core/story/needs'
import { keepFocus } from '@/editor/document/focus'
import { Link } from '@/ui/Button'
import { IconButton } from '@/ui/IconButton'
import ui from '@/ui/widgets.module.css'
import { showEnd } from './actions'
import styles from './links.module.css'
import { useStory } from './use-story'

interface Row {
  readonly key: string
  readonly end: End
  readonly note?: string
  remove(): void
}

/** Links, each with a button that removes it. The focus then goes to the field that follows the list. */
export function LinkList({ label, rows }: { readonly label: string; readonly rows: readonly Row[] }): ReactNode {
  const project = useStory()
  const list = useRef<HTMLUListElement>(null)
  if (rows.length === 0) return null
  return (
    <ul ref={list} className={styles.list} aria-label={label}>
      {rows.map(({ key, end, note, remove }) => (
        <li key={key} className={ui.row}>
          <Link title={nameOfEnd(project, end)} onClick={() => showEnd(end)}>
            {nameOfEnd(project, end)}
          </Link>
          <span className={ui.note}>{note}</span>
          <IconButton
            icon={X}
            label={`Unlink ${nameOfEnd(project, end)}`}
            onClick={() => {
              const field = list.current?.nextElementSibling?.querySelector('input')
              remove()
              keepFocus(() => field)
            }}
          />
        </li>
      ))}
    </ul>
  )
}
