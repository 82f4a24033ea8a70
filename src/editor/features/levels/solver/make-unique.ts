import type { Repair } from '@/core/kind'
import { messageOf } from '@/core/text/input-error'
import { currentSession } from '@/editor/document/board-session'
import { currentPlace, useDocument } from '@/editor/document/document'
import { notify } from '@/editor/document/notices'
import { projectStore } from '@/editor/document/stores'
import { useView } from '@/editor/document/view'
import { pool } from '@/editor/solving/pool'
import { isDrawing } from '../state'

export const MAKE_UNIQUE = 'Make it unique'

/** While a search runs. */
export const useUniqueSearch = projectStore<{ readonly done?: number; cancel?(): void }>({})

/** Runs the kind's `makeUnique` on another thread, and makes its edit. It gives up if the board changes or is left. */
export async function makeUnique(): Promise<void> {
  const level = currentPlace()?.level
  if (!level || useUniqueSearch.getState().cancel) return
  const controller = new AbortController()
  const { signal } = controller
  const watch = (): void => {
    const now = currentPlace()?.level
    if (signal.aborted || (isDrawing() && now?.id === level.id && now.board === level.board)) return
    controller.abort()
    notify(`${MAKE_UNIQUE} was stopped, since the board was changed or left.`)
  }
  const stops = [useDocument.subscribe(watch), useView.subscribe(watch)]
  useUniqueSearch.setState({ done: 0, cancel: () => controller.abort() })
  const { kind, board, budget } = level
  const onProgress = (done: number): void => useUniqueSearch.setState({ done })
  const repair = await pool
    .run('makeUnique', { kind, board, budget }, { priority: 'urgent', signal, onProgress })
    .catch((fault): Repair => ({ words: messageOf(fault) }))
  for (const stop of stops) stop()
  useUniqueSearch.setState({}, true)
  if (signal.aborted) return
  if (!('board' in repair)) return notify(repair.words)
  const { selection, words } = repair
  currentSession()?.session.edit({ label: MAKE_UNIQUE, board: repair.board, selection, loss: words })
}
