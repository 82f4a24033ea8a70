import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { USUAL_COUNTING } from '@/core/campaign/counting'
import { newProfile } from '@/core/campaign/profile'
import { shipGame } from '@/core/campaign/ship'
import { currentVersion, resultsAsCsv } from '@/core/campaign/summary'
import { accepting, wrongAnswersIn } from '@/core/campaign/wrong-answers'
import { checkProject } from '@/core/checks/project'
import { slotOf } from '@/core/languages/entries'
import { levelTexts } from '@/core/languages/texts'
import { boardTextsIn } from '@/core/languages/translate'
import { inEnglish } from '@/core/messages/phrasebook'
import { playMoves } from '@/core/play/moves'
import { leadPaidFor } from '@/core/play/run'
import { createLevel } from '@/core/project/create'
import { allLevels } from '@/core/project/lookup'
import { resolve } from '@/core/resources/resolve'
import { isSameAnswer } from '@/kinds/riddle/compare'
import { leadsOf } from '@/kinds/riddle/hints'
import { riddle } from '@/kinds/riddle/kind'
import { choiceMove, typedMove } from '@/kinds/riddle/texts'
import { kinds } from '@/kinds/rules'
import { playedIn, resumed, saved } from '../../support/campaign'
import { bundle } from '../../support/exports'
import { keypad } from '../../support/fixtures'
import { playerOf, projectOf } from '../../support/playing'

const PIANO = {
  question: 'What has keys?',
  answers: ['piano', 'a piano'],
  nearMisses: [
    { answer: 'keyboard', reply: 'Older.' },
    { answer: 'organ', reply: 'No pipes.', costsAttempt: true },
  ],
}
const CHOICE = { question: 'How many?', answers: ['Ten'], wrongChoices: ['Seven', 'Three', 'One'] }
const LANGUAGES = { language: 'en', languages: ['ja'] }

const boardOf = (fields) => riddle.board.parse({ ...PIANO, ...fields })
const stored = (board = PIANO, fields = {}) => ({ id: 'r', name: 'R', kind: 'riddle', board, parTime: 10, ...fields })
const levelOf = (...args) => allLevels(projectOf([stored(...args)]))[0]
const answer = (player, move) =>
  player.act({ type: 'move', move: typeof move === 'string' ? { answer: move } : move }, 3)

/** Takes translations by their source. */
function inJapanese(board, texts) {
  const entries = levelTexts(levelOf(board), kinds)
    .filter(({ source }) => texts[source])
    .map((text) => [slotOf('ja', text, text.source), { text: texts[text.source], source: text.source }])
  const level = levelOf(board, { translations: Object.fromEntries(entries) })
  return { level, reader: { language: 'ja', texts: boardTextsIn(level, 'ja', kinds) } }
}

