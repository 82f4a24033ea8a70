import { prove } from '@/core/proof'
import { nonogram } from '@/kinds/nonogram/kind'
import { referenceNonograms } from '../support/nonogram'
import { cpuSeconds, median, report } from './report'

const kinds = new Map([[nonogram.id, nonogram]])

export function benchNonogram() {
  // The solver remembers its last board and budget, so each run has a budget of its own.
  const millisecondsFor = ({ board }, run = 0) =>
    1000 * cpuSeconds(() => prove({ kind: nonogram.id, board, budget: 1_000_000 + run }, kinds))
  const puzzles = referenceNonograms()
  const slowest = Math.max(
    ...puzzles
      .filter(({ lineSolvable }) => lineSolvable)
      .map((puzzle) => median([0, 1, 2, 3, 4].map((run) => millisecondsFor(puzzle, run)))),
  )
  report('Nonogram: the slowest line-solvable proof', `${slowest.toFixed(1)} ms`, {
    text: 'under 20 ms',
    isMet: slowest < 20,
  })
  for (const puzzle of puzzles.filter(({ lineSolvable }) => !lineSolvable)) {
    const peer = puzzle.pbnsolveCpuMs ?? 'over 20,000'
    report(`Nonogram: ${puzzle.file}`, `${millisecondsFor(puzzle).toFixed(0)} ms (pbnsolve, recorded: ${peer})`)
  }
}
