import fc from 'fast-check'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { allLevels } from '@/core/project/lookup'
import { prove } from '@/core/proof'
import { flagNames } from '@/core/story/flags'
import { readSource } from '@/formats/import'
import { importInto } from '@/formats/merge-in'
import { kinds } from '@/kinds/rules'
import { bundle, projectOf, sample, textOf } from '../support/exports'
import { keypad, level, pack, TWO_MOVES } from '../support/fixtures'
import { deviceLevels } from '../support/random-devices'
import { devices, FORMS, read, rows, sampleRows, source, stored } from '../support/unreal'

test.each(FORMS)('random devices survive %s unchanged, and importing again changes nothing', (form) => {
  fc.assert(
    fc.property(deviceLevels, (levels) => {
      const project = projectOf([pack('p', levels)], { levelProperties: [{ name: 'note', type: 'text' }] })
      const text = textOf(bundle('unreal', project), form)
      const fresh = readSource(source(text))
      expect(stored(allLevels(fresh.project))).toEqual(stored(allLevels(project)))
      expect(fresh.notes).toEqual([])
      expect(importInto(project, [source(text)]).project).toBe(project)
      // Only a declared property ships.
      const declared = { ...fresh.project, levelProperties: project.levelProperties }
      expect(textOf(bundle('unreal', declared), form)).toBe(text)
    }),
  )
})

test('without the extra column, random devices keep their settings and are playable; a later import keeps the board', () => {
  fc.assert(
    fc.property(deviceLevels, (levels) => {
      const project = projectOf([pack('p', levels)])
      const written = JSON.parse(textOf(bundle('unreal', project), FORMS[0])).map(({ PuzzlewrightData, ...row }) => row)
      const text = JSON.stringify(written)
      const fresh = readSource(source(text)).project
      expect(allLevels(fresh).map((each) => prove(each, kinds).type)).toEqual(levels.map(() => 'solved'))
      expect(JSON.parse(textOf(bundle('unreal', fresh), FORMS[0]))).toMatchObject(
        written.map(({ AvailableInputs, DisplayName, ...row }) => row),
      )
      expect(allLevels(importInto(project, [source(text)]).project).map(({ board }) => board)).toEqual(
        levels.map(({ board }) => board),
      )
    }),
  )
})