describe('the rules', () => {
  test('an empty answer and a free near miss cost nothing, and the rest cost an attempt and its penalty', () => {
    const player = playerOf([stored(PIANO, { config: { penalty: 'Damage', penaltyValue: 10, onSolveFlag: 'Open' } })])
    for (const free of ['', ' \u200b', 'Keyboard!']) answer(player, free)
    expect([player.run.attempt, player.run.phase, player.game.health]).toEqual([1, 'playing', 100])
    answer(player, 'organ')
    expect(riddle.device.reply(boardOf(), player.run.state)).toBe('No pipes.')
    answer(player.wait(2), 'map').wait(2)
    expect([player.run.attempt, player.run.lastFailed.given, player.game.health]).toEqual([3, 'map', 80])
    answer(player, ' A  Piano. ')
    expect([player.run.phase, player.game.flags, player.game.visits.get('r').stars]).toEqual(['won', ['Open'], 1])
  })

  test('no number of misspellings locks a new riddle', () => {
    const player = playerOf([createLevel('r', riddle, { name: 'R', board: PIANO })])
    for (const typed of ['pinao', 'paino', 'pianno', 'piano']) answer(player.wait(2), typed)
    expect([player.run.attempt, player.run.phase]).toEqual([4, 'won'])
  })

  test('three wrong answers lock a stored riddle that names no number of attempts', () => {
    const player = playerOf([stored()])
    for (const wrong of ['a', 'b', 'c']) answer(player, wrong).wait(2)
    expect(player.run.phase).toBe('locked')
  })

  test('malformed moves, and answers that are not among the choices, are skipped', () => {
    const moves = [null, 'Ten', { answer: 10 }, { answer: 'x'.repeat(201) }, { answer: 'Two' }, { answer: 'ten' }]
    const { status, skipped } = playMoves(riddle, riddle.board.parse(CHOICE), 0, moves)
    expect([status, skipped.length]).toEqual(['won', 5])
  })

  test('the right choice comes in every place', () => {
    const places = Array.from({ length: 40 }, (_, seed) => riddle.start(boardOf(CHOICE), `${seed}`).order.indexOf(0))
    expect([...new Set(places)].sort()).toEqual([0, 1, 2, 3])
  })

  test.each([
    [{ question: ' ' }, 'no question'],
    [{ answers: [] }, 'no answer'],
    [{ answers: ['piano', ''] }, 'is empty'],
    [{ answers: ['x'.repeat(201)] }, 'over 200'],
    [{ nearMisses: [{ answer: 'PIANO!' }] }, 'near miss "PIANO!" counts as a right answer'],
    [{ wrongChoices: ['Piano'] }, 'wrong choice "Piano" counts as a right answer'],
    [{ wrongChoices: ['map', 'Map'] }, '"Map" counts as an earlier one'],
  ])('%j is a fault', (fields, words) => {
    expect(riddle.check(boardOf(fields))).toEqual([{ message: expect.stringContaining(words) }])
  })

  test.each([
    [{ answers: ['a piano'] }, ['a _ _ _ _ _', 'a p i _ _ _']],
    [{ answers: ['काल'] }, ['का _']],
    [{ answers: ['👩‍🚀'] }, ['_']],
    [CHOICE, ['It is not “One”.', 'It is not “One”. It is not “Three”.']],
    [{ wrongChoices: ['map'] }, []],
  ])('the hints for %j give the answer only at last', (fields, hints) => {
    const words = leadsOf(boardOf(fields)).map((lead) =>
      inEnglish(lead, riddle).replace(/^.*: /, '').replace(/\s/g, ' '),
    )
    expect(words).toEqual([...hints, `The answer is “${fields.answers?.[0] ?? 'piano'}”.`])
  })

  test('each hint is paid for once, and lasts over a wrong answer', () => {
    const player = playerOf([stored()], { settings: { freeHints: 9 } })
    answer(player.act({ type: 'hint' }), 'map').wait(2)
    expect(inEnglish(leadPaidFor(player.rules.level('r'), player.run), riddle)).toMatch(/p(\s_){4}$/)
    for (let presses = 0; presses < 4; presses++) player.act({ type: 'hint' })
    expect(player.game.hintsUsed).toBe(3)
  })

  test("the manual's examples are true", () => {
    const page = readFileSync(new URL('../../../docs/kinds/riddle.md', import.meta.url), 'utf8')
    const rows = [...page.matchAll(/^\| `(.+)`, `(.+)` +\| `(.+)`, `(.+)` +\|$/gm)]
    expect(rows.map(([, a, b, c, d]) => [isSameAnswer(a, b, []), isSameAnswer(c, d, [])])).toEqual(
      Array(7).fill([true, false]),
    )
  })
})

describe('edits', () => {
  const marks = (board) => {
    const project = projectOf([stored(board)])
    return [resolve(allLevels(project)[0], project, kinds).key, currentVersion(allLevels(project)[0], kinds, project)]
  }
  const REWORDED = {
    ...PIANO,
    question: 'What has 88 keys?',
    picture: 'keys',
    nearMisses: PIANO.nearMisses.map((miss) => ({ ...miss, reply: 'No.' })),
  }

  test.each([
    ['words and the picture', REWORDED, [true, true]],
    ['another answer', { ...PIANO, answers: ['piano', 'grand'] }, [false, true]],
    ['the main answer', { ...PIANO, answers: ['map'] }, [false, false]],
    ['choices', { ...PIANO, wrongChoices: ['map'] }, [false, false]],
    ['no question', { ...PIANO, question: '' }, [false, true]],
  ])('%s: whether the verdict and the runs stay', (_, board, stays) => {
    expect(marks(board).map((mark, at) => mark === marks(PIANO)[at])).toEqual(stays)
  })

  test('a run goes on after a rewording, with its attempts, and still replays', () => {
    const profile = saved(answer(playerOf([stored()]), 'map').wait(2))
    const player = answer(resumed(profile, [stored(REWORDED)]), 'piano')
    const played = playedIn(saved(player, profile))
    expect(played).toMatchObject([
      { outcome: 'solved', failures: 1, isFirst: true, board: { question: PIANO.question } },
    ])
    expect(resultsAsCsv(projectOf([stored(REWORDED)]), played, kinds, USUAL_COUNTING)).toMatch(
      /,true,Me,.*,true,false,false,true/,
    )
  })

  test('a lost picture is reported', () => {
    const { problems } = checkProject(projectOf([stored(REWORDED)]), () => undefined, kinds)
    expect(problems).toMatchObject([{ code: 'missing-image', level: { id: 'r' } }])
  })

  test('a puzzle holds no image, and a build has only the picture', () => {
    const data = `data:image/svg+xml;base64,${btoa('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>')}`
    const project = projectOf([stored(REWORDED)], { images: ['keys', 'other'].map((id) => ({ id, name: id, data })) })
    expect(JSON.stringify(resolve(allLevels(project)[0], project, kinds))).not.toContain('base64')
    expect(shipGame(project, () => undefined, kinds).images.map(({ id }) => id)).toEqual(['keys'])
  })
})

