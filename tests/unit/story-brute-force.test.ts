import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ownerOf } from '@/core/checks/problem'
import { draw, drawings } from '../support/drawn-stories'
import { exploreDrawing, exploreEveryPlay } from '../support/every-play'
import { pack } from '../support/fixtures'
import { checkDrawn, checkStoryOf, gate, storyLevel } from '../support/stories'

const RUNS = Number(process.env.PUZZLEWRIGHT_STORIES ?? 250)

const stories = (flags, gates, mostLevels) => {
  const flag = fc.constantFrom(...flags)
  const maybe = (chance) => fc.option(flag, { freq: chance, nil: '' })
  const level = fc.record({
    pack: fc.constantFrom('p0', 'p0', 'p0', 'p1', 'p1', 'p2'),
    needs: maybe(2),
    onSolve: maybe(4),
    onFail: maybe(2),
    stars: fc.constantFrom(3, 3, 3, 3, 2, 1, 1, 0),
    canFail: fc.constantFrom(true, true, false),
  })
  return fc.record({
    packs: fc.tuple(gates, gates).map((stars) => [0, ...stars].map((each, at) => ({ id: `p${at}`, gate: each }))),
    levels: fc
      .array(level, { minLength: 3, maxLength: mostLevels, size: 'max' })
      .map((levels) => levels.map((each, at) => ({ ...each, id: `l${at}` }))),
    gameFlags: fc.array(fc.record({ flag, requires: fc.array(flag, { minLength: 1, maxLength: 3 }) }), {
      maxLength: 2,
    }),
  })
}

const withFlagsPerPack = (story) => {
  const own = (flag, level) => flag && `${level.pack}.${flag}`
  const levels = story.levels.map((level) => ({
    ...level,
    needs: own(level.needs, level),
    onSolve: own(level.onSolve, level),
    onFail: own(level.onFail, level),
  }))
  return {
    ...story,
    levels,
    gameFlags: story.gameFlags.map(({ flag, requires }) => ({
      flag: `p1.${flag}`,
      requires: requires.map((need) => `p${requires.length % 2}.${need}`),
    })),
  }
}

test.each([
  ['flags alone', stories(['A', 'B', 'C', 'D', 'E'], fc.constant(0), 8)],
  ['gates alone', stories([''], fc.nat(14), 7).map((story) => ({ ...story, gameFlags: [] }))],
  ['flags and gates', stories(['A', 'B', 'C'], fc.nat(10), 8)],
  ['flags within packs', stories(['A', 'B'], fc.nat(9), 8).map(withFlagsPerPack)],
  ['nested flags', stories(['A', 'a.B', 'A.b.C', 'A.D', 'E', 'F'], fc.nat(7), 8)],
])('with %s, reach, gates and soft locks agree with a search of every play', { timeout: 0 }, (_, story) => {
  const seen = new Set()
  const agrees = fc.property(story, (game) => {
    const packs = game.packs.map(({ id, gate: stars }) =>
      pack(
        id,
        game.levels
          .filter((level) => level.pack === id)
          .map(({ pack: _pack, ...level }) => storyLevel(level.id, level)),
        gate(stars),
      ),
    )
    const { problems, progress } = checkStoryOf(packs, { gameFlags: game.gameFlags })
    const { reachable, softLocks } = exploreEveryPlay(game)
    const idAt = (index) => ownerOf(progress.places[index]).id
    const reported = (code) =>
      problems
        .filter((problem) => problem.code === code)
        .map((problem) => ownerOf(problem).id)
        .sort()
    for (const { code } of problems) seen.add(code)

    expect(reported('progress-unknown')).toEqual([])
    expect(progress.answers.flatMap((answer, index) => (answer && idAt(index)) || []).sort()).toEqual(
      [...reachable].sort(),
    )
    expect(reported('soft-lock')).toEqual([...softLocks.keys()].sort())
    for (const [level, { target }] of progress.softLocks)
      expect(softLocks.get(idAt(level.index))).toContain(idAt(target.index))

    const shut = game.packs.filter(({ id }) => !reachable.has(id))
    const staysShut = ({ id, gate: stars }) =>
      shut.every((other) => other.gate >= stars) ||
      !exploreEveryPlay(game, (other) => other.gate < stars).reachable.has(id)
    expect(reported('gate-unreachable')).toEqual(shut.filter(staysShut).map(({ id }) => id))
    // Whatever cannot be reached has a cause that is reported.
    if (reachable.size < game.levels.length + game.packs.length)
      expect(problems.some(({ severity }) => severity === 'error')).toBe(true)
    else expect(problems.filter(({ code, level }) => level && /flag/.test(code))).toEqual([])
  })
  fc.assert(agrees, { numRuns: RUNS })
  expect(seen).toContain('soft-lock')
})

test('with all, any, items and clues drawn by link edits, the checks agree with every play of the drawing', {
  timeout: 0,
}, () => {
  const seen = new Set()
  const agrees = fc.property(drawings, (strokes) => {
    const { project, drawing } = draw(strokes)
    const { problems, progress } = checkDrawn(project)
    const { reachable, softLocks, lateClues } = exploreDrawing(drawing)
    const reported = (code) => problems.filter((problem) => problem.code === code)
    for (const { code } of problems) seen.add(code)
    for (const { mode, needs } of drawing.boxes) if (needs.length > 1) seen.add(mode)

    expect([...reported('progress-unknown'), ...reported('clue-unproven')]).toEqual([])
    const reached = progress.places.flatMap((place, at) => (progress.answers[at] && ownerOf(place).id) || [])
    expect(reached.sort()).toEqual([...reachable].sort())
    expect(
      reported('soft-lock')
        .map(({ level }) => level.id)
        .sort(),
    ).toEqual([...softLocks.keys()].sort())
    expect(
      reported('clue-too-late')
        .map(({ subject, level }) => `${subject} ${level.id}`)
        .sort(),
    ).toEqual(lateClues.sort())
  })
  fc.assert(agrees, { numRuns: RUNS })
  expect([...seen]).toEqual(expect.arrayContaining(['all', 'any', 'soft-lock', 'clue-too-late', 'flag-never-set']))
})
