import type { StoryNode } from './graph'
import type { Playthrough, Strategy } from './playthrough'
import { type Answer, playTo, type WorkBudget, wayTo } from './search'
import { type Ending, Sweep } from './sweep'

const FIRST_WIDTH = 8
const WIDENING = 8

/**
 * Looks for a level or pack that failing this level can make unreachable. Making another choice first only narrows a
 * player's options, so it is enough to try the playthroughs in which this choice comes last.
 */
export function searchLock(level: StoryNode, start: Playthrough, budget: WorkBudget): Answer<StoryNode> {
  if (!budget.pays(start.story, 4)) return undefined
  for (const strategy of likelyStrategies(level, start)) {
    const target = lostByFailing(level, start.copy().finish(strategy), budget)
    if (target !== false) return target
  }
  // A narrow sweep finds most locks, and only one that has dropped nothing proves that there is none.
  for (let width = FIRST_WIDTH; ; width *= WIDENING) {
    const sweep = new Sweep(level, start, width, budget)
    for (const ending of sweep.endings()) {
      const target = lostInEnding(level, ending, budget)
      if (target !== false) return target
    }
    if (sweep.result !== 'narrowed') return sweep.result === 'complete' ? false : undefined
  }
}

/** With too few stars for solving to open the next gate, the poorest player has the most to lose. */
function lostInEnding(level: StoryNode, { play, stars }: Ending, budget: WorkBudget): Answer<StoryNode> {
  const gain = play.copy().choose(level, 'solve').hope().stars - play.stars
  for (const count of stars.filter((each, index) => index === 0 || each + gain >= play.nextGate)) {
    const target = lostByFailing(level, play.withStars(count), budget)
    if (target !== false) return target
  }
  return false
}

const allBut =
  (level: StoryNode): Strategy =>
  (other) =>
    other === level ? 'wait' : 'both'

/** Two strategies to try first. Both fail the other sources of the level's flags, and one also earns few stars. */
function likelyStrategies(level: StoryNode, start: Playthrough): Strategy[] {
  const { outcomes } = wayTo(level, start.copy().finish(allBut(level)), start)
  const standIns = new Set(start.awaited(level.gives.solve))
  return [false, true].map((isShort) => (other, { stars, nextGate }) => {
    if (other === level) return 'wait'
    const opensLaterGate = nextGate > level.gate && stars + other.stars >= nextGate
    return outcomes.get(other) ?? (standIns.has(other) || (isShort && opensLaterGate) ? 'fail' : 'solve')
  })
}

/** The levels and packs that `further` has reached and `play` has not. */
function beyond(play: Playthrough, further: Playthrough): StoryNode[] {
  return play.story.nodes.filter((node) => node.type !== 'flag' && further.has(node) && !play.has(node))
}

function lostByFailing(level: StoryNode, play: Playthrough, budget: WorkBudget): Answer<StoryNode> {
  if (!play.has(level)) return false
  if (!budget.pays(play.story, 3)) return undefined
  const [solved, failed] = [play.copy().choose(level, 'solve'), play.copy().choose(level, 'fail')]
  const surely = failed.copy().finish(() => 'solve')
  for (const target of beyond(surely, solved.hope())) {
    const afterFailing = playTo(target, failed, budget)
    if (afterFailing) continue
    const afterSolving = afterFailing === false ? playTo(target, solved, budget) : undefined
    if (afterSolving !== false) return afterSolving && target
  }
  return false
}
