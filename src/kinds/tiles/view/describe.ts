import { cellAtIndex, describeCell } from '@/core/grid'
import { type Frame, GAP, type Tiles } from '../board'

/** For a screen reader. */
export function describeTiles(frame: Frame, tiles: Tiles): string {
  const rows = Array.from({ length: frame.height }, (_, y) => {
    const row = tiles.slice(y * frame.width, (y + 1) * frame.width)
    return `Row ${y + 1}: ${row.map((tile) => (tile === GAP ? 'gap' : tile)).join(', ')}.`
  })
  return `The gap is at ${describeCell(cellAtIndex(tiles.indexOf(GAP), frame.width))}. ${rows.join(' ')}`
}
