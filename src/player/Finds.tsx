import { KeyRound, ScrollText } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Find } from '@/core/play/finds'
import { useTranslator } from '@/ui/translator'
import styles from './finds.module.css'

/** Items and clues, on the card that ends or bars a level. */
export function Finds({
  title,
  finds,
}: {
  readonly title: 'ending.found' | 'ending.lacks'
  readonly finds: readonly Find[]
}): ReactNode {
  const t = useTranslator()
  if (finds.length === 0) return null
  return (
    <section className={styles.finds} aria-label={t(title)}>
      <p>{t(title)}</p>
      {finds.map(({ flag, isClue, name, text }) => (
        <p key={flag} dir="auto">
          <strong>
            {isClue ? <ScrollText /> : <KeyRound />} {name}
          </strong>
          {title === 'ending.found' && text}
        </p>
      ))}
    </section>
  )
}
