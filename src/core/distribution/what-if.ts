import type { Member } from '../project/schema'
import type { Party } from './game'
import { parseInstant } from './instant'

export type RosterOrder = 'same' | 'reversed' | 'id' | 'joined' | 'swapped'

/** The party if a member had left, or the server had listed the members in another order. */
export function whatIf(
  party: Party,
  members: readonly Member[],
  leaver: string | undefined,
  order: RosterOrder,
): Party {
  const times = new Map(members.map(({ sessionId, joinedAt }) => [sessionId, parseInstant(joinedAt)]))
  const timeOf = (id: string): number => {
    const time = times.get(id)
    return time && 'value' in time ? time.value : 0
  }
  const changed = (ids: readonly string[]): string[] => {
    const left = ids.filter((id) => id !== leaver)
    if (order === 'reversed') left.reverse()
    if (order === 'id') left.sort()
    if (order === 'joined') left.sort((first, second) => timeOf(first) - timeOf(second))
    if (order === 'swapped') left.unshift(...left.splice(1, 1))
    return left
  }
  return { ...party, players: changed(party.players), present: changed(party.present), follows: party }
}
