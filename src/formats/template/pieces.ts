import { InputError } from '@/core/text/input-error'

/** Text that is written as it is: the template's own, or what it marks as raw. */
export interface Literal {
  readonly type: 'literal'
  readonly text: string
  readonly line: number
  /** Its line breaks are the template's, so each one is a line further on. */
  readonly isSource?: boolean
}

/** What one `{{ }}` gave. `json` and `markup` are text that a filter has already escaped for that language. */
export interface Inserted {
  readonly type: 'value' | 'json' | 'markup'
  readonly value: unknown
  readonly line: number
}

/** A file is rendered to pieces first and escaped afterwards, since the right escape depends on what is around a value. */
export type Piece = Literal | Inserted

export function mistakeAt(line: number, reason: string): InputError {
  return new InputError(reason, { line })
}
