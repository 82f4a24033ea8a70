export const median = (values) => values.toSorted((left, right) => left - right)[values.length >> 1]

/** CPU seconds, on all of the process's threads. */
export function cpuSeconds(work) {
  const before = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1e6
}

export function report(name, figure, target) {
  const verdict = target && `${target.isMet ? 'meets' : 'MISSES'} ${target.text}`
  console.log(`${name.padEnd(58)} ${figure.padEnd(30)} ${verdict ?? ''}`.trimEnd())
  if (target && !target.isMet) process.exitCode = 1
}
