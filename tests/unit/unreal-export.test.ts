import { execFileSync } from 'node:child_process'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { importInto } from '@/formats/merge-in'
import { bundle, fromRoot, projectOf, sample, textOf, writeBundle } from '../support/exports'
import { keypad, level, pack, TWO_MOVES, temporaryFolder } from '../support/fixtures'
import { hasTool } from '../support/tools'
import { FORMS, read, source } from '../support/unreal'

const note = (need) => ({
  flag: 'Clue.Note',
  requires: [need],
  box: { type: 'clue', name: '=Note', text: 'Up,\n"left"', any: true },
})
const withNote = projectOf([pack('p', [keypad('k')])], { gameFlags: [note('A'), note('B')] })

describe('game flags', () => {
  const gameFlags = [
    'Intro',
    { flag: 'Crypt.Open', requires: ['Seal.A', 'Tür'] },
    { flag: 'crypt.open', requires: ['Intro'] },
  ]
  const withFlags = (flags) => projectOf([pack('p', [keypad('k', { requiredFlag: 'Crypt' })])], { gameFlags: flags })
  const project = withFlags(gameFlags)
  const tag = (TagName) => ({ TagName })

  test("the sample's strongroom goes out with its prerequisites", () => {
    const result = bundle('unreal', sample())
    expect(JSON.parse(textOf(result, 'DT_GameFlags.json'))).toEqual([
      {
        Name: 'Customs.StrongroomOpen',
        GameFlag: tag('Customs.StrongroomOpen'),
        RequiredFlags: ['Customs.Power', 'Customs.Signal'].map(tag),
        bAutomatic: false,
      },
    ])
    expect(Papa.parse(textOf(result, 'DT_GameFlags.csv')).data.slice(0, 2)).toEqual([
      ['---', 'GameFlag', 'RequiredFlags', 'bAutomatic'],
      [
        'Customs.StrongroomOpen',
        '(TagName="Customs.StrongroomOpen")',
        '((TagName="Customs.Power"),(TagName="Customs.Signal"))',
        'False',
      ],
    ])
    expect(result.notes).toContainEqual(expect.stringMatching(/must set Customs.StrongroomOpen/))
  })

  test.each(['DT_GameFlags.json', 'DT_GameFlags.csv'])('survive %s, which updates those that are there', (form) => {
    const table = source(textOf(bundle('unreal', project), form))
    expect(importInto(withFlags([]), [table]).project.gameFlags).toEqual(project.gameFlags)
    expect(importInto(project, [table]).project).toBe(project)
    const updated = importInto(withFlags([{ flag: 'Crypt.Open', note: 'kept' }, 'Own']), [table])
    expect(updated.project.gameFlags).toMatchObject([
      { note: 'kept', requires: ['Seal.A', 'Tür'] },
      { requires: ['Intro'] },
      { flag: 'Own' },
      { flag: 'Intro' },
    ])
    expect(updated.notes).toEqual([
      'The game now sets Intro.',
      "The game flag Crypt.Open now has the table's prerequisites.",
    ])
  })

  test.each(['DT_GameFlags.json', 'DT_GameFlags.csv'])("a clue's words go out in %s, and come back edited", (form) => {
    const table = textOf(bundle('unreal', withNote), form)
    const wordsIn = ({ project: { gameFlags: flags } }) => flags.map(({ box }) => `${box.name} ${box.text}`)
    expect(wordsIn(importInto(withFlags([]), [source(table)]))).toEqual(Array(2).fill('=Note Up,\n"left"'))
    expect(importInto(withNote, [source(table)]).project).toBe(withNote)
    const edited = importInto(withNote, [source(table.replace(/(.*)left/s, '$1right'))])
    expect(wordsIn(edited)).toEqual(Array(2).fill('=Note Up,\n"right"'))
    expect(edited.notes).toEqual(["The game flag Clue.Note now has the table's words."])
  })

  test('a table without its prerequisites is refused, not taken to have none', () => {
    expect(() => read('---,GameFlag\nA,A')).toThrow(/line 2: .*RequiredFlags is missing/)
  })

  test('a prerequisite that only a level which is left out sets is named', () => {
    const levels = [keypad('k'), level('slide', TWO_MOVES, { config: { onSolveFlag: 'Seal.A' } })]
    expect(bundle('unreal', projectOf([pack('p', levels)], { gameFlags })).notes.at(-1)).toMatch(
      /A game flag needs Seal.A, which "slide" sets/,
    )
  })

  test.skipIf(!hasTool('python3'))('the script fills one asset with them', () => {
    const folder = temporaryFolder()
    writeBundle(bundle('unreal', project), folder)
    const env = {
      ...process.env,
      PYTHONPATH: fromRoot('tests/engines'),
      TAG_INI: join(folder, 'Config/Tags/Puzzlewright.ini'),
    }
    const [asset] = execFileSync('python3', ['-B', join(folder, 'make_puzzle_assets.py')], {
      env,
      encoding: 'utf8',
    }).split('\n')
    rmSync(folder, { recursive: true })
    expect(JSON.parse(asset)).toEqual({
      path: '/Game/Puzzles/DA_GameFlags',
      Rows: project.gameFlags.map(({ flag, requires }) => ({
        GameFlag: tag(flag),
        RequiredFlags: requires.map(tag),
        bAutomatic: false,
      })),
    })
  })
})

