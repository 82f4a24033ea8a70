import { type ReactNode, useEffect, useState } from 'react'
import { messageOf } from '@/core/text/input-error'
import { currentSession } from '@/editor/document/board-session'
import { currentPlace, useDocument } from '@/editor/document/document'
import { focusArea } from '@/editor/document/focus'
import { notify } from '@/editor/document/notices'
import { pool } from '@/editor/solving/pool'
import { Button } from '@/ui/Button'
import { Modal } from '@/ui/Modal'
import { uniqueDialog } from '../state'
import styles from './solver.module.css'

export const MAKE_UNIQUE = 'Make it unique'
/** Most boards are done sooner, and then no dialog flashes up. */
const QUIET_MILLISECONDS = 400
const { close } = uniqueDialog

/** Runs the kind's `makeUnique` on another thread, and makes its edit. It gives up if the board changes meanwhile. */
export function UniqueDialog(): ReactNode {
  const level = useDocument((state) => currentPlace(state)?.level)
  const [asked] = useState(level)
  const isCurrent = level?.id === asked?.id && level?.board === asked?.board
  const [done, setDone] = useState(0)
  const [isSlow, setSlow] = useState(false)
  useEffect(() => {
    if (!asked || !isCurrent) return close()
    const controller = new AbortController()
    const { signal } = controller
    const timer = setTimeout(() => setSlow(true), QUIET_MILLISECONDS)
    const { kind, board, budget } = asked
    pool
      .run('makeUnique', { kind, board, budget }, { priority: 'urgent', signal, onProgress: setDone })
      .catch((fault) => ({ words: messageOf(fault) }))
      .then((repair) => {
        if (signal.aborted) return
        close()
        if (!('board' in repair)) return notify(repair.words)
        const { board, selection, words } = repair
        currentSession()?.session.edit({ label: MAKE_UNIQUE, board, selection, loss: words })
        focusArea('workspace')
      })
    return () => {
      clearTimeout(timer)
      controller.abort()
    }
  }, [asked, isCurrent])
  return (
    isSlow && (
      <Modal title={MAKE_UNIQUE} onClose={close}>
        <p>Looking for the fewest changes that leave one solution…</p>
        <progress aria-label="Trying changes" value={done} className={styles.progress} />
        <footer>
          <Button onClick={close}>Cancel</Button>
        </footer>
      </Modal>
    )
  )
}
