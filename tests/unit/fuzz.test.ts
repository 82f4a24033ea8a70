import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readResults, replayerFor } from '@/core/campaign/played'
import { checkProject } from '@/core/checks/project'
import { parseInstant } from '@/core/distribution/instant'
import { readRoster } from '@/core/distribution/roster'
import { mergeProjects } from '@/core/merge/project'
import { settle } from '@/core/merge/settle'
import { readProject, writeProject } from '@/core/project/file'
import { prove } from '@/core/proof'
import { bindKinds } from '@/core/resources/bind'
import { decodeText } from '@/core/text/decode'
import { InputError } from '@/core/text/input-error'
import { parseJson, printJson } from '@/core/text/json'
import { bundleFor } from '@/formats/export/engines'
import { readSource } from '@/formats/import'
import { importInto } from '@/formats/merge-in'
import { loadReaders } from '@/formats/pack-file'
import { textsFile } from '@/formats/texts/export-texts'
import { parseStructText, parseText } from '@/formats/unreal/struct-text'
import { importWordList } from '@/formats/word-list'
import { writeBoard } from '@/kinds/blocks/text/plain'
import { kinds } from '@/kinds/rules'
import { bundle, fromRoot, sample, sampleKinds, textOf } from '../support/exports'
import { FOUR_MOVES, keypad, TWO_MOVES } from '../support/fixtures'
import { HARBOUR, SLC, SOK } from '../support/grid-files'
import { QUEST, START } from '../support/quests'

const PROJECT = readFileSync(fromRoot('tests/fixtures/format-1.puzzles'), 'utf8')
const [whole, ours] = [sample(), readProject(PROJECT)]
const unreal = bundle('unreal', whole)
// Every input is merged with it, so it has one level of each pack.
const base = { ...whole, packs: whole.packs.map((pack) => ({ ...pack, levels: pack.levels.slice(0, 1) })) }
const line = TWO_MOVES.rows.join('')
const run = {
  id: 'r',
  tester: 't',
  isReplay: false,
  level: 'k',
  version: 'v',
  seed: 's',
  playedAt: 1,
  pars: { moves: 0, seconds: 20 },
  rules: { maxMoves: 0, undoLimit: 5, maxAttempts: 3, timeLimit: 9, resetDelay: 2 },
  events: [{ type: 'move', move: { key: 2 }, at: 5 }],
}
const RESULTS = JSON.stringify({
  type: 'puzzlewright-results',
  format: 1,
  game: 'g',
  testers: { t: 'T' },
  boards: { v: { kind: 'sequence', board: keypad('k').board } },
  runs: [run],
})

/** Whatever opens must also be checked, merged, settled and saved without a throw, and then open again. */
function open(text) {
  const { project } = readSource({ path: 'file', text })
  const bound = bindKinds(project, sampleKinds)
  checkProject(project, (level) => prove({ ...level, budget: 50 }, bound), bound)
  const saved = writeProject(project)
  expect(writeProject(readProject(saved))).toBe(saved)
  const merged = mergeProjects(base, ours, project, kinds)
  for (const side of ['ours', 'theirs']) writeProject(settle(merged.conflicts, side)(merged))
}

function openAndExport(text) {
  open(text)
  bundleFor('puzzlescript', readSource({ path: 'file', text }).project)
}

