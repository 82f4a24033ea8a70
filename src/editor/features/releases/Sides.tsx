import type { ReactNode } from 'react'
import type { Detail } from '@/core/releases/details'
import styles from './releases.module.css'

interface SidesProps {
  /** Of the older version. */
  readonly name: string
  readonly details: readonly Detail[]
  /** Rows that come before the details. */
  readonly children?: ReactNode
}

/** A table of what something was, and what it is now. */
export function Sides({ name, details, children }: SidesProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and has nothing else to focus
    <section className={styles.scroller} tabIndex={0} aria-label="Before and after">
      <table className={styles.sides}>
        <thead>
          <tr>
            <td />
            <th scope="col">{name}</th>
            <th scope="col">Now</th>
          </tr>
        </thead>
        <tbody>
          {children}
          {details.map(({ label, before, after }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{before}</td>
              <td>{after}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  )
}
