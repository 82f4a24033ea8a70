import { type Board, emptyTube, layersOf, stockOf, type Tube, tallestOf } from './board'
import { COLOURS, type Colour, colourOf, isHidden } from './colours'

/** A layer's place, which may be above the tube's top layer. Both count from 0. */
export interface Place {
  readonly tube: number
  readonly height: number
}

export const layerAt = ({ tubes }: Board, { tube, height }: Place): string | undefined => tubes[tube]?.layers[height]

export function withTubes(board: Board, change: (tube: Tube, at: number) => Tube): Board {
  return { ...board, tubes: board.tubes.map(change) }
}

function withLayers(board: Board, tube: number, change: (layers: string) => string): Board {
  return withTubes(board, (each, at) => (at === tube ? { ...each, layers: change(each.layers) } : each))
}

const replaced = (layers: string, height: number, layer: string): string =>
  layers.slice(0, height) + layer + layers.slice(height + 1)

const inCaseOf = (old: string, layer: string): string => (isHidden(old) ? layer.toLowerCase() : colourOf(layer))

/** A free place is filled, with those below it. A hidden layer stays hidden. */
export function painted(board: Board, { tube, height }: Place, colour: Colour): Board {
  return withLayers(board, tube, (layers) =>
    replaced(layers.padEnd(height, colour), height, inCaseOf(layers.charAt(height), colour)),
  )
}

/** What lay above them sinks. */
export function erased(board: Board, places: readonly Place[]): Board {
  return withTubes(board, (each, at) => {
    const isKept = (level: number): boolean => !places.some(({ tube, height }) => tube === at && height === level)
    return { ...each, layers: [...each.layers].filter((_, level) => isKept(level)).join('') }
  })
}

/** A top layer is always seen, so it is never hidden. */
export function concealed(board: Board, { tube, height }: Place, hides: boolean): Board {
  return withLayers(board, tube, (layers) => {
    const layer = layers.charAt(height)
    return replaced(layers, height, hides && height < layers.length - 1 ? layer.toLowerCase() : colourOf(layer))
  })
}

/** Onto a free place, the layer moves to the top of that tube. */
export function swapped(board: Board, from: Place, to: Place): Board {
  const [one, other] = [layerAt(board, from), layerAt(board, to)]
  if (!one) return board
  if (other) return painted(painted(board, from, colourOf(other)), to, colourOf(one))
  return withLayers(erased(board, [from]), to.tube, (layers) => layers + colourOf(one))
}

export function withTopsShown(board: Board): Board {
  return withTubes(board, (tube) => ({ ...tube, layers: tube.layers.slice(0, -1) + colourOf(tube.layers.slice(-1)) }))
}

export function withTubeMoved(board: Board, from: number, to: number): Board {
  const tubes = [...board.tubes]
  tubes.splice(to, 0, ...tubes.splice(from, 1))
  return { ...board, tubes }
}

export const unusedColour = (board: Board): Colour | undefined => COLOURS.find((each) => !stockOf(board).has(each))

/** A full tube of the colour, ahead of the spare ones. */
export function withColour(board: Board, colour: Colour): Board {
  const [tubes, capacity] = [[...board.tubes], tallestOf(board)]
  const place = tubes.map(({ layers }) => layers !== '').lastIndexOf(true) + 1
  tubes.splice(place, 0, { capacity, layers: colour.repeat(capacity) })
  return { ...board, tubes }
}

/** How many colours an empty board is dealt: it keeps two spare tubes where it can. */
export const coloursToDeal = ({ tubes }: Board): number =>
  Math.min(COLOURS.length, Math.max(1, Math.min(2, tubes.length - 1), tubes.length - 2))

export function filled(board: Board): Board {
  const count = coloursToDeal(board)
  return withTubes(board, (tube, at) => ({
    ...tube,
    layers: at < count ? (COLOURS[at] ?? '').repeat(tube.capacity) : '',
  }))
}

export function withTubeCount(board: Board, count: number): Board {
  const tubes = Array.from({ length: count }, (_, at) => board.tubes[at] ?? emptyTube(tallestOf(board)))
  return { ...board, tubes }
}

export const resized = (tube: Tube, capacity: number): Tube => ({
  ...tube,
  capacity,
  layers: tube.layers.slice(0, capacity),
})

export const isEmpty = (board: Board): boolean => layersOf(board).length === 0
