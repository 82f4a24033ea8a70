import { describe, expect, test } from 'vitest'
import { checkProject } from '@/core/checks/project'
import { readProject } from '@/core/project/file'
import { prove } from '@/core/proof'
import { kinds } from '@/kinds/rules'
import { keypad, pack, projectText } from '../support/fixtures'
import { playerOf } from '../support/playing'
import { listed } from '../support/stories'

const problemsIn = (...levels) =>
  listed(checkProject(readProject(projectText([pack('p', levels)])), (level) => prove(level, kinds), kinds))
const BAD_TAGS = ['A"B', "A'B", 'A,B', 'A\tB', 'A\nB', '.A', 'A.', ' A', 'A ', 'A..B']

describe('what every puzzle must satisfy', () => {
  test('its tag is a valid gameplay tag, and unique whatever its case', () => {
    for (const tag of BAD_TAGS) expect(problemsIn(keypad('a', { tag }))).toEqual(['invalid-tag a'])
    for (const tag of ['A B', 'A-B', '扉']) expect(problemsIn(keypad('a', { tag }))).toEqual(['unusual-tag a'])
    const tagged = ['Door.Main', 'Door.Side', 'door.MAIN', '', 'Puzzle.l3'].map((tag, at) =>
      keypad(`l${at}`, { tag }, Array(at + 1).fill(1)),
    )
    expect(problemsIn(...tagged)).toEqual(['duplicate-tag l2', 'duplicate-tag l4'])
  })

  test('its solution is of its own type', () => {
    const dials = { dials: [{ values: ['Sun', 'Moon'] }], solution: ['Moon'] }
    expect(problemsIn({ ...keypad('a'), kind: 'combination', board: dials }, keypad('b'))).toEqual([])
    expect(problemsIn({ ...keypad('a'), board: dials }, { ...keypad('b'), kind: 'combination' })).toEqual([
      'invalid-board a',
      'invalid-board b',
    ])
    expect(problemsIn(keypad('a', {}, []), keypad('b', {}, [9]))).toEqual(['invalid-board a', 'invalid-board b'])
  })

  test('its solve and fail flags are valid gameplay tags', () => {
    for (const field of ['onSolveFlag', 'onFailFlag', 'requiredFlag'])
      for (const flag of BAD_TAGS) expect(problemsIn(keypad('a', { [field]: flag }))).toEqual(['invalid-tag a'])
  })

  test('0 attempts is unlimited', () => {
    const player = playerOf([keypad('a', { maxAttempts: 0 })])
    for (let tries = 0; tries < 50; tries++) player.fail().wait(2)
    expect(player.solve().run).toMatchObject({ phase: 'won', attempt: 51 })
  })

  test('a time limit of 0 is no time pressure', () => {
    expect(
      playerOf([keypad('a', { timeLimit: 0 })])
        .wait(86_400)
        .solve().run,
    ).toMatchObject({ phase: 'won', failures: [] })
  })

  test.each([
    ['None', {}],
    ['Damage', { health: 70 }],
    ['Stress', { stress: 30 }],
    ['Trapped', { traps: 2 }],
    ['SpawnEnemy', { enemies: 30 }],
    ['LockPermanent', {}],
  ])('the penalty %s reaches its own system, once for each failure', (penalty, change) => {
    const { game, run } = playerOf([keypad('a', { penalty, penaltyValue: 15 })])
      .fail()
      .wait(2)
      .fail()
      .wait(2)
    expect(game).toMatchObject({ health: 100, stress: 0, traps: 0, enemies: 0, ...change })
    expect(run.phase).toBe(penalty === 'LockPermanent' ? 'locked' : 'playing')
  })

  test('its required flag bars it until that flag, or one under it, is set', () => {
    const player = playerOf([keypad('a', { requiredFlag: 'Key.Brass', timeLimit: 5 })])
    expect(player.solve().wait(60).set('Key').set('Key.Brassy').run).toBeUndefined()
    expect(player.log[0]).toBe('"a" cannot be started until Key.Brass is set.')
    expect(player.set('key.brass.Old').solve().run).toMatchObject({ phase: 'won', attempt: 1 })
  })

  test('once all are solved, the story holds every solve flag and no fail flag', () => {
    const ids = ['a', 'b', 'c']
    const player = playerOf(ids.map((id) => keypad(id, { onSolveFlag: `Won.${id}`, onFailFlag: `Lost.${id}` })))
    for (const id of ids) player.enter(id).fail().wait(2).solve()
    expect(player.game.flags).toEqual(['Won.a', 'Won.b', 'Won.c'])
  })

  test('with no fail flag, a permanent failure locks it silently', () => {
    const { game, run } = playerOf([keypad('a', { maxAttempts: 1, onSolveFlag: 'Won' })])
      .fail()
      .wait(60)
      .solve()
    expect([run.phase, game.flags]).toEqual(['locked', []])
  })

  test('with a reset delay of 0, it resets at once', () => {
    expect(playerOf([keypad('a', { resetDelay: 0 })]).fail().run).toMatchObject({
      phase: 'playing',
      attempt: 2,
      moves: 0,
    })
  })
})
