import type { Member } from '../project/schema'
import type { Party } from './game'
import { parseInstant } from './instant'

export type RosterOrder = 'same' | 'reversed' | 'id' | 'joined' | 'swapped'

export interface Supposition {
  readonly leaver?: string
  /** They come last on the roster, and in time to be dealt. */
  readonly joiner?: string
  readonly order?: RosterOrder
}

/** The party if a member had left or joined, or the server had listed the members in another order. */
export function whatIf(party: Party, members: readonly Member[], { leaver, joiner, order }: Supposition): Party {
  const times = new Map(members.map(({ sessionId, joinedAt }) => [sessionId, parseInstant(joinedAt)]))
  const timeOf = (id: string): number => {
    const time = times.get(id)
    return time && 'value' in time ? time.value : id === joiner ? party.at : 0
  }
  const changed = (ids: readonly string[]): string[] => {
    const left = ids.filter((id) => id !== leaver).concat(joiner ?? [])
    if (order === 'reversed') left.reverse()
    if (order === 'id') left.sort()
    if (order === 'joined') left.sort((first, second) => timeOf(first) - timeOf(second))
    if (order === 'swapped') left.unshift(...left.splice(1, 1))
    return left
  }
  return { ...party, players: changed(party.players), present: changed(party.present), follows: party }
}
