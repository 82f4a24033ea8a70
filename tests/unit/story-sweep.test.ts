import { expect, test } from 'vitest'
import { fixesFor } from '@/core/checks/fixes'
import { readProject } from '@/core/project/file'
import { adoptFindings, analyseStory, findingsOf, unsettledIn } from '@/core/story/analysis'
import { Playthrough } from '@/core/story/playthrough'
import { WorkBudget } from '@/core/story/search'
import { Sweep } from '@/core/story/sweep'
import { projectText } from '../support/fixtures'
import { branchingStory, checkStoryOf } from '../support/stories'

const analysed = (seed, shape) => {
  const { packs, gameFlags } = branchingStory(seed, shape)
  return checkStoryOf(packs, { gameFlags })
}

test.each([0, 1, 2])('branching story %i of 200 levels with star gates is settled', (seed) => {
  expect(unsettledIn(analysed(seed).progress)).toEqual([])
})

test('a sweep ends in just the positions that playing out every choice does', () => {
  const summary = (play) => `${play.stars} ${play.nextGate} ${play.outlook()}`
  let compared = 0
  for (let seed = 0; seed < 12; seed++) {
    const { story } = analysed(seed, { count: 30, span: 30, joins: 0.3, starsPerAct: 20 }).progress
    const start = Playthrough.start(story)
    for (const level of story.nodes.filter(({ canFail }) => canFail)) {
      const endings = (play) => {
        const next = play.choices.find((other) => other !== level)
        if (next) return ['solve', 'fail'].flatMap((outcome) => endings(play.copy().choose(next, outcome)))
        return play.has(level) ? [play] : []
      }
      const sweep = new Sweep(level, start, Number.POSITIVE_INFINITY, WorkBudget.for(story, 1))
      const swept = [...sweep.endings()].flatMap(({ play, stars }) => stars.map((count) => play.withStars(count)))
      // Past the last gate, the sweep drops plays in which solving the level gives nothing new.
      const atStake = (plays) => new Set(plays.filter(({ nextGate }) => Number.isFinite(nextGate)).map(summary))
      expect(atStake(swept)).toEqual(atStake(endings(start)))
      expect(sweep.result).toBe('complete')
      compared += atStake(swept).size
    }
  }
  expect(compared).toBeGreaterThan(10)
})

test('trying harder settles a wider story, and another thread can take the findings', () => {
  const { problems, progress } = analysed(3, { count: 130, span: 130 })
  const unknown = problems.find(({ code }) => code === 'progress-unknown')
  const project = readProject(projectText([]))
  const { storyEffort } = fixesFor(unknown, project)[0].change(project).settings
  const quick = findingsOf(progress)
  expect(findingsOf(analyseStory(quick.specs, storyEffort))).toEqual(quick)

  const harder = analyseStory(quick.specs, storyEffort, true)
  expect(unsettledIn(harder)).toEqual([])
  const findings = structuredClone(findingsOf(harder))
  analyseStory([])
  adoptFindings(findings)
  expect(analyseStory(quick.specs, storyEffort)).toEqual({ ...harder, work: 0 })
})
