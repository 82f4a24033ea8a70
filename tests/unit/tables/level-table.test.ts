import fc from 'fast-check'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { updateLevels } from '@/core/project/edits'
import { readProject, writeProject } from '@/core/project/file'
import { allLevels } from '@/core/project/lookup'
import { decodeText } from '@/core/text/decode'
import { readImported } from '@/formats/import'
import { applyTableChanges, compareTable } from '@/formats/tables/changes'
import { readLevelTable } from '@/formats/tables/read'
import { describeOmission } from '@/formats/tables/sheet'
import { writeLevelTable } from '@/formats/tables/write'
import { keypad, level, pack, projectText, TWO_MOVES } from '../../support/fixtures'

const projectOf = (levels, fields) => readProject(projectText([pack('Docks', levels)], fields))
const blocks = (id, fields) => level(id, TWO_MOVES, fields)
const exported = (project, mark) => decodeText(Buffer.from(writeLevelTable(project, () => undefined, mark)))
const gridOf = (project) => Papa.parse(exported(project), { delimiter: ',', skipEmptyLines: true }).data
const csv = (grid, delimiter = ',') => Papa.unparse(grid, { delimiter, newline: '\n' })

function importing(project, text) {
  const { changes, omissions } = compareTable(project, readLevelTable(text, project))
  const taken = changes.filter(({ isHeldBack }) => !isHeldBack)
  const list = (some) => some.map(({ level, setting, after }) => `${level.id} ${setting.heading} ${after}`)
  return {
    project: applyTableChanges(taken)(project),
    changes: list(
      taken.toSorted((left, right) => allLevels(project).indexOf(left.level) - allLevels(project).indexOf(right.level)),
    ),
    held: list(changes.filter(({ isHeldBack }) => isHeldBack)),
    remarks: changes.flatMap(({ remark }) => remark ?? []),
    leftOut: omissions.map(describeOmission),
  }
}

/** The exported table, with `{ row: { heading: cell } }` typed over it. */
function edited(project, edits) {
  const grid = gridOf(project)
  for (const [row, cells] of Object.entries(edits))
    for (const [heading, cell] of Object.entries(cells)) grid[row][grid[0].indexOf(heading)] = cell
  return grid
}

const levelProperties = [
  { name: 'coins', type: 'number', default: 5 },
  { name: 'remark', type: 'text', default: 'none yet', editorOnly: true },
  { name: 'boss', type: 'switch' },
  { name: 'zone', type: 'choice', choices: ['Sea', '1-2'] },
]
const game = projectOf(
  [
    blocks('a', { name: 'Low tide', parMoves: 4, parTime: 1.5, status: 'review', properties: { coins: 1.234 } }),
    blocks('b', { name: '海の家', draft: true, notes: [{ id: 'n', text: 'SECRET' }], properties: { remark: 'Fix' } }),
    keypad('c'),
  ],
  { levelProperties },
)

const AWKWARD = [
  ...[
    '007',
    '7',
    '1e5',
    '12e345',
    'mar12',
    '1-2',
    '1,5',
    '1.10',
    'TRUE',
    'WAHR',
    '=1+1',
    "'=1+1",
    "'",
    "'7",
    '-',
    '@a',
  ],
  ...['(none)', '(default)', '#N/A', 'id', 'name', 'exported', 'Pack', 'parMoves', '__proto__', 'constructor', 'sep=;'],
  ...[' ', ' a ', 'a\r\nb', 'a, "b"', 'a; "', '"', 'a\tb', '\0', 'e\u0301', '\ud800', '😀', '海', '</script>', '$&'],
  ...[
    '"packs": []',
    'key,source,translation',
    'PuzzleTag',
    'board',
    '<<<<<<< ours',
    '# a',
    'a|b',
    '\uFEFF',
    "'\u0001=1",
  ],
]
const text = fc.oneof(
  { arbitrary: fc.constantFrom(...AWKWARD), weight: 3 },
  fc.string({ unit: 'binary', minLength: 1, maxLength: 6 }),
  fc.string({ unit: fc.constantFrom(...`'",; \n=1e.-a`), minLength: 1, maxLength: 6 }),
)
const amount = fc.oneof(
  fc.constantFrom(0, 1.234, 1500, 1 / 3, 1e21, 1e-7),
  fc.double({ min: 0, noNaN: true, max: 1e300 }),
)
const value = fc.oneof(
  text,
  amount,
  amount.map((each) => -each),
  fc.boolean(),
  fc.constant(null),
)
const some = (fields) => fc.record(fields, { requiredKeys: [] })
const awkwardProject = fc
  .array(
    fc.record({
      name: text,
      type: fc.constantFrom('number', 'text', 'switch', 'choice'),
      choices: fc.array(text, { maxLength: 3 }),
      default: value,
    }),
    { maxLength: 4 },
  )
  .chain((properties) => {
    const settings = some({
      name: fc.oneof(text, fc.constant('')),
      kind: fc.constantFrom('blocks', 'sequence', 'unheard-of'),
      draft: fc.boolean(),
      status: fc.constantFrom('idea', 'final'),
      // The last makes a damaged level.
      parMoves: fc.constantFrom(0, 12, 'auto', 123456789012345, -1),
      parTime: amount,
      difficultyOverride: amount,
      config: some({ tag: text, prompt: text, maxAttempts: fc.nat(4), timeLimit: amount, onSolveFlag: text }),
      properties: some(
        Object.fromEntries(properties.map(({ name }) => [name, value]).filter(([name]) => name !== '__proto__')),
      ),
    })
    const levels = fc.array(fc.tuple(text, settings), { maxLength: 6 })
    return fc.array(fc.tuple(text, levels), { maxLength: 3 }).map((packs) =>
      readProject(
        projectText(
          packs.map(([name, all]) =>
            pack(
              name,
              all.map(([id, fields]) => blocks(id, fields)),
            ),
          ),
          { levelProperties: properties },
        ),
      ),
    )
  })

