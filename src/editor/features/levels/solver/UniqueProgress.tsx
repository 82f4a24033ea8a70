import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { Button } from '@/ui/Button'
import ui from '@/ui/widgets.module.css'
import { useUniqueSearch } from './make-unique'
import styles from './solver.module.css'

/** Floats over the board, which can still be used. */
export function UniqueProgress(): ReactNode {
  const { done, cancel } = useUniqueSearch()
  return (
    cancel && (
      <div className={clsx(ui.popup, ui.row, ui.ifSlow, styles.progress)}>
        Making it unique…
        <progress aria-label="Making it unique" value={done} />
        <Button onClick={cancel}>Cancel</Button>
      </div>
    )
  )
}
