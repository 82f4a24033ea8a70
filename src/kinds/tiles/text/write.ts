import type { Board } from '../board'

/** A grid that `readBoards` reads back. */
export function writeBoard({ width, height, tiles, goal }: Board): string {
  const cells = tiles.map((tile) => String(tile).padStart(tiles.length > 10 ? 2 : 1))
  const rows = Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(' '))
  return `${goal === 'blank-last' ? '' : `goal ${goal}\n`}${rows.join('\n')}\n`
}
