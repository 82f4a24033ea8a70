import { unsettledIn } from '@/core/story/analysis'
import { branchingStory, checkStoryOf } from '../support/stories'
import { median, report } from './report'

const STORIES = 20
const LIMIT_SECONDS = 2

const SHAPES = [
  ['each needs one of the last 10', { span: 10 }, 19],
  ['a fifth need all or any of two', { span: 10, joins: 0.2 }, 19],
  ['each needs one of the last 25', { span: 25 }],
  ['each needs any earlier one', { span: 200 }],
]

export function benchStory() {
  for (const [name, shape, target] of SHAPES) {
    const runs = Array.from({ length: STORIES }, (_, seed) => {
      const { packs, gameFlags } = branchingStory(seed, shape)
      const start = performance.now()
      const { progress } = checkStoryOf(packs, { gameFlags })
      return { seconds: (performance.now() - start) / 1000, isSettled: unsettledIn(progress).length === 0 }
    })
    const settled = runs.filter(({ seconds, isSettled }) => isSettled && seconds < LIMIT_SECONDS).length
    const times = runs.map(({ seconds }) => seconds)
    report(
      `Stories of 200, ${name}`,
      `${settled} of ${STORIES} settled, median ${median(times).toFixed(2)} s, worst ${Math.max(...times).toFixed(2)} s`,
      target && { isMet: settled >= target, text: `${target} within ${LIMIT_SECONDS} s each` },
    )
  }
}
