import { expect, test } from 'vitest'
import { DIRECTIONS, drawRows, plus, sameCell } from '@/core/grid'
import { inEnglish } from '@/core/messages/phrasebook'
import { Random } from '@/core/random'
import { game } from '@/kinds/dots/game'
import { dots } from '@/kinds/dots/kind'
import { sealedCells } from '@/kinds/dots/reach'
import { draggedTo } from '@/kinds/dots/view/dragging'
import { engineAt, playGame } from '@/kinds/shared/matching/solver/games'

const boardOf = (rows, fields = {}) =>
  dots.board.parse({ rows, colours: 4, seed: 1, goals: { collect: [999] }, ...fields })
/** From "00 10", as x and y. */
const pathOf = (text) => text.split(' ').map(([x, y]) => ({ x: Number(x), y: Number(y) }))
const solve = (board, budget = {}) => dots.solve(board, dots.start(board, ''), { nodes: 100_000, ...budget })

/** The rules as the manual gives them, with no shortcuts and none of the kind's code. */
class Model {
  shuffles = 0

  constructor(board) {
    this.board = board
    this.cells = board.rows.flatMap((row, y) =>
      [...row].map((mark, x) => ({
        x,
        y,
        isHole: mark === '#',
        dot: 'abcdef'.indexOf(mark) + 1,
        blocker: Number(mark) || 0,
        jelly: (mark !== '#' && Number(board.jelly?.[y][x])) || 0,
      })),
    )
    this.collected = Array(6).fill(0)
    this.random = board.seed
    for (const _ of [1, 2]) this.random = Math.imul(this.random ^ (this.random >>> 16), 0x45d9f3b) >>> 0
    this.deal(this.cells.filter(({ isHole, dot, blocker }) => !isHole && !dot && !blocker))
  }

  draw(colours) {
    this.random = (this.random * 1664525 + 1013904223) % 2 ** 32
    return Math.floor((Math.floor(this.random / 2 ** 16) * colours.length) / 2 ** 16)
  }

  colours = (barred) => [1, 2, 3, 4, 5, 6].filter((colour) => colour <= this.board.colours && colour !== barred)
  beside = ({ x, y }) => this.cells.filter((cell) => Math.abs(cell.x - x) + Math.abs(cell.y - y) === 1)
  alike = (cell) => this.beside(cell).filter(({ dot }) => dot && dot === cell.dot)
  hasMove = () => this.cells.some((cell) => this.alike(cell).length > 0)

  deal(free) {
    for (let tries = 0; tries < 100 && (tries === 0 || !this.hasMove()); tries++)
      for (const cell of this.cells) {
        const dot = this.draw(this.colours()) + 1
        if (free.includes(cell)) cell.dot = dot
      }
  }

  isWon() {
    const { collect, jelly, blockers, score } = this.board.goals
    return (
      collect.every((count, at) => this.collected[at] >= count) &&
      this.state().score >= score &&
      !this.cells.some((cell) => (jelly && cell.jelly) || (blockers && cell.blocker))
    )
  }

  /** Every legal line that begins so. */
  *lines(line) {
    if (line.length > 1) yield line
    if (new Set(line).size === line.length)
      for (const next of this.alike(line.at(-1))) if (next !== line.at(-2)) yield* this.lines([...line, next])
  }

  play(line) {
    const [{ dot: colour }, isLoop] = [line[0], new Set(line).size < line.length]
    const cleared = isLoop ? this.cells.filter(({ dot }) => dot === colour) : line
    for (const cell of new Set(cleared.flatMap(this.beside))) if (cell.blocker) cell.blocker--
    for (const cell of cleared) Object.assign(cell, { dot: 0, jelly: Math.max(0, cell.jelly - 1) })
    this.collected[colour - 1] += cleared.length
    const colours = this.colours(isLoop && colour)
    for (let x = 0; x < this.board.rows[0].length; x++) {
      const column = this.cells.filter((cell) => cell.x === x && !cell.isHole && !cell.blocker).reverse()
      const left = column.map(({ dot }) => dot).filter(Boolean)
      for (const cell of column) cell.dot = left.shift() ?? colours[this.draw(colours)]
    }
    if (this.isWon() || this.hasMove()) return
    this.shuffles++
    this.deal(this.cells.filter(({ dot }) => dot))
  }

