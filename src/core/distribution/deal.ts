// The quest app's own algorithm, bit for bit: every client must work out the same deal from the same seed.

export const DEALS = ['app', 'balanced'] as const
export type DealName = (typeof DEALS)[number]

const FNV_OFFSET = 0x811c9dc5
const FNV_PRIME = 0x01000193

/** 32-bit FNV-1a over UTF-16 code units. `from` is the hash of the text that comes before. */
export function hashSeed(text: string, from = FNV_OFFSET): number {
  let hash = from
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME)
  return hash >>> 0
}

export class Mulberry32 {
  constructor(private state: number) {}

  /** From 0 up to 1. */
  next(): number {
    this.state = (this.state + 0x6d2b79f5) | 0
    let mixed = Math.imul(this.state ^ (this.state >>> 15), this.state | 1)
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32
  }

  /** A whole number from 0 up to the limit. */
  below(limit: number): number {
    return Math.floor(this.next() * limit)
  }
}

/** Fills `order` with a permutation of its own indexes. */
function shuffle(order: Int32Array, random: Mulberry32): void {
  for (let index = 0; index < order.length; index++) order[index] = index
  for (let index = order.length - 1; index > 0; index--) {
    const other = random.below(index + 1)
    const held = order[index] ?? 0
    order[index] = order[other] ?? 0
    order[other] = held
  }
}

/** Player `players[k]` then gets puzzle `puzzles[k % n]`. The simulator calls this too, so it cannot drift from the deal. */
export function shuffleDeal(hash: number, puzzles: Int32Array, players: Int32Array): void {
  const random = new Mulberry32(hash | 0)
  shuffle(puzzles, random)
  shuffle(players, random)
}

/** Who gets which puzzle, in shuffled player order. */
export function deal<Puzzle>(puzzles: readonly Puzzle[], players: readonly string[], seed: string): [string, Puzzle][] {
  if (puzzles.length === 0) return []
  const [order, seats] = [new Int32Array(puzzles.length), new Int32Array(players.length)]
  shuffleDeal(hashSeed(seed), order, seats)
  return Array.from(seats, (seat, turn) => [players[seat] ?? '', puzzles[order[turn % order.length] ?? 0] as Puzzle])
}

/** The field names are the quest app's. */
export interface StoredDeal {
  readonly selected_puzzle_ids: readonly string[]
  readonly assignments: readonly {
    readonly user_id: string
    readonly puzzle_id: string
    readonly status: 'assigned'
    readonly assigned_at: number
    readonly attempts: number
  }[]
}

export function storedDeal(puzzles: readonly string[], dealt: readonly [string, string][], at: number): StoredDeal {
  return {
    selected_puzzle_ids: dealt.length > puzzles.length ? puzzles : dealt.map(([, puzzle]) => puzzle),
    assignments: dealt.map(([user_id, puzzle_id]) => ({
      user_id,
      puzzle_id,
      status: 'assigned',
      assigned_at: at,
      attempts: 0,
    })),
  }
}

/** The full seed is one of these stems followed by an object's id. */
export const teamSeedStem = (code: string, startedAt: string): string => `${code}:${startedAt}:`
export const soloSeedStem = (sessionId: string): string => `solo:${sessionId}:`
