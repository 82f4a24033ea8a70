import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { describeMisses, generate, makeOne } from '@/core/generation/batch'
import { CURVES, targetsOf } from '@/core/generation/curve'
import { likeness, MOST_LIKENESS, marksOf } from '@/core/generation/likeness'
import { completeOrder, generatorOf } from '@/core/generation/order'
import { idlePartsOf } from '@/core/proof'
import { bindKinds } from '@/core/resources/bind'
import { kinds } from '@/kinds/rules'

const orderOf = (kind, fields = {}) => completeOrder({ kind, count: 2, seed: 's', ...fields }, kinds)

async function make(order, lane = (job) => makeOne(job, kinds)) {
  const all = []
  for await (const made of generate(order, [lane], new Set())) all.push(made)
  return all
}

const longestRun = (values) => Math.max(...`${values},`.match(/(\d+,)\1*/g).map((run) => run.split(',').length - 1))

describe('curves', () => {
  const targets = (curve, count, from = 5, to = 20) => targetsOf({ curve, count, from, to })

  test('each has its shape', () => {
    expect(Object.fromEntries(Object.keys(CURVES).map((name) => [name, targets(name, 8).join(' ')]))).toEqual({
      rising: '5 7 9 11 14 16 18 20',
      sawtooth: '5 8 11 14 11 14 17 20',
      waves: '5 9 15 14 10 9 16 20',
      peak: '5 8 11 14 17 20 16 13',
      steps: '5 7 9 11 14 16 18 20',
      flat: '13 13 13 13 13 13 13 13',
      falling: '20 18 16 14 11 9 7 5',
    })
  })

  test('each gives a whole number in the range for every level, and no long flat run', () => {
    const course = fc.record({
      curve: fc.constantFrom(...Object.keys(CURVES)),
      count: fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 1000 })),
      from: fc.integer({ min: 1, max: 20 }),
      span: fc.integer({ min: 0, max: 40 }),
    })
    const holds = fc.property(course, ({ curve, count, from, span }) => {
      const values = targets(curve, count, from, from + span)
      expect(values).toHaveLength(count)
      expect(values.filter((value) => !Number.isInteger(value) || value < from || value > from + span)).toEqual([])
      if (span < 2 || count < 2 || curve === 'flat' || curve === 'steps') return
      expect(values[0] === values[1] && curve !== 'falling').toBe(false)
      expect(longestRun(values)).toBeLessThanOrEqual(['rising', 'falling'].includes(curve) && count > span + 1 ? 3 : 1)
    })
    fc.assert(holds, { seed: 1, numRuns: 500 })
  })

  test('a long rising pack leaves its easy end at once, and no neighbours are equal', () => {
    const values = targets('rising', 300, 3, 30)
    expect([values.slice(0, 9), values.at(-1), longestRun(values)]).toEqual([[3, 4, 3, 4, 5, 4, 5, 4, 5], 30, 1])
  })

  test('a list is exact for as many levels, and is stretched over more', () => {
    expect(targets([5, 5, 9, 7], 4)).toEqual([5, 5, 9, 7])
    expect(targets([5, 9, 9, 5], 7)).toEqual([5, 7, 9, 9, 9, 7, 5])
    expect(orderOf('blocks', { curve: [9, 4, 12] })).toMatchObject({ from: 4, to: 12 })
  })
})

describe('neighbours', () => {
  test('likeness is the share of traits in common', () => {
    expect([likeness([...'aab'], [...'aba']), likeness([...'aab'], [...'ac']), likeness([], [])]).toEqual([1, 0.25, 0])
    expect(likeness(marksOf({ rows: ['#.', '.#'], by: 'A' }), marksOf({ rows: ['#.', '..'], by: 'A' }))).toBe(0.5)
  })

  // Launch and match 3 prove each board with physics or bots, which takes seconds.
  test.each(['blocks', 'grid', 'tiles', 'sudoku', 'nonogram', 'fit', 'wordGuess', 'wordWheel'])(
    'the easiest %s levels look different, though they are all as hard',
    async (kind) => {
      const value = kind === 'blocks' ? 3 : orderOf(kind).from
      const count = { blocks: 30, grid: 3, wordGuess: 3 }[kind] ?? 6
      const looks = (await make(orderOf(kind, { count, from: value, to: value }))).map(({ look }) => look)
      const pairs = looks.flatMap((look, at) => looks.slice(at + 1, at + 4).map((next) => likeness(look, next)))
      expect(Math.max(...pairs)).toBeLessThanOrEqual(MOST_LIKENESS)
    },
  )

  test('a board like the last is made again, and what cannot be helped is said', async () => {
    const order = orderOf('blocks', { count: 3, curve: [5, 9, 7] })
    const lane = async ({ seed, target }) => ({
      proof: { canonical: seed },
      value: target === 7 ? 6 : target,
      look: seed.startsWith('s 1 2') ? ['other'] : ['same'],
    })
    const made = await make(order, lane)
    expect(made.map(({ look, value }) => `${look} ${value}`)).toEqual(['same 5', 'other 9', 'same 6'])
    expect(describeMisses(generatorOf('blocks', kinds), made)).toEqual([
      'The curve was missed at level 3 (6 instead of 7).',
      'No board unlike its neighbours was found for level 3.',
    ])
  })
})

