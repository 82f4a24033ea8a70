import { clsx } from 'clsx'
import { TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { formatNumber } from '@/core/text/words'
import { LongList } from '@/editor/widgets/LongList'
import { describeOmission, type Omission } from '@/formats/tables/sheet'
import ui from '@/ui/widgets.module.css'
import styles from './dialogs.module.css'

export function Omissions({ omissions }: { readonly omissions: readonly Omission[] }): ReactNode {
  if (omissions.length === 0) return null
  return (
    <section className={styles.omissions} aria-label="Left out">
      <h3 className={clsx(ui.row, ui.warning)}>
        <TriangleAlert /> Left out ({formatNumber(omissions.length)})
      </h3>
      <LongList className={styles.reasons} items={omissions} rowHeight={22}>
        {(omission) => (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard can scroll the list only from inside it
          <p tabIndex={0}>{describeOmission(omission)}</p>
        )}
      </LongList>
    </section>
  )
}
