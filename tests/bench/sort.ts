import { DEFAULT_BUDGET } from '@/core/project/schema'
import { Random } from '@/core/random'
import { COLOURS } from '@/kinds/sort/colours'
import { shuffled, sortedBoard } from '@/kinds/sort/deal'
import { start } from '@/kinds/sort/rules'
import { stuckShare } from '@/kinds/sort/solver/random-player'
import { solve } from '@/kinds/sort/solver/solve'
import { cpuSeconds, median, report } from './report'

const milliseconds = (seconds) => `${Math.round(seconds * 1000)} ms`

function benchDeals(style, colours, capacity, spares, count, hasTarget = false) {
  const sorted = sortedBoard(style, COLOURS.slice(0, colours), capacity, spares)
  const boards = Array.from({ length: count }, (_, seed) => shuffled(sorted, new Random(`deal ${seed}`)))
  const verdicts = []
  const times = boards
    .map((board) => cpuSeconds(() => verdicts.push(solve(board, start(board), { nodes: DEFAULT_BUDGET }))))
    .sort((left, right) => left - right)
  const name = `Sort: ${style}, ${colours} colours of ${capacity}, ${spares} spare`
  const middle = median(times)
  report(`${name}, median`, milliseconds(middle), hasTarget ? { text: 'under 1 s', isMet: middle < 1 } : undefined)
  report('  90th percentile, slowest', [times[Math.floor(count * 0.9)], times.at(-1)].map(milliseconds).join(', '))
  const tally = [
    ({ optimal }) => optimal,
    ({ type }) => type === 'unsolvable',
    ({ optimal }) => optimal === false,
    ({ type }) => type === 'unknown',
  ].map((test) => verdicts.filter(test).length)
  report('  shortest, unsolvable, not proven shortest, gave up', tally.join(', '))
  if (hasTarget)
    report('  the random player', milliseconds(median(boards.map((board) => cpuSeconds(() => stuckShare(board))))))
}

export function benchSort() {
  for (const style of ['water', 'ball']) {
    benchDeals(style, 12, 4, 2, 100, true)
    benchDeals(style, 14, 4, 2, 20)
    benchDeals(style, 12, 4, 3, 10)
    benchDeals(style, 10, 6, 2, 10)
  }
}
