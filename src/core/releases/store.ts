// A release is a list of lines of text, stored as its differences from an earlier one.
import { sumOf } from '../group'
import { hashText } from '../hash'
import { memoize } from '../memo'
import { type Fields, isRecord } from '../text/json'
import { releaseSchema, type StoredRelease } from './schema'

/** What can be said of any entry of `project.releases`, even a damaged one. */
export interface Release {
  readonly id: string
  readonly name: string
  readonly time: number
  readonly stored: Fields
}

type Stored = readonly unknown[]

const textOr = (value: unknown, otherwise: string): string => (typeof value === 'string' && value) || otherwise

const releaseOf = memoize(
  (stored: Fields): Release => ({
    id: textOr(stored.id, ''),
    name: textOr(stored.name, 'Unnamed'),
    time: releaseSchema.shape.time.safeParse(stored.time).data ?? 0,
    stored,
  }),
)

export const byAge = (left: Release, right: Release): number =>
  left.time - right.time || Number(left.id > right.id) - Number(left.id < right.id)

/** The oldest first. */
export const releasesIn: (stored: Stored) => readonly Release[] = memoize((stored: Stored) =>
  stored.filter(isRecord).map(releaseOf).sort(byAge),
)

export const latestIn = (stored: Stored): Release | undefined => releasesIn(stored).at(-1)

export const baseOf = ({ stored }: Release, all: Stored): Release | undefined =>
  stored.base === undefined ? undefined : releasesIn(all).find(({ id }) => id === stored.base)

const hashOf = (lines: readonly string[]): string => hashText(lines.join('\n'))

const MAX_LINES = 2_000_000

const partsOf = memoize((stored: Fields) => releaseSchema.shape.shippedLines.safeParse(stored.shippedLines).data ?? [])

function followParts(parts: StoredRelease['shippedLines'], earlier: readonly string[]): string[] {
  const lines: string[] = []
  for (const part of parts) {
    if (typeof part === 'string') lines.push(part)
    else for (const line of earlier.slice(part[0], part[0] + part[1])) lines.push(line)
  }
  return lines
}

/** Returns undefined if the release is damaged, or needs one that is damaged or gone. */
export function linesOf(release: Release, all: Stored): readonly string[] | undefined {
  const chain = new Set([release])
  for (const link of chain) chain.add(baseOf(link, all) ?? link)
  let lines: readonly string[] = []
  for (const { stored } of [...chain].reverse()) {
    const earlier = lines
    const parts = partsOf(stored)
    // Runs that repeat each other could otherwise fill the memory.
    if (sumOf(parts.map((part) => (typeof part === 'string' ? 1 : part[1]))) > MAX_LINES) return undefined
    lines = followParts(parts, earlier)
  }
  return hashOf(lines) === release.stored.shippedHash ? lines : undefined
}

/** The fields that hold these lines, as differences from `base` if that can be read. */
export function storing(
  lines: readonly string[],
  base: Release | undefined,
  all: Stored,
): Pick<StoredRelease, 'base' | 'shippedHash' | 'shippedLines'> {
  const earlier = (base && linesOf(base, all)) ?? []
  const places = new Map(earlier.map((line, at) => [line, at]))
  const shippedLines: StoredRelease['shippedLines'] = []
  for (const line of lines) {
    const [last, at] = [shippedLines.at(-1), places.get(line)]
    if (Array.isArray(last) && earlier[last[0] + last[1]] === line) last[1]++
    else shippedLines.push(at === undefined ? line : [at, 1])
  }
  return { base: earlier.length > 0 ? base?.id : undefined, shippedHash: hashOf(lines), shippedLines }
}

/** The release, as it reads in `from`, written again so that it needs only what `to` has. */
export function rebased(release: Release, from: Stored, to: Stored): Fields {
  const lines = linesOf(release, from)
  if (!lines) return release.stored
  const earlier = releasesIn(to).filter((other) => byAge(other, release) < 0)
  const base = earlier.reverse().find((other) => linesOf(other, to))
  return { ...release.stored, ...storing(lines, base, to) }
}
