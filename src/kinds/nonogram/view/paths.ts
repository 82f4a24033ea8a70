import { FILLED, type Rows } from '../rows'

export function filledPath(rows: Rows): string {
  let path = ''
  for (const [y, row] of rows.entries())
    for (let start = row.indexOf(FILLED), end = 0; start >= 0; start = row.indexOf(FILLED, end)) {
      for (end = start; row[end] === FILLED; ) end++
      path += `M${start} ${y}h${end - start}v1h-${end - start}z`
    }
  return path
}

export function crossesPath(rows: Rows): string {
  return rows
    .flatMap((row, y) => [...row.matchAll(/x/g)].map(({ index }) => `M${index}.32 ${y}.32l.36.36m0-.36l-.36.36`))
    .join('')
}