  state() {
    const [gems, blockers, jelly] = ['dot', 'blocker', 'jelly'].map((key) => this.cells.map((cell) => cell[key]))
    const score = 10 * this.collected.reduce((sum, count) => sum + count)
    return { gems, blockers, jelly, collected: [...this.collected], score, random: this.random }
  }
}

function randomBoards(count, mostSide, goals, mostPlain = 40) {
  const random = new Random(`boards ${mostSide}`)
  return Array.from({ length: count }, (_, seed) => {
    const size = { width: 3 + random.below(mostSide - 2), height: 3 + random.below(mostSide - 2) }
    const marks = [...`###123ab${'.'.repeat(2 + random.below(mostPlain))}`]
    const jelly = drawRows(size, () => random.pick([...'.....12']))
    return boardOf(
      drawRows(size, () => random.pick(marks)),
      { seed, jelly, colours: 3 + random.below(4), goals },
    )
  }).filter((board) => dots.check(board).length === 0)
}

test('random games agree with a plain model, draw for draw, and never reach a sealed cell', () => {
  const random = new Random('moves')
  const seen = { loops: 0, shuffles: 0, wins: 0, sealed: 0 }
  const cramped = randomBoards(30, 5, {}, 1)
  for (const board of [
    ...cramped,
    ...randomBoards(30, 4, {}),
    ...randomBoards(20, 10, { collect: [9, 9], score: 900 }),
  ]) {
    const model = new Model(board)
    const start = dots.start(board, '')
    let state = start
    expect(state).toEqual(model.state())
    for (let turn = 0; turn < 25 && !model.isWon(); turn++) {
      const line = [random.pick(model.cells.filter((cell) => model.alike(cell).length > 0))]
      do {
        const onward = model.alike(line.at(-1)).filter((cell) => cell !== line.at(-2))
        if (onward.length === 0) break
        line.push(random.pick(onward))
      } while (new Set(line).size === line.length && random.below(8) > 0)
      state = dots.apply(board, state, { path: line.map(({ x, y }) => ({ x, y })) }).state
      model.play(line)
      expect([state, dots.status(board, state) === 'won']).toEqual([model.state(), model.isWon()])
      seen.loops += new Set(line).size < line.length
    }
    for (const at of sealedCells(board, start)) {
      expect([state.jelly[at], state.blockers[at]]).toEqual([start.jelly[at], start.blockers[at]])
      seen.sealed++
    }
    seen.shuffles += model.shuffles
    seen.wins += model.isWon()
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(5)
})

test('a path is taken exactly when the model has that line, and the bots weigh one that clears as much', () => {
  for (const board of randomBoards(30, 4, { score: 999 })) {
    const [model, state] = [new Model(board), dots.start(board, '')]
    const { engine } = engineAt(game, board, state)
    const options = engine.optionsOf(engine.position).map((line) => game.moveOf(line).path)
    const isLoop = (path) => path.slice(0, -1).some((cell) => sameCell(cell, path.at(-1)))
    const keyOf = (path) => path.map(({ x, y }) => `${x},${y}`).join(' ')
    const colourOf = ([first]) => model.cells.find((cell) => sameCell(cell, first)).dot
    const lines = model.cells.flatMap((cell) => [...model.lines([cell])])
    const legal = new Set(lines.map(keyOf))
    const tried = [...model.cells.map((cell) => [cell]), ...lines].flatMap((line) =>
      DIRECTIONS.map((step) => [...line, plus(line.at(-1), step)]),
    )
    expect(tried.filter((path) => 'state' in dots.apply(board, state, { path }) !== legal.has(keyOf(path)))).toEqual([])
    expect(options.filter((path) => !legal.has(keyOf(path)))).toEqual([])
    const covers = (path, line) =>
      isLoop(path) ? colourOf(path) === colourOf(line) : [keyOf(line), keyOf(line.toReversed())].includes(keyOf(path))
    expect(lines.filter((line) => !options.some((path) => covers(path, line)))).toEqual([])
  }
})

const RING = boardOf(['aaab', 'a#aa', 'aaac', 'bcda'])

test('a loop round a hole clears the colour, and none of it falls in', () => {
  const [start, path] = [dots.start(RING, ''), pathOf('00 10 20 21 22 12 02 01 00')]
  const { state } = dots.apply(RING, start, { path })
  expect([state.collected[0], state.gems.includes(1)]).toEqual([10, false])
  const { engine } = engineAt(game, RING, start)
  expect(engine.optionsOf(engine.position).map(game.moveOf)).toEqual([{ path }])
})

test.each([
  null,
  3,
  {},
  { path: 'ab' },
  { path: [] },
  { path: [null, null] },
  {
    path: [
      { x: 0, y: 0 },
      { x: 0.5, y: 0.5 },
    ],
  },
])('%j is rejected', (move) => expect(dots.apply(RING, dots.start(RING, ''), move)).toHaveProperty('rejected'))

test('a gesture is the same from either end, and from anywhere on a loop', () => {
  const gesture = (text) => dots.gesture(RING, dots.start(RING, ''), { path: pathOf(text) })
  expect(gesture('21 20 10')).toEqual(gesture('10 20 21'))
  expect(gesture('31 21 20 10 00 01 02 12 22 21')).toEqual(gesture('00 10 20 21 22 12 02 01 00'))
  expect(inEnglish(gesture('21 20 10').words, dots)).toBe('Link red dots from column 2, row 1: right, down.')
})

test.each([
  ['skips along a run, and stops at its end', '00', [3.5, 0.5], '00 10 20'],
  ['cuts a corner', '10', [2.5, 1.5], '10 20 21'],
  ['goes back', '00 10 20', [0.5, 0.5], '00'],
  ['goes back round a corner', '10 20 21', [1.5, 0.5], '10'],
  ['opens a loop again', '00 10 20 21 22 12 02 01 00', [0.5, 1.5], '00 10 20 21 22 12 02 01'],
  ['goes no further than a loop', '00 10 20 21 22 12 02 01 00', [1.5, 0.5], '00 10 20 21 22 12 02 01 00'],
  ['takes no dot by brushing its corner', '00', [1.05, 0.05], '00'],
  ['does not jump a hole', '01', [2.5, 1.5], '01'],
])('a drag %s', (_, from, [x, y], to) =>
  expect(draggedTo(RING, dots.start(RING, ''), pathOf(from), { x, y })).toEqual(pathOf(to)),
)

test.each([
  ['a blocker among holes', ['...', '..#', '.#1'], undefined, 'unsolvable'],
  ['lone jelly with no room for a loop', ['...', '.##', '.#.'], ['...', '...', '..1'], 'unsolvable'],
  ['lone jelly that a loop can reach', ['...', '..#', '.#.'], ['...', '...', '..1'], 'solved'],
  ['the same once a blocker has gone', ['...', '.2#', '.#.'], ['...', '...', '..1'], 'solved'],
  ['blockers behind blockers', ['..1', '##2', '321'], undefined, 'solved'],
])('%s', (_, rows, jelly, type) => {
  const board = boardOf(rows, { jelly, colours: 3, goals: {} })
  const verdict = solve(board)
  expect(verdict.type).toBe(type)
  if (type === 'unsolvable') expect(dots.examine(board, verdict, {}, 'brief').explanation).toContain('column 3, row 3')
})

test('a goal that is only too far off is unknown', () =>
  expect(solve(boardOf(['..#', '###', '###'], { goals: { score: 999_999 } }))).toEqual({ type: 'unknown' }))

test.each([
  [['.#.', '#.#', '.#.'], 'no room'],
  [['aba', 'bab', 'aba'], 'nothing to link'],
  [['aaf', '...', '...'], 'fixed orange dot'],
])('%j has a fault', (rows, words) => expect(dots.check(boardOf(rows))[0].message).toContain(words))

test('a search that sees the refills fits a limit that the bot misses', () => {
  const board = { ...dots.blank(), colours: 5 }
  const mostMoves = solve(board).solution.length - 1
  expect(solve(board, { mostMoves, nodes: 1_000_000 }).solution.length).toBeLessThanOrEqual(mostMoves)
})

test('bots cannot see the refills, and the skilled one needs fewer moves', () => {
  const board = dots.blank()
  for (const isSkilled of [false, true]) {
    const first = (random) =>
      playGame(game, board, { ...dots.start(board, ''), random }, { isSkilled, choiceSeed: 1, mostMoves: 1 }).moves
    expect([22, 333, 4444].map(first)).toEqual(Array(3).fill(first(1)))
  }
  const total = (skill) =>
    [...Array(30).keys()].reduce((sum, seed) => sum + dots.bots.play(board, skill, `game ${seed}`, 100), 0)
  expect(total('skilled')).toBeLessThan(0.75 * total('greedy'))
})