test('exporting and importing an untouched table changes no byte of any project', () => {
  fc.assert(
    fc.property(awkwardProject, fc.constantFrom('point', 'comma'), (project, mark) => {
      const result = importing(project, exported(project, mark))
      expect([...result.changes, ...result.held]).toEqual([])
      expect(result.project).toBe(project)
      expect(writeProject(result.project)).toBe(writeProject(project))
      // Only a level that its id does not tell apart may be named.
      expect(result.leftOut.filter((reason) => !/Several levels have the id|has no id/.test(reason))).toEqual([])
    }),
    { seed: 18, numRuns: Number(process.env.PUZZLEWRIGHT_ROUNDS ?? 150) },
  )
})

test('a name that is copied to another row arrives as it was', () => {
  for (const name of AWKWARD.filter((each) => /^[^\s\p{C}]([^\p{C}]*\S)?$/u.test(each))) {
    const project = projectOf([blocks('a', { name }), blocks('b', { name: 'Other' })])
    const grid = edited(project, { 2: { name: gridOf(project)[1][1] } })
    expect(allLevels(importing(project, csv(grid)).project)[1].name).toBe(name)
  }
})

test('the table has every level and property, no note, and nothing that a spreadsheet would run or retype', () => {
  const written = writeLevelTable(game, () => ({ type: 'solved', moves: 2, insight: { difficulty: 9 } }))
  expect(written).toMatch(/^\uFEFFid,name,parMoves,maxMoves,/)
  expect(written).not.toContain('SECRET')
  expect(Papa.parse(written, { header: true }).data.slice(0, 2)).toMatchObject([
    { id: 'a', 'pack (read-only)': 'Docks', 'solverMoves (read-only)': '2', 'difficulty (read-only)': '9' },
    { name: '海の家', parMoves: 'auto', draft: 'yes', coins: '5', remark: 'Fix', 'place (read-only)': '2' },
  ])
  const risky = ['007', '1e5', '12e345', 'mar12', '3 März', '1-2', '1:30', '50%', 'TRUE', '=1+1', '-a', '123456789012']
  const safe = ['12', 'k3f9x2', 'Level 3', 'Market 3', "'Tis"]
  const ids = gridOf(projectOf([...risky, ...safe].map((id) => blocks(id)))).map(([id]) => id)
  expect(ids).toEqual(['id', ...risky.map((id) => `'${id}`), ...safe])
})

describe('the same edit is read from a table', () => {
  const grid = edited(game, { 1: { maxMoves: '9' }, 3: { timeLimit: '2.5' } })
  const [header, ...rows] = grid
  const cells = (change) => [header, ...rows.map((row) => row.map(change))]
  const commas = cells((cell) => cell.replace(/^(\d+)\.(\d+)$/, '$1,$2'))
  test.each(
    Object.entries({
      'with semicolons': csv(grid, ';'),
      'with semicolons and decimal commas': csv(commas, ';'),
      'with commas and decimal commas': csv(commas),
      'in UTF-16 with tabs': decodeText(Buffer.from(`\uFEFF${csv(grid, '\t').replaceAll('\n', '\r\n')}`, 'utf16le')),
      'with a sep= line': `sep=;\n${csv(grid, ';')}`,
      'with a title': `Levels by id, for the producer\nExported,3 May\n\n${csv(grid)}`,
      'with its columns reversed': csv(grid.map((row) => row.toReversed())),
      'with other headings': csv([header.map((each) => each.replace(/[A-Z]/g, ' $&').toUpperCase()), ...rows]),
      'sorted, less a row': csv([header, rows[2], rows[0]]),
      'with few columns': csv(grid.map((row) => [row[0], row[3], row[5]])),
      'with empty rows and columns': `${csv(grid.map((row) => [...row, '', '']))}\n,,,\n,,,\n`,
      'with empty cells': csv(cells((cell, at) => ([0, 3, 5].includes(at) ? cell : ''))),
      'in German': csv(cells((cell) => ({ yes: 'WAHR', no: 'FALSCH' })[cell] ?? cell)),
      'with each line in one cell': csv(
        csv(grid)
          .split('\n')
          .map((line) => [line]),
      ),
      'written by hand': 'id,maxMoves,timeLimit\na,9\nc,,2.5\n',
    }),
  )('%s', (_, text) => {
    expect(importing(game, text)).toMatchObject({ changes: ['a maxMoves 9', 'c timeLimit 2.5'], held: [], leftOut: [] })
  })
})

