import { prove } from '@/core/proof'
import { Random } from '@/core/random'
import { cluesFrom } from '@/kinds/nonogram/board'
import { nonogram } from '@/kinds/nonogram/kind'
import { rowsFromDigits } from '@/kinds/nonogram/rows'
import { lineLogic } from '@/kinds/nonogram/solver/logic'
import { retouch } from '@/kinds/nonogram/solver/retouch'
import { randomPicture, referenceNonograms } from '../support/nonogram'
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

export function benchMakeUnique() {
  const measure = (name, pictures) => {
    const inNeed = pictures.filter((picture) => lineLogic(cluesFrom(picture)).open.length > 0)
    const cells = []
    const times = inNeed.map((picture) => cpuSeconds(() => cells.push(retouch(picture).changes.length)))
    report(
      `Make it unique: ${inNeed.length} ${name}`,
      `median ${median(cells)} cells, ${median(times).toFixed(2)} s; most ${Math.max(...cells)}, ${Math.max(...times).toFixed(2)} s`,
    )
  }
  const drawings = referenceNonograms().map((puzzle) => rowsFromDigits(puzzle.goal, puzzle))
  measure('reference pictures', drawings)
  const random = new Random('unique')
  for (const [side, count] of [
    [10, 31],
    [20, 11],
    [30, 5],
    [50, 3],
    [100, 1],
  ])
    measure(
      `of noise, ${side}×${side}`,
      Array.from({ length: count }, () => randomPicture(random, side, side)),
    )
}
