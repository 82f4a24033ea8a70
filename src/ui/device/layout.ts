import type { Box } from '@/core/grid'

/** As few rows as will do, filled evenly. */
export function evenColumns(count: number, most: number): number {
  return Math.max(1, Math.ceil(count / Math.max(1, Math.ceil(count / most))))
}

/** Boxes of one shape in centred rows, as large as fit in the area. `aspect` is width over height. */
export function slotsIn(area: Box, count: number, columns: number, aspect = 1): Box[] {
  const rows = Math.ceil(count / columns)
  const width = Math.min(area.width / columns, (area.height / rows) * aspect)
  const height = width / aspect
  const gap = Math.min(width, height) * 0.16
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns)
    const inRow = Math.min(columns, count - row * columns)
    return {
      x: area.x + (area.width - inRow * width + gap) / 2 + (index % columns) * width,
      y: area.y + (area.height - rows * height + gap) / 2 + row * height,
      width: width - gap,
      height: height - gap,
    }
  })
}
