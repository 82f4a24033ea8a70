import { type Cell, cellKey } from '@/core/grid'

/**
 * An SVG path that fills any set of cells, `inset` inside their edge. It is made of overlapping rectangles, so a round
 * stroke of the fill's colour rounds the corners, and holes need no care.
 */
export function bodyPath(cells: readonly Cell[], inset: number): string {
  const filled = new Set(cells.map(cellKey))
  const has = (x: number, y: number): boolean => filled.has(cellKey({ x, y }))
  const box = ({ x, y }: Cell, across: number, down: number): string => {
    const [width, height] = [across, down].map((side) => (side - 2 * inset).toFixed(2))
    return `M${(x + inset).toFixed(2)} ${(y + inset).toFixed(2)}h${width}v${height}h-${width}z`
  }
  return cells
    .map((cell) => {
      const [right, below] = [has(cell.x + 1, cell.y), has(cell.x, cell.y + 1)]
      if (right && below && has(cell.x + 1, cell.y + 1)) return box(cell, 2, 2)
      return box(cell, right ? 2 : 1, 1) + (below ? box(cell, 1, 2) : '')
    })
    .join('')
}
