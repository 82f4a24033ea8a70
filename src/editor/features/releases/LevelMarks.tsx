import { clsx } from 'clsx'
import { Diff, PackageCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Level } from '@/core/project/schema'
import { type Standing, standingOf } from '@/core/releases/standing'
import { latestIn } from '@/core/releases/store'
import { projectOf, useDocument } from '@/editor/document/document'
import { comparisonDialog } from '@/editor/io/comparison'
import { kinds } from '@/kinds/rules'
import { Link } from '@/ui/Button'
import ui from '@/ui/widgets.module.css'
import styles from './releases.module.css'

// Progress is kept by a level's id: stars stay whatever the level becomes, and count only while it ships.
const EFFECTS: Readonly<Record<Standing, string>> = {
  same: 'If you change it, players keep the stars that they earned on this version.',
  removed: 'It no longer ships, so players lose its stars.',
  board: 'Players keep the stars from the old board, and it shows as solved.',
  rules: 'Players keep the stars from the old rules, and it shows as solved.',
  stars: 'Players keep their stars. Only new attempts are judged by the new par.',
  settings: 'Players keep their stars. Only new attempts have the new settings.',
  text: 'Players keep their stars.',
}

const SUBJECTS: Readonly<Record<Exclude<Standing, 'same'>, string>> = {
  removed: 'Withdrawn',
  board: 'Board changed',
  rules: 'Rules changed',
  stars: 'Par changed',
  settings: 'Settings changed',
  text: 'Text changed',
}

function useStanding(level: Level): { standing: Standing; label: string; tone?: string } | undefined {
  const standing = useDocument((state) => standingOf(level, projectOf(state), kinds))
  const name = useDocument((state) => latestIn(projectOf(state).releases)?.name)
  if (!standing) return undefined
  const label = standing === 'same' ? `Released in ${name}` : `${SUBJECTS[standing]} since ${name}`
  return { standing, label, tone: ['removed', 'board', 'rules'].includes(standing) ? ui.warning : ui.muted }
}

export function ReleasedBadge({ level }: { readonly level: Level }): ReactNode {
  const mark = useStanding(level)
  if (!mark) return null
  return (
    <span className={clsx(styles.badge, mark.tone)} role="img" aria-label={mark.label} title={mark.label}>
      {mark.standing === 'same' ? <PackageCheck /> : <Diff />}
    </span>
  )
}

/** It is there before the first edit and never changes height, so that the board stays under the pointer. */
export function ReleasedNotice({ level }: { readonly level: Level }): ReactNode {
  const mark = useStanding(level)
  if (!mark) return null
  const { standing, label, tone } = mark
  return (
    <div className={styles.notice} role="note" aria-label="Release">
      {standing === 'same' ? <PackageCheck className={tone} /> : <Diff className={tone} />}
      <p title={`${label}. ${EFFECTS[standing]}`}>
        <strong className={tone}>{label}.</strong> {EFFECTS[standing]}
      </p>
      {standing !== 'same' && <Link onClick={() => comparisonDialog.open({ shown: level.id })}>Compare</Link>}
    </div>
  )
}
