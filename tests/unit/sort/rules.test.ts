import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { describe, expect, test } from 'vitest'
import { inEnglish } from '@/core/messages/phrasebook'
import { Random } from '@/core/random'
import { COLOURS } from '@/kinds/sort/colours'
import { shuffled, sortedBoard } from '@/kinds/sort/deal'
import { sortPaper } from '@/kinds/sort/editing/paper'
import { sort } from '@/kinds/sort/kind'
import { layoutOf } from '@/kinds/sort/layout'
import { lockOn } from '@/kinds/sort/rules'
import { isStuck } from '@/kinds/sort/stuck'
import { readBoards, readTubes, writeBoard } from '@/kinds/sort/text'
import { describeTube } from '@/kinds/sort/view/describe'
import { Picture } from '@/kinds/sort/view/Picture'
import { rack, randomRack } from '../../support/sort'

const after = (board, ...moves) =>
  moves.reduce((state, [from, to]) => sort.apply(board, state, { from, to }).state, sort.start(board))

describe('a move', () => {
  test('pours as much of the top run as fits, or one ball', () => {
    const tubes = ['BRRR', 'BBR.', 'B...', '....']
    expect(after(rack('water', ...tubes), [0, 1])).toEqual(['BRR', 'BBRR', 'B', ''])
    expect(after(rack('water', ...tubes), [0, 3])).toEqual(['B', 'BBR', 'B', 'RRR'])
    expect(after(rack('ball', ...tubes), [0, 3])).toEqual(['BRR', 'BBR', 'B', 'R'])
  })

  test.each([
    [{ from: 3, to: 0 }, 'isEmpty'],
    [{ from: 1, to: 0 }, 'isFull'],
    [{ from: 0, to: 1 }, 'otherColour'],
    [{ from: 2, to: 3 }, 'isFinished'],
    [{ from: 0, to: 4 }, 'isLocked'],
    [{ from: 4, to: 3 }, 'isLocked'],
    ...[null, 3, {}, { from: 0, to: 0 }, { from: '0', to: 3 }, { from: 0, to: 9 }].map((move) => [move, 'noTubes']),
  ])('%j is rejected', (move, why) => {
    const board = rack('water', 'RB', 'R.', 'YY', '..', 'B. lock R')
    expect(sort.apply(board, sort.start(board), move).rejected.id).toBe(`sort.${why}`)
  })

  test('uncovers the next layer, pours on through hidden ones, and shows a finished tube', () => {
    const board = rack('water', 'bbrR', 'rbbr', 'r...', '....')
    expect(sort.start(board)).toEqual(['bbrR', 'rbbR', 'R', ''])
    expect(after(board, [0, 3])).toEqual(['bB', 'rbbR', 'R', 'RR'])
    expect(after(rack('water', 'bbrR', 'rbbR', '....'), [0, 2], [1, 2], [1, 0])).toEqual(['BBBB', 'R', 'RRR'])
  })

  test('opens locks by count and by colour', () => {
    const board = rack('ball', 'R.', 'BR', 'B.', '.. lock 2', '.. lock R', '.. lock B')
    const locks = (state) => [3, 4, 5].map((tube) => lockOn(board, state, tube))
    expect(locks(after(board, [1, 0]))).toEqual([{ lockCount: 1 }, undefined, { lockColour: 'B' }])
    expect(sort.status(board, after(board, [1, 0], [1, 2]))).toBe('won')
  })
})

test.each([
  [['..', '..'], 'The tubes are empty'],
  [['RR', 'R.'], 'Red has 3 layers, which cannot be sorted into tubes of 2. Remove 1 or add 1.'],
  [['RBR', 'BR', 'B.'], 'The colours need 2 tubes with room for 3 or more, and the board has 1.'],
  [['RB', 'BR', '.. lock G'], 'Tube 3 waits for green, which the board lacks.'],
  [['RB', 'BR', '.. lock 3'], 'Tube 3 waits for 3 finished tubes, and the colours fill only 2.'],
])('%j is a fault', (tubes, words) => {
  expect(sort.check(rack('water', ...tubes))[0].message).toContain(words)
})

test('a player is stuck with no move, or with only moves that go round', () => {
  const stuck = (...board) => isStuck(rack(...board), sort.start(rack(...board)))
  expect(stuck('water', 'RB', 'BR')).toBe(true)
  expect(stuck('ball', 'BRR', 'RB.', 'B..')).toBe(false)
  expect(stuck('ball', 'YBRR', 'BYR.', 'RYBB', 'Y')).toBe(true)
})

test('tall tubes stay in fewer rows than short ones', () => {
  const columns = (count, tube) => layoutOf(rack('water', ...Array(count).fill(tube))).columns
  expect([columns(7, '....'), columns(14, '....'), columns(24, '....')]).toEqual([7, 7, 8])
  expect(columns(14, '.'.repeat(16))).toBe(14)
})

