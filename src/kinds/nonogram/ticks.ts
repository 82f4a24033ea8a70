import { type Clue, fitsClue } from './board'
import { BLANK, CROSSED, FILLED } from './rows'

/** How many runs, from the line's start, are as long as the clue says and have nothing undecided before them. */
function closedRuns(marks: string, clue: Clue): number {
  const [decided = ''] = marks.split(BLANK, 1)
  const runs = decided.split(CROSSED).filter((run) => run.includes(FILLED))
  const wrong = runs.findIndex((run, at) => run.length !== clue[at])
  return wrong < 0 ? runs.length : wrong
}

/** Which numbers of a clue the player has dealt with. It looks only at this line, so it gives nothing away. */
export function ticksOf(marks: string, clue: Clue): boolean[] {
  if (fitsClue(marks, clue)) return clue.map(() => true)
  const fromStart = closedRuns(marks, clue)
  const fromEnd = closedRuns([...marks].reverse().join(''), [...clue].reverse())
  // A line that does not fit must never look finished.
  if (fromStart + fromEnd >= clue.length) return clue.map(() => false)
  return clue.map((_, at) => at < fromStart || at >= clue.length - fromEnd)
}
