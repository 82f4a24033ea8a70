/** Remembers a result for as long as its argument lives. Project values are immutable, so identity is the key. */
export function memoize<Argument extends object, Result>(
  compute: (argument: Argument) => Result,
): (argument: Argument) => Result {
  const results = new WeakMap<Argument, Result>()
  return (argument) => {
    const known = results.get(argument)
    if (known !== undefined) return known
    if (!results.has(argument)) results.set(argument, compute(argument))
    return results.get(argument) as Result
  }
}

/** Remembers a result for each of a few numbers, such as sizes. */
export function memoizeByNumber<Result>(compute: (argument: number) => Result): (argument: number) => Result {
  const results: Result[] = []
  return (argument) => {
    results[argument] ??= compute(argument)
    return results[argument]
  }
}

/** Stores the value as the map's newest, drops all but the `count` newest, and returns the value. */
export function keepLatest<Key, Value>(map: Map<Key, Value>, count: number, key: Key, value: Value): Value {
  map.delete(key)
  map.set(key, value)
  for (const old of map.keys()) if (map.size > count) map.delete(old)
  return value
}

/** Remembers the latest few results, for large ones whose arguments the history would keep alive. */
export function memoizeLatest<Argument extends object, Result extends object>(
  count: number,
  compute: (argument: Argument) => Result,
): (argument: Argument) => Result {
  const results = new Map<Argument, Result>()
  return (argument) => keepLatest(results, count, argument, results.get(argument) ?? compute(argument))
}
