import { describe, expect, test } from 'vitest'
import { playWithStars, shutByFailing } from '@/core/story/analysis'
import { pack } from '../support/fixtures'
import { checkStoryOf, gate, storyLevel as level, listed } from '../support/stories'

const problemsIn = (levels, gameFlags) => listed(checkStoryOf([pack('p', levels)], { gameFlags }))
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at)).flat()

describe('a flag that is never set', () => {
  test('is reported where it is needed, and not on what lies behind', () => {
    expect(problemsIn([level('a', { needs: 'Key', onSolve: 'A' }), level('b', { needs: 'A' })])).toEqual([
      'flag-never-set a',
    ])
  })

  test('is met by a flag under it, in any case, but not by one above it', () => {
    expect(
      problemsIn([
        level('a', { onSolve: 'Door.Open' }),
        level('b', { needs: 'DOOR' }),
        level('c', { needs: 'Door.Open.Wide' }),
      ]),
    ).toEqual(['flag-never-set c'])
  })

  test('can be one that a draft sets, or the fail flag of a level that cannot fail for good', () => {
    const { problems } = checkStoryOf([
      pack('p', [
        level('a', { onSolve: 'A', draft: true }),
        level('b', { onFail: 'B' }),
        level('c', { needs: 'A' }),
        level('d', { needs: 'B' }),
      ]),
    ])
    expect(problems.map(({ message }) => message)).toEqual([
      expect.stringContaining('only the draft "a"'),
      expect.stringContaining('cannot fail for good'),
    ])
  })

  test('is not reported behind an unsolvable level, which is the cause', () => {
    expect(problemsIn([level('a', { stars: 0, onSolve: 'A' }), level('b', { needs: 'A' })])).toEqual(['unsolvable a'])
  })

  test('can be a game flag that needs both ends of one level', () => {
    const levels = [level('a', { onSolve: 'Won', onFail: 'Lost', canFail: true }), level('b', { needs: 'Both' })]
    expect(problemsIn(levels, [{ flag: 'Both', requires: ['Won', 'Lost'] }])).toEqual(['flag-never-set b'])
  })

  test('is reported on a game flag that holds up no level', () => {
    expect(problemsIn([], ['Free', { flag: 'Crypt', requires: ['Free', 'Seal'] }])).toEqual(['flag-never-set Crypt'])
  })
})

describe('a cycle', () => {
  const pair = [level('a', { needs: 'B', onSolve: 'A' }), level('b', { needs: 'A', onSolve: 'B' })]

  test('is reported once, on its first level', () => {
    expect(problemsIn([level('behind', { needs: 'A' }), ...pair])).toEqual(['flag-cycle a'])
    expect(problemsIn([level('self', { needs: 'A', onSolve: 'A.B' })])).toEqual(['flag-cycle self'])
    expect(
      problemsIn([level('door', { needs: 'Key', onSolve: 'Door' })], [{ flag: 'Key', requires: ['Door'] }]),
    ).toEqual(['flag-cycle door'])
  })

  test('is none if it has a way in, even through another cycle', () => {
    expect(problemsIn(pair, ['B'])).toEqual([])
    expect(
      problemsIn([
        level('in', { needs: 'Self', onSolve: 'B' }),
        ...pair,
        level('self', { needs: 'Self', onSolve: 'Self' }),
      ]),
    ).toEqual(['flag-cycle self'])
  })

  test('is its own fault if it would stay once the cycle before it is mended', () => {
    expect(
      problemsIn([...pair, level('c', { needs: 'Both', onSolve: 'C' })], [{ flag: 'Both', requires: ['A', 'C'] }]),
    ).toEqual(['flag-cycle a', 'flag-cycle c'])
  })
})

describe('gates', () => {
  const forks = (count) =>
    times(count, (at) => [
      level(`fork${at}`, {
        stars: 1,
        onSolve: `Won${at}`,
        onFail: `Lost${at}`,
        canFail: true,
        accepted: ['soft-lock'],
      }),
      level(`won${at}`, { stars: 1, needs: `Won${at}` }),
      level(`lost${at}`, { needs: `Lost${at}` }),
    ])

  test('do not add up branches that exclude each other, over sixty forks', () => {
    expect(listed(checkStoryOf([pack('p', forks(60)), pack('q', [], gate(180))]))).toEqual(['gate-needs-failure q'])
    const { problems } = checkStoryOf([pack('p', forks(60)), pack('q', [], gate(181))])
    expect(problems).toMatchObject([
      { code: 'gate-unreachable', message: expect.stringContaining('at most 180'), amount: 120 },
    ])
  })

  test('do not count stars that wait for a flag from behind the gate', () => {
    expect(
      listed(
        checkStoryOf([pack('p', [level('a', { needs: 'B' })]), pack('q', [level('b', { onSolve: 'B' })], gate(3))]),
      ),
    ).toEqual(['gate-unreachable q'])
  })

  test('name the fault that keeps their stars away, and are then not to be lowered', () => {
    const { problems } = checkStoryOf([pack('p', [level('a', { needs: 'Key' })]), pack('q', [], gate(3))])
    expect(problems[1]).toMatchObject({ message: expect.stringContaining('Mend "a" first'), amount: undefined })
  })

  test('stop a player of few stars', () => {
    const { progress } = checkStoryOf([
      pack('p', [level('a'), level('b')]),
      pack('q', [level('c')], gate(4)),
      pack('r', [level('d', { stars: 1 })], gate(9)),
    ])
    expect([1, 2, 3].map((stars) => playWithStars(progress, stars).stars)).toEqual([2, 6, 10])
  })
})

