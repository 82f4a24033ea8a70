import type { Rows } from '../rows'

export function filledPath(rows: Rows): string {
  return rows
    .flatMap((row, y) =>
      [...row.matchAll(/#+/g)].map(({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`),
    )
    .join('')
}

export function crossesPath(rows: Rows): string {
  return rows
    .flatMap((row, y) => [...row.matchAll(/x/g)].map(({ index }) => `M${index}.32 ${y}.32l.36.36m0-.36l-.36.36`))
    .join('')
}
