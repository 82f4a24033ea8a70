import type { ReactNode } from 'react'
import { formatPosition, positionOf, triggerRadiusOf } from '@/core/distribution/places'
import type { QuestObject } from '@/core/project/schema'
import { Img } from '@/ui/art/images'
import { useTranslator } from '@/ui/translator'
import styles from './page.module.css'

interface TitleProps {
  readonly above: string
  readonly title: string
  readonly below?: string
  /** Ids of the project's images. */
  readonly logo?: string
  readonly icon?: string
}

export function Cover({ above, title, below, logo, icon }: TitleProps): ReactNode {
  return (
    <div className={styles.cover}>
      <Img image={logo} className={styles.logo} />
      <p dir="auto">{above}</p>
      <h1 dir="auto">{title}</h1>
      <Img image={icon} className={styles.icon} />
      <p>{below}</p>
    </div>
  )
}

export function Title({ above, title, below, logo }: TitleProps): ReactNode {
  return (
    <div className={styles.title}>
      <div>
        <p dir="auto">{above}</p>
        <h1 dir="auto">{title}</h1>
        {below && <p>{below}</p>}
      </div>
      <Img image={logo} className={styles.logo} />
    </div>
  )
}

export function Subtitle({ children }: { readonly children: string }): ReactNode {
  return (
    <h2 className={styles.subtitle} dir="auto">
      {children}
    </h2>
  )
}

export function Prose({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <p className={styles.prose} dir="auto">
      {children}
    </p>
  )
}

export function Place({ object }: { readonly object: QuestObject }): ReactNode {
  const t = useTranslator()
  const [position, metres] = [positionOf(object), triggerRadiusOf(object)]
  return (
    position && (
      <p className={styles.place}>
        <bdi dir="ltr">{formatPosition(position)}</bdi>
        {metres && ` · ${t('paper.within', { metres })}`}
      </p>
    )
  )
}

export function Pair({ name, children }: { readonly name: string; readonly children: string }): ReactNode {
  return (
    <div className={styles.pair}>
      <bdi>{name}</bdi>
      <bdi>{children}</bdi>
    </div>
  )
}
