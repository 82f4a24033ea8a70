import type { ReactNode } from 'react'
import { groupBy } from '@/core/group'
import type { Column } from './columns'

/** The options of a `select`, by id. */
export function ColumnOptions({ columns }: { readonly columns: readonly Column[] }): ReactNode {
  return [...groupBy(columns, ({ group }) => [group])].map(([group, own]) => (
    <optgroup key={group} label={group}>
      {own.map(({ id, label }) => (
        <option key={id} value={id}>
          {label}
        </option>
      ))}
    </optgroup>
  ))
}
