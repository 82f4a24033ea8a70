// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its active cell
// biome-ignore-all lint/a11y/useSemanticElements: a table cannot place its rows freely

import { clsx } from 'clsx'
import { Lock } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import { gateOf } from '@/core/project/lookup'
import type { Level } from '@/core/project/schema'
import { plural } from '@/core/text/words'
import type { Selection } from '@/editor/document/selection'
import { useProblems } from '@/editor/solving/problems'
import { LevelParts } from '@/editor/widgets/LevelParts'
import { type Column, cellText } from '@/editor/widgets/levels/columns'
import type { Chapter } from '@/editor/widgets/levels/entries'
import { describeGate } from '@/editor/widgets/levels/Gates'
import { PackIcon, Thumbnail } from '@/editor/widgets/Thumbnail'
import { StatusMark, VerdictLine } from '@/editor/widgets/Verdict'
import ui from '@/ui/widgets.module.css'
import styles from './sheet.module.css'
import type { SheetRow } from './sheet-rows'
import { useTurn } from './use-turn'

export const CURRENT_CELL = 'sheet-current'

interface LineProps {
  readonly row: SheetRow
  readonly index: number
  readonly top: number
  readonly height: number
  readonly caption?: Column
  readonly selection: Selection
  readonly chosen: ReadonlySet<string>
  isScrolling(): boolean
}

/** Memoised, so that scrolling draws only the rows that come into view. */
export const SheetLine = memo(
  ({
    row: { chapter, entries },
    index,
    top,
    height,
    caption,
    selection,
    chosen,
    isScrolling,
  }: LineProps): ReactNode => {
    const stateOf = (of: Selection['of'], id: string): object => ({
      role: 'gridcell',
      id: selection.of === of && selection.current === id ? CURRENT_CELL : undefined,
      'aria-selected': selection.of === of && chosen.has(id),
    })
    return (
      <div className={styles.line} role="row" aria-rowindex={index + 1} style={{ top, height }}>
        {entries.length === 0 && (
          <div
            className={clsx(ui.row, styles.cell, styles.heading)}
            data-pack={chapter.pack.id}
            {...stateOf('packs', chapter.pack.id)}
          >
            <Heading chapter={chapter} />
          </div>
        )}
        {entries.map((entry) => (
          <div
            key={entry.level.id}
            className={clsx(styles.cell, styles.card)}
            data-level={entry.level.id}
            {...stateOf('levels', entry.level.id)}
          >
            <Card
              level={entry.level}
              number={entry.number}
              isScrolling={isScrolling}
              label={caption?.label}
              figure={caption && cellText(caption, entry)}
            />
          </div>
        ))}
      </div>
    )
  },
)

function Heading({ chapter }: { readonly chapter: Chapter }): ReactNode {
  const { pack, entries, starsBefore } = chapter
  const problems = useProblems((all) => all.at({ pack }))
  return (
    <>
      <PackIcon pack={pack} />
      <strong className={ui.clip}>{pack.name}</strong>
      <span className={clsx(ui.note, ui.spacer, styles.count)}>{plural(entries.length, 'level')}</span>
      {gateOf(pack) > 0 && <Lock className={ui.muted} />}
      <span className={clsx(ui.clip, gateOf(pack) > starsBefore ? ui.error : ui.muted)} title={describeGate(chapter)}>
        {describeGate(chapter)}
      </span>
      <StatusMark problems={problems} />
    </>
  )
}

interface CardProps {
  readonly level: Level
  readonly number?: number
  readonly label?: string
  readonly figure?: string
  isScrolling(): boolean
}

const Card = memo(({ level, number, label, figure, isScrolling }: CardProps): ReactNode => {
  const isDue = useTurn(isScrolling)
  return (
    <>
      {isDue ? <Thumbnail level={level} /> : <span className={styles.blank} />}
      <span className={styles.text} title={level.name}>
        <span className={ui.note}>{number}</span>
        <span className={clsx(ui.rowName, ui.clip)}>{level.name}</span>
      </span>
      {isDue && <Verdict level={level} />}
      {isDue && figure && (
        <span className={clsx(styles.text, ui.note)}>
          <span className={clsx(ui.clip, styles.label)}>{label}</span>
          <strong className={ui.clip}>{figure}</strong>
        </span>
      )}
    </>
  )
})

function Verdict({ level }: { readonly level: Level }): ReactNode {
  const problems = useProblems((all) => all.at({ level }))
  return (
    <span className={styles.text}>
      <VerdictLine level={level} />
      <span className={styles.marks}>
        <LevelParts part="LevelBadge" level={level} />
        <StatusMark level={level} problems={problems} />
      </span>
    </span>
  )
}
