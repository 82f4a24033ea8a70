import fc from 'fast-check'
import { expect, test } from 'vitest'
import { faultOf, matcherOf } from '@/core/filter/match'
import { folded, parseFilter, writeTerm } from '@/core/filter/terms'

const LEVELS = [
  { name: 'Café', world: 'Ice', rate: 1.5, isDraft: true },
  { name: 'Low tide', world: 'Deep sea', rate: 40 },
  { name: 'Act 3: low', world: 'Nice', rate: 1200 },
  { name: '$& 氷', world: '' },
]
const FIELDS = [
  { label: 'World', choices: ['Ice', 'Deep sea', 'Nice'], wordsOf: ({ world }) => world },
  { label: 'Win rate (%)', figureOf: ({ rate }) => rate },
]
const WORDS = { textOf: ({ name }) => folded(name), tags: new Map([['draft', ({ isDraft }) => isDraft === true]]) }

test.each([
  ['CAFE', [0]],
  ['tide low', [1]],
  ['"tide low"', []],
  ['3: low', [2]],
  ['$& 氷', [3]],
  ['draft', [0]],
  ['-draft -low', [3]],
  ['world:ice', [0]],
  ['world：ic', [0, 2]],
  ['world: deep sea tide', [1]],
  ['world:“Deep sea”', [1]],
  ['world:ice world:nice', [0, 2]],
  ['world!=ice -world:none', [1, 2]],
  ['low win rate > 40', [2]],
  ['winrate>=40% "Win rate (%)"<1,200', [1]],
  ['win_rate=1,5', [0]],
  ['win rate:none', [3]],
  ['win rate>', [0, 1, 2, 3]],
  ['win rate>many', []],
])('the filter %s', (filter, matches) => {
  const isMatch = matcherOf(parseFilter(filter, FIELDS), WORDS)
  expect(LEVELS.filter(isMatch)).toEqual(matches.map((at) => LEVELS[at]))
})

test.each([
  ['wrld:ice', 'No column is called "wrld".'],
  ['win rate>many', 'Win rate (%) is a number, and "many" is not.'],
  ['world>2', 'World is not a number. Put a colon after it.'],
])('%s is explained', (filter, fault) => expect(parseFilter(filter, FIELDS).map(faultOf)).toEqual([fault]))

test('a condition that the menu writes is read back, whatever its name and value hold', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a1 -":<=!$氷😀'), minLength: 1, maxLength: 6 })
  fc.assert(
    fc.property(text, fc.constantFrom(':', '<', '>='), text, (label, operator, value) => {
      const field = { label }
      expect(parseFilter(writeTerm(label, operator, value), [field])).toMatchObject([
        { field, operator, value, isNegated: false },
      ])
    }),
    { seed: 1, numRuns: 500 },
  )
})
