import { spawnSync } from 'node:child_process'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { generate, makeOne } from '@/core/generation/batch'
import { completeOrder } from '@/core/generation/order'
import { Random } from '@/core/random'
import { bindKinds } from '@/core/resources/bind'
import { sokoban } from '@/core/rule-sets/sokoban'
import { design } from '@/kinds/grid/generator/design'
import { planFor } from '@/kinds/grid/generator/plan'
import { regionsOf } from '@/kinds/grid/generator/room'
import { gameOf } from '@/kinds/grid/rule-set'
import { TEMPLATES } from '@/kinds/grid/templates'
import { kinds } from '@/kinds/rules'
import { temporaryFolder } from '../../support/fixtures'
import { CLI } from '../../support/hosts'

const BUDGET = { nodes: 1_000_000 }
const ruleSets = TEMPLATES.map(({ id, name, source }) => ({ id, name, source: [...source] }))
const template = (id) => ruleSets.find((each) => each.id === id)
const grid = bindKinds({ ruleSets }, kinds).get('grid')
const solve = (board) => grid.solve(board, grid.start(board, ''), BUDGET)
const orderOf = (options, fields = {}, lists = { ruleSets }) =>
  completeOrder({ kind: 'grid', count: 1, seed: 's', options, ...fields }, kinds, lists)

async function make(order, lanes = 1) {
  const all = []
  for await (const made of generate(
    order,
    Array(lanes).fill((job) => makeOne(job, kinds)),
    new Set(),
  ))
    all.push(made)
  return all
}

describe('what a level is made of', () => {
  function recipeOf(ruleSet, options = {}) {
    const { wall, pieces, ties } = planFor(ruleSet, options, []).plan.recipe
    const nameOf = (object) => gameOf(ruleSet).objects[object]?.name
    const counts = pieces.flatMap(({ object, least, most, manner }) =>
      most > 0 ? `${nameOf(object)} ${least}-${most}${manner === 'single' ? '' : ` ${manner}`}` : [],
    )
    return { wall: nameOf(wall), counts: counts.sort(), ties: ties.map((tie) => tie.map(nameOf).sort().join()) }
  }

  test('follows from the rules alone', () => {
    expect(recipeOf(sokoban)).toEqual({
      wall: 'Wall',
      counts: ['Crate 1-4', 'Player 1-1', 'Target 1-4'],
      ties: ['Crate,Target'],
    })
    expect(recipeOf(template('ice'))).toEqual({
      wall: 'Wall',
      counts: ['Door 0-2 barrier', 'Flag 1-1', 'Ice 0-40 patch', 'Key 0-2', 'Player 1-1'],
      ties: ['Door,Key'],
    })
    expect(recipeOf(template('gates')).ties).toEqual(['RoundGate,RoundSwitch', 'SquareGate,SquareSwitch'])
    expect(recipeOf(template('arrows')).counts.join()).not.toContain('Player')
  })

  test('a door comes without its key if levels must need another way through it', () => {
    const ram = ['RULES', '(group: Ram)', '[ action Player | Door ] -> [ Player | ]', '(end)']
    const own = {
      ...template('ice'),
      source: template('ice').source.flatMap((line) => (line === 'RULES' ? ram : line)),
    }
    expect(['Ice,Key and door', 'Ram'].map((needs) => recipeOf(own, { needs }).ties)).toEqual([['Door,Key'], []])
  })

  test('a count carries over to its partner', () => {
    expect(recipeOf(sokoban, { counts: 'crate:5' }).counts).toEqual(['Crate 5-5', 'Player 1-1', 'Target 5-5'])
  })
})

test('levels have the size, counts, pins and moves asked for, in one room, on any number of threads', async () => {
  const order = orderOf({ size: '7x6', counts: 'Crate:2', pins: '2x2:Player,4x4:Wall' }, { count: 2, from: 9, to: 12 })
  const made = await make(order)
  expect(made.map(({ value }) => value)).toEqual([9, 12])
  expect(await make(order, 3)).toEqual(made)
  for (const { board, proof } of made) {
    const { rows } = board
    const letters = [...rows.join('')]
    const count = (wanted) => letters.filter((letter) => letter === wanted).length
    expect([rows[0].length, rows.length, rows[1][1], rows[3][3], count('*'), count('O')]).toEqual([
      7,
      6,
      'P',
      '#',
      2,
      2,
    ])
    const open = letters.map((letter) => letter !== '#')
    expect(regionsOf({ width: 7, height: 6 }, open)).toHaveLength(1)
    expect([proof.optimal, grid.idleParts(board, proof.solution, BUDGET)]).toEqual([true, []])
  }
})

test('a level needs the mechanics that are asked for, and has no idle piece', async () => {
  const [{ board, proof }] = await make(orderOf({ ruleSet: 'ice', needs: 'ice, key' }, { from: 9, to: 14 }))
  expect(grid.mechanics.judge(board, proof, BUDGET).map(({ type }) => type)).toEqual(['needed', 'needed'])
  expect(grid.idleParts(board, proof.solution, BUDGET)).toEqual([])
})

