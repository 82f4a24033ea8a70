import { type Choices, type Generator, numberOption, option, type Range } from '@/core/generation/generator'
import { clamp } from '@/core/grid'
import { Random } from '@/core/random'
import { type Board, layersOf, stockOf, type Tube } from './board'
import { COLOURS, colourOf } from './colours'
import { hiddenBelowTop, refilled, shuffled, sortedBoard } from './deal'
import { isFinished, start } from './rules'
import { Model } from './solver/model'
import { search } from './solver/search'

const MOST_ROUNDS = 1500
/** For one board, so that its length is quick to prove again, and for a whole try. */
const MEASURING_LIMIT = 100_000
const MOST_POSITIONS = 600_000

const fewestColours = ({ locks = 'none' }: Choices): number => (locks === 'none' ? 2 : 4)

/** About what a random deal takes for each colour, less where such deals are seldom solvable. */
function movesToAColour({ capacity = '4', spare, heights }: Choices): number {
  const between = Number(capacity) - (heights === 'mixed' ? 1.35 : 1)
  return spare === '1' ? Math.min(between, 2.5) : between
}

/** Balls take more, and the more so in tall tubes. The range leaves that out, as the longest are slow to prove. */
function usualMoves(options: Choices): number {
  return movesToAColour(options) * (options.style === 'ball' ? 0.8 + 0.1 * Number(options.capacity ?? 4) : 1)
}

function range(options: Choices): Range {
  const fixed = Number(options.colours) || undefined
  const least = Math.ceil(1.5 * (fixed ?? fewestColours(options))) + ((options.locks ?? 'none') === 'none' ? 0 : 2)
  const most = Math.max(least, Math.floor(movesToAColour(options) * (fixed ?? COLOURS.length)))
  const from = fixed ? Math.ceil(0.7 * most) : 6
  return { least, most, from: Math.max(least, from), to: Math.max(least, Math.floor(fixed ? most : 0.75 * most)) }
}

/** The tubes and their locks, with the colours still sorted. */
function rackFor(target: number, options: Choices, random: Random): Board {
  const wanted = Math.ceil(target / usualMoves(options))
  const count = Number(options.colours) || clamp(wanted, fewestColours(options), COLOURS.length)
  const colours = random.shuffled(COLOURS.slice(0, Math.max(7, count))).slice(0, count)
  const [capacity, spares] = [Number(options.capacity ?? 4), Number(options.spare ?? 2)]
  const board = sortedBoard(options.style === 'ball' ? 'ball' : 'water', colours, capacity, spares)
  const locked = 1 + random.below(count - 1)
  const tubes = board.tubes.map((tube, at): Tube => {
    const isShort = options.heights === 'mixed' && (at < count ? at % 3 === 1 : at > count)
    const sized = isShort ? { capacity: capacity - 1, layers: tube.layers.slice(1) } : tube
    if (at === locked && options.locks === 'count') return { ...sized, lockCount: count < 7 ? 1 : 2 }
    return at === locked && options.locks === 'colour' ? { ...sized, lockColour: colours[0] } : sized
  })
  return { ...board, tubes }
}

/** Each swap takes a layer from a finished tube, while there is one. */
function withSwaps(from: Board, swaps: number, random: Random): Board {
  let board = from
  for (let swap = 0; swap < swaps; swap++) {
    const colours = layersOf(board)
    const isSettled = board.tubes.flatMap(({ layers }) => Array<boolean>(layers.length).fill(isFinished(board, layers)))
    const one = random.pick([...colours.keys()].filter((at) => isSettled[at])) ?? random.below(colours.length)
    const other = random.below(colours.length)
    board = refilled(
      board,
      colours.map((colour, at) => colours[at === one ? other : at === other ? one : at] ?? colour),
    )
  }
  return board
}

function withHidden(board: Board, { hidden }: Choices): Board {
  const hide = (layers: string): string => {
    const half = layers.length >> 1
    return hidden === 'all' ? hiddenBelowTop(layers) : layers.slice(0, half).toLowerCase() + layers.slice(half)
  }
  if (hidden !== 'all' && hidden !== 'half') return board
  return { ...board, tubes: board.tubes.map((tube) => ({ ...tube, layers: hide(tube.layers) })) }
}

/** Mixes a sorted board by swaps, and keeps each solvable result that is no further from the target. */
function generate(target: number, options: Choices, seed: string): Board | undefined {
  const random = new Random(seed)
  const sorted = rackFor(target, options, random)
  const isWellMixed = target >= 0.95 * usualMoves(options) * stockOf(sorted).size
  let best = { board: sorted, moves: 0, finished: sorted.tubes.length, miss: Number.POSITIVE_INFINITY }
  for (let round = 0, spent = 0; round < MOST_ROUNDS && spent < MOST_POSITIONS && best.miss > 0; round++) {
    const swaps = 1 + random.below(Math.max(2, (target - best.moves) >> 2))
    const board = isWellMixed && round < 4 ? shuffled(sorted, random) : withSwaps(best.board, swaps, random)
    const model = new Model(board)
    const tubes = model.read(start(board))
    const finished = tubes.filter((tube) => tube.isFinished).length
    // The estimate shows some to be too long, with no search.
    if (model.estimate(tubes) - target + 3 * finished > best.miss) continue
    const { solution, visited } = search(model, tubes, MEASURING_LIMIT, 1)
    spent += visited
    const miss = solution && Math.abs(solution.length - target) + 3 * finished
    if (solution && miss !== undefined && miss <= best.miss) best = { board, moves: solution.length, finished, miss }
  }
  return best.finished === 0 ? withHidden(best.board, options) : undefined
}

const COLOUR_COUNTS = COLOURS.map((_, at) => at + 1).slice(2)

export const generator: Generator<Board> = {
  measure: 'Moves',
  options: [
    option('style', 'Style', { water: 'Water', ball: 'Balls' }),
    {
      id: 'colours',
      label: 'Colours',
      choices: [{ value: 'auto', label: 'To suit each level' }, ...numberOption('', '', COLOUR_COUNTS).choices],
    },
    numberOption('capacity', 'Tubes hold', [4, 3, 5, 6]),
    option('heights', 'Heights', { equal: 'Equal', mixed: 'Mixed' }),
    numberOption('spare', 'Spare tubes', [2, 1, 3]),
    option('hidden', 'Hidden layers', { none: 'None', half: 'The lower half', all: 'All but the top' }),
    option('locks', 'Locked tube', { none: 'None', count: 'Opens by count', colour: 'Opens by colour' }),
  ],
  range,
  refuse: (options) =>
    Number(options.colours) < fewestColours(options)
      ? `A locked tube needs at least ${fewestColours(options)} colours. Choose more colours, or no lock.`
      : undefined,
  look: ({ tubes }) =>
    tubes.flatMap(({ layers }, tube) => [...layers].map((layer, at) => `${tube} ${at} ${colourOf(layer)}`)),
  generate,
}
