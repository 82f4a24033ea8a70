import { DancingLinks } from 'dancing-links'
import { DEFAULT_BUDGET } from '@/core/project/schema'
import { fit } from '@/kinds/fit/kind'
import { naivePlacements, pentominoBoards } from '../support/fit'
import { cpuSeconds, median, report } from './report'

function countWithPeer({ area, placements }) {
  const solver = new DancingLinks().createSolver({ columns: area + placements.length })
  for (const [piece, places] of placements.entries())
    for (const cells of places) solver.addSparseConstraint(piece, [...cells, area + piece])
  return solver.findAll().length
}

export function benchFit() {
  const { board, total } = pentominoBoards().find(({ name }) => name === '6x10')
  const timed = (count) =>
    cpuSeconds(() => {
      if (count() !== total) throw new Error('The tilings of 6×10 were miscounted.')
    })
  const countOurs = () => fit.count(structuredClone(board), { nodes: DEFAULT_BUDGET }).total
  const ours = median(Array.from({ length: 3 }, () => timed(countOurs)))
  const matrix = naivePlacements(board)
  const peer = timed(() => countWithPeer(matrix))
  report('all tilings of 6×10, npm dancing-links, CPU', `${peer.toFixed(2)} s`)
  report('all tilings of 6×10, solver, CPU', `${ours.toFixed(2)} s, 1/${(peer / ours).toFixed(1)} of the peer`, {
    text: '1/15',
    isMet: ours * 15 <= peer,
  })
}
