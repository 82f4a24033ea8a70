import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { acceptWarnings } from '@/core/checks/accepting'
import { fixesFor } from '@/core/checks/fixes'
import { nameOf } from '@/core/checks/problem'
import { checkProject } from '@/core/checks/project'
import { dealGame } from '@/core/distribution/game'
import {
  changeObjectId,
  dealtPuzzles,
  link,
  linksToTimeline,
  timelinePuzzles,
  unlink,
} from '@/core/distribution/objects'
import { assignmentsAsCsv, assignmentsAsJson, teamParty } from '@/core/distribution/one-game'
import { addPuzzleItems, insertItem, moveItem, removeItem, timelineOf } from '@/core/distribution/timeline'
import { removeLevels, updateLevels } from '@/core/project/edits'
import { readProject, writeProject } from '@/core/project/file'
import { allLevels } from '@/core/project/lookup'
import { readSource } from '@/formats/import'
import { importInto } from '@/formats/merge-in'
import { questExportNotes, writeQuest } from '@/formats/quest'
import { kinds } from '@/kinds/rules'
import { proofOf } from '../support/exports'
import { keypad, level, pack, projectText, TWO_MOVES } from '../support/fixtures'
import { parseExactly, QUEST, START } from '../support/quests'

const open = (text = QUEST) => readSource({ path: 'quest.json', text }).project
const exported = (project) => parseExactly(writeQuest(project, proofOf))
const ids = (items) => items.map(({ id }) => id)
const PLACE_CODES = ['quest-unbuildable', 'no-coordinates']
const problemsIn = (project) => checkProject(project, proofOf, kinds).problems
const check = (project) => problemsIn(project).filter(({ code }) => !PLACE_CODES.includes(code))
const sample = readProject(readFileSync(new URL('../../resources/sample.puzzles', import.meta.url), 'utf8'))

describe('a quest', () => {
  test('keeps every value through an import, a save and an export', () => {
    const { project } = importInto(readProject(projectText([])), [{ path: 'quest.json', text: QUEST }])
    expect(exported(readProject(writeProject(project)))).toEqual(parseExactly(QUEST))
    expect(writeQuest(project, proofOf)).toContain('"version": 1769260765204123456789012')
  })

  test.each([
    '{ "puzzles": [{ "id": "a" }, { "id": "a", "name": null }] }',
    '{ "quest": 5, "objects": [] }',
    '{ "puzzles": [{ "id": "a", "interaction_data": { "type": "puzzlewright/blocks", "puzzle_data": 1, "puzzlewright": { "parTime": "soon" } } }] }',
    '{ "puzzles": [{ "id": "a", "interaction_data": { "type": "puzzlewright/hologram", "puzzle_data": null, "puzzlewright": { "mine": 1 } } }] }',
  ])('that is odd in way %# keeps every value too', (text) => {
    expect(exported(readProject(writeProject(open(text))))).toEqual(JSON.parse(text))
  })

  test('gives its puzzles in order, its links of both sorts, and its timelines in any spelling', () => {
    const project = open()
    const [fountain, gate] = project.objects
    expect(allLevels(project).map(({ id, kind, name }) => [id, kind, name])).toEqual([
      ['jigsaw', 'quest', 'Jigsaw'],
      ['cipher', 'quest', '=1+1'],
      ['riddle', 'quest', 'riddle'],
      ['crates', 'blocks', 'Crates'],
    ])
    expect(ids(dealtPuzzles(project, fountain))).toEqual(['jigsaw', 'cipher', 'riddle'])
    expect(ids(timelinePuzzles(project, fountain))).toEqual(['riddle'])
    expect(timelineOf(gate).map(({ type }) => type)).toEqual(['puzzle', 'item'])
    expect([project, open('{ "puzzles": [] }')].map(({ settings }) => settings.distribution)).toEqual([
      'timeline',
      'dealt',
    ])
  })

  test('has its links to nothing and its legacy links reported, and each can be mended', () => {
    let project = open()
    expect(check(project).map((problem) => `${problem.code} ${nameOf(problem)}`)).toEqual([
      'dangling-link Jigsaw',
      'legacy-link Jigsaw',
      'legacy-link =1+1',
      'dangling-link 門',
    ])
    for (let left = 4; left > 0; left--) project = fixesFor(check(project)[0], project)[0].change(project)
    expect(check(project)).toEqual([])
    expect(ids(timelinePuzzles(project, project.objects[0]))).toEqual(['jigsaw', 'riddle', 'cipher'])
  })

  test('takes no trace of an accepted warning on an object', () => {
    const project = open()
    expect(
      exported(acceptWarnings([{ code: 'dangling-link', subject: 'gone', object: project.objects[1] }])(project)),
    ).toEqual(parseExactly(QUEST))
  })

  test('has both copies of its links changed, and nothing else', () => {
    const project = open()
    const expected = parseExactly(QUEST)
    const links = ['fountain', 'nowhere', 'well']
    Object.assign(expected.puzzles[0], { linked_objects: links, name: 'New' }).interaction_data.linked_objects = links
    expect(
      exported(
        updateLevels(['jigsaw'], { name: 'New' })(link(project.objects[2], allLevels(project).slice(0, 1))(project)),
      ),
    ).toEqual(expected)
  })

  test.each([
    ['{ "puzzles": [\n{ "id": "a" },\n{ "name": "b" }] }', 'quest.json, line 3: In puzzle 2, "id" is missing.'],
    ['{ "objects": {} }', 'In the quest, "objects" must be a list'],
  ])('with fault %# is explained', (text, message) => {
    expect(() => open(text)).toThrow(message)
  })

  test('is not imported over its own ids, since new ones would change the deal', () => {
    expect(() => importInto(open(), [{ path: 'again.json', text: QUEST }])).toThrow(
      'already has a level with the id "jigsaw"',
    )
  })
})