describe('a request that cannot be met', () => {
  const edited = (from, to) => ({
    id: 'own',
    name: 'Own',
    source: sokoban.source.map((line) => line.replace(from, to)),
  })

  test.each([
    [{ size: 'big' }, /such as 9x7/],
    [{ counts: 'Crate:3-1' }, /rising range/],
    [{ counts: 'Barrel:1' }, /"Barrel" is not an object.*Crate/],
    [{ ruleSet: 'ice', needs: 'Lava' }, /"Lava" is not a mechanic.*"Ice"/],
    [{ pins: '2x2:Player' }, /need a size/],
    [{ size: '5x5', pins: '6x2:Player' }, /outside/],
  ])('%j cannot be read', (options, message) => expect(() => orderOf(options)).toThrow(message))

  test.each([
    [{ size: '4x4', counts: 'Crate:3' }, /4 free cells.*7 objects/],
    [{ counts: 'Player:0' }, /cannot do without Player/],
    [{ ruleSet: 'ice', counts: 'Ice:0', needs: 'Ice' }, /No level can need "Ice"/],
    [{ ruleSet: 'own' }, /no way to win/, edited('all Crate on Target', '')],
    [{ ruleSet: 'own' }, /mistake on line/, edited('all Crate', 'all Barrel')],
  ])('%j is refused with no search', async (options, message, own = sokoban) => {
    await expect(make(orderOf(options, {}, { ruleSets: [...ruleSets, own] }))).rejects.toThrow(message)
  })

  test('says what went wrong in the search', () => {
    const { plan } = planFor(sokoban, { size: '5x5', counts: 'Crate:1' }, [])
    expect(design(gameOf(sokoban), plan, { target: 30, from: 30, to: 40 }, new Random('s'))).toMatch(
      /too short: the longest took \d+ moves/,
    )
  })
})

describe('suggestions', () => {
  const board = (...rows) => ({ ruleSet: 'sokoban', rows })
  const suggest = (start, aim, pinned = []) => grid.suggest(start, aim, pinned, () => {})

  test('make a level harder, and leave pinned cells as they are', () => {
    const start = board('######', '#....#', '#P*.O#', '#....#', '######')
    const found = suggest(start, 'harder', ['1,2', '2,2', '3,2'])
    expect(found.length).toBeGreaterThan(1)
    for (const { board: next, moves } of found)
      expect([solve(next).solution.length, moves > 2, next.rows[2].slice(0, 4)]).toEqual([moves, true, '#P*.'])
  })

  test('keep a level in need of what it teaches', () => {
    const stuck = { ruleSet: 'ice', rows: ['#######', '#P..#F#', '#...D.#', '#...#K#', '#######'] }
    const needs = (teaches) =>
      grid
        .suggest(stuck, 'solvable', [], () => {}, teaches)
        .map(({ board: next }) =>
          grid.mechanics
            .judge(next, solve(next), BUDGET)
            .some(({ name, type }) => name === 'Key and door' && type === 'needed'),
        )
    expect(needs('')).toContain(false)
    expect([...new Set(needs('Key and door'))]).toEqual([true])
  })

  test('make a level solvable by the least change', () => {
    const start = board('#######', '#P*.#O#', '#######')
    const [best] = suggest(start, 'solvable')
    expect(best).toEqual({
      label: 'Remove Wall at column 5, row 2',
      board: board('#######', '#P*..O#', '#######'),
      moves: 3,
    })
  })
})

test('the command adds a template once, passes the check, and leaves an edited rule set alone', () => {
  const folder = temporaryFolder()
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const file = join(folder, 'game.puzzles')
  const env = { ...process.env, PUZZLEWRIGHT_DATA: folder, PUZZLEWRIGHT_THREADS: '1' }
  const run = (...args) => spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', env })
  const add = (seed) => {
    const options = ['--kind', 'grid', '--option', 'template=push', '--count', '1', '--seed', seed]
    const { status, stdout } = run('generate', ...options, '--out', file)
    expect(status).toBe(0)
    return { stdout, project: JSON.parse(readFileSync(file, 'utf8')) }
  }
  add('1')
  const { project } = add('2')
  expect(project.ruleSets).toEqual([template('push')])
  project.ruleSets[0].source.push('(mine)')
  writeFileSync(file, JSON.stringify(project))
  const third = add('3')
  expect(third.stdout).toContain('added as "Push (2)"')
  expect(third.project.ruleSets[0]).toEqual(project.ruleSets[0])
  expect(third.project.packs.map(({ levels }) => levels[0].board.ruleSet)).toEqual(['push', 'push', 'push-2'])
  expect(run('check', file, '--strict').status).toBe(0)
})
