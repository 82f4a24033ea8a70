import type { ReactNode } from 'react'
import { type Cell, cellAtIndex } from '@/core/grid'
import type { Insight } from '@/core/kind'
import { placedAt } from '@/ui/grid/svg'
import { partAt, shapeOf } from '../../shared/sliding/layout'
import { haloPath } from '../../shared/sliding/view/paths'
import type { Layout } from '../layout'
import styles from './editing.module.css'

const MARKS = {
  aside: {
    title: 'Every shortest solution moves this block aside before it leaves.',
    sign: 'M-.07.08V.02a.05.05 0 0 1 .05-.05h.1m-.05-.055.055.055-.055.055',
  },
  stuck: {
    title: 'The verdict speaks of this block: it is why the board cannot be cleared.',
    sign: 'M-.06-.06.06.06M.06-.06-.06.06',
  },
}

/** What the marks on a cell's block say, for a screen reader. */
export function describeMarks(layout: Layout, marks: Insight['marks'], cell: Cell): string[] {
  const block = partAt(layout, cell)
  const isOnBlock = (index: number): boolean => partAt(layout, cellAtIndex(index, layout.width)) === block
  return Object.entries(MARKS).flatMap(([name, { title }]) => (block && marks?.[name]?.some(isOnBlock) ? title : []))
}

/** Outlines the blocks that the verdict speaks of. */
export function VerdictMarks({
  layout,
  marks,
}: {
  readonly layout: Layout
  readonly marks: Insight['marks']
}): ReactNode {
  return Object.entries(MARKS).flatMap(([name, { title, sign }]) =>
    marks?.[name]?.map((index) => {
      const block = partAt(layout, cellAtIndex(index, layout.width))
      if (!block) return null
      const { corner, cells } = shapeOf(block)
      const right = Math.max(...cells.filter(({ y }) => y === 0).map(({ x }) => x))
      return (
        <g key={block.id} className={styles.verdict} transform={placedAt(corner)} data-mark={name}>
          <path className={styles.ring} d={haloPath(block)} />
          <g transform={placedAt({ x: right + 0.86, y: 0.14 })}>
            <title>{title}</title>
            <circle r={0.17} />
            <path className={styles.sign} d={sign} />
          </g>
        </g>
      )
    }),
  )
}
