import { z } from 'zod'
import { memoize } from '@/core/memo'
import { COLOURS, type Colour, colourOf, isHidden } from './colours'

export const MAX_TUBES = 24
export const MAX_CAPACITY = 16
export const USUAL_CAPACITY = 4
const STYLES = ['water', 'ball'] as const

const LETTERS = COLOURS.join('')
const LAYER_RULE = `Layers are the letters ${LETTERS} from the bottom up, in lower case where hidden.`
const CAPACITY_RULE = `A tube holds 1 to ${MAX_CAPACITY} layers.`
export const TUBES_RULE = `A board has 1 to ${MAX_TUBES} tubes.`
const COUNT_RULE = `A lock waits for 1 to ${MAX_TUBES} finished tubes.`

export const tubeSchema = z
  .object(
    {
      capacity: z.int(CAPACITY_RULE).min(1, CAPACITY_RULE).max(MAX_CAPACITY, CAPACITY_RULE),
      layers: z.string(LAYER_RULE).regex(new RegExp(`^[${LETTERS}${LETTERS.toLowerCase()}]*$`), LAYER_RULE),
      lockCount: z.int(COUNT_RULE).min(1, COUNT_RULE).max(MAX_TUBES, COUNT_RULE).optional(),
      lockColour: z.enum(COLOURS, `A lock's colour is one of the letters ${LETTERS}.`).optional(),
    },
    'A tube needs a capacity and its layers.',
  )
  .refine(({ capacity, layers }) => layers.length <= capacity, 'A tube has more layers than it holds.')
  .refine(({ lockCount, lockColour }) => !(lockCount && lockColour), 'A tube has one lock at most.')

export const boardSchema = z.object(
  {
    style: z.enum(STYLES, 'The style is "water" or "ball".').default('water'),
    tubes: z.array(tubeSchema, TUBES_RULE).min(1, TUBES_RULE).max(MAX_TUBES, TUBES_RULE).readonly(),
  },
  'A board needs its list of tubes.',
)

export type Tube = Readonly<z.infer<typeof tubeSchema>>
export type Lock = Pick<Tube, 'lockCount' | 'lockColour'>
export type Board = Readonly<z.infer<typeof boardSchema>>
export type Style = Board['style']

export const emptyTube = (capacity: number): Tube => ({ capacity, layers: '' })
export const hasLock = ({ lockCount, lockColour }: Lock): boolean => Boolean(lockCount ?? lockColour)
/** Equal for tubes that differ only in what they hold. */
export const shapeOf = ({ capacity, lockCount, lockColour }: Tube): string =>
  `${capacity} ${lockCount ?? lockColour ?? 0}`
export const tallestOf = ({ tubes }: Board): number => Math.max(...tubes.map(({ capacity }) => capacity))
export const layersOf = ({ tubes }: Board): string[] => tubes.flatMap(({ layers }) => [...layers])
export const countHidden = (board: Board): number => layersOf(board).filter(isHidden).length

export interface Stock {
  readonly total: number
  /** How many layers finish a tube: all of them, or as many as the tallest tube holds. */
  readonly batch: number
}

/** The board's colours, in the palette's order. */
export const stockOf = memoize((board: Board): ReadonlyMap<Colour, Stock> => {
  const [layers, tallest] = [layersOf(board).map(colourOf), tallestOf(board)]
  return new Map(
    COLOURS.flatMap((colour) => {
      const total = layers.filter((layer) => layer === colour).length
      return total > 0 ? [[colour, { total, batch: Math.min(total, tallest) }]] : []
    }),
  )
})
