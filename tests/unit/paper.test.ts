import fc from 'fast-check'
import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { describe, expect, test } from 'vitest'
import { sumOf } from '@/core/group'
import { slotOf } from '@/core/languages/entries'
import { gameTexts } from '@/core/languages/texts'
import { BUILT_IN_LANGUAGES } from '@/core/messages/message'
import { parseMessage, placeholdersOf } from '@/core/messages/parse'
import { readProject } from '@/core/project/file'
import { replaySolution } from '@/core/proof'
import { inRange, keyPuzzles, requireFew } from '@/editor/features/paper/contents'
import { editionOf } from '@/editor/features/paper/edition'
import { cluesTo, findsOf, handingOver, opening } from '@/editor/features/paper/finds'
import { catalogue } from '@/editor/features/paper/messages'
import { paginate } from '@/editor/features/paper/paginate'
import { usualPaper } from '@/editor/features/paper/sizes'
import { kinds } from '@/kinds/rules'
import { kindViews } from '@/kinds/views'
import { textWidth, wrapText } from '@/ui/paper/text'
import { keypad, pack, projectText, TWO_MOVES } from '../support/fixtures'

describe('pages', () => {
  test('hold every block once and in order, overflow never, and end in no heading that could have moved', () => {
    const block = fc.record({
      height: fc.integer({ min: 1, max: 100 }),
      keepsWithNext: fc.boolean(),
      startsPage: fc.boolean(),
    })
    fc.assert(
      fc.property(fc.array(block, { maxLength: 30 }), (blocks) => {
        const pages = paginate(blocks, 100)
        expect(pages.flat()).toEqual(blocks)
        for (const [at, page] of pages.entries()) {
          expect(page.length).toBeGreaterThan(0)
          expect(sumOf(page.map(({ height }) => height))).toBeLessThanOrEqual(100)
          expect(page.slice(1).some(({ startsPage }) => startsPage)).toBe(false)
          const [last, next] = [page.at(-1), pages[at + 1]?.[0]]
          if (last.keepsWithNext && next && !next.startsPage && !next.keepsWithNext)
            expect(last.height + next.height).toBeGreaterThan(100)
        }
      }),
      { seed: 19, numRuns: 500 },
    )
  })

  test('are Letter where that is usual', () => {
    expect(['en-US', 'es-MX', 'fr-CA', 'en-GB', 'de', 'ja'].map(usualPaper).join()).toBe(
      'Letter,Letter,Letter,A4,A4,A4',
    )
  })
})

describe('a puzzle', () => {
  const dials = [{ values: ['Sun', 'Moon'] }, { values: ['A', 'B'] }]
  const cut = (at) => ({
    rows: ['###'],
    pieces: [
      { rows: ['#'], at: { x: 2 * at, y: 0 } },
      { rows: ['##'], at: { x: 1 - at, y: 0 } },
    ],
  })
  test.each([
    ['sequence', { inputs: [1, 2, 3] }, { solution: [1, 2] }, { solution: [3, 3, 1] }],
    ['combination', { dials }, { solution: ['Sun', 'B'] }, { solution: ['Moon', 'A'] }],
    ['toggleSet', { toggles: ['A', 'B'] }, { solution: ['A'] }, { solution: ['B'] }],
    ['timing', { tolerance: 0.2 }, { beats: [0, 1] }, { beats: [0, 2, 5] }],
    ['patternMatch', { width: 2, height: 2 }, { pattern: [0, 1] }, { pattern: [3, 2, 0] }],
    ['riddle', { question: 'What?' }, { answers: ['net'] }, { answers: ['anchor'] }],
    [
      'riddle',
      { question: 'Which?' },
      { answers: ['a'], wrongChoices: ['b', 'c'] },
      { answers: ['c'], wrongChoices: ['b', 'a'] },
    ],
    ['wordGuess', {}, { answer: 'BOAT' }, { answer: 'SAIL' }],
    ['wordWheel', { letters: 'BOAT' }, { required: ['BAT', 'BOAT'] }, { required: ['OAT', 'BOAT'] }],
    ['nonogram', {}, { picture: ['#.', '.#'] }, { picture: ['.#', '#.'] }],
    ['fit', {}, cut(0), cut(1)],
  ])('of %s looks the same whatever its answer', (id, shared, ...answers) => {
    const { Figure, task, width, lines } = kindViews.get(id).paper
    const [one, other] = answers.map((answer) => {
      const board = kinds.get(id).board.parse({ ...shared, ...answer })
      return [renderToStaticMarkup(createElement(Figure, { board })), task(board), width(board), lines?.(board)]
    })
    expect(one).toEqual(other)
  })

  test('of sliding blocks has its moves as letters and arrows', () => {
    const [kind, board] = [kinds.get('blocks'), kinds.get('blocks').board.parse(TWO_MOVES)]
    const moves = [
      { piece: 'B', to: { x: 3, y: 0 } },
      { piece: 'A', to: { x: 4, y: 2 } },
    ]
    const [line] = kindViews
      .get('blocks')
      .paper.answer(board, { ...replaySolution(kind, board, moves), moves, texts: {} })
    expect(line.replace(/\p{Cf}/gu, '').split(/\s+/)).toEqual(['B↑', 'A→4'])
  })

  test('wraps its text to a width, and loses none of it', () => {
    for (const text of [
      'One, two and three. '.repeat(20),
      '港のクレーン、'.repeat(30),
      'W'.repeat(200),
      '🚢'.repeat(50),
    ]) {
      const lines = wrapText(text, 20)
      expect(Math.max(...lines.map(textWidth))).toBeLessThanOrEqual(21.1)
      expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''))
    }
  })
})

