import { sizeIn, typedSizeOption } from '@/core/generation/board-options'
import { type Choices, type GeneratorOption, numberOption, option, type Range } from '@/core/generation/generator'
import { clamp, type Size } from '@/core/grid'
import { InputError } from '@/core/text/input-error'

export const FEATURES = ['walls', 'axis', 'ice', 'keys', 'layers'] as const
export type Feature = (typeof FEATURES)[number]

const FEWEST_BLOCKS = 3
const MOST_BLOCKS = 24
/** A board has at most one block for this many cells. */
const CELLS_PER_BLOCK = 3.5
const MOST_ASIDES = 7
const USUAL_SIZE: Size = { width: 7, height: 8 }

export const options: readonly GeneratorOption[] = [
  typedSizeOption(5, 10, 'To suit, or 5–10 a side'),
  {
    id: 'blocks',
    label: 'Blocks',
    choices: [],
    example: '12',
    typed: {
      placeholder: `To suit, or ${FEWEST_BLOCKS}–${MOST_BLOCKS}`,
      unit: 'blocks',
      tidy(text): string {
        if (/^\d+$/.test(text) && clamp(Number(text), FEWEST_BLOCKS, MOST_BLOCKS) === Number(text))
          return String(Number(text))
        throw new InputError(`A level can have ${FEWEST_BLOCKS} to ${MOST_BLOCKS} blocks.`)
      },
    },
  },
  numberOption('colours', 'Colours', [5, 2, 3, 4, 6, 7, 8], (count) => `Up to ${count}`),
  option('features', 'Features', {
    varied: 'A few in each',
    none: 'None',
    walls: 'Walls',
    axis: 'Blocks on an axis',
    ice: 'Ice',
    keys: 'Keys and locks',
    layers: 'Layered blocks',
    all: 'All of them',
  }),
]

const roomIn = ({ width, height }: Size): number =>
  Math.min(MOST_BLOCKS, Math.floor((width * height) / CELLS_PER_BLOCK))
const mostAsidesWith = (blocks: number): number => Math.min(MOST_ASIDES, Math.floor(blocks / 2))

export function range({ size, blocks, features }: Choices): Range {
  const inner = features === 'layers' || features === 'all' ? 1 : 0
  const [fewest, most] = blocks ? [Number(blocks), Number(blocks)] : [FEWEST_BLOCKS, roomIn(sizeIn(size) ?? USUAL_SIZE)]
  const [least, longest] = [fewest + inner, most + inner + mostAsidesWith(most)]
  return { least, most: longest, from: blocks ? least + 1 : least + 2, to: Math.min(longest, blocks ? least + 5 : 18) }
}

export function refuse({ size, blocks }: Choices): string | undefined {
  const area = sizeIn(size)
  if (!area || Number(blocks) <= roomIn(area)) return undefined
  return blocks
    ? `A ${area.width} × ${area.height} board has room for ${roomIn(area)} blocks. Ask for fewer, or make it larger.`
    : undefined
}

export interface Brief extends Size {
  readonly blocks: number
  readonly colours: number
  /** How many blocks have a second colour. */
  readonly layered: number
  readonly asides: number
  readonly features: readonly Feature[]
}

/** Shares out the moves: one for each colour that goes out, and about a quarter to make room. */
export function briefFor(moves: number, choices: Choices, features: readonly Feature[]): Brief {
  const size = sizeIn(choices.size)
  const hasLayers = features.includes('layers')
  const suited = clamp(
    moves - Math.floor(moves / 4) - (hasLayers ? 1 + Math.floor(moves / 12) : 0),
    FEWEST_BLOCKS,
    roomIn(size ?? USUAL_SIZE),
  )
  const blocks = Number(choices.blocks) || suited
  const layered = hasLayers ? Math.min(moves - blocks, 1 + Math.floor((moves - blocks) / 5)) : 0
  const width = clamp(Math.floor(Math.sqrt(blocks * 4.4)), 5, 10)
  return {
    ...(size ?? { width, height: clamp(Math.round((blocks * 4.4) / width), 5, 10) }),
    blocks,
    colours: Math.min(Number(choices.colours) || 5, blocks),
    layered: Math.max(0, layered),
    asides: Math.max(0, moves - blocks - Math.max(0, layered)),
    features,
  }
}
