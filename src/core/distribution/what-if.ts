import type { Member } from '../project/schema'
import { parseInstant } from './instant'
import type { Party } from './one-game'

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
  const players = party.players.filter((id) => id !== leaver)
  if (order === 'reversed') players.reverse()
  if (order === 'id') players.sort()
  if (order === 'joined') players.sort((left, right) => timeOf(left) - timeOf(right))
  if (order === 'swapped') players.unshift(...players.splice(1, 1))
  return { ...party, players }
}
