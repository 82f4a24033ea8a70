import type { ReactNode } from 'react'
import { objectName } from '@/core/distribution/objects'
import type { Hand } from '@/core/distribution/one-game'
import ui from '@/ui/widgets.module.css'
import styles from './distribution.module.css'

export function Seeds({ hands }: { readonly hands: readonly Hand[] }): ReactNode {
  return (
    <details className={styles.disclosure}>
      <summary>Seeds</summary>
      <p className={ui.note}>
        A team's seed holds its start time exactly as it is stored. To repeat a real game, paste the quest app's own
        time into Start time.
      </p>
      <dl className={styles.seeds}>
        {hands.map(({ object, seed }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: an object's id can repeat
          <div key={index}>
            <dt>{objectName(object)}</dt>
            <dd>{seed}</dd>
          </div>
        ))}
      </dl>
    </details>
  )
}
