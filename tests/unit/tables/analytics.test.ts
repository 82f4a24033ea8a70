import { expect, test } from 'vitest'
import { agreementOf, describeAgreement, disagreements, guessDirection } from '@/core/analytics/agreement'
import { removeMeasure, setMeasures } from '@/core/analytics/edits'
import { formatMeasure, measuresOf } from '@/core/analytics/measures'
import { moveLevels, removeLevels } from '@/core/project/edits'
import { readProject, writeProject } from '@/core/project/file'
import { allLevels } from '@/core/project/lookup'
import { addRelease } from '@/core/releases/edits'
import { readAnalytics } from '@/formats/tables/analytics-import'
import { guessMapping } from '@/formats/tables/analytics-mapping'
import { readAnalyticsSheet } from '@/formats/tables/analytics-sheet'
import { describeOmission } from '@/formats/tables/sheet'
import { kinds } from '@/kinds/rules'
import { level, pack, projectText, TWO_MOVES } from '../../support/fixtures'

const named = (id, name, fields) => level(id, TWO_MOVES, { name, ...fields })
const game = readProject(
  projectText([
    pack('Docks', [named('a', 'Low tide'), named('d', 'Sketch', { draft: true }), named('b', 'Cove')]),
    pack('Vault', [named('c', 'Last')]),
  ]),
)

function importing(text, { into = game, earlier, ...choices } = {}) {
  const sheet = readAnalyticsSheet(text)
  const mapping = { ...guessMapping(into, sheet, earlier), ...choices }
  const result = readAnalytics(into, sheet, mapping)
  const project = setMeasures(result.measures)(into)
  const figures = Object.fromEntries(allLevels(project).map(({ id, analytics }) => [id, analytics]))
  return { ...result, mapping, project, figures, leftOut: result.omissions.map(describeOmission) }
}

test.each(
  Object.entries({
    'by id': 'level_id,plays,win_rate,time\na,"12,345",45.5%,1:23\nb,900,7%,0:09',
    'by name, in German': 'plays;Level;win_rate;time\n12.345;LOW TIDE;45,5 %;00:01:23\n900;Cove;7 %;00:00:09',
    'by number, past a draft': 'Level\tplays\twin_rate\ttime\n2\t900\t7%\t9s\n1\t12 345\t45.5%\t1m 23s',
    'by number from 0': ',stage,plays,win_rate_pct,time (sec)\n0,level_0,12345,45.5,83\n1,level_1,900,7,9',
    'under a title': '# Report\nLevels,last week\nDays,7\n\nid,plays,win_rate,time\na,12345,45.5%,83s\nb,900,7%,9\n,,,',
  }),
)('analytics are read %s', (_, text) => {
  const { figures, doubts, leftOut } = importing(text)
  expect(figures).toEqual({
    a: { Plays: 12345, 'Win rate (%)': 45.5, 'Time (s)': 83 },
    b: { Plays: 900, 'Win rate (%)': 7, 'Time (s)': 9 },
    c: {},
    d: {},
  })
  expect([doubts, leftOut]).toEqual([{}, []])
})

test('a column of small counts is not taken for level numbers', () => {
  expect(guessMapping(game, readAnalyticsSheet('tries,wins\n1,2\n2,3')).levelColumn).toBeUndefined()
})

test('a level 0 before all of the others does not shift them', () => {
  expect(importing('level,plays\n0,9\n1,8\n2,7\n3,6').figures).toMatchObject({ a: { Plays: 8 }, c: { Plays: 6 } })
})

test('several rows and a doubtful mark are asked about', () => {
  const text = 'id,plays,won\na,10,20%\na,30,50%\nb,5,n/a'
  expect(importing(text).doubts.several).toContain('lines 2 and 3 for "Low tide"')
  expect(['average', 'sum', 'last'].map((several) => importing(text, { several }).figures.a)).toEqual([
    { Plays: 20, 'Won (%)': 35 },
    { Plays: 40, 'Won (%)': 35 },
    { Plays: 30, 'Won (%)': 50 },
  ])
  expect(importing('id;plays\na;1.234').doubts.decimal).toContain('could be 1.234 or 1234')
  expect(importing('id;plays\na;1.234', { decimal: 'comma' }).figures.a).toEqual({ Plays: 1234 })
})

test('what cannot be read is named', () => {
  expect(importing('id,won\na,5%\nb,0.5\nc,lots\nzz,1%\nd,1,5%\nd,6%').leftOut).toEqual([
    'Line 3: In "won", "0.5" is not a percentage.',
    'Line 4: In "won", "lots" is not a percentage.',
    'Line 5: No level has the id "zz".',
    expect.stringContaining('Line 6: It has more cells'),
  ])
  expect(importing('id,plays,Plays\na,1,2').fault).toContain('Two columns are named "Plays"')
  expect(() => readAnalyticsSheet('1,2\n3,4')).toThrow('No row of headings')
})

