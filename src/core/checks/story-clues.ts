import { groupBy } from '../group'
import { memoize } from '../memo'
import { canPrecede } from '../story/clue-reach'
import type { Story, StoryNode } from '../story/graph'
import { type Answer, WorkBudget } from '../story/search'
import { tagKey } from '../story/tags'
import type { Finding } from './problem'
import { type Progress, placeOf } from './progress'

/** Most edits leave the story as it is, and with it these answers. */
const knownIn = memoize((story: Story) => ({
  budget: WorkBudget.for(story, 1),
  answers: new Map<string, Answer<true>>(),
}))

function precedes(story: Story, ways: readonly StoryNode[], lock: StoryNode): Answer<true> {
  const { budget, answers } = knownIn(story)
  const key = `${ways[0]?.index} ${lock.index}`
  if (!answers.has(key)) answers.set(key, budget.pays(story, 1) ? canPrecede(story, ways, lock, budget) : undefined)
  return answers.get(key)
}

/** Reports each level that no player comes to with a clue that is tied to it. */
export function lateClues(progress: Progress): (readonly [StoryNode, Finding])[] {
  const { story, answers } = progress
  const clues = story.nodes.filter((node) => node.type === 'flag' && placeOf(progress, node).gameFlag?.box?.explains)
  if (clues.length === 0) return []
  const levels = new Map(story.nodes.map((node) => [placeOf(progress, node).level?.id, node]))
  return [...groupBy(clues, ({ onSolve }) => [tagKey(onSolve)]).values()].flatMap((ways) => {
    const { flag: subject, box } = (ways[0] && placeOf(progress, ways[0]).gameFlag) ?? {}
    const clue = `Its clue "${box?.name ?? subject}"`
    return (box?.explains ?? []).flatMap((id): (readonly [StoryNode, Finding])[] => {
      const lock = levels.get(id)
      // A level that nobody reaches has a problem of its own.
      if (!lock || answers[lock.index] === false) return []
      const isLost = ways.every(({ index }) => answers[index] === false)
      const answer = !isLost && precedes(story, ways, lock)
      if (answer) return []
      if (answer === undefined) {
        const message = `${clue} may come too late: the story has too many branches to be sure. Playtest it.`
        return [[lock, { code: 'clue-unproven', message, subject }]]
      }
      const fault = isLost ? 'can never be found' : 'can only be found after this level, or on a branch without it'
      const message = `${clue} ${fault}. Put the clue behind something earlier.`
      return [[lock, { code: 'clue-too-late', message, subject }]]
    })
  })
}
