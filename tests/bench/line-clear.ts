import { drawRows } from '@/core/grid'
import { DEFAULT_BUDGET } from '@/core/project/schema'
import { Random } from '@/core/random'
import { lineClear } from '@/kinds/line-clear/kind'
import { pattern, withGems } from '@/kinds/line-clear/layouts'
import { usualBag } from '@/kinds/line-clear/sets'
import { cpuSeconds, median, report } from './report'

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9]

const GAMES = {
  '10×20, 20 lines': () => ({
    mode: 'drop',
    rotate: true,
    rows: drawRows({ width: 10, height: 20 }, () => '.'),
    lines: 20,
  }),
  '8×8, 8 gems': (random) => ({
    mode: 'place',
    rotate: false,
    rows: withGems(pattern({ width: 8, height: 8 }, random), 8, random),
    goal: 'gems',
  }),
}

export function benchLineClear() {
  for (const [name, make] of Object.entries(GAMES)) {
    const verdicts = []
    const seconds = SEEDS.map((seed) => {
      const game = make(new Random(String(seed)))
      const board = lineClear.board.parse({ ...game, pieces: usualBag(game), deal: { seed, count: 72 } })
      return cpuSeconds(() =>
        verdicts.push(lineClear.solve(board, lineClear.start(board, ''), { nodes: DEFAULT_BUDGET })),
      )
    })
    const wins = verdicts.filter(({ type }) => type === 'solved')
    const settled = verdicts.filter(({ type }) => type !== 'unknown')
    const pieces = median(wins.map(({ solution }) => solution.length))
    const proven = wins.filter(({ optimal }) => optimal).length
    report(`line clear, ${name}, median verdict, CPU`, `${median(seconds).toFixed(2)} s`)
    report(
      `line clear, ${name}, ${SEEDS.length} deals`,
      `${wins.length} won in a median of ${pieces} pieces, ${proven} proven shortest`,
      { text: 'a verdict for each', isMet: settled.length === SEEDS.length },
    )
  }
}
