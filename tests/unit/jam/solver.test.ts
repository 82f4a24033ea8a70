import { expect, test } from 'vitest'
import { cellsOf } from '@/core/grid'
import { replaySolution } from '@/core/proof'
import { Random } from '@/core/random'
import { SIDES } from '@/kinds/jam/board'
import { exitsOf } from '@/kinds/jam/exits'
import { jam } from '@/kinds/jam/kind'
import { boardOf, isRim, layoutOf } from '@/kinds/jam/layout'
import { turnLayout } from '@/kinds/jam/transform'
import { cellsAt, partsIn, wallAt } from '@/kinds/shared/sliding/layout'
import { canPlace, putDown } from '@/kinds/shared/sliding/operations'
import { jamBoard, naiveJam, solveJam } from '../../support/jam'

const COLOURS = ['red', 'blue', 'yellow']
const SHAPES = ['A', 'A', 'AA', 'A/A', 'AA', 'A/A', 'A./AA', 'AA/.A', 'AA/AA', 'A.A/AAA'].map(
  (rows) => partsIn(rows.split('/')).pieces[0],
)
const BOARDS = 44

function randomBoard(random) {
  const oneIn = (odds) => random.below(odds) === 0
  const size = { width: 3 + random.below(2), height: 3 }
  let layout = { ...size, parts: oneIn(3) ? [wallAt(random.pick(cellsOf(size)))] : [], openings: [] }
  for (const side of SIDES) {
    let colour = random.pick(COLOURS)
    for (const edge of cellsOf(size).map((cell) => ({ ...cell, side }))) {
      if (!isRim(layout, edge)) continue
      if (oneIn(3)) colour = random.pick(COLOURS)
      if (!oneIn(7)) layout.openings.push({ ...edge, colour })
    }
  }
  for (let tries = 0, count = 0; tries < 30 && count < 4; tries++) {
    const block = {
      id: '',
      motion: oneIn(6) ? random.pick(['horizontal', 'vertical']) : 'free',
      cells: cellsAt(random.pick(SHAPES), random.pick(cellsOf(size))),
      traits: {
        colours: Array.from({ length: oneIn(4) ? 2 + random.below(2) : 1 }, () => random.pick(COLOURS)),
        ice: oneIn(6) ? 1 + random.below(2) : 0,
        lock: count > 0 && oneIn(6) ? 1 : 0,
        key: oneIn(2),
      },
    }
    if (!canPlace(layout, [block])) continue
    // Most blocks that fit no gate are left out, or few boards would have a solution.
    if (block.traits.colours.some((colour) => exitsOf(layout, block, colour).length === 0) && !oneIn(40)) continue
    layout = putDown(layout, [block]).layout
    count++
  }
  return boardOf(layout)
}

/** Few random boards need a block moved aside, so half of those tested are picked for it. */
function jammedBoard(random) {
  for (;;) {
    const board = randomBoard(random)
    if (solveJam(board).solution?.length > Object.values(board.blocks).flatMap(({ colours }) => colours).length)
      return board
  }
}

test('the fewest drags, and the blocks that must be moved aside, agree with a naive search', () => {
  const random = new Random('jam')
  const met = { unsolvable: 0, aside: 0, must: 0, optional: 0, ice: 0, lock: 0, axis: 0, layers: 0 }
  for (let count = 0; count < BOARDS; count++) {
    const board = count % 2 === 0 ? randomBoard(random) : jammedBoard(random)
    const search = naiveJam(board)
    const [verdict, fewest, note] = [solveJam(board), search(), JSON.stringify(board)]
    expect([verdict.type, verdict.solution?.length], note).toEqual([
      fewest === undefined ? 'unsolvable' : 'solved',
      fewest,
    ])
    const { marks, measures, explanation } = jam.examine(board, verdict, { nodes: 1_000_000 }, 'full')
    if (fewest === undefined) {
      expect(explanation, note).not.toMatch(/undefined/)
      met.unsolvable++
      continue
    }
    expect([verdict.optimal, replaySolution(jam, board, verdict.solution).moves]).toEqual([true, fewest])
    if (measures['Moves aside'] === 0) continue
    const needed = Object.keys(board.blocks).filter((letter) => search(letter) !== fewest)
    expect(
      marks.aside.map((cell) => board.rows.join('')[cell]),
      note,
    ).toEqual(needed)
    met.aside++
    met[needed.length > 0 ? 'must' : 'optional']++
    const blocks = Object.values(board.blocks)
    for (const trait of ['ice', 'lock', 'axis']) if (blocks.some((block) => block[trait])) met[trait]++
    if (blocks.some(({ colours }) => colours.length > 1)) met.layers++
  }
  expect(Object.entries(met).filter(([, times]) => times === 0)).toEqual([])
})

test('a board is the same puzzle when it is turned, mirrored or recoloured', () => {
  const random = new Random('turns')
  for (let count = 0; count < 20; count++) {
    const board = randomBoard(random)
    const recoloured = JSON.parse(JSON.stringify(board).replaceAll('"red"', '"teal"'))
    for (const turn of ['rotate', 'mirror', 'flip']) {
      const turned = boardOf(turnLayout(layoutOf(recoloured), turn))
      expect([jam.canonical(turned), solveJam(turned).solution?.length]).toEqual([
        jam.canonical(board),
        solveJam(board).solution?.length,
      ])
    }
  }
})

test('two blocks that can never pass are found on a board that is too roomy to search', () => {
  const across = (colour) => ({ colours: [colour], axis: 'horizontal' })
  const loose = Object.fromEntries([...'CDEFG'].map((id) => [id, { colours: ['green'] }]))
  const board = jamBoard(
    '........ .C.D.E.. ........ ..F..G.. ........ .A....B.',
    { A: across('red'), B: across('blue'), ...loose },
    'red right 7,5 1',
    'blue left 0,5 1',
    'green bottom 6,5 1',
  )
  expect(solveJam(board, 20_000)).toMatchObject({ type: 'unsolvable', findings: { stuck: ['A', 'B'] } })
})
