import { hashText } from '@/core/hash'
import { type Board, stockOf, type Tube } from './board'
import { type Colour, colourOf, isHidden } from './colours'
import { start } from './rules'

type Labels = ReadonlyMap<Colour, string>

function written({ capacity, layers, lockCount, lockColour }: Tube, labelOf: (colour: Colour) => unknown): string {
  const labels = [...layers].map((layer) => `${isHidden(layer) ? '?' : ''}${labelOf(colourOf(layer))}`)
  return `${capacity} ${lockColour ? `:${labelOf(lockColour)}` : (lockCount ?? 0)} ${labels}`
}

const countKinds = (labels: Labels): number => new Set(labels.values()).size

/** Labels each colour by where it lies among the others, until that tells no more of them apart. */
function refined(tubes: readonly Tube[], labels: Labels): Labels {
  const next = new Map(
    [...labels].map(([colour, label]) => {
      const around = tubes
        .filter(({ layers, lockColour }) => lockColour === colour || layers.toUpperCase().includes(colour))
        .map((tube) => written(tube, (other) => (other === colour ? '*' : labels.get(other))))
      return [colour, hashText(`${label} ${around.sort().join('|')}`)]
    }),
  )
  return countKinds(next) > countKinds(labels) ? refined(tubes, next) : next
}

/** The same for boards that differ only in the order of their tubes, or by an exchange of colours. */
export function canonical(board: Board): string {
  const state = start(board)
  const tubes = board.tubes.map((tube, at) => ({ ...tube, layers: state[at] ?? '' }))
  let labels: Labels = new Map([...stockOf(board).keys()].map((colour) => [colour, '']))
  const order: Colour[] = []
  while (order.length < labels.size) {
    const left = [...refined(tubes, labels)].filter(([colour]) => !order.includes(colour))
    left.sort(([, one], [, other]) => Number(one > other) - Number(one < other))
    // Colours that tie can nearly always stand in for each other, so the first of them is told apart and the rest wait.
    const tie = left.findIndex(([, label], at) => label === left[at + 1]?.[1])
    order.push(...left.slice(0, tie < 0 ? left.length : tie + 1).map(([colour]) => colour))
    labels = new Map([...left, ...order.map((colour, at) => [colour, String(at)] as const)])
  }
  const lines = tubes.map((tube) => written(tube, (colour) => order.indexOf(colour)))
  return `${board.style} ${lines.sort().join('|')}`
}
