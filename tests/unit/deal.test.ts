import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { hashSeed, Mulberry32 } from '@/core/distribution/deal'
import { formatInstant, parseInstant } from '@/core/distribution/instant'
import { soloParty, teamParty } from '@/core/distribution/one-game'
import { readRoster } from '@/core/distribution/roster'
import { whatIf } from '@/core/distribution/what-if'
import { dealAsStored, START } from '../support/quests'
import { hasReferenceData, referenceText } from '../support/reference'

const ids = (stem, count) => Array.from({ length: count }, (_, at) => `${stem}${at}`)

test.skipIf(!hasReferenceData)(
  'the hash, the generator, the seeds and the deal match every vector of the quest app',
  () => {
    const { primitives, vectors } = JSON.parse(referenceText('quest/vectors.json'))
    for (const { seed, seed_u32, first_outputs_u32 } of primitives) {
      const random = new Mulberry32(hashSeed(seed))
      expect([hashSeed(seed), ...first_outputs_u32.map(() => random.next() * 2 ** 32)]).toEqual([
        seed_u32,
        ...first_outputs_u32,
      ])
    }
    expect(vectors.length).toBe(27)
    for (const { context, input, expected } of vectors) {
      const members = input.players.map((sessionId) => ({ sessionId, joinedAt: '' }))
      const party =
        context.mode === 'solo'
          ? soloParty(context.sessionId, input.nowMs)
          : teamParty(context.teamCode, context.startedAt, members)
      expect(party.seedStem + context.objectId).toBe(input.seed)
      expect(dealAsStored(input.puzzle_ids, party.players, input.seed, party.at)).toEqual(expected)
    }
  },
)

describe('a deal', () => {
  const forAll = (sizes, holds) =>
    fc.assert(
      fc.property(sizes, fc.string(), ([m, n], seed) => {
        const [players, puzzles] = [ids('u', m), ids('p', n)]
        const dealt = dealAsStored(puzzles, players, seed, 5)
        expect(dealAsStored(puzzles, players, seed, 5)).toEqual(dealt)
        if (n > 0) expect(dealt.assignments.map(({ user_id }) => user_id).sort()).toEqual([...players].sort())
        holds({ ...dealt, puzzles, m, n, given: dealt.assignments.map(({ puzzle_id }) => puzzle_id) })
      }),
    )
  const some = fc.integer({ min: 1, max: 20 })

  test('with fewer players than puzzles gives each a different one, and selects only those', () => {
    forAll(
      fc.tuple(some, some).map(([m, more]) => [m, m + more]),
      ({ given, selected_puzzle_ids, puzzles, m }) => {
        expect(new Set(given).size).toBe(m)
        expect(selected_puzzle_ids).toEqual(given)
        expect(puzzles).toEqual(expect.arrayContaining(given))
      },
    )
  })

  test('with as many players as puzzles uses each once', () => {
    forAll(
      some.map((m) => [m, m]),
      ({ given, selected_puzzle_ids, puzzles }) => {
        expect([...given].sort()).toEqual([...puzzles].sort())
        expect(selected_puzzle_ids).toEqual(given)
      },
    )
  })

  test('with more players than puzzles cycles through them all, and selects them in their own order', () => {
    forAll(
      fc.tuple(some, some).map(([n, more]) => [n + more, n]),
      ({ given, selected_puzzle_ids, puzzles, n }) => {
        expect(new Set(given.slice(0, n)).size).toBe(n)
        expect(given).toEqual(given.map((_, turn) => given[turn % n]))
        expect(selected_puzzle_ids).toEqual(puzzles)
      },
    )
  })

  test('with no players or no puzzles is empty', () => {
    forAll(
      fc.oneof(fc.tuple(fc.constant(0), fc.nat(5)), fc.tuple(fc.nat(5), fc.constant(0))),
      ({ given, selected_puzzle_ids }) => {
        expect([given, selected_puzzle_ids]).toEqual([[], []])
      },
    )
  })
})

test('a member who joins exactly at the start plays, and one a millisecond later does not, in any time zone', () => {
  const inZone = (at, hours) =>
    formatInstant(at + hours * 3_600_000).replace(
      'Z',
      `${hours < 0 ? '-' : '+'}${String(Math.abs(hours)).padStart(2, '0')}:00`,
    )
  const zone = fc.integer({ min: -12, max: 14 })
  fc.assert(
    fc.property(fc.integer({ min: 1e12, max: 4e12 }), zone, zone, (at, here, there) => {
      const members = [1, 0, -1].map((offset) => ({ sessionId: String(offset), joinedAt: inZone(at + offset, there) }))
      expect(teamParty('T', inZone(at, here), members)).toEqual({
        seedStem: `T:${inZone(at, here)}:`,
        at,
        players: ['0', '-1'],
        lateJoiners: ['1'],
        present: ['1', '0', '-1'],
      })
    }),
  )
})

test('a what-if drops a member or reorders the rest, and never admits a late joiner', () => {
  const members = [
    ['c', 2],
    ['a', 3],
    ['late', 9],
    ['b', 1],
  ].map(([sessionId, hour]) => ({ sessionId, joinedAt: `2026-01-01T0${hour}:00Z` }))
  const after = (leaver, order) =>
    whatIf(teamParty('T', '2026-01-01T05:00Z', members), members, { leaver, order }).players.join('')
  expect([
    after('a', 'same'),
    ...['reversed', 'id', 'joined', 'swapped'].map((order) => after(undefined, order)),
  ]).toEqual(['cb', 'bac', 'abc', 'bca', 'acb'])
})

