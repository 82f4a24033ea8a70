import { expect, test } from 'vitest'
import { adviceFor } from '@/core/distribution/advice'
import { deal } from '@/core/distribution/deal'
import { assignmentsAsJson, soloParty, teamParty } from '@/core/distribution/one-game'
import { dealPatterns } from '@/core/distribution/patterns'
import { planOf } from '@/core/distribution/plan'
import { simulate } from '@/core/distribution/simulate'
import { whatIf } from '@/core/distribution/what-if'
import { readQuest } from '@/formats/quest'
import { membersOf } from '../support/deals'
import { dealAsStored, START } from '../support/quests'

const patterns = [{ name: 'Loop' }, { name: 'Star' }, {}]
const IDS = ['pattern_0', 'pattern_1', 'pattern_2']
const json = {
  objects: [{ id: 'tree' }],
  puzzles: [
    { id: 'knot', name: 'Knot', interaction_data: { type: 'witch_knot_simple', puzzle_data: { patterns } } },
    { id: 'flat', type: 'witch_knot_simple', data: { patterns: patterns.slice(1) } },
    { id: 'remote', interaction_data: { type: 'witch_knot_simple', puzzle_data_url: 'knot.json' } },
    { id: 'other', interaction_data: { type: 'witch_knot', puzzle_data: { patterns } } },
  ],
}
const project = readQuest(JSON.stringify(json), json, 'Quest')
const members = [{ sessionId: 'late', joinedAt: '2026-02-01T00:00:00Z' }, ...membersOf(['a', 'b', 'c'])]
const party = teamParty('ABC123', START, members)

test('patterns are read from either place that the app looks in', () => {
  expect(dealPatterns(project, party).map((hand) => [hand.level.id, hand.patterns])).toEqual([
    ['knot', ['Loop', 'Star', 'Pattern 3']],
    ['flat', ['Star', 'Pattern 2']],
    ['remote', []],
  ])
})

test("they go to all present members by the app's algorithm, seeded with the puzzle's id, under either deal", () => {
  const seed = `ABC123:${START}:knot`
  for (const name of ['app', 'balanced']) {
    const exported = assignmentsAsJson({ ...project, settings: { ...project.settings, deal: name } }, party)
    const expected = dealAsStored(IDS, ['late', 'a', 'b', 'c'], seed, Date.parse(START))
    expect(JSON.parse(exported).patterns[0]).toEqual({ puzzle_id: 'knot', seed, ...expected })
  }
  const [after] = dealPatterns(project, whatIf(party, members, { leaver: 'b', order: 'reversed' }))
  expect([...after.patternOf]).toEqual(deal([0, 1, 2], ['c', 'a', 'late'], seed))
  expect(dealPatterns(project, soloParty('me', 0))[0].seed).toBe('solo:me:knot')
})

test('the simulator counts them, and says when there are too few', () => {
  const plan = planOf(project)
  const [two, four] = [2, 4].map((players) => simulate(plan, { players, games: 3000, seed: 's' }))
  for (const unseen of two.patterns[0].unseen) expect(unseen / 3000).toBeCloseTo(1 / 3, 1)
  expect(four.patterns.map(({ sharing }) => sharing)).toEqual([2, 4])
  expect(adviceFor(plan, [two, four]).map(({ text }) => text)).toContain(
    'With 4 players, "Knot" needs 1 more pattern for nobody to share.',
  )
})