test('a level of ours goes out with its board, par and properties, and comes back as it was', () => {
  const levels = [
    level('a', TWO_MOVES, { linkedObjects: ['o'] }),
    keypad('b', { maxAttempts: 1 }),
    { ...keypad('c'), draft: true },
  ]
  const project = readProject(
    projectText([pack('p', levels)], {
      objects: [{ id: 'o', name: 'O' }],
      levelProperties: [{ name: 'Coins', type: 'number', default: 5 }],
    }),
  )
  const { puzzles } = exported(project)
  expect(ids(puzzles)).toEqual(['a', 'b'])
  expect(puzzles[0]).toEqual({
    id: 'a',
    name: 'a',
    linked_objects: ['o'],
    interaction_data: {
      type: 'puzzlewright/blocks',
      puzzle_data: TWO_MOVES,
      linked_objects: ['o'],
      puzzlewright: { parMoves: 'auto', resolvedPar: 2, properties: { Coins: 5 } },
    },
  })
  const back = open(writeQuest(project, proofOf))
  expect(allLevels(back)).toMatchObject(levels.slice(0, 2))
  expect(exported(back)).toEqual(exported(project))
})

describe('editing an object', () => {
  test('turns links of both sorts into timeline items, after those it has', () => {
    const before = open()
    const { objects, puzzles } = exported(
      linksToTimeline(before.objects[0], dealtPuzzles(before, before.objects[0]))(before),
    )
    expect(objects[0]).not.toHaveProperty('unlocksPuzzleId')
    expect(objects[0].mediaTimeline).toMatchObject({
      version: '#9999999999999999999999999',
      items: [
        { id: 'i1', url: 'intro.mp4' },
        { id: 'i2', enabled: true },
        { id: 'i3' },
        {
          id: 'puzzle-cipher',
          type: 'puzzle',
          puzzleId: 'cipher',
          order: 3,
          enabled: true,
          blocking: true,
          delayMs: 0,
        },
      ],
    })
    expect(puzzles.map((puzzle) => puzzle.linked_objects)).toEqual([['nowhere'], undefined, [], []])
  })

  test('keeps the order that was asked for, whatever the items said before', () => {
    const object = {
      id: 'o',
      media: [{ type: 'a', order: 7 }, { type: 'b' }, { type: 'c', order: 1.5 }, { type: 'd' }],
    }
    const order = (each) =>
      timelineOf(each)
        .map(({ type, puzzleId }) => puzzleId ?? type)
        .join('')
    expect(
      [object, moveItem(object, 3, 0), removeItem(object, 0), addPuzzleItems(object, ['X', 'Y'], 1)].map(order),
    ).toEqual(['bcda', 'abcd', 'cda', 'bXYcda'])
    expect(Array.isArray(moveItem(object, 3, 0).media)).toBe(true)
  })

  test('takes its links along with its id, and away with itself', () => {
    const project = open()
    const links = (change) => allLevels(change(project))[0].linkedObjects
    expect([
      links(changeObjectId(project.objects[0], 'pool')),
      links(changeObjectId(project.objects[0], undefined)),
    ]).toEqual([['pool', 'nowhere'], ['nowhere']])
    const unlinked = unlink(project.objects[0], allLevels(project))(project)
    expect(dealtPuzzles(unlinked, unlinked.objects[0])).toEqual([])
  })
})

