import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { fixesFor } from '@/core/checks/fixes'
import { checkProject } from '@/core/checks/project'
import { adviceFor } from '@/core/distribution/advice'
import { dealtPuzzles, linksToTimeline, timelinePuzzles } from '@/core/distribution/objects'
import { planOf } from '@/core/distribution/plan'
import { simulate } from '@/core/distribution/simulate'
import { addInFlagOrder } from '@/core/distribution/timeline-order'
import { combineEdits } from '@/core/project/edits'
import { readProject } from '@/core/project/file'
import { questExportNotes } from '@/formats/quest'
import { kinds } from '@/kinds/rules'
import { keypad, pack, projectText } from '../support/fixtures'

const puzzle = (id, requiredFlag, onSolveFlag, ...linkedObjects) => ({
  ...keypad(id, { requiredFlag, onSolveFlag, maxAttempts: 0 }),
  linkedObjects,
})
const projectOf = (levels, timelines, fields) =>
  readProject(
    projectText([pack('p', levels)], {
      objects: Object.entries(timelines).map(([id, ids]) => ({
        id,
        media: ids.map((puzzleId) => ({ type: 'puzzle', puzzleId })),
      })),
      ...fields,
    }),
  )
const problemsOf = (project) =>
  checkProject(project, () => undefined, kinds).problems.filter(({ code }) => code === 'timeline-order')
const orderOf = (project) => project.objects.map((object) => timelinePuzzles(project, object).map(({ id }) => id))

function simulated(project, games = 600) {
  const plan = planOf(project, kinds)
  const results = [simulate(plan, { players: 1, games, seed: 's' })]
  return { stuck: results[0].brokenGames / games, advice: adviceFor(plan, results)[0].text }
}

const [door, key] = [puzzle('Door', 'Has'), puzzle('Key', '', 'Has.Key')]

describe('a puzzle that needs a flag from later on its timeline', () => {
  test.each(['dealt', 'timeline'])('is a problem and stops every team, in a %s game', (distribution) => {
    const project = projectOf([door, key], { Gate: ['Door', 'Key'] }, { settings: { distribution } })
    expect(problemsOf(project)).toMatchObject([
      {
        severity: 'error',
        object: { id: 'Gate' },
        message: expect.stringMatching(/^"Door" needs Has, .*"Key" later on this timeline/),
      },
    ])
    expect(questExportNotes(project).slice(-1)).toEqual([
      `${problemsOf(project)[0].object.id}: ${problemsOf(project)[0].message}`,
    ])
    expect(simulated(project)).toEqual({
      stuck: 1,
      advice:
        'Every team is stuck at "Door", which needs Has, since "Key" comes too late on a timeline. Move "Key" up, so that everyone plays it before "Door".',
    })
  })

  test('is found through game flags and other timelines, once, and one fix mends it', () => {
    const project = projectOf(
      [puzzle('Door', 'Open'), puzzle('Lock', 'Has', 'Turned'), key, puzzle('Hall', 'Open')],
      { Gate: ['Door', 'Lock', 'Key'], Tower: ['Hall'] },
      { gameFlags: [{ flag: 'Open', requires: ['Turned'] }] },
    )
    const problems = problemsOf(project)
    expect(problems).toHaveLength(1)
    const mended = fixesFor(problems[0], project)[0].change(project)
    expect([orderOf(mended)[0], problemsOf(mended), simulated(mended).stuck]).toEqual([['Key', 'Lock', 'Door'], [], 0])
  })

  test('is no problem if another timeline, or the game, gives the flag in time', () => {
    for (const project of [
      projectOf([door, key], { Gate: ['Key', 'Door'] }),
      projectOf([door, key], { Gate: ['Door', 'Key'], Well: ['Key'] }),
      projectOf([door, key], { Gate: ['Door', 'Key'] }, { gameFlags: ['Has'] }),
    ])
      expect([problemsOf(project), simulated(project).stuck]).toEqual([[], 0])
  })

  test('stops the teams that are not also dealt the key', () => {
    const project = projectOf([door, puzzle('Key', '', 'Has', 'Gate'), puzzle('Other', '', '', 'Gate')], {
      Gate: ['Door', 'Key'],
    })
    expect(problemsOf(project)).toHaveLength(1)
    expect(simulated(project).stuck).toBeCloseTo(0.5, 1)
  })
})

test("following the simulator's advice puts the key ahead of the door", () => {
  const project = projectOf([door, puzzle('Key', '', 'Has', 'Gate'), puzzle('Other', '', '', 'Gate')], {
    Gate: ['Door'],
  })
  expect(simulated(project).advice).toMatch(/Put "Key" on a timeline, where everyone plays it before "Door".$/)
  const added = addInFlagOrder(project, linksToTimeline(project.objects[0], [project.packs[0].levels[1]]))
  expect([orderOf(added.project), simulated(added.project).stuck]).toEqual([[['Key', 'Door']], 0])
  expect(added.note).toMatch(/^Put "Key" ahead of "Door"/)
})

test('the problem and the simulator agree with a walk of random timelines, and turning links into items strands nobody', () => {
  // Each puzzle may need the flag of one with a lower number, so some order always works.
  const stories = fc
    .array(fc.record({ needs: fc.nat(9), object: fc.constantFrom('A', 'B', 'C'), rank: fc.nat() }), {
      minLength: 2,
      maxLength: 8,
    })
    .map((list) => list.map((each, id) => ({ ...each, id })).sort((left, right) => left.rank - right.rank))
  fc.assert(
    fc.property(stories, (story) => {
      const levelOf = ({ id, needs }, ...links) => puzzle(`p${id}`, needs < id ? `F${needs}` : '', `F${id}`, ...links)
      const queues = ['A', 'B', 'C'].map((name) => story.filter(({ object }) => object === name))
      const [A, B, C] = queues.map((queue) => queue.map(({ id }) => `p${id}`))
      const solved = new Set()
      for (const _ of story)
        for (const queue of queues)
          if (queue[0] && (queue[0].needs >= queue[0].id || solved.has(queue[0].needs))) solved.add(queue.shift().id)
      const isStuck = solved.size < story.length
      const timed = projectOf(
        story.map((each) => levelOf(each)),
        { A, B, C },
      )
      expect([problemsOf(timed).length > 0, simulated(timed, 1).stuck]).toEqual([isStuck, Number(isStuck)])

      const linked = projectOf(
        story.map((each) => levelOf(each, each.object)),
        { A: [], B: [], C: [] },
      )
      const { project } = addInFlagOrder(
        linked,
        combineEdits(...linked.objects.map((object) => linksToTimeline(object, dealtPuzzles(linked, object)))),
      )
      expect([orderOf(project).flat().length, problemsOf(project), simulated(project, 1).stuck]).toEqual([
        story.length,
        [],
        0,
      ])
    }),
    { numRuns: 150 },
  )
})

test('the quest export names a puzzle that waits for the flag of a draft', () => {
  const project = projectOf([{ ...puzzle('Key', '', 'Has'), draft: true }, puzzle('Door', 'Has', '')], {
    gate: ['Key', 'Door'],
  })
  expect(questExportNotes(project).at(-1)).toMatch(/^Door: .*Has/)
})