test('nothing that a player is shown or told depends on a hidden colour', () => {
  const random = new Random('hidden')
  const seen = (board) => {
    const state = sort.start(board)
    const words = [...state.keys()].map((tube) => describeTube(board, state, tube))
    const moves = [...state.keys()].flatMap((from) => state.map((_, to) => ({ from, to })))
    return [
      ...[Picture, sortPaper.Figure].map((View) => renderToStaticMarkup(createElement(View, { board }))),
      words.map((each) => inEnglish(each, sort)),
      moves.map((move) => [sort.apply(board, state, move).rejected, sort.gesture(board, state, move)]),
      [sort.parts(board), sortPaper.task(board), isStuck(board, state)],
    ]
  }
  let compared = 0
  while (compared < 16) {
    const board = randomRack(random)
    const state = sort.start(board)
    const hidden = random.shuffled(state.join('').match(/[a-z]/g) ?? [])
    const tubes = board.tubes.map((tube, at) => ({ ...tube, layers: state[at].replace(/[a-z]/g, () => hidden.pop()) }))
    const [one, other] = [
      { ...board, tubes: tubes.map((tube, at) => ({ ...tube, layers: state[at] })) },
      { ...board, tubes },
    ]
    // A finished tube is shown whole.
    const isAlike = `${sort.start(other)}` === `${tubes.map(({ layers }) => layers)}`
    if (sort.check(board).length > 0 || !isAlike || `${sort.start(other)}` === `${state}`) continue
    expect(seen(other)).toEqual(seen(one))
    compared++
  }
})

test('the canonical form ignores the order of tubes and an exchange of colours, and nothing else', () => {
  const random = new Random('canonical')
  for (let round = 0; round < 100; round++) {
    const board = round % 4 ? randomRack(random) : shuffled(sortedBoard('water', COLOURS, 4, 2), random)
    if (sort.check(board).length > 0) continue
    const palette = random.shuffled(COLOURS)
    const exchanged = (layer) => {
      const colour = palette[COLOURS.indexOf(layer.toUpperCase())]
      return layer === layer.toUpperCase() ? colour : colour.toLowerCase()
    }
    const tubes = random.shuffled(board.tubes).map((tube) => ({
      ...tube,
      layers: tube.layers.replace(/./g, exchanged),
      lockColour: tube.lockColour && exchanged(tube.lockColour),
    }))
    expect(sort.canonical({ ...board, tubes })).toBe(sort.canonical(board))
  }
  const different = [
    rack('water', 'RB', 'BR', '..'),
    rack('ball', 'RB', 'BR', '..'),
    rack('water', 'RB', 'RB', '..'),
    rack('water', 'rB', 'BR', '..'),
    rack('water', 'RB', 'BR', '.'),
    rack('water', 'RB', 'BR', '.. lock 1'),
  ]
  expect(new Set(different.map(sort.canonical)).size).toBe(different.length)
})

describe('the text form', () => {
  test('gives back any board', () => {
    const random = new Random('text')
    const boards = Array.from({ length: 30 }, () => randomRack(random))
    expect(readBoards(boards.map(writeBoard).join('Next\n')).boards.map(({ board }) => board)).toEqual(boards)
  })

  test('takes what a spreadsheet or a word processor makes of it', () => {
    const text = '"Ball Sort",,\n\nTube 1: RBRB\n"tube";"BRBR"\ntube\t….\tLock\tr # spare'
    expect(readBoards(text).boards[0].board).toEqual(rack('ball', 'RBRB', 'BRBR', '.... lock R'))
  })

  test.each([
    ['water sort\ntube RB\ntube RX', 3, 'Layers are the letters'],
    ['water sort\ntube .R', 2, 'the dots for free places come last'],
    ['water sort\ntube RB\ntub BR\ntube ..', 3, 'Write a tube as'],
    ['water sort\ntube RB lock 0', 2, 'A lock waits for 1 to 24'],
    [`water sort\n${'tube ..\n'.repeat(25)}`, 26, 'A board has 1 to 24 tubes'],
    ['tube RB\ntube BR', 1, 'Put a line "water sort"'],
  ])('%j is refused', (text, line, words) => {
    expect(() => readBoards(text)).toThrow(new RegExp(`^line ${line}: .*${words}`))
  })

  test('leaves other text alone, and tells copied tubes from a board', () => {
    expect(readBoards('Tube run\nAA..\n.BB.\n\nWater sort\n1 2 3').boards).toEqual([])
    expect([readTubes('tube Rb.\n'), readTubes('water sort\ntube R.')]).toEqual([
      [{ capacity: 3, layers: 'Rb' }],
      undefined,
    ])
  })

  test('says what is wrong with a pasted tube', () => {
    expect(() => readTubes('tube RR..\ntube RX..')).toThrow('Layers are the letters')
  })
})