test('values are set and cleared, and a second import finds nothing to do', () => {
  const text = csv(
    edited(game, {
      1: { parMoves: 'Auto', status: '(none)', coins: '(default)', boss: 'VRAI', zone: "'1-2", parTime: '1:30' },
      2: { remark: '(none)', draft: 'no', budget: '2,000,000', name: '=1+1' },
      3: { maxAttempts: 'unlimited', penalty: 'spawn enemy' },
    }),
  )
  const { project, leftOut } = importing(game, text)
  const [a, b, c] = allLevels(project)
  expect(a).toMatchObject({ parMoves: 'auto', status: undefined, parTime: 90 })
  expect(a.properties).toEqual({ boss: true, zone: '1-2' })
  expect(b).toMatchObject({ name: '=1+1', draft: false, budget: 2e6, properties: { remark: '' } })
  expect(c.config).toMatchObject({ maxAttempts: 0, penalty: 'SpawnEnemy' })
  expect(leftOut).toEqual([])
  expect(importing(project, text)).toMatchObject({ changes: [], held: [], leftOut: [] })
})

test('bad values, read-only cells and strange columns are named with their lines, and the rest is applied', () => {
  const grid = edited(game, {
    1: { parMoves: '2.5', 'pack (read-only)': 'Vault', maxMoves: '7', parTime: '01. Mai' },
    2: { status: 'done', tag: 'a..b', 'difficulty (read-only)': '50', coins: '1.23457E+11' },
  })
  grid[0].push('owner')
  expect(importing(game, csv(grid))).toMatchObject({
    changes: ['a maxMoves 7'],
    leftOut: [
      /Line 1: The column "owner"/,
      /Line 2: In "parMoves" of "Low tide", "2.5" must be a whole number/,
      /Line 2: .*"01. Mai" must be a number of seconds/,
      /Line 2: .*"Vault" was not applied, as the column is read-only/,
      /Line 3: .*"done" must be "idea", "review" or "final"/,
      /Line 3: .*"a..b" is not a tag/,
      /Line 3: .*rounded by a spreadsheet/,
      /Line 3: .*"50" was not applied/,
    ].map((pattern) => expect.stringMatching(pattern)),
  })
  expect(importing(game, 'id;parTime\nb;1.500').leftOut).toEqual([expect.stringContaining('could be 1.5 or 1500')])
  expect(importing(game, 'id,parTime\nb,1,5').leftOut).toEqual([expect.stringContaining('more cells than the header')])
  expect(() => readLevelTable('name,parMoves\nLow tide,3')).toThrow('no "id" column')
})

test('an unknown, damaged or repeated id never reaches a level', () => {
  const project = projectOf(['007', '7', '1e5', 'mar12', 'x'].map((id) => blocks(id)))
  const byHand = importing(project, 'id,parMoves\n7,1\n1.00E+05,2\nMar-12,3\nzz,4\nx,5\nx,6\n,7')
  expect(byHand.changes).toEqual([])
  expect(byHand.leftOut).toEqual(
    [
      /Line 2: The id "7" may be what a spreadsheet made of "007"/,
      /Line 3: No level has the id "1.00E\+05".*"1e5"/,
      /Line 4: No level has the id "Mar-12".*into a date/,
      /Line 5: No level has the id "zz"/,
      /Line 6: The id "x" is also on line 7/,
      /Line 7: The id "x" is also on line 6/,
      /Line 8: It has no id/,
    ].map((pattern) => expect.stringMatching(pattern)),
  )
  expect(importing(project, "id,parMoves\n'7,1").changes).toEqual(['7 parMoves 1'])
  expect(importing(project, 'id,parMoves\n7,1\n007,2').changes).toEqual(['007 parMoves 2', '7 parMoves 1'])
  const stamped = importing(project, csv(edited(project, { 1: { id: '7', maxMoves: '3' }, 2: { maxMoves: '4' } })))
  expect(stamped).toMatchObject({ changes: ['7 maxMoves 4'], leftOut: [expect.stringContaining('Line 2')] })
  const slipped = importing(project, csv(edited(project, { 4: { id: 'x' }, 5: { id: 'mar12' } })))
  expect(slipped.changes).toEqual([])
  expect(slipped.leftOut).toHaveLength(2)
})