describe('size, density and decoys', () => {
  const bound = bindKinds({}, kinds)
  const shareOf = (rows) => (100 * rows.join('').replaceAll('.', '').length) / rows.join('').length
  const insideOf = (rows) => rows.slice(1, -1).map((row) => row.slice(1, -1))

  test.each([
    ['blocks', { size: '5x7', decoys: '2' }, 8],
    ['blocks', { size: '7x7', density: '50' }, 6],
    ['blocks', { size: '6x6', density: '80' }, 3],
    ['blocks', { size: '6x6', density: '60', decoys: '1' }, 9],
    ['blocks', { size: '4x4', decoys: '1', style: 'klotski' }, 5],
    ['grid', { size: '8x7', density: '35', decoys: '2' }, 10],
    ['nonogram', { size: '10x10', density: '35' }, 4],
    ['sudoku', { size: '9x9', density: '60' }, 1],
    ['fit', { size: '7x4', shape: 'ragged' }, 4],
  ])('%s with %j', async (kind, options, value) => {
    for (const made of await make(orderOf(kind, { options, from: value, to: value }))) {
      const { board, proof } = made
      const rows = board.rows ?? board.picture
      expect([made.value, `${rows[0].length}x${rows.length}`]).toEqual([value, options.size])
      if (options.density)
        expect(Math.abs(shareOf(kind === 'grid' ? insideOf(rows) : rows) - options.density)).toBeLessThanOrEqual(5.01)
      if (options.decoys)
        expect(idlePartsOf({ kind, board, budget: 1_000_000 }, proof, bound)).toHaveLength(Number(options.decoys))
    }
  })

  test('are read as people type them', () => {
    const read = (options) => Object.values(orderOf('blocks', { options }).options).slice(1, 4)
    expect(read({ size: '7 × 6', density: '55 %', decoys: ' 2' })).toEqual(['7x6', '55', '2'])
    expect(read({ size: '7', density: '0,6' })).toEqual(['7x7', '60', ''])
  })

  test.each([
    ['blocks', { options: { size: '9x9' } }, /each from 4 to 8/],
    ['blocks', { options: { density: '95' } }, /25% to 90%/],
    ['blocks', { options: { decoys: '-1' } }, /0 to 8/],
    ['blocks', { options: { size: '4x4', decoys: '6' }, to: 9 }, /at least 16 cells/],
    ['blocks', { options: { size: '6x6', style: 'klotski' } }, /more than 25 cells/],
    ['blocks', { options: { size: '4x4' }, to: 20 }, /2 to 7 with these options/],
    ['blocks', { options: { density: '85', decoys: '0' }, from: 3 }, /9 to 40 with these options/],
    ['blocks', { curve: [5, 99] }, /curve's moves must lie within 2 to 40/],
    ['blocks', { curve: [5, 9], from: 6 }, /within the range, which is 6 to 9/],
    ['grid', { options: { size: '5x5', density: '15' } }, /Raise the density/],
    ['grid', { options: { idle: 'keep', decoys: '1' } }, /not both/],
    ['tiles', { options: { decoys: '1' } }, /not an option of tiles/],
  ])('%s with %j is refused before any search', async (kind, fields, message) => {
    const search = () => Promise.reject(new Error('It searched.'))
    await expect(async () => make(orderOf(kind, fields), search)).rejects.toThrow(message)
  })
})
