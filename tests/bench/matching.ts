import { readFileSync } from 'node:fs'
import { BOT_GAMES, NO_GAMES, playMore, rateAt } from '@/core/bots'
import { readProject } from '@/core/project/file'
import { allLevels } from '@/core/project/lookup'
import { formatPercent } from '@/core/text/words'
import { cpuSeconds, report } from './report'

const seconds = (value) => `${value.toFixed(2)} s`

/** The bots of a kind with match 3's boards. */
export function benchBots(kind) {
  const { bots, label } = kind
  // No game of 25 moves collects this many, so each is played to its end.
  const endless = kind.board.parse({
    rows: Array(9).fill('.........'),
    colours: 5,
    seed: 1,
    goals: { collect: [999] },
  })
  for (const { id } of bots.skills) {
    const taken = cpuSeconds(() => {
      for (let game = 0; game < BOT_GAMES; game++)
        if (bots.play(endless, id, `game ${game}`, 25) !== undefined) throw new Error('A game ended early.')
    })
    const target = id === 'greedy' ? { text: 'under 2 s', isMet: taken < 2 } : undefined
    report(`${label}: 1,000 ${id} games of 9×9 and 25 moves`, seconds(taken), target)
  }

  const sample = readProject(readFileSync(new URL('../../resources/sample.puzzles', import.meta.url), 'utf8'))
  const { name, board, maxMoves } = allLevels(sample).findLast((level) => level.kind === kind.id)
  for (const { id } of bots.skills) {
    let tally
    const taken = cpuSeconds(() => {
      tally = playMore(bots, kind.board.parse(board), id, NO_GAMES, BOT_GAMES)
    })
    const [rate, low, high] = Object.values(rateAt(tally, maxMoves)).map(formatPercent)
    report(`${label}: ${id} bot on "${name}", ${maxMoves} moves`, `${rate} (${low} to ${high}), ${seconds(taken)}`)
  }
}
