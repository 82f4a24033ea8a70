import type { Size } from '@/core/grid'
import type { Tables } from '@/core/kind'
import type { Board } from '../board'
import { type Partition, type Patterns, packedLength, packPatterns, unpackPatterns } from './patterns'

const LARGE: Partition = ['.abb', 'aabb', 'aabb', 'accc']

/** For every size, groups small enough to be worked out on the spot. */
const SMALL: readonly Partition[] = [
  ['.a', 'aa'],
  ['.aa', 'aaa'],
  ['.abb', 'aabb'],
  ['.aabb', 'aaabb'],
  ['.aa', 'baa', 'bbb'],
  ['.abb', 'aabb', 'aabb'],
  ['.abbc', 'aabcc', 'abbcc'],
  ['.aaa', 'bbaa', 'bbcc', 'bccc'],
  ['.aabb', 'caabb', 'ccdee', 'dddee'],
  ['.aabb', 'caabb', 'cccdd', 'eeffd', 'eeffd'],
]

const small = new Map<Partition, Patterns>()
/** Unpacked when first used, as a thread may never meet a 4×4 board. */
let large: Uint8Array | Patterns | undefined

const isFourByFour = ({ width, height }: Size): boolean => width === 4 && height === 4

/** For a size that is no taller than wide. */
export function smallPatterns({ width, height }: Size): Patterns {
  const partition = SMALL.find((rows) => rows.length === height && rows[0]!.length === width)!
  if (!small.has(partition)) small.set(partition, unpackPatterns(partition, packPatterns(partition)))
  return small.get(partition)!
}

export function largePatterns(size: Size): Patterns | undefined {
  if (!isFourByFour(size)) return undefined
  if (large instanceof Uint8Array) large = unpackPatterns(LARGE, large)
  return large
}

export const tables: Tables<Board> = {
  name: 'tiles-663-v1',
  areNeededFor: isFourByFour,
  build: (onProgress) => packPatterns(LARGE, onProgress),
  install(bytes): void {
    if (bytes.length !== packedLength(LARGE)) throw new Error('The tables for number tiles have the wrong length.')
    large = bytes
  },
}