describe('translations', () => {
  const { level, reader } = inJapanese(PIANO, {
    piano: 'ピアノ\nぴあの',
    keyboard: 'キーボード\n鍵盤',
    'Older.': '古い',
  })
  const after = (board, move) => riddle.apply(board, riddle.start(board, ''), move).state

  test('translated and original answers win, and a near miss has its translated reply', () => {
    const typed = (text) => after(boardOf(), typedMove(boardOf(), text, reader))
    expect(['ﾋﾟｱﾉ', 'ぴあの', 'A piano', '鍵盤', '地図'].map((text) => typed(text).status)).toEqual([
      'won',
      'won',
      'won',
      'playing',
      'lost',
    ])
    expect(riddle.device.reply(boardOf(), typed('鍵盤'), reader.texts)).toBe('古い')
    expect(after(boardOf(), { answer: 'ピアノ' }).status).toBe('lost')
  })

  test('a choice is judged by what it stands for, even if two are translated alike', () => {
    const board = riddle.board.parse(CHOICE)
    const { reader } = inJapanese(CHOICE, { Ten: '十', Seven: '十' })
    expect([0, 1, 2].map((choice) => after(board, choiceMove(board, choice, reader)).status)).toEqual([
      'won',
      'lost',
      'lost',
    ])
  })

  test('a wrong answer that is translated as a right one is reported', () => {
    const { translations } = inJapanese(CHOICE, { Ten: '十', Seven: '十' }).level
    const { problems } = checkProject(projectOf([stored(CHOICE, { translations })], LANGUAGES), () => undefined, kinds)
    expect(problems.filter(({ code }) => code === 'board-flaw')).toMatchObject([
      { message: expect.stringContaining('In Japanese, "十" is both') },
    ])
  })

  test('replay looks up a move that names its language', () => {
    const move = riddle.typedAnswers.lookUp(boardOf(), { answer: 'ピアノ', language: 'ja' }, () => reader.texts)
    expect(after(boardOf(), move).status).toBe('won')
  })

  test('wrong answers are grouped, and each is accepted into its own language', () => {
    const runOf = (id, ...moves) =>
      saved(
        moves.reduce((player, move) => answer(player, move).wait(2), playerOf([stored()])),
        newProfile(id, id),
      )
    const japanese = (text) => typedMove(boardOf(), text, reader)
    const played = playedIn(
      runOf('a', 'keyboard', 'Grand!', 'grand', 'piano'),
      runOf('b', 'grand'),
      runOf('c', japanese('洋琴'), japanese('ピアノ')),
    )
    const listed = (each) => wrongAnswersIn(each, played, LANGUAGES, kinds)
    const [grand, keyboard, yokin] = listed(level)
    expect(listed(level)).toMatchObject([
      { text: 'grand', times: 3, testers: 2, isAccepted: false },
      { text: 'keyboard', language: undefined },
      { text: '洋琴', language: 'ja' },
    ])
    expect(accepting(level, keyboard, kinds).loss).toContain('no longer a near miss')
    let edited = level
    for (const one of [grand, keyboard, yokin]) edited = { ...edited, ...accepting(edited, one, kinds).fields }
    expect(edited.board.answers).toEqual(['piano', 'a piano', 'grand', 'keyboard'])
    expect(Object.values(boardTextsIn(edited, 'ja', kinds))).toContain('ピアノ\nぴあの\n洋琴')
    expect(riddle.check(edited.board)).toEqual([])
    expect(listed(edited)).toEqual(listed(level).map((each) => ({ ...each, isAccepted: true })))
    expect(played.map(({ outcome, failures, edition }) => [outcome, failures, edition])).toEqual(
      [
        ['solved', 2],
        ['quit', 1],
        ['solved', 1],
      ].map((run) => [...run, currentVersion(edited, kinds, {})]),
    )
  })
})

test('engines get the board with its defaults, and Unreal names it as left out', () => {
  const project = projectOf([stored({ question: 'Q?', answers: ['a'] }), keypad('k')])
  expect(JSON.parse(bundle('json', project).files[0].text).packs[0].levels[0]).toMatchObject({
    board: { question: 'Q?', answers: ['a'], wrongChoices: [], nearMisses: [], exact: [] },
    solution: [{ answer: 'a' }],
    config: { maxAttempts: 3 },
  })
  expect(bundle('unreal', project).leftOut.map(({ level }) => level.name)).toEqual(['R'])
})