describe('the import', () => {
  const table = () => Papa.parse(textOf(bundle('unreal', sample()), FORMS[1]).trim()).data
  const decimalCommas = (cells) =>
    cells.map((cell) => cell.replace(/^(\d+)\.(\d+)$/, '$1,$2').replace(/^True$/, 'WAHR'))
  const engineFloats = (text) =>
    text.replace(/(?<!\\"\w+\\": ?[\d., [\]]*)(?<=[\s[])\d+\.\d+/g, (digits) =>
      Math.fround(Number(digits)).toPrecision(17),
    )
  test.each([
    ['semicolons and decimal commas', () => [Papa.unparse(table().map(decimalCommas), { delimiter: ';' })]],
    ['tabs, in UTF-16', () => [`\uFEFF${Papa.unparse(table(), { delimiter: '\t' })}`, 'utf16le']],
    [
      'a title row, blank rows and every cell quoted',
      () => [
        `sep=,\r\nHarbour puzzles,,\r\n,,\r\n${Papa.unparse(table(), { quotes: true })}\r\n,,,\r\nTotal,,,,,,,12\r\n`,
      ],
    ],
    ["the engine's floats and tabs", () => [engineFloats(JSON.stringify(sampleRows(), null, '\t'))]],
  ])('reads the same from %s', (_, make) => {
    expect(stored(read(...make()))).toEqual(stored(devices()))
  })

  test('finds a name column that was moved, and names the rows that it leaves out', () => {
    const csv = 'Old,A.Old,Sequence\nTimeLimit,PuzzleTag,SolutionSequence,---\n30,A.Pad,(1),Pad\n#off,A.Off'
    const { project, notes } = readSource(source(csv))
    expect(allLevels(project)).toMatchObject([{ name: 'Pad', config: { timeLimit: 30 } }])
    expect(notes).toEqual([expect.stringContaining('"Old,A.Old,Sequence" (line 1) and "#off, A.Off" (line 4)')])
  })

  test.each([
    ['Name;PuzzleTag;SolutionSequence;TimeLimit\nA;A.Pad;(1);1.500', '"1.500" could be thousands or decimals'],
    ['Name,PuzzleTag,SolutionSequence,TimeLimit,Time Limit\nA,A.Pad,(1),5,9', 'TimeLimit is given twice'],
  ])('refuses %j, which could be read two ways', (csv, message) => {
    expect(() => read(csv)).toThrow(message)
  })

  test('reads a flat table, a nested one, and the names of a Blueprint struct', () => {
    const suffix = `_7_${'A1'.repeat(16)}`
    const csv = `Name,Puzzle Tag,Puzzle Type,Solution,Resettable,Fail Penalty,Notes
Pad,"(TagName=""A.Pad"")",E_PuzzleType::Timing,"(SolutionType${suffix}=Timing,PatternTimings${suffix}=(0.000000,0.300000),ToggleTargets=,Tolerance=0.150000)",False,Spawn Enemy,loud`
    expect(readSource(source(csv))).toMatchObject({
      notes: [expect.stringContaining('"Notes"')],
      project: {
        packs: [
          {
            levels: [
              {
                name: 'Pad',
                parTime: 20,
                board: { beats: [0, 0.3], tolerance: 0.15 },
                config: { tag: 'A.Pad', resettable: false, penalty: 'SpawnEnemy' },
              },
            ],
          },
        ],
      },
    })
    const levels = read(
      rows(
        { PuzzleType: 'Sequence', SolutionSequence: [12, 1] },
        { PuzzleType: 'Combination', CombinationValues: ['Sun', 'Sun'], Solution: { SolutionType: 'Sequence' } },
        { PuzzleType: 'Combination', CombinationValues: ['Owl', 'Fox'] },
        { Config: { PuzzleType: 4, Solution: { SolutionType: 'Pattern', SequenceEntries: [0, 15] } } },
        { Solution: { SolutionType: 'ToggleSet', ToggleTargets: [{ TagName: 'S.A' }] } },
      ),
    )
    expect(levels.map((each) => prove(each, kinds).type)).toEqual(levels.map(() => 'solved'))
    expect(levels.map(({ board }) => board)).toMatchObject([
      { inputs: expect.arrayContaining([12, 0]) },
      { solution: ['Sun', 'Sun'] },
      { solution: ['Owl', 'Fox'] },
      { width: 4, height: 4 },
      { toggles: { length: 3 } },
    ])
  })

  test("updates levels by tag, in their own packs, and keeps the table's row names and text keys for the next export", () => {
    const project = projectOf([
      pack('p', [{ ...keypad('gate', { tag: 'p.t0', prompt: 'Old' }), tutorial: [{ id: 't' }] }]),
    ])
    const text = rows(
      { DisplayName: 'NSLOCTEXT("Game", "K1", "It\\\'s \\"new\\"")', SolutionSequence: [1, 2], MaxAttempts: 5 },
      { SolutionSequence: [3] },
    )
    const once = importInto(project, [source(text)])
    expect(once.project.packs).toMatchObject([
      {
        levels: [
          {
            id: 'gate',
            name: 'It\'s "new"',
            board: { inputs: [1, 2, 3, 4], solution: [1, 2] },
            config: { prompt: 'Old', maxAttempts: 5 },
            tutorial: [{}],
          },
        ],
      },
      { levels: [{ name: 'Row1' }] },
    ])
    expect(importInto(once.project, [source(text)])).toMatchObject({
      packs: [],
      updated: [],
      summary: [expect.stringContaining('matched 2 levels')],
    })
    expect(JSON.parse(textOf(bundle('unreal', once.project), FORMS[0]))[0]).toMatchObject({
      Name: 'Row0',
      DisplayName: 'NSLOCTEXT("Game", "K1", "It\'s \\"new\\"")',
    })
  })

  test('takes the copy of the answer that was edited, and gives a copied row an id of its own', () => {
    const [row] = JSON.parse(textOf(bundle('unreal', projectOf([pack('p', [keypad('k')])])), FORMS[0]))
    const copy = {
      ...row,
      Name: 'Copy',
      PuzzleTag: { TagName: 'Copy' },
      Solution: { ...row.Solution, SequenceEntries: [4] },
    }
    const { project, notes } = readSource(source(JSON.stringify([{ ...row, SolutionSequence: [3] }, copy])))
    expect(allLevels(project)).toMatchObject([
      { id: 'k', board: { solution: [3] } },
      { id: expect.not.stringMatching(/^k$/), board: { solution: [4] }, config: { tag: 'Copy' } },
    ])
    expect(notes).toHaveLength(2)
  })

  test('names what it changes, follows a row whose tag was changed, and gives the same result twice', () => {
    const [row] = JSON.parse(textOf(bundle('unreal', projectOf([pack('p', [keypad('k')])])), FORMS[0]))
    const project = projectOf([pack('p', [{ ...keypad('k'), parTime: 99 }])])
    const retagged = importInto(project, [source(JSON.stringify([{ ...row, PuzzleTag: 'New' }]))])
    expect(retagged).toMatchObject({ packs: [], notes: ['"k" now has the table\'s par time and tag.'] })
    const edited = [source(JSON.stringify([{ ...row, PuzzlewrightData: '', SolutionSequence: [3] }]))]
    const once = importInto(project, edited).project
    expect(allLevels(once)[0].board.solution).toEqual([3])
    expect(importInto(once, edited).project).toBe(once)
  })

  test("passes a string table's text through, and loses no row or field unsaid", () => {
    const DisplayName = 'LOCTABLE("/Game/ST.ST", "Door")'
    const { project, notes } = readSource(source(rows({ DisplayName, Solution: { SequenceEntries: [1], Hint: 'x' } })))
    expect(JSON.parse(textOf(bundle('unreal', project), FORMS[0]))).toMatchObject([{ DisplayName }])
    expect(notes).toEqual([expect.stringContaining('Solution.hint'), expect.stringContaining('string table')])
    expect(read('---,PuzzleTag,SolutionSequence\n# a remark,,\n# door,P.A,(1)')).toHaveLength(1)
  })

  const HEADER = '---,PuzzleTag,PuzzleType,SolutionSequence,TimeLimit\n'
  test.each([
    [
      rows({ PuzzleType: 'Combination', SolutionSequence: [1] }),
      /line 1: In row "Row0", PuzzleType is Combination, but its solution has a sequence/,
    ],
    [
      rows({ PuzzleType: 'Timing', Solution: { SolutionType: 'Pattern', PatternTimings: [0, 1] } }),
      /Timing, but.*SolutionType is Pattern/,
    ],
    [rows({ PuzzleType: 'Riddle' }), /PuzzleType is "Riddle", but must be one of Sequence/],
    [rows({ PuzzleType: 'NewEnumerator2' }), /Blueprint enum/],
    [rows({}, { PuzzleTag: 'p.t0' }), /also that of row "Row0"/],
    [rows({ MaxAttempts: -1 }), /MaxAttempts is -1/],
    [rows({ PuzzlewrightData: '{"lev' }), /PuzzlewrightData is damaged/],
    [rows({ PuzzleType: 'PatternMatch', SolutionSequence: [99] }), /does not fit/],
    ['[{"Name":"Sword","Damage":3}]', /not a DataTable of puzzles/],
    [`${HEADER}A,P.A,Sequence,"(1,2)",2,5`, /line 2: .*decimal comma/],
    [`${HEADER}A,P.A,Sequence,-5,0`, /brackets for a minus sign/],
    [`${HEADER}A,P.A,Sequence,"(1,2",0`, /SolutionSequence has brackets/],
    [`${HEADER}\nA,P.A,Sequence,"(1,2),0`, /line 3: A quote/],
    [`${HEADER}A,P.A,Sequence,(1),"1,200"`, /thousands or decimals/],
    [HEADER, /no rows/],
  ])('names the cause of a fault: %s', (text, message) => {
    expect(() => read(text)).toThrow(message)
  })

  test('names an encoding that it cannot read, and will not replace a level that is no device', () => {
    expect(() => read(`${HEADER}Tür,P.A,Sequence,(1),0`, 'latin1')).toThrow(/line 2: .*UTF-8/)
    const project = projectOf([pack('p', [level('slide', TWO_MOVES, { config: { tag: 'P.T0' } })])])
    expect(() => importInto(project, [source(rows({ SolutionSequence: [1] }))])).toThrow(
      /"slide", which is not a device/,
    )
  })

  test('offers the tags of either sort of ini file as flags, without taking them for set', () => {
    const settings = `[/Script/GameplayTags.GameplayTagsSettings]\r\nInvalidTagCharacters="\\"\\',"\r\n;+GameplayTagList=(Tag="Off")\r\n+GameplayTagList=(Tag="Story.Key",DevComment="A \\"key\\"; (brass), old")\r\n+GameplayTagList=(Tag="Gone",DevComment="")\r\n-GameplayTagList=(Tag="Gone",DevComment="")`
    const list =
      '[/Script/GameplayTags.GameplayTagsList]\nGameplayTagList=(Tag="story.key",DevComment="")\nGameplayTagList=(Tag="Tür",DevComment="") ; new'
    const { project } = importInto(projectOf([pack('p', [keypad('k', { onSolveFlag: 'Tür' })])]), [
      source(settings),
      source(list),
    ])
    expect([flagNames(project), project.gameFlags, project.packs.length]).toEqual([['Tür', 'Story.Key'], [], 1])
    expect(() => read(`${list}\nGameplayTagList=(Tag="A`)).toThrow(/line 4/)
  })
})