describe('the export', () => {
  test("writes rows in the engine's notation", () => {
    const config = { tag: 'Puzzle.Gate', onSolveFlag: 'Gate.Open', penalty: 'Stress', penaltyValue: 1.5 }
    const result = bundle(
      'unreal',
      projectOf([pack('p', [{ ...keypad('gate', config), name: '=1+1' }])], { gameFlags: ['gate.open', 'Intro'] }),
    )
    const [header, row] = Papa.parse(textOf(result, FORMS[1])).data
    expect(Object.fromEntries(header.map((name, at) => [name, row[at]]))).toMatchObject({
      '---': 'Puzzle.Gate',
      PuzzleTag: '(TagName="Puzzle.Gate")',
      PuzzleType: 'Sequence',
      DisplayName: 'NSLOCTEXT("Puzzlewright", "Puzzle.Gate.name", "=1+1")',
      SolutionSequence: '(2,4,1)',
      MaxAttempts: '3',
      OnFailFlag: '(TagName="None")',
      bResettable: 'True',
      FailPenalty: 'Stress',
      FailPenaltyValue: '1.5',
      Solution:
        '(SolutionType=Sequence,SequenceEntries=(2,4,1),CombinationValues=(),PatternTimings=(),ToggleTargets=(),Tolerance=0)',
    })
    expect(textOf(result, 'Config/Tags/Puzzlewright.ini').split('\n')).toEqual([
      '[/Script/GameplayTags.GameplayTagsList]',
      ...['Gate.Open', 'Intro', 'Puzzle.Gate'].map((tag) => `GameplayTagList=(Tag="${tag}",DevComment="")`),
      '',
    ])
  })

  test('says which levels it left out and why, and which need Solution', () => {
    const big = { ...keypad('big'), board: { inputs: [2 ** 31], solution: [2 ** 31] } }
    const beat = {
      id: 'beat',
      name: 'beat',
      kind: 'timing',
      board: { beats: [0, 1], tolerance: 0.2 },
      config: { requiredFlag: 'Slid' },
    }
    const levels = [
      level('slide', TWO_MOVES, { config: { onSolveFlag: 'Slid.Out' } }),
      { ...keypad('draft'), draft: true },
      keypad('empty', {}, []),
      big,
      keypad('none', { onSolveFlag: 'none' }),
      beat,
    ]
    const { leftOut, notes } = bundle('unreal', projectOf([pack('p', levels)]))
    expect(leftOut.map(({ level: { id }, reason }) => `${id}: ${reason}`)).toEqual(
      [/slide.*five devices/, /draft/, /empty.*cannot be played/, /big.*too large/, /none.*"None"/].map((words) =>
        expect.stringMatching(words),
      ),
    )
    expect(notes).toEqual([
      expect.stringMatching(/Solution for "beat"/),
      expect.stringMatching(/needs Slid.Out.*"slide"/),
    ])
    expect(() => bundle('unreal', projectOf([pack('p', levels.slice(0, 1))]))).toThrow(/no level to export.*"slide"/)
  })

  test('the header declares the fields of a row, in the struct and in the asset', () => {
    const header = textOf(bundle('unreal', sample()), 'PuzzlewrightTypes.h')
    const fieldsOf = (name) =>
      [
        ...header
          .split(new RegExp(`(?:struct|class) ${name}\\b`))[1]
          .split('};')[0]
          .matchAll(/UPROPERTY.*\n\t\S+ (\w+)/g),
      ].map((match) => match[1])
    const withClue = bundle('unreal', projectOf([pack('p', [{ ...keypad('k'), clue: 'Look up' }])]))
    const [{ Name, ...row }] = JSON.parse(textOf(withClue, FORMS[0]))
    const [{ Name: _, ...flagRow }] = JSON.parse(textOf(bundle('unreal', withNote), 'DT_GameFlags.json'))
    expect(['FPuzzleRow', 'UDA_PuzzleData', 'FPuzzleSolution', 'FGameFlagRow'].map(fieldsOf)).toEqual(
      [row, row, row.Solution, flagRow].map(Object.keys),
    )
  })

  test.skipIf(!hasTool('python3'))(
    'the script fills an asset for each row in a stand-in editor, and reports a tag that is not registered',
    () => {
      const folder = temporaryFolder()
      const panel = {
        id: 'p',
        name: ' Tür "1"',
        kind: 'toggleSet',
        board: { toggles: ['S.A', 'S.B'], solution: ['S.B'] },
        config: { penalty: 'SpawnEnemy' },
      }
      writeBundle(bundle('unreal', projectOf([pack('p', [panel, keypad('k')])])), folder)
      const ini = join(folder, 'Config/Tags/Puzzlewright.ini')
      const env = { ...process.env, PYTHONPATH: fromRoot('tests/engines'), TAG_INI: ini }
      const run = () =>
        execFileSync('python3', ['-B', join(folder, 'make_puzzle_assets.py')], { env, encoding: 'utf8' })
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line))
      expect(readFileSync(ini, 'utf8')).toContain('Tag="S.A"')
      expect(run()).toMatchObject([
        {
          path: '/Game/Puzzles/DA_Puzzle_p',
          DisplayName: ' Tür "1"',
          PuzzleType: 'TOGGLE_SET',
          FailPenalty: 'SPAWN_ENEMY',
          Solution: { SolutionType: 'TOGGLE_SET', ToggleTargets: [{ TagName: 'S.B' }] },
        },
        { PuzzleTag: { TagName: 'Puzzle.k' }, SolutionSequence: [2, 4, 1], OnFailFlag: { TagName: 'None' } },
        expect.stringContaining('2 of 2'),
      ])
      writeFileSync(ini, '')
      expect(run()).toEqual(
        expect.arrayContaining([
          expect.stringContaining('Puzzle.k is not registered'),
          expect.stringContaining('0 of 2'),
        ]),
      )
      rmSync(folder, { recursive: true })
    },
  )
})
