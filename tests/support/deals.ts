import seedrandom from 'seedrandom'
import { dealGame } from '@/core/distribution/game'
import { teamParty } from '@/core/distribution/one-game'
import { readProject } from '@/core/project/file'
import { keypad, pack, projectText } from './fixtures'
import { START } from './quests'

/** Gives whole numbers from `least` to `most`. */
export function dice(seed) {
  const random = seedrandom.alea(seed)
  return (least, most) => least + Math.floor(random() * (most - least + 1))
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
export const membersOf = (ids) => ids.map((sessionId) => ({ sessionId, joinedAt: '' }))
export const playerIds = (count) => times(count, (index) => `u${index}`)
export const partyOf = (ids, code = 'ABC123') => teamParty(code, START, membersOf(ids))

/** An object `o0`, `o1`… for each list of seconds, with puzzles `o0p0`…, whose flags are in `configs` by id. */
export function townText(seconds, { configs = {}, others = [], ...fields } = {}) {
  const levels = seconds.flatMap((list, at) =>
    list.map((estimate, index) => {
      const id = `o${at}p${index}`
      return { ...keypad(id, configs[id]), estimate, linkedObjects: [`o${at}`] }
    }),
  )
  const objects = seconds.map((_, at) => ({ id: `o${at}` }))
  return projectText([pack('p', [...levels, ...others])], { objects, settings: { deal: 'balanced' }, ...fields })
}

export const town = (seconds, fields) => readProject(townText(seconds, fields))

/** Eight objects of four puzzles of 1 to 10 minutes. */
export const usualTown = (roll) => town(times(8, () => times(4, () => roll(60, 600))))

export const gapUnder = (deal, project, party) => dealGame(project, party, deal).gap
