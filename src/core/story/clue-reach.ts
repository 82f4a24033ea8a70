import type { Story, StoryNode } from './graph'
import { Playthrough } from './playthrough'
import { type Answer, searchPlays, type WorkBudget } from './search'

/** Whether some player stands before the lock with the clue in hand. `ways` are the clue's sets of prerequisites. */
export function canPrecede(
  story: Story,
  ways: readonly StoryNode[],
  lock: StoryNode,
  budget: WorkBudget,
): Answer<true> {
  const start = Playthrough.start(story, { unplayed: lock })
  let answer: Answer<true> = false
  for (const target of ways) {
    const hasBoth = (play: Playthrough): boolean => play.has(target) && play.has(lock)
    const play = hasBoth(start) || searchPlays(start, { target, isInSight: hasBoth, isMet: hasBoth }, budget.share())
    if (play) return true
    if (play === undefined) answer = undefined
  }
  return answer
}
