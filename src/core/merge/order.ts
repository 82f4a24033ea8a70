/** The longest run of items that kept their order. The others count as moved. */
export function unmoved(base: ReadonlyMap<string, number>, side: readonly string[]): Set<string> {
  interface Link {
    readonly key: string
    readonly rank: number
    readonly before?: Link
  }
  const tails: Link[] = []
  for (const key of side) {
    const rank = base.get(key)
    if (rank === undefined) continue
    let [low, high] = [0, tails.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if ((tails[middle]?.rank ?? 0) < rank) low = middle + 1
      else high = middle
    }
    tails[low] = { key, rank, before: tails[low - 1] }
  }
  const keys = new Set<string>()
  for (let link = tails.at(-1); link; link = link.before) keys.add(link.key)
  return keys
}

/** The items that changed places among those in both lists. Of two neighbours that swapped, either may have moved, so both count. */
export function movedItems(before: readonly string[], after: readonly string[]): Set<string> {
  const ranks = new Map(before.map((key, rank) => [key, rank]))
  const forwards = unmoved(ranks, after)
  const backwards = unmoved(new Map(before.map((key, rank) => [key, -rank])), [...after].reverse())
  return new Set(after.filter((key) => ranks.has(key) && !(forwards.has(key) && backwards.has(key))))
}

/** Takes `first`'s order. Items that only `second` moved or added go before the next item that neither side moved. */
function weave(
  first: readonly string[],
  second: readonly string[],
  stillInFirst: ReadonlySet<string>,
  stillInSecond: ReadonlySet<string>,
): string[] {
  const inFirst = new Set(first)
  const inSecond = new Set(second)
  const isSeconds = (key: string): boolean =>
    !inFirst.has(key) || (stillInFirst.has(key) && inSecond.has(key) && !stillInSecond.has(key))
  const before = new Map<string, string[]>()
  let waiting: string[] = []
  for (const key of second) {
    if (isSeconds(key)) waiting.push(key)
    else if (waiting.length > 0 && stillInFirst.has(key) && stillInSecond.has(key)) {
      before.set(key, waiting)
      waiting = []
    }
  }
  return first.flatMap((key) => (isSeconds(key) ? [] : [...(before.get(key) ?? []), key])).concat(waiting)
}

/**
 * Merges both sides' moves and additions into one order of `members`. If they moved an item to different places,
 * `order` follows ours and `rival` follows theirs.
 */
export function mergeOrder(
  members: ReadonlySet<string>,
  base: readonly string[],
  ours: readonly string[],
  theirs: readonly string[],
): { readonly order: string[]; readonly rival?: string[] } {
  const [mine, yours] = [ours.filter((key) => members.has(key)), theirs.filter((key) => members.has(key))]
  const ranks = new Map(base.map((key, rank) => [key, rank]))
  const [stillMine, stillYours] = [unmoved(ranks, mine), unmoved(ranks, yours)]
  const order = weave(mine, yours, stillMine, stillYours)
  const inYours = new Set(yours)
  const disputed = new Set(
    mine.filter((key) => ranks.has(key) && inYours.has(key) && !stillMine.has(key) && !stillYours.has(key)),
  )
  if (disputed.size === 0) return { order }
  const rival = weave(yours, mine, stillYours, stillMine)
  // Two items that were put in the same gap can come in either order, so that is not a conflict.
  const telling = (keys: readonly string[]): string[] =>
    keys.filter((key) => disputed.has(key) || (stillMine.has(key) && stillYours.has(key)))
  const other = telling(rival)
  return telling(order).every((key, at) => key === other[at]) ? { order } : { order, rival }
}