test.each([
  START,
  '2026-01-24 14:19:25.204+01',
  '2026-01-24t07:49:25,2049-0530',
  '2026-01-24 13:19:25.204 UTC',
  '1769260765204',
])('%s is one instant', (written) => {
  expect(parseInstant(written)).toEqual({ value: 1_769_260_765_204 })
})

describe('a roster', () => {
  const two = [
    { sessionId: 'ada', joinedAt: START },
    { sessionId: 'b, b', joinedAt: START },
  ]

  test.each([
    `sessionId,joinedAt\nada,${START}\n"b, b",${START}\n`,
    `Team 1\n\n# from the server\nName;Joined At;session_id\nAda;${START};ada\n;;\nBo; "${START}"; b, b \n`,
    `ada\t${START}\nb, b\t${START}`,
    `Team roster\n#exported\nada,${START}\n"b, b",${START}`,
    `Player,Join time\nada,${START}\nPlayer,Join time\n"b, b",${START}`,
    JSON.stringify(two),
    `// Team 1\n${JSON.stringify(two)}`,
    JSON.stringify({ team: { members: two.map((member) => ({ id: 1, ...member })) } }),
  ])('in form %# is read in order', (text) => {
    expect(readRoster(text).members).toMatchObject(two)
  })

  test.each([
    ['Name\nada\nbob', 'ada bob'],
    ['sessionId,name\nada,Ada L\nbob,Bob', 'ada bob'],
    [`sessionId,joinedAt\nid,${START}\n#7,${START}`, 'id #7'],
    ['kit\nname\nlou', 'kit name lou'],
    ['kit\nlou\nPlayer\nid', 'kit lou Player id'],
    ['#kit\nlou\n#2', '#kit lou #2'],
    ['sessionId\nname\n#kit\nsessionId\nlou', 'name #kit lou'],
    ['Name\nkit\nname', 'kit name'],
    [`name,${START}\n#kit,${START}`, 'name #kit'],
    [`sep=;\nkit;${START}`, 'kit'],
    [`| Player | Joined |\n|---|---|\n| kit | ${START} |`, 'kit'],
    ['sessionId\n123456789012\n1e5', '123456789012 1e5'],
  ])('%j holds just its members', (text, members) => {
    expect(
      readRoster(text)
        .members.map(({ sessionId }) => sessionId)
        .join(' '),
    ).toBe(members)
  })

  test.each([
    [`sessionId,joinedAt\nkit,${START}`, []],
    ['Player\nkit', ['Left out, as the header: "Player" (line 1).']],
    ['kit\n# lou\nmax', ['Left out, as a title or a comment: "# lou" (line 2).']],
    [`Crew\nsessionId,joinedAt\nkit,${START}\n#lou`, [expect.stringContaining('"Crew" (line 1) and "#lou" (line 4)')]],
    ['sessionId\nkit,lou', ['Left out, as not under any heading: "lou" (line 2).']],
  ])('%j names what it leaves out', (text, notes) => {
    expect(readRoster(text).notes).toEqual(notes)
  })

  test.each([
    ['name\nkit\nlou', 'In row 1, "name" could be a heading or an id'],
    [`kit,${START}\n# lou,${START}`, 'In row 2, "# lou" could be a comment or a member'],
    [
      `id,joinedAt\nkit,${START}\n9.87654E+13,${START}`,
      'In row 3, a spreadsheet has rounded a long number to "9.87654E+13"',
    ],
    [`id;joinedAt\n9,87654E+13;${START}`, 'rounded a long number to "9,87654E+13"'],
    ['sessionId\nkit\n9,87654E+13', 'In row 3, a spreadsheet has rounded a long number to "9,87654E+13"'],
    ['9,87654E+13\nkit', 'In row 1, a spreadsheet has rounded a long number to "9,87654E+13"'],
    ['id,joinedAt\nkit,1.76926E+12', 'rounded a long number to "1.76926E+12"'],
    ['kit\n#NAME?', "is a spreadsheet's error"],
    ['id,joinedAt\n#N/A,1769260765204\nkit,1769260765204', "is a spreadsheet's error"],
    ['[{"sessionId":12345678901234567890}]', '"sessionId" must be text in quotes'],
    [`sessionId,joinedAt\na,${START}\nb,${START}\na,${START}`, 'line 4: In row 4, the id "a" is a duplicate of row 2'],
    ['sessionId,joinedAt\n\na,03/04/2026 10:00', 'In row 3, the join time of "a", "03/04/2026 10:00" is ambiguous'],
    [
      'a,2026-01-24T13:19:25',
      'In row 1, the join time of "a", "2026-01-24T13:19:25" is ambiguous: it has no time zone',
    ],
    ['a,2026-01-24', 'no time of day'],
    ['a,1769260765', 'ambiguous'],
    ['a,2026-02-30T10:00Z', 'not a real date'],
    [`a,${START}\nb,`, 'In row 2, "b" has no join time'],
    [`sessionId,joinedAt\n,${START}`, 'In row 2, the id is missing'],
    [`sessionId,arrived\na,${START}`, 'no "joinedAt" column'],
    ['[\n{"sessionId":"a"},\n{"sessionId":"a"}]', 'line 3: In row 2, the id "a" is a duplicate of row 1'],
    [`joinedAt\n${START}`, 'no "sessionId" column'],
    ['Team roster\nada\nbob', 'In row 1, "Team roster" could be a title'],
    [`sessionId,joinedAt\nada\t${START}`, 'is not an id alone'],
    [`ada ${START}`, 'is not an id alone'],
    [`[{"sessionId":"a","arrived":"${START}"}]`, 'a time under "arrived"'],
    ['{"a":1}', 'a list of members'],
  ])('with fault %# names its row', (text, message) => {
    expect(() => readRoster(text)).toThrow(message)
  })
})
