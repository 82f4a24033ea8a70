import { ChevronDown, Lightbulb, ScrollText } from 'lucide-react'
import { type ReactNode, useEffect, useId, useRef, useState } from 'react'
import type { Find } from '@/core/play/finds'
import { RichText } from '@/ui/rich-text/RichText'
import { useTranslator } from '@/ui/translator'
import styles from './clue.module.css'

interface ClueProps {
  readonly clue: string
  /** The story's clues to this level that the player has. */
  readonly found?: readonly Find[]
  /** The written hints that the player has been given. */
  readonly hints: readonly string[]
}

/** The level's clue, and under it the hints, which stay to be read again. It folds away to give the board room. */
export function Clue({ clue, found = [], hints }: ClueProps): ReactNode {
  const t = useTranslator()
  const id = useId()
  const count = hints.length
  // A new hint opens it again.
  const [foldedAt, setFoldedAt] = useState<number>()
  const isOpen = foldedAt !== count
  const body = useRef<HTMLElement>(null)
  const seen = useRef(count)
  useEffect(() => {
    const hint = body.current?.querySelector<HTMLElement>('[aria-live] > :last-child')
    if (hint && count > seen.current) body.current?.scrollTo({ top: hint.offsetTop - 4 })
    seen.current = count
  }, [count])
  const hasClue = clue !== '' || found.length > 0
  const title = t(hasClue ? 'clue.title' : 'clue.hints')
  return (
    <div className={styles.clue} data-clue={hasClue || count > 0 ? 'shown' : 'empty'}>
      {/* A click leaves the focus on the board, so that its keys go on working. */}
      <button
        type="button"
        className={styles.handle}
        aria-expanded={isOpen}
        aria-controls={id}
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => setFoldedAt(isOpen ? count : undefined)}
      >
        {hasClue ? <ScrollText /> : <Lightbulb />} <span>{title}</span> <ChevronDown />
      </button>
      <section
        ref={body}
        id={id}
        className={styles.body}
        aria-label={title}
        tabIndex={hasClue || count > 0 ? 0 : -1}
        hidden={!isOpen}
      >
        {clue && <RichText text={clue} />}
        {found.map(({ flag, name, text }) => (
          <p key={flag} className={styles.hint} dir="auto">
            <strong>{name}</strong> {text}
          </p>
        ))}
        <div aria-live="polite">
          {[...hints.entries()].map(([index, hint]) => (
            <p key={index} className={styles.hint} dir="auto">
              <strong>{t('clue.hint', { number: index + 1 })}</strong> {hint}
            </p>
          ))}
        </div>
      </section>
    </div>
  )
}