/** A translated file, without the interface's many messages. */
const textsSeed = (format) =>
  textsFile(ours, 'de', format)
    .text.replace('\uFEFF', '')
    .split(/^(?=#\. Player's|interface\/)/m)[0]
    .replaceAll('msgstr ""\n\n', 'msgstr "Grüß \\"Gott\\""\n\n')
    .replaceAll(',,,\n', ',"Ja, gut",,\n')

function translate(text) {
  const saved = writeProject(importInto(ours, [{ path: 'de', text }]).project)
  expect(writeProject(readProject(saved))).toBe(saved)
}

await loadReaders({ text: SLC })

const PARSERS = [
  ['a project', open, PROJECT],
  ['a quest', open, QUEST],
  ['a list of boards', open, `# Boards\n02 ${line} 14\n${FOUR_MOVES.rows.join('\n')}\n\nBAACBAACDEEFDGHFI..J\n`],
  ['a table of boards', open, `name,board\n"One, two",${line}\n`],
  ['number tiles', open, '# Tiles\n12 4 1 3 7 2 6 0 5 8 6\n\n4 1 3\n7 2 6\n0 5 8\n'],
  ['a Sudoku', open, `${'123456789456789123789123456'.padEnd(81, '.')}:1\nsudoku 4x4\n12..\n34..\n....\n....\n`],
  ['a nonogram', open, 'title "A"\nwidth 2\nheight 2\nrows\n2\n1\n\ncolumns\n2\n1\ngoal "1110"\n'],
  ['a PuzzleScript game', openAndExport, HARBOUR],
  ['a Sokoban collection', open, SOK],
  ['a Sokoban collection in XML', open, SLC],
  ['a plain board', open, writeBoard(FOUR_MOVES)],
  ...['DT_Puzzles.json', 'DT_Puzzles.csv', 'Config/Tags/Puzzlewright.ini'].map((name) => [
    name,
    open,
    textOf(unreal, name).replace('\uFEFF', ''),
  ]),
  ['a PO file', translate, textsSeed('po')],
  ['a table of translations', translate, textsSeed('csv')],
  ['JSON', parseJson, '{"a": [1.5e3, true, null, "\\u00e9"], /* b */ "c": {},}'],
  ['a roster in CSV', readRoster, `sessionId,joinedAt\nu1,${START}\n"u 2",${START}\n`],
  ['a roster in JSON', readRoster, JSON.stringify([{ sessionId: 'u1', joinedAt: START }])],
  ['a word list', (text) => importWordList([], { path: 'words.csv', text }), 'word,count\nété,"1,200"\nmer/S,7\n'],
  ['a time', parseInstant, START],
  ['results', replayResults, RESULTS],
  ['a struct', parseStructText, '(A=(1,2),B="x\\"y",C=NSLOCTEXT("a", "b", "c"),D=((T="x")))'],
  ['a text macro', parseText, 'NSLOCTEXT("a", "b", "c\\n")'],
]

function replayResults(text) {
  const results = readResults(text)
  return results.runs.map(replayerFor(results, kinds))
}

function expectResultOrMessage(parse, input) {
  try {
    parse(input)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    expect(error.message).not.toMatch(/^$|\[object Object\]/)
  }
}

const SCRAPS = [
  '',
  '"',
  '\\',
  ',',
  ';',
  '\t',
  '\n',
  ' ',
  '(',
  ')',
  '[',
  ']',
  '{',
  '}',
  ':',
  '=',
  '#',
  '/*',
  '-1',
  '0',
  '1e999',
  '99999999999999999999',
  'null',
  'A',
  '.',
  '\ud800',
  '😀',
  'constructor',
  '__proto__',
]
const place = fc.noBias(fc.nat(999_999)).map((number) => number / 1e6)
const cuts = fc.array(fc.tuple(place, fc.constantFrom(0, 0, 1, 1, 2, 9, 200, 1e6), fc.constantFrom(...SCRAPS)), {
  minLength: 1,
  maxLength: 3,
})
const ODD_VALUES = [
  null,
  -1,
  0.5,
  1e99,
  '',
  'constructor',
  'a',
  true,
  [],
  {},
  [[]],
  [null],
  [{}],
  ['a', 'a'],
  { id: 'a' },
  undefined,
]

function slotsIn(value) {
  return typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => [[value, key], ...slotsIn(value[key])])
    : []
}

test.each(PARSERS)('%s gives a result or a message, however it is cut up', (_, parse, seed) => {
  parse(seed)
  const cut = (text, [where, length, scrap]) =>
    text.slice(0, where * text.length) + scrap + text.slice(where * text.length + length)
  fc.assert(
    fc.property(cuts, (list) => expectResultOrMessage(parse, list.reduce(cut, seed))),
    { numRuns: 300 },
  )
})

test.each(PARSERS.filter(([, , seed]) => /^(\{|\[\s*\{)/.test(seed)))(
  '%s gives a result or a message, with any value in any place',
  (_, parse, seed) => {
    fc.assert(
      fc.property(
        fc.array(fc.tuple(place, fc.constantFrom(...ODD_VALUES)), { minLength: 1, maxLength: 2 }),
        (changes) => {
          const json = parseJson(seed)
          const slots = slotsIn(json)
          for (const [where, value] of changes) {
            const [owner, key] = slots[Math.floor(where * slots.length)]
            if (!('text' in owner && Object.keys(owner).length === 1))
              owner[key] = Array.isArray(owner) ? (value ?? null) : value
          }
          expectResultOrMessage(parse, printJson(json))
        },
      ),
      { numRuns: 300 },
    )
  },
)

// A parser that is quadratic in a run of one character does not finish these before the test's time is up.
test.each(PARSERS)('%s does not hang on a long run of one thing', (_, parse, seed) => {
  for (const scrap of [' ', '\n', '"', '\\', ',', '(', '0', 'A', ' #', '\t', '.', '/']) {
    for (const where of [0, 0.5, 1])
      expectResultOrMessage(
        parse,
        seed.slice(0, where * seed.length) + scrap.repeat(200_000) + seed.slice(where * seed.length),
      )
  }
})

test('any bytes give text or a message', () => {
  const marks = fc.constantFrom([], [0xff, 0xfe], [0xfe, 0xff], [0xef, 0xbb, 0xbf])
  fc.assert(
    fc.property(marks, fc.uint8Array(), (mark, bytes) =>
      expectResultOrMessage(decodeText, Uint8Array.from([...mark, ...bytes])),
    ),
  )
})
