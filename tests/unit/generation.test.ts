import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as wait } from 'node:timers/promises'
import { afterAll, describe, expect, test } from 'vitest'
import { difficultyOf, findSpikes, suggestOrder } from '@/core/difficulty/curve'
import { generate, makeOne } from '@/core/generation/batch'
import { completeOrder } from '@/core/generation/order'
import { allLevels } from '@/core/project/lookup'
import { prove } from '@/core/proof'
import { blocks } from '@/kinds/blocks/kind'
import { boardOf, layoutOf } from '@/kinds/blocks/layout'
import { farthestPosition } from '@/kinds/blocks/solver/farthest'
import { kinds } from '@/kinds/rules'
import { Cache } from '../../electron/files/cache'
import { projectOf } from '../support/exports'
import { FOUR_MOVES, keypad, level, pack, TWO_MOVES, temporaryFolder, WALLED_OFF } from '../support/fixtures'
import { CLI } from '../support/hosts'

const folder = temporaryFolder()
afterAll(() => rmSync(folder, { recursive: true }))
const run = (...args) =>
  spawnSync(process.execPath, [CLI, ...args], {
    cwd: folder,
    encoding: 'utf8',
    env: { ...process.env, PUZZLEWRIGHT_DATA: folder },
  })
const movesOf = (board) => prove({ kind: 'blocks', board, budget: 1_000_000 }, kinds).moves

test('the levels depend on the seed alone, not on the number of workers, and none is one that is known', async () => {
  const order = completeOrder({ kind: 'blocks', count: 8, from: 3, to: 6, seed: 's' }, kinds)
  const lane = (delay) => (job) => wait(delay).then(() => makeOne(job, kinds))
  const make = async (lanes, known) => {
    const all = []
    for await (const made of generate(order, lanes, new Set(known))) all.push(made)
    return all
  }
  const alone = await make([lane(0)])
  expect(alone.map(({ value }) => value)).toEqual([3, 4, 4, 5, 5, 6, 6, 6])
  expect(await make([lane(20), lane(0), lane(5)])).toEqual(alone)
  const formsOf = (list) => list.map(({ proof }) => proof.canonical)
  expect(new Set(formsOf([...alone, ...(await make([lane(0)], formsOf(alone)))])).size).toBe(16)
})

test.each(['cars', 'walls', 'klotski'])('%s boards have just the moves asked for, and no idle piece', (style) => {
  const board = blocks.generator.generate(9, { style }, 'a')
  const { solution } = prove({ kind: 'blocks', board, budget: 1_000_000 }, kinds)
  expect([solution.length, blocks.idleParts(board, solution, { nodes: 1_000_000 })]).toEqual([9, []])
})

test('the farthest position of a layout takes as many moves as it is said to', () => {
  const { layout, moves } = farthestPosition(layoutOf(FOUR_MOVES), 99, 100_000)
  expect(moves).toBeGreaterThanOrEqual(4)
  expect(movesOf(boardOf(layout))).toBe(moves)
  expect(farthestPosition(layoutOf(WALLED_OFF), 99, 100_000).layout).toBeUndefined()
})

describe('suggestions', () => {
  const cellsOf = ({ rows }, letter) => rows.join('').replace(new RegExp(`[^${letter}]`, 'g'), '.')
  const suggest = (board, aim, pinned = []) => blocks.suggest(board, aim, pinned, () => {})

  test('make a board harder, and leave pinned pieces where they are', () => {
    const found = suggest(FOUR_MOVES, 'harder', [...'ALG'])
    expect(found.length).toBeGreaterThan(1)
    for (const { board, moves } of found) {
      expect([movesOf(board), moves > 4, cellsOf(board, 'ALG')]).toEqual([moves, true, cellsOf(FOUR_MOVES, 'ALG')])
    }
  })

  test('make a board solvable, with several removals if need be, unless the obstacle is pinned', () => {
    const twice = { ...TWO_MOVES, rows: TWO_MOVES.rows.with(2, 'AA#B#.') }
    for (const board of [WALLED_OFF, twice]) expect(movesOf(suggest(board, 'solvable')[0].board)).toBeGreaterThan(0)
    expect(suggest(twice, 'solvable')[0].board.rows).toEqual(TWO_MOVES.rows)
    expect(
      suggest(
        WALLED_OFF,
        'solvable',
        layoutOf(WALLED_OFF).parts.map(({ id }) => id),
      ),
    ).toEqual([])
  })
})

