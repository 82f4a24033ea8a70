import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import ui from '@/ui/widgets.module.css'
import { begin } from './begin'
import { STARTING_POINTS } from './catalogue'
import styles from './starts.module.css'

export function StartTiles({ onChoose }: { onChoose?(): void }): ReactNode {
  return (
    <div className={styles.tiles}>
      {STARTING_POINTS.map((start) => (
        <button
          key={start.name}
          type="button"
          className={clsx(ui.tile, styles.tile)}
          onClick={() => {
            onChoose?.()
            void begin(start)
          }}
        >
          <start.Picture />
          <strong>{start.name}</strong>
          <span className={ui.note}>{start.about}</span>
        </button>
      ))}
    </div>
  )
}