test('a second import follows the first, replaces its figures, and can be removed', () => {
  const measures = [
    { column: 'n', name: 'Players', isTaken: true },
    { column: 'spend', name: 'Spend', isTaken: false },
  ]
  const first = importing('id,n,spend\na,10,1\nb,20,2', { measures })
  expect(importing('id,n,spend\na,10,1\nb,20,2', { into: first.project, measures }).project).toBe(first.project)
  const second = importing('spend,n,id\n3,11,a', { into: first.project, earlier: first.mapping })
  expect(second.figures).toEqual({ a: { Players: 11 }, b: { Players: 20 }, c: {}, d: {} })
  expect(second.notes).toEqual([expect.stringContaining('stay on 1 level')])
  expect(measuresOf(second.project)).toEqual(['Players'])
  expect(writeProject(removeMeasure('Players')(second.project))).toBe(writeProject(game))
})

test('figures are shown with their units', () => {
  const shown = [
    ['Won (%)', 45.678],
    ['Time (s)', 83.2],
    ['Time (s)', 9.5],
    ['Plays', 12345],
    ['Spend', 0.001234],
  ]
  expect(shown.map(([name, value]) => formatMeasure(name, value))).toEqual([
    '45.68%',
    '1 min 23 s',
    '9.5 s',
    '12,345',
    '0.00123',
  ])
})

const pairs = (ours, theirs) => ours.map((each, item) => ({ item, ours: each, theirs: theirs[item] }))
const TEN = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]

test('the rank correlation is right, with ties too', () => {
  // The squared differences of rank add up to 8, so it is 1 − 6·8 / (10·99).
  expect(agreementOf(pairs(TEN, [20, 10, 40, 30, 60, 50, 80, 70, 90, 1e6])).correlation).toBeCloseTo(1 - 48 / 990, 10)
  // The ranks 1, 2.5, 2.5, 4 against 1, 2, 3, 4.
  expect(agreementOf(pairs([1, 2, 2, 3], [1, 2, 3, 4])).correlation).toBeCloseTo(4.5 / Math.sqrt(4.5 * 5), 10)
})

test('the verdict minds the direction and the number of levels', () => {
  const verdict = (theirs, sign) =>
    describeAgreement(agreementOf(pairs(TEN.slice(0, theirs.length), theirs)), sign).verdict
  expect(verdict(TEN.toReversed(), -1)).toBe('They agree closely')
  expect(verdict(TEN.toReversed(), 1)).toBe('They point opposite ways')
  expect(verdict(TEN.toReversed())).toBe('One falls as the other rises, closely')
  expect(verdict([1, 2, 3, 4, 5], 1)).toBe('Too few levels to tell')
  expect(verdict([3, 1, 8, 2, 9, 4, 5, 10, 6, 7], 1)).toBe('No clear link')
  expect(
    verdict(
      TEN.map(() => 5),
      1,
    ),
  ).toBe('Nothing to compare')
  expect(['Win rate (%)', 'Attempts to win', 'Moves left (s)', 'Fails', 'Plays'].map(guessDirection)).toEqual([
    'easier',
    'harder',
    'easier',
    'harder',
    undefined,
  ])
})

test('the level that disagrees most comes first', () => {
  const winRates = [95, 5, 85, 80, 75, 70, 65, 60, 55, 50]
  expect(disagreements(pairs(TEN, winRates), -1, 5)).toMatchObject([{ item: 1, isHigher: false }])
})

test('figures by number go to the levels that had those numbers in the last release', () => {
  const released = addRelease({ id: 'r', name: '1.0', time: 1 }, () => undefined, kinds)(game)
  const report = 'Level,Plays\n1,10\n2,20\n3,30'
  expect(importing(report, { into: released }).doubts).toEqual({})

  const into = removeLevels(['b'])(moveLevels(['a'], { pack: 'Vault' })(released))
  const shipped = importing(report, { into, order: 'released' })
  expect(shipped.doubts.order).toContain('since the release "1.0"')
  expect(shipped.figures).toEqual({ a: { Plays: 10 }, c: { Plays: 30 }, d: {} })
  expect(shipped.leftOut).toEqual(['Line 3: "2" was removed after the release.'])
  expect(importing(report, { into, order: 'current' }).figures).toEqual({ c: { Plays: 10 }, a: { Plays: 20 }, d: {} })
  expect(importing('Level,Plays\nLow tide,10', { into }).doubts).toEqual({})
})