test("importing a project brings what its levels depend on, and its objects follow the levels' new ids", () => {
  const ours = readProject(projectText([pack('p', [keypad('a')])], { gameFlags: ['Key'] }))
  const text = projectText([pack('q', [keypad('a', {}, [1])])], {
    gameFlags: ['KEY', 'Lamp'],
    objects: [{ id: 'o', unlocksPuzzleId: 'a', media: [{ type: 'puzzle', puzzle_id: 'a' }] }],
  })
  const { project, packs } = importInto(ours, [{ path: 'other.puzzles', text }])
  expect(project.gameFlags.map(({ flag }) => flag)).toEqual(['Key', 'Lamp'])
  expect([dealtPuzzles, timelinePuzzles].map((puzzlesAt) => puzzlesAt(project, project.objects[0]))).toEqual([
    packs[0].levels,
    packs[0].levels,
  ])
})

test("the assignments give players' names, where those are not their ids", () => {
  const members = [{ sessionId: 's-1', name: '=Red, "R"', joinedAt: '' }]
  const party = teamParty('T', START, members)
  const [header, row] = assignmentsAsCsv(open(), party, members).split('\n')
  expect(header).toBe('object_id,user_id,puzzle_id,status,assigned_at,attempts,seed,user_name')
  expect(row).toMatch(/^fountain,s-1,.*:fountain,"'=Red, ""R"""$/)
  expect(JSON.parse(assignmentsAsJson(open(), party, members)).names).toEqual({ 's-1': '=Red, "R"' })
  expect(JSON.parse(assignmentsAsJson(open(), party, [{ sessionId: 's-1' }]))).not.toHaveProperty('names')
})

test('in CSV, an id cannot become a formula', () => {
  const project = open()
  const [header, row] = assignmentsAsCsv(project, teamParty('T', START, [{ sessionId: '=1+1', joinedAt: '' }])).split(
    '\n',
  )
  expect([header, row]).toEqual([
    'object_id,user_id,puzzle_id,status,assigned_at,attempts,seed',
    expect.stringMatching(/^fountain,"'=1\+1",\w+,assigned,1769260765204,0,T:/),
  ])
})

test("the sample's objects have more, as many and fewer puzzles than its team has players", () => {
  const { code = '', startedAt = '', members = [] } = sample.team ?? {}
  const party = teamParty(code, startedAt, members)
  expect(
    dealGame(sample, party)
      .hands.slice(0, 3)
      .map(({ holders }) => Math.sign(holders.size - party.players.length)),
  ).toEqual([1, 0, -1])
})

test('the sample comes back from a quest with its game flags and its way of dealing', () => {
  const back = open(writeQuest(sample, proofOf))
  expect([back.settings.distribution, back.gameFlags, back.levelProperties]).toEqual([
    'dealt',
    sample.gameFlags,
    sample.levelProperties,
  ])
  expect(problemsIn(back)).toEqual([])
})

test('an item that moves to another object keeps all that it holds', () => {
  const [fountain, , well] = open().objects
  expect(timelineOf(insertItem(well, timelineOf(fountain)[1], 0))[0].stored).toEqual(timelineOf(fountain)[1].stored)
})

describe('a puzzle that the export does not hold', () => {
  const project = open()
  const itemsOf = (quest) => quest.objects[0].mediaTimeline.items

  test.each([
    ['a draft', updateLevels(['riddle', 'cipher'], { draft: true }), /the draft "riddle" at Fountain/],
    ['a deleted level', removeLevels(['riddle', 'cipher']), /a deleted puzzle at Fountain/],
  ])('is switched off on its timeline, and unlocked by nothing: %s', (_, change, note) => {
    const quest = exported(change(project))
    expect(itemsOf(quest).find(({ id }) => id === 'i3')).toEqual({
      id: 'i3',
      type: 'puzzle',
      puzzle_id: 'riddle',
      order: 2,
      enabled: false,
    })
    expect(itemsOf(quest).find(({ id }) => id === 'i1')).toEqual(itemsOf(parseExactly(QUEST))[1])
    expect(quest.objects[0]).not.toHaveProperty('unlocksPuzzleId')
    expect(questExportNotes(change(project)).at(-1)).toMatch(note)
  })

  test('is left as it came if the imported quest did not hold it either', () => {
    expect(exported(project).objects[1]).toEqual(parseExactly(QUEST).objects[1])
    expect(questExportNotes(project).join()).not.toContain('Switched off')
  })
})

test('no two items of a timeline get one id', () => {
  const [fountain] = open().objects
  const itemIds = (object) => timelineOf(object).map(({ stored }) => stored.id)
  expect(itemIds(insertItem(fountain, timelineOf(fountain)[0], 3))).toEqual(['i1', 'i2', 'i3', 'i1-2'])
  expect(new Set(itemIds(addPuzzleItems({ id: 'o', media: [{ id: 'puzzle-a' }] }, ['a', 'a-2']))).size).toBe(3)
})
