import { Award, Eye, Lightbulb, type LucideIcon, MessageSquare } from 'lucide-react'
import type { ReactNode } from 'react'
import { countOpenNotes } from '@/core/notes/notes'
import type { Status } from '@/core/notes/schema'
import { STATUS_LABELS } from '@/core/notes/status'
import type { Level, Pack } from '@/core/project/schema'
import { plural } from '@/core/text/words'
import styles from './notes.module.css'

const ICONS: Readonly<Record<Status, LucideIcon>> = { idea: Lightbulb, review: Eye, final: Award }

export function StatusIcon({ status }: { readonly status: Status }): ReactNode {
  const [Icon, label] = [ICONS[status], STATUS_LABELS[status]]
  return (
    <span className={styles.badge} role="img" aria-label={label} title={label}>
      <Icon />
    </span>
  )
}

function OpenNotes({ owner }: { readonly owner: Level | Pack }): ReactNode {
  const count = countOpenNotes(owner)
  if (count === 0) return null
  const label = plural(count, 'open note')
  return (
    <span className={styles.badge} role="img" aria-label={label} title={label}>
      <MessageSquare />
      {count > 1 && count}
    </span>
  )
}

export function PackBadge({ pack }: { readonly pack: Pack }): ReactNode {
  return <OpenNotes owner={pack} />
}

export function LevelBadge({ level }: { readonly level: Level }): ReactNode {
  if (!level.status && countOpenNotes(level) === 0) return null
  return (
    <span className={styles.badges}>
      {level.status && <StatusIcon status={level.status} />}
      <OpenNotes owner={level} />
    </span>
  )
}