describe('a soft lock', () => {
  const door = (id, fields) => level(id, { canFail: true, onSolve: 'Open', ...fields })
  const beyond = [level('hall', { needs: 'Open', onSolve: 'Hall' }), level('vault', { needs: 'Hall' })]

  test('shuts all that only the level leads to', () => {
    const report = checkStoryOf([pack('p', [door('door'), ...beyond])])
    expect(listed(report)).toEqual(['soft-lock door'])
    expect(shutByFailing(report.progress, report.progress.story.nodes[1]).length).toBe(2)
  })

  test('is none with a way round that cannot be lost, or that the failure opens', () => {
    expect(problemsIn([door('door'), level('window', { onSolve: 'Open' }), ...beyond])).toEqual([])
    expect(problemsIn([door('door', { onFail: 'Alarm' }), door('hatch', { needs: 'Alarm' }), ...beyond])).toEqual([
      'soft-lock hatch',
    ])
  })

  test('is on both of two ways that can each be lost, since either can be the last', () => {
    expect(problemsIn([door('door'), door('window'), ...beyond])).toEqual(['soft-lock door', 'soft-lock window'])
  })

  test('can be stars that a gate needs', () => {
    const opening = (stars) =>
      listed(checkStoryOf([pack('p', [level('safe'), level('risky', { canFail: true })]), pack('q', [], gate(stars))]))
    expect([opening(3), opening(4)]).toEqual([[], ['soft-lock risky']])
  })

  test('is none over twenty gated chapters whose doors each have a rescue', () => {
    const chapters = times(20, (at) =>
      pack(
        `p${at}`,
        [
          level(`door${at}`, {
            canFail: true,
            needs: at > 0 ? `Out${at - 1}` : '',
            onSolve: `In${at}`,
            onFail: `Alarm${at}`,
          }),
          level(`hatch${at}`, { needs: `Alarm${at}`, onSolve: `In${at}` }),
          level(`exit${at}`, { needs: `In${at}`, onSolve: `Out${at}` }),
          level(`safe${at}`, { canFail: true, needs: `In${at}` }),
        ],
        gate(6 * at),
      ),
    )
    expect(listed(checkStoryOf(chapters))).toEqual([])
  })

  test('can be accepted, which an error cannot', () => {
    const report = checkStoryOf([
      pack('p', [
        door('door', { accepted: ['soft-lock'] }),
        ...beyond,
        level('lost', { needs: 'X', accepted: ['flag-never-set'] }),
      ]),
    ])
    expect([listed(report), listed({ problems: report.accepted })]).toEqual([
      ['flag-never-set lost'],
      ['soft-lock door'],
    ])
  })
})

test('where the branches are too many, it says so and does not guess', () => {
  // Eleven pigeons, ten holes: no play fits them all, and no search can see that quickly.
  const [pigeons, holes] = [times(11, (at) => at), times(10, (at) => at)]
  const seats = pigeons.flatMap((pigeon) =>
    holes.map((hole) =>
      level(`s${pigeon}_${hole}`, {
        canFail: true,
        onSolve: `Seated${pigeon}`,
        onFail: `Turn${hole}_${pigeon + 1}`,
        needs: pigeon > 0 ? `Turn${hole}_${pigeon}` : '',
      }),
    ),
  )
  const report = checkStoryOf([pack('p', [...seats, level('end', { needs: 'All' })])], {
    gameFlags: [{ flag: 'All', requires: pigeons.map((pigeon) => `Seated${pigeon}`) }],
  })
  expect(report.progress.answers.at(-1)).toBeUndefined()
  expect(listed(report).filter((line) => !line.startsWith('soft-lock'))).toEqual([
    expect.stringContaining('progress-unknown'),
  ])
})

describe('a chain of 10,000 flags', () => {
  const chain = (first, fields) =>
    times(10_000, (at) => level(`l${at}`, { needs: at > 0 ? `F${at - 1}` : first, onSolve: `F${at}`, ...fields }))

  test('of levels is followed to its end, in either order', () => {
    expect(problemsIn(chain('').reverse())).toEqual([])
    expect(problemsIn(chain('', { canFail: true }))).toEqual(times(9999, (at) => `soft-lock l${at}`))
  })

  test('that is broken or closed into a ring is one problem', () => {
    expect(problemsIn(chain('Missing'))).toEqual(['flag-never-set l0'])
    expect(problemsIn(chain('F9999'))).toEqual(['flag-cycle l0'])
  })

  test('of game flags is followed too', () => {
    const gameFlags = times(10_000, (at) => ({ flag: `F${at + 1}`, requires: [`F${at}`] }))
    expect(
      problemsIn([level('first', { onSolve: 'F0', canFail: true }), level('last', { needs: 'F10000' })], gameFlags),
    ).toEqual(['soft-lock first'])
  })
})
