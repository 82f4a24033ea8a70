import type { Cell } from '@/core/grid'

/** Equal signs in a row are counted, as in "→3". */
export function runsOf(signs: readonly string[]): string[] {
  const runs: { sign: string; count: number }[] = []
  for (const sign of signs) {
    const last = runs.at(-1)
    if (last?.sign === sign) last.count++
    else runs.push({ sign, count: 1 })
  }
  return runs.map(({ sign, count }) => (count > 1 ? `${sign}${count}` : sign))
}

/** An arrow for each cell of a step. */
export function arrowsOf({ x, y }: Cell): string[] {
  return [...(x < 0 ? '←' : '→').repeat(Math.abs(x)), ...(y < 0 ? '↑' : '↓').repeat(Math.abs(y))]
}

/** As "(3,2)", for column and row. */
export function placeOf({ x, y }: Cell): string {
  return `(${x + 1},${y + 1})`
}

/** Moves in a line that reads from the left in every language, and breaks only between moves. */
export function lineOf(moves: readonly string[]): string {
  return `\u2066${moves.map((move) => [...move].join('\u2060')).join('\u2002 ')}\u2069`
}