test.each([
  ['1-2', '02-Jan'],
  ['1-2', '01. Feb'],
  ['1/2', '2026/1/2'],
  ['Cove', '1/3/2026'],
  ['007', '7'],
  ['1.10', '1.1'],
  ['TRUE', 'WAHR'],
  ['=1+1', '2'],
  ['-a', '#NAME?'],
  ['海の家', '???'],
  ['Łódź', 'Lódz'],
  ['Café', 'CafÃ©'],
])('the name %s, saved as %s, is held back', (name, saved) => {
  const result = importing(projectOf([blocks('a', { name })]), `id,name\na,${saved}`)
  expect(result).toMatchObject({ changes: [], held: [`a name ${saved}`] })
})

test.each([
  ['1-2', '1-3'],
  ['007', '008'],
  ['12', '13'],
  ['海の家', '山の家'],
  ['Café', 'Cafe'],
  ['Café', 'Where is the café?'],
  ['Cove', 'Cove?'],
])('the name %s can become %s', (name, typed) => {
  expect(importing(projectOf([blocks('a', { name })]), `id,name\na,${typed}`).changes).toEqual([`a name ${typed}`])
})

test('a number that a spreadsheet rounded is no change', () => {
  const project = projectOf([blocks('a', { parTime: 1 / 3, maxMoves: 123456789012 })])
  expect(importing(project, 'id,parTime,maxMoves\na,0.333333333,1.23457E+11')).toMatchObject({
    changes: [],
    leftOut: [],
  })
  expect(importing(project, 'id,parTime\na,0.33').changes).toEqual(['a parTime 0.33'])
})

test('a decimal that a spreadsheet in another language misread is held back', () => {
  expect(importing(game, 'id;coins;parTime\na;1234;01:05')).toMatchObject({
    changes: [],
    held: ['a parTime 65', 'a coins 1234'],
  })
})

test('an old table keeps newer edits in the cells that nobody touched, and says what it replaces', () => {
  const text = csv(edited(game, { 1: { maxMoves: '9', parMoves: '5' } }))
  const newer = updateLevels(['a'], { name: 'High tide', parTime: 20, parMoves: 6, properties: {} })(game)
  const moved = { ...newer, packs: [{ ...newer.packs[0], name: 'Quay', levels: newer.packs[0].levels.toReversed() }] }
  const result = importing(moved, text)
  expect(result).toMatchObject({
    changes: ['a parMoves 5', 'a maxMoves 9'],
    held: ['a name Low tide', 'a parTime 1.5', 'a coins 1.234'],
    leftOut: [],
  })
  expect(result.remarks.filter((remark) => remark.startsWith('This replaces'))).toHaveLength(1)
})

test('other tables are still what they were', () => {
  const formOf = (text) => readImported({ path: 'a.csv', text }).form
  const others = {
    table: 'Name,id,PuzzleTag,PuzzleType,TimeLimit,SolutionSequence\nA,a,P.A,Sequence,3,"(2,1)"',
    texts: 'key,id,name,source,translation (fr)\nk,a,b,Sea,Mer',
    list: 'id,name,maxMoves,board\na,One,3,ooooooooooooAAoooooooooooooooooooooo',
  }
  for (const [form, text] of Object.entries(others)) {
    expect(readLevelTable(text, game)).toBeUndefined()
    expect(formOf(text)).toBe(form)
  }
  expect(readLevelTable('id,name,win rate\na,Low tide,45%', game)).toBeUndefined()
  expect(importing(game, 'id,coins\na,3').changes).toEqual(['a coins 3'])
  expect(() => formOf(exported(game))).toThrow('Import it by itself')
})

test('a property called levelId is not taken for the id', () => {
  const project = projectOf([blocks('a', { properties: { levelId: 7 } })], {
    levelProperties: [{ name: 'levelId', type: 'number' }],
  })
  expect(importing(project, csv(edited(project, { 1: { 'levelId (property)': '8' } })))).toMatchObject({
    changes: ['a levelId (property) 8'],
    leftOut: [],
  })
})

test('numbers that have followed the order since the export are not offered back', () => {
  const project = projectOf([blocks('a', { name: 'Level 2' }), blocks('b', { name: 'Level 3' })])
  const table = csv(edited(project, { 2: { name: 'Level 9' } }))
  const later = updateLevels(['b'], { name: 'Level 2' })(updateLevels(['a'], { name: 'Level 1' })(project))
  expect(importing(later, table)).toMatchObject({ changes: ['b name Level 9'], held: [] })
})
