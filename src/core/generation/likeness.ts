/** What the eye takes in of a board, such as each piece in its place. A trait that is listed twice counts double. */
export type Look = readonly string[]

/** Boards that share more than this of their looks are not made neighbours. */
export const MOST_LIKENESS = 0.4

/** From 0 to 1: the traits that both have, as a share of those that either has. */
export function likeness(one: Look, other: Look): number {
  const unmatched = new Map<string, number>()
  for (const trait of one) unmatched.set(trait, (unmatched.get(trait) ?? 0) + 1)
  let shared = 0
  for (const trait of other) {
    const left = unmatched.get(trait) ?? 0
    if (left > 0) shared++
    unmatched.set(trait, left - 1)
  }
  return shared / (one.length + other.length - shared || 1)
}

/** For a kind that has no look of its own: each mark in the board's lists, at its place. A dot is an empty cell. */
export function marksOf(board: unknown): Look {
  const marksIn = (value: unknown, place: string, isListed: boolean): string[] => {
    if (typeof value === 'object' && value !== null)
      return Object.entries(value).flatMap(([key, each]) =>
        marksIn(each, `${place} ${key}`, isListed || Array.isArray(value)),
      )
    if (!isListed) return []
    if (typeof value !== 'string') return [`${place} ${value}`]
    return [...value].flatMap((mark, at) => (mark === '.' ? [] : `${place} ${at} ${mark}`))
  }
  return marksIn(board, '', false)
}
