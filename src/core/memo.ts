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

/** Remembers the latest few results, for large ones whose arguments the history would keep alive. */
export function memoizeLatest<Argument extends object, Result extends object>(
  count: number,
  compute: (argument: Argument) => Result,
): (argument: Argument) => Result {
  const results = new Map<Argument, Result>()
  return (argument) => {
    const result = results.get(argument) ?? compute(argument)
    results.delete(argument)
    results.set(argument, result)
    for (const old of results.keys()) if (results.size > count) results.delete(old)
    return result
  }
}