describe('a printout', () => {
  const levels = [
    keypad('Loose'),
    { ...keypad('Placed'), linkedObjects: ['gate'] },
    { ...keypad('Draft'), draft: true, linkedObjects: ['gate'] },
  ]
  const keyOf = (objects, hasOthers) =>
    keyPuzzles(readProject(projectText([pack('P', levels)], { objects })), hasOthers).map(({ id }) => id)

  test('of the key has the stations’ puzzles first, and never a draft', () => {
    expect(keyOf([{ id: 'gate' }], false)).toEqual(['Placed'])
    expect(keyOf([{ id: 'gate' }], true)).toEqual(['Placed', 'Loose'])
    expect(keyOf([], false)).toEqual(['Loose', 'Placed'])
  })

  test('keeps its numbers in parts, and says what to do about an empty or a large one', () => {
    expect(inRange(['a', 'b', 'c'], { first: 2, last: 0 }, 'puzzle')).toEqual([
      { item: 'b', number: 2 },
      { item: 'c', number: 3 },
    ])
    expect(() => inRange(['a', 'b'], { first: 3, last: 0 }, 'player')).toThrow('Choose numbers from 1 to 2.')
    expect(() => requireFew(1001)).toThrow('up to 1,000')
  })

  test('has the same values in each language of every message', () => {
    const all = Object.assign({}, catalogue, ...Array.from(kindViews.values(), ({ paper }) => paper?.catalogue))
    for (const [id, texts] of Object.entries(all))
      for (const language of BUILT_IN_LANGUAGES)
        expect(placeholdersOf(parseMessage(texts[language], language)), `${id} ${language}`).toEqual(
          placeholdersOf(parseMessage(texts.en, 'en')),
        )
  })
})

describe('the story’s items and clues', () => {
  const levels = [
    keypad('Door', { onSolveFlag: 'Opened', onFailFlag: 'Jammed' }),
    keypad('Safe', { requiredFlag: 'Key' }),
    { ...keypad('Unready', { onSolveFlag: 'Opened' }), draft: true },
  ]
  const [key, explains] = [{ type: 'item', name: 'Key', any: true }, ['Safe', 'Unready']]
  const gameFlags = [
    { flag: 'Key', requires: ['Opened'], box: key },
    { flag: 'Key', requires: ['Jammed'], box: key },
    { flag: 'Diary', requires: ['Key', 'Opened'], box: { type: 'clue', name: 'Diary', text: 'Count.', explains } },
    { flag: 'Map', requires: [], box: { type: 'clue', name: 'Map', text: 'North.', explains } },
  ]
  const project = readProject(projectText([pack('Room', levels)], { gameFlags, languages: ['de'] }))
  const [door, safe] = project.packs[0].levels

  test('are all in the key, with when to hand them over and no draft’s name', () => {
    const edition = editionOf(project)
    expect([...findsOf(edition).values()].map((find) => [find.name, ...handingOver(edition, find)])).toEqual([
      ['Key', 'After: Door', 'Or after: Door (failed)'],
      ['Diary', 'After: Key + Door', 'Helps with: Safe'],
      ['Map', 'From the start', 'Helps with: Safe'],
    ])
  })

  test('are named in the key beside the puzzle that waits for them', () => {
    expect([door, safe].map((level) => opening(editionOf(project), level))).toEqual([[], ['After: Key']])
  })

  test('go with their puzzle in a booklet, and at an event only if they need not be earned', () => {
    const names = (level, hasAll) => cluesTo(editionOf(project), level, hasAll).map(({ name }) => name)
    expect([names(safe, true), names(safe, false), names(door, true)]).toEqual([['Diary', 'Map'], ['Map'], []])
  })

  test('are translated', () => {
    const text = gameTexts(project, [], kinds).find(({ source }) => source === 'North.')
    const translations = { [slotOf('de', text, text.source)]: { source: text.source, text: 'Norden.' } }
    expect(cluesTo(editionOf({ ...project, translations }, 'de'), safe, false)[0].text).toBe('Norden.')
  })
})
