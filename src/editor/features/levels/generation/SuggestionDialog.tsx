import { clsx } from 'clsx'
import { type ReactNode, useEffect, useState } from 'react'
import type { Aim, Suggestion } from '@/core/kind'
import { messageOf } from '@/core/text/input-error'
import { plural } from '@/core/text/words'
import { useSession } from '@/editor/document/board-session'
import { currentPlace, useDocument } from '@/editor/document/document'
import { pool } from '@/editor/solving/pool'
import { puzzleOf, useSolverState } from '@/editor/solving/solver-state'
import pictures from '@/editor/widgets/thumbnail.module.css'
import { Button } from '@/ui/Button'
import { Empty } from '@/ui/Empty'
import { Modal } from '@/ui/Modal'
import ui from '@/ui/widgets.module.css'
import { suggestionDialog } from '../state'
import styles from './generation.module.css'

const TITLES: Readonly<Record<Aim, string>> = { harder: 'Make harder', solvable: 'Make solvable' }

/** Pins by level id. They are not part of the puzzle, so they are not saved. */
const pinsByLevel = new Map<string | undefined, readonly string[]>()
const { close } = suggestionDialog

export function SuggestionDialog({ aim }: { readonly aim: Aim }): ReactNode {
  const level = useDocument((state) => currentPlace(state)?.level)
  const { kind, views, board, session } = useSession() ?? {}
  const { proof } = useSolverState(level)
  const teaches = level?.teaches
  const selection = session?.selection ?? []
  const [pinned, setPinned] = useState(() => [
    ...new Set([...(pinsByLevel.get(level?.id) ?? []), ...(views?.pinsFor?.(selection) ?? selection)]),
  ])
  // Progress from 0 to 1, an error message, or the suggestions.
  const [found, setFound] = useState<number | string | readonly Suggestion[]>(0)
  useEffect(() => {
    const controller = new AbortController()
    const { signal } = controller
    const puzzle = puzzleOf({ kind: kind?.id ?? '', board })
    setFound(0)
    pool
      .run('suggest', { puzzle, aim, pinned, teaches }, { priority: 'urgent', signal, onProgress: setFound })
      .then(setFound, (fault) => signal.aborted || setFound(messageOf(fault)))
    return () => controller.abort()
  }, [kind, board, aim, pinned, teaches])
  if (!views?.Pins || !session) return null
  const toggle = (...parts: string[]): void => {
    const next = [...pinned, ...parts].filter((part) => pinned.includes(part) !== parts.includes(part))
    pinsByLevel.set(level?.id, next)
    setPinned(next)
  }
  const apply = (suggestion: Suggestion): void => {
    pinsByLevel.set(level?.id, pinned)
    close()
    session.edit({ label: TITLES[aim], board: suggestion.board, selection: [] })
  }
  const advice =
    pinned.length > 0 ? 'Unpin something, so that there is more to try.' : 'Change the board by hand, and try again.'
  return (
    <Modal title={TITLES[aim]} className={styles.dialog} onClose={close}>
      <div className={styles.body}>
        <div className={styles.form}>
          <div className={styles.pinBoard}>
            <views.Pins board={board} resources={session.resources} pinned={pinned} onToggle={toggle} />
          </div>
          <p className={ui.note}>
            {proof?.type === 'solved' && `It takes ${plural(proof.moves, 'move')} now. `}Click what must stay, to pin
            it. No suggestion changes what is pinned.
          </p>
        </div>
        <div className={clsx(styles.candidates, styles.changes)}>
          {typeof found === 'number' && (
            <Empty title="Trying changes…">
              <progress aria-label="Trying changes" value={found} />
            </Empty>
          )}
          {typeof found === 'string' && <Empty title="The search stopped" advice={found} />}
          {typeof found === 'object' && found.length === 0 && (
            <Empty title="No small change was found" advice={advice} />
          )}
          {typeof found === 'object' &&
            found.map((suggestion) => (
              <button
                key={suggestion.label}
                type="button"
                className={clsx(ui.tile, styles.candidate)}
                onClick={() => apply(suggestion)}
              >
                <span className={pictures.thumbnail}>
                  <views.Picture board={suggestion.board} resources={session.resources} />
                </span>
                <strong>{plural(suggestion.moves, 'move')}</strong>
                <span className={ui.note}>{suggestion.label}</span>
              </button>
            ))}
        </div>
      </div>
      <footer>
        <Button onClick={close}>Cancel</Button>
      </footer>
    </Modal>
  )
}
