import type { Size } from '@/core/grid'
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

/** The inner lines at every so many cells. */
export function rulingPath({ width, height }: Size, every: number): string {
  const places = (side: number): number[] =>
    Array.from({ length: Math.ceil(side / every) - 1 }, (_, at) => (at + 1) * every)
  return [...places(width).map((x) => `M${x} 0v${height}`), ...places(height).map((y) => `M0 ${y}h${width}`)].join('')
}
