import type { ReactNode } from 'react'
import { parseInstant } from '@/core/distribution/instant'
import { inLocalTime, parseLocalTime, type Zone } from '@/core/distribution/local-time'
import { TextField } from '@/ui/fields/Field'

export const LOCAL_ZONE: Zone = { timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone }

interface TimeFieldProps {
  readonly label: string
  readonly placeholder: string
  /** As the project holds it. */
  readonly stored: string
  /** A stored time whose day is meant, if only a time of day is typed into an empty field. */
  readonly sameDayAs?: string
  onCommit(stored: string): void
}

/** Shows and takes this computer's local time. */
export function TimeField({ stored, sameDayAs = '', onCommit, ...field }: TimeFieldProps): ReactNode {
  const day = parseInstant(stored || sameDayAs)
  return (
    <TextField
      {...field}
      text={inLocalTime(stored, LOCAL_ZONE)}
      parse={(typed) => parseLocalTime(typed, stored, 'value' in day ? day.value : Date.now(), LOCAL_ZONE)}
      onCommit={(time) => time !== stored && onCommit(time)}
    />
  )
}
