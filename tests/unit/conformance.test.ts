import { readFileSync } from 'node:fs'
import { freeze } from 'immer'
import { beforeAll, describe, expect, test } from 'vitest'
import { loadPuzzle } from '@/core/load'
import { Hinter } from '@/core/play/hint'
import { createLevel, createPack, createProject } from '@/core/project/create'
import { readProject, writeProject } from '@/core/project/file'
import { allLevels } from '@/core/project/lookup'
import { prove, replaySolution } from '@/core/proof'
import { ENGLISH } from '@/core/words/lexicon'
import { kinds } from '@/kinds/rules'
import { kindViews } from '@/kinds/views'

const project = readProject(readFileSync(new URL('../../resources/sample.puzzles', import.meta.url), 'utf8'))
const sample = allLevels(project)

// What every kind must do. Its boards are its levels in the sample project, frozen so that changing one throws.
describe.each([...kinds.values()].filter((kind) => !kind.isExternal))('$id', (kind) => {
  const boards = sample
    .filter((level) => level.kind === kind.id)
    .map((level) => freeze(kind.board.parse(level.board), true))
  const solve = (board, nodes) => kind.solve(board, freeze(kind.start(board, 'proof'), true), { nodes })

  beforeAll(async () => {
    for (const board of boards)
      expect(await loadPuzzle({ kind: kind.id, board }, kinds, project.wordLists)).toBe(undefined)
  })

  test('has views and sample levels', () => {
    expect(kindViews.has(kind.id)).toBe(true)
    expect(boards.length).toBeGreaterThan(0)
  })

  test('a blank board saves and loads', () => {
    const blank = createLevel('a', kind, { name: 'Blank', board: kind.blank() })
    const [loaded] = allLevels(
      readProject(writeProject(createProject('id', 'Name', [createPack('p', 'Pack', [blank])]))),
    )
    expect(kind.board.parse(loaded.board)).toEqual(kind.blank())
  })

  test('solutions win, repeat, survive JSON and leave their inputs alone', () => {
    for (const board of boards) {
      const verdict = solve(board, 1_000_000)
      expect(solve(board, 1_000_000)).toEqual(verdict)
      let state = kind.start(board, 'proof')
      for (const move of freeze(JSON.parse(JSON.stringify(verdict.solution)), true))
        state = kind.apply(board, freeze(state, true), move).state
      expect(kind.status(board, state)).toBe('won')
      expect(replaySolution(kind, board, verdict.solution).states.at(-1)).toEqual(state)
    }
  })

  test('following its hints wins, and each points at a part that it has', () => {
    const hinter = new Hinter(kinds)
    for (const board of boards) {
      const parts = kind.parts(board).map(({ id }) => id)
      expect(new Set(parts).size).toBe(parts.length)
      let state = kind.start(board, 'proof')
      while (kind.status(board, state) === 'playing') {
        const { move } = hinter.hint({
          kind: kind.id,
          board,
          budget: 1_000_000,
          maxMoves: 0,
          positions: [{ state, moves: 0 }],
        })
        expect(parts).toContain(kind.gesture(board, state, move).part)
        state = kind.apply(board, state, move).state
      }
      expect(kind.status(board, state)).toBe('won')
    }
  })

  test.runIf(kind.generator)('its generator repeats, and its boards are proven, distinct and measured', () => {
    const { options, range, generate, measure } = kind.generator
    const choices = Object.fromEntries(options.map(({ id, choices: [{ value }] }) => [id, value]))
    const make = (seed) => generate(range(choices).from, { ...choices, list: ENGLISH }, seed)
    const made = ['a', 'b', 'c', 'd'].map(make)
    expect(make('a')).toEqual(made[0])
    const proofs = made.filter(Boolean).map((board) => prove({ kind: kind.id, board, budget: 1_000_000 }, kinds))
    expect(new Set(proofs.map(({ canonical }) => canonical)).size).toBeGreaterThan(1)
    for (const { type, insight } of proofs) {
      expect([
        type,
        Number.isInteger(insight.measures[measure]),
        insight.difficulty >= 0 && insight.difficulty <= 100,
      ]).toEqual(['solved', true, true])
      if (kind.mustBeUnique) expect(insight.solutions).toBe(1)
    }
  })

  test('a tiny budget never says unsolvable', () => {
    for (const board of boards)
      for (const nodes of [0, 1, 5, 40]) expect(solve(board, nodes).type).not.toBe('unsolvable')
  })
})