describe('the curve', () => {
  test('a spike is a jump over each of the last three levels', () => {
    expect([...findSpikes([10, 12, 40, 14, undefined, 41, 16, 18, 20, 35])]).toEqual([2, 9])
  })

  test('a suggested order rises around pinned levels and drafts, and after the flags that a level needs', () => {
    const rated = (id, difficultyOverride, fields, config) => ({ ...keypad(id, config), difficultyOverride, ...fields })
    const levels = allLevels(
      projectOf([
        pack('p', [
          rated('key', 50, {}, { onSolveFlag: 'Key.Brass' }),
          rated('pin', 90, { keepsPlace: true }),
          rated('door', 5, {}, { requiredFlag: 'key' }),
          rated('draft', 1, { draft: true }),
          rated('hard', 70),
          level('easy', TWO_MOVES),
        ]),
      ]),
    )
    expect(suggestOrder(levels, (each) => difficultyOf(each, prove(each, kinds))).map(({ id }) => id)).toEqual([
      'easy',
      'pin',
      'key',
      'draft',
      'door',
      'hard',
    ])
  })
})

describe('puzzlewright generate', () => {
  function generated(kind, count, file) {
    const result = run('generate', '--kind', kind, '--count', `${count}`, '--seed', '7', '--out', file)
    expect(result).toMatchObject({ status: 0, stderr: '' })
    return { ...JSON.parse(readFileSync(join(folder, file), 'utf8')), name: '' }
  }

  test.each([...kinds.values()].filter(({ generator }) => generator).map(({ id }) => id))(
    '%s: a pack with no problems',
    (kind) => {
      // These prove each candidate with physics or bots, which takes seconds.
      const count = ['launch', 'rope', 'match3', 'dots'].includes(kind) ? 2 : 4
      expect(generated(kind, count, `${kind}.puzzles`).packs[0].levels).toHaveLength(count)
      expect(run('check', `${kind}.puzzles`, '--strict')).toMatchObject({ status: 0 })
    },
  )

  // The conformance tests show that each kind's generator repeats.
  test.each(['blocks', 'grid'])('%s: the same file for one seed', (kind) => {
    expect(generated(kind, 4, `${kind}-a.puzzles`)).toEqual(generated(kind, 4, `${kind}-b.puzzles`))
  })

  test('a named pack follows a list of numbers, in that order', () => {
    const flags = ['--name', '=1+1 港', '--curve', '6, 3,8,4', '--size', '5', '--decoys', '1', '--json']
    const { pack, levels, misses } = JSON.parse(
      run('generate', '--kind', 'blocks', ...flags, '--out', 'list.puzzles').stdout,
    )
    expect([pack.name, misses]).toEqual(['=1+1 港', []])
    expect(levels.map(({ name, measures }) => `${name}: ${measures.Moves}`)).toEqual([
      'Level 1: 6',
      'Level 2: 3',
      'Level 3: 8',
      'Level 4: 4',
    ])
    expect(run('check', 'list.puzzles', '--strict')).toMatchObject({ status: 0 })
  })

  test.each([
    [['--kind', 'sequence'], /no generator for "sequence".*blocks/],
    [['--kind', 'blocks', '--from', '9', '--to', '5'], /must rise/],
    [['--kind', 'blocks', '--option', 'style=round'], /one of: cars/],
    [['--kind', 'blocks', '--option', 'colours=9'], /not an option/],
    [['--kind', 'blocks', '--curve', 'zigzag'], /must be rising, sawtooth/],
    [['--kind', 'blocks', '--size', '5', '--option', 'size=6'], /not both/],
    [['--kind', 'blocks', '--count', '0'], /from 1 to/],
    [
      ['--kind', 'tiles', '--option', 'size=3x3', '--count', '15', '--from', '2', '--to', '2'],
      /Only \d+ distinct levels of 15 /,
    ],
  ])('%s is refused, and nothing is written', (args, message) => {
    expect(run('generate', ...args, '--out', 'none.puzzles')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    })
    expect(existsSync(join(folder, 'none.puzzles'))).toBe(false)
  })
})

test('damaged tables are not believed', async () => {
  const cache = new Cache(join(folder, 'cache'))
  await cache.write('t', Uint8Array.of(1, 2, 3))
  expect([...(await cache.read('t'))]).toEqual([1, 2, 3])
  writeFileSync(join(folder, 'cache/t'), 'x', { flag: 'a' })
  expect(await cache.read('t')).toBeUndefined()
})
