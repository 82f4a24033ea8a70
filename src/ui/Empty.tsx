import type { ReactNode } from 'react'

interface EmptyProps {
  readonly title: string
  readonly advice?: string
  readonly children?: ReactNode
}

/** A pane with nothing to show says what to do next. */
export function Empty({ title, advice, children }: EmptyProps): ReactNode {
  return (
    <div className="empty">
      <h2>{title}</h2>
      <p>{advice}</p>
      <div className="button-row">{children}</div>
    </div>
  )
}
