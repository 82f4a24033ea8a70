import type { ReactNode } from 'react'
import { BoardSurface, type BoardSurfaceProps } from '@/ui/grid/BoardSurface'
import styles from './polyomino.module.css'

/** A board in play, under a bar of buttons. */
export function Table({ bar, ...surface }: BoardSurfaceProps & { readonly bar: ReactNode }): ReactNode {
  return (
    <div className={styles.play}>
      {bar && (
        // A click leaves the focus on the board, so that its keys go on working.
        <div className={styles.twists} onMouseDownCapture={(event) => event.preventDefault()}>
          {bar}
        </div>
      )}
      <BoardSurface className={styles.table} {...surface} />
    </div>
  )
}
