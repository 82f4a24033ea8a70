import { readFileSync } from 'node:fs'
import { freeze } from 'immer'
import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { describe, expect, test, vi } from 'vitest'
import { BUILT_IN_LANGUAGES } from '@/core/messages/message'
import { catalogueFor, phrasebookFor } from '@/core/messages/phrasebook'
import { translatorFor } from '@/core/messages/translator'
import { Hinter } from '@/core/play/hint'
import { createLevel, createPack, createProject } from '@/core/project/create'
import { readProject, writeProject } from '@/core/project/file'
import { allLevels } from '@/core/project/lookup'
import { prove, readBoard, replaySolution } from '@/core/proof'
import { bindKinds } from '@/core/resources/bind'
import { needsOf, prepare } from '@/core/resources/prepare'
import { resolve } from '@/core/resources/resolve'
import { ENGLISH } from '@/core/words/lexicon'
import { kinds as registry } from '@/kinds/rules'
import { kindViews } from '@/kinds/views'

const project = readProject(readFileSync(new URL('../../resources/sample.puzzles', import.meta.url), 'utf8'))
const sample = allLevels(project)
const kinds = await prepare(needsOf(sample, project, registry), registry)

// A second copy of every module, so that nothing which one solve left behind can answer the other.
vi.resetModules()
const { kinds: otherRegistry } = await import('@/kinds/rules')
const other = await import('@/core/resources/prepare')
const otherKinds = await other.prepare(other.needsOf(sample, project, otherRegistry), otherRegistry)

// What every kind must do. Its boards are its levels in the sample project, frozen so that changing one throws.
describe.each([...kinds.values()].filter((kind) => !kind.isExternal))('$id', (kind) => {
  const boards = sample
    .filter((level) => level.kind === kind.id)
    .map((level) => freeze(kind.board.parse(level.board), true))
  const solve = (board, nodes) => kind.solve(board, freeze(kind.start(board, 'proof'), true), { nodes })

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

  test('a board that is mistyped in the file gets no parser error', () => {
    const mistyped = Object.keys(boards[0]).flatMap((key) =>
      [null, 1.5, [[true]], undefined].map((value) => ({ ...boards[0], [key]: value })),
    )
    const faults = [...mistyped, 7].flatMap((board) => readBoard({ kind: kind.id, board }, kinds).faults ?? [])
    expect(faults.length).toBeGreaterThan(0)
    expect(faults.filter(({ message }) => /Invalid |expected |Too (big|small)|unworded/.test(message))).toEqual([])
  })

  test('solutions win, repeat, survive JSON and leave their inputs alone', () => {
    for (const board of boards) {
      const verdict = solve(board, 1_000_000)
      const again = solve(board, 1_000_000)
      expect(again).toEqual(verdict)
      if (verdict.findings) expect(again.findings).not.toBe(verdict.findings)
      const [twin, copy] = [otherKinds.get(kind.id), structuredClone(board)]
      expect(twin.solve).not.toBe(kind.solve)
      expect(twin.solve(copy, twin.start(copy, 'proof'), { nodes: 1_000_000 })).toEqual(verdict)
      let state = kind.start(board, 'proof')
      for (const move of freeze(JSON.parse(JSON.stringify(verdict.solution)), true))
        state = kind.apply(board, freeze(state, true), move).state
      expect(kind.status(board, state)).toBe('won')
      expect(replaySolution(kind, board, verdict.solution).states.at(-1)).toEqual(state)
    }
  })

  test('following its hints wins, and each points at a part that it has', () => {
    const hinter = new Hinter()
    for (const board of boards) {
      const parts = kind.parts(board).map(({ id }) => id)
      expect(new Set(parts).size).toBe(parts.length)
      let state = kind.start(board, 'proof')
      while (kind.status(board, state) === 'playing') {
        const { move } = hinter.hint(
          {
            ...resolve({ kind: kind.id, board }, project, kinds),
            budget: 1_000_000,
            maxMoves: 0,
            positions: [{ state, moves: 0 }],
          },
          kinds,
        )
        expect(parts).toContain(kind.gesture(board, state, move).part)
        state = kind.apply(board, state, move).state
      }
      expect(kind.status(board, state)).toBe('won')
    }
  })

  test.runIf(kind.generator)('its generator repeats, and its boards are proven, distinct and measured', () => {
    const { options, range, generate, measure } = kind.generator
    const choices = Object.fromEntries(options.map(({ id, choices: [first] }) => [id, first?.value ?? '']))
    // The sample need not use a kind's built-in resources, which are the generator's default.
    const ready = kind.bind ? bindKinds({}, registry) : kinds
    const { resources } = ready.get(kind.id)
    const make = (seed) => generate(range(choices).from, { ...choices, list: ENGLISH }, seed, resources)
    const made = ['a', 'b', 'c', 'd'].map(make)
    expect(make('a')).toEqual(made[0])
    const proofs = made.filter(Boolean).map((board) => prove({ kind: kind.id, board, budget: 1_000_000 }, ready))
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

  test.runIf(kind.uses)('its references can be pointed at another id', () => {
    for (const board of boards)
      for (const ref of kind.uses(board))
        expect(kind.uses(kind.relink(board, ref, 'other'))).toContainEqual({ ...ref, id: 'other' })
  })

  test.runIf(kind.slots)('its slots have keys of its own, and are plain data with labels', () => {
    for (const board of [...boards, kind.blank()]) {
      const slots = kind.slots(board)
      const keys = slots.map(({ key }) => key)
      expect(new Set(keys).size).toBe(keys.length)
      expect(JSON.parse(JSON.stringify(kind.slots(structuredClone(board))))).toEqual(slots)
      for (const { key, label, takes, fallbacks = [] } of slots) {
        for (const each of [key, ...fallbacks]) expect([kind.id, kind.device && 'device']).toContain(each.split('/')[0])
        expect([label.trim() !== '', takes.length > 0, fallbacks.includes(key)]).toEqual([true, true, false])
        if (takes.includes('border')) expect(takes).toContain('image')
      }
    }
    expect(boards.flatMap((board) => kind.slots(board)).length).toBeGreaterThan(0)
  })

  test('on paper, its figure is one plain drawing, and its solution is shown and told in every language', () => {
    const { paper = {}, Picture } = kindViews.get(kind.id)
    const [board] = boards
    const draw = (state) =>
      renderToStaticMarkup(createElement(paper.Figure ?? Picture, { board, state, resources: kind.resources }))
    const moves = solve(board, 1_000_000).solution
    const { states } = replaySolution(kind, board, moves)
    expect(draw()).toMatch(/^<svg [^>]*viewBox=.*<\/svg>$/s)
    expect(draw()).not.toMatch(/<foreignObject|<canvas|NaN|undefined/)
    const answer = paper.answer?.(board, { moves, states, texts: {} }) ?? []
    expect(answer.length > 0 || draw(states.at(-1)) !== draw()).toBe(true)
    for (const language of BUILT_IN_LANGUAGES) {
      const t = translatorFor(phrasebookFor({ ...catalogueFor([kind]), ...paper.catalogue }, language))
      const words = [paper.task?.(board) ?? '', ...answer].map(t.format).join(' ')
      expect(words).not.toMatch(new RegExp(`${kind.id}\\.\\w|[{}]`))
    }
  })

  test('a tiny budget never says unsolvable', () => {
    for (const board of boards)
      for (const nodes of [0, 1, 5, 40]) expect(solve(board, nodes).type).not.toBe('unsolvable')
  })
})
