import { Random } from '@/core/random'
import { briefFor } from '@/kinds/jam/generation/brief'
import { emptyLayout, rolesFor, withBlock } from '@/kinds/jam/generation/drafting'
import { jam } from '@/kinds/jam/kind'
import { boardOf } from '@/kinds/jam/layout'
import { solveJam } from '../support/jam'
import { cpuSeconds, median, report } from './report'

const OPTIONS = { size: '7x8', blocks: '12', colours: '5', features: 'varied' }
const BUDGET = { nodes: 1_000_000 }

function spread(seconds) {
  const sorted = seconds.toSorted((left, right) => left - right)
  return [0.5, 0.9, 1]
    .map((share) => (1000 * sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))]).toFixed(1))
    .join(' / ')
}

function timed(board) {
  let verdict
  let insight
  const proof = cpuSeconds(() => {
    verdict = solveJam(board)
  })
  const examining = cpuSeconds(() => {
    insight = jam.examine(board, verdict, BUDGET, 'full')
  })
  return { verdict, proof, whole: proof + examining, asides: insight.measures?.['Moves aside'] }
}

/** Blocks dropped at random, which no solver has had a say in. */
function unchosen(seed) {
  const random = new Random(seed)
  const brief = briefFor(12, OPTIONS, [])
  const layout = rolesFor(brief, random).reduce(
    (filled, role) => filled && withBlock(filled, role, random),
    emptyLayout(brief, random),
  )
  return layout ? [boardOf(layout)] : []
}

export function benchJam() {
  const { least, most } = jam.generator.range(OPTIONS)
  const boards = []
  const making = Array.from({ length: 42 }, (_, at) =>
    cpuSeconds(() => boards.push(jam.generator.generate(least + (at % (most - least + 1)), OPTIONS, `bench ${at}`))),
  )
  const runs = boards.map(timed)
  if (!runs.every(({ verdict }) => verdict.optimal)) throw new Error('A generated jam was not proven shortest.')
  const asides = runs.map((run) => run.asides)
  const proofs = runs.map(({ proof }) => proof)
  report(
    'Jam: 42 of 7×8 with 12 blocks, needing a drag aside',
    `${asides.filter(Boolean).length}, median ${median(asides)}, most ${Math.max(...asides)}`,
  )
  report('Jam: proving them (median / 90% / slowest)', `${spread(proofs)} ms`, {
    text: 'a median under 250 ms',
    isMet: median(proofs) < 0.25,
  })
  report('Jam: with the blocks that must be moved aside', `${spread(runs.map(({ whole }) => whole))} ms`)
  report('Jam: generating one', `${spread(making)} ms`)

  const random = Array.from({ length: 100 }, (_, at) => unchosen(`random ${at}`))
    .flat()
    .map(timed)
  const count = (isCounted) => random.filter(({ verdict }) => isCounted(verdict)).length
  report(
    `Jam: ${random.length} random boards, shortest / unsolvable / neither`,
    [
      count(({ optimal }) => optimal),
      count(({ type }) => type === 'unsolvable'),
      count(({ optimal, type }) => !optimal && type !== 'unsolvable'),
    ].join(' / '),
  )
  report('Jam: their verdicts', `${spread(random.map(({ proof }) => proof))} ms`)
}
