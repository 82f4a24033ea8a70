import type { Slot } from '@/core/art/skin'
import { COLOUR_ONLY, FLAT } from '@/core/art/takes'
import { drawnShape } from '../shared/polyomino/piece'
import { type Board, FILLED, GEM } from './board'
import { countOf } from './cells'
import { colourOf, markOf } from './colours'

export const KEYS = {
  anyBlock: 'lineClear/block',
  filled: 'lineClear/filled',
  gem: 'lineClear/gem',
  floor: 'lineClear/floor',
  frame: 'lineClear/frame',
}

/** In the order of the pieces' colours. */
const HUE_NAMES = 'blue yellow mint red purple lime pink cyan orange indigo brown green'.split(' ')

export const blockKey = (mark: string): string => `${KEYS.anyBlock}-${HUE_NAMES[colourOf(mark)]}`

export function slots({ rows, pieces }: Board): Slot[] {
  const marks = new Set(pieces.map((piece) => markOf(drawnShape(piece))))
  return [
    { key: KEYS.anyBlock, label: 'Any piece’s cell', takes: FLAT, isSpare: true },
    ...[...marks].sort().map((mark) => ({
      key: blockKey(mark),
      label: `Cell of the ${HUE_NAMES[colourOf(mark)]} pieces`,
      takes: FLAT,
      fallbacks: [KEYS.anyBlock],
    })),
    { key: KEYS.filled, label: 'Filled cell', takes: FLAT, isSpare: countOf(rows, FILLED) + countOf(rows, GEM) === 0 },
    { key: KEYS.gem, label: 'Gem', takes: FLAT, isSpare: countOf(rows, GEM) === 0 },
    { key: KEYS.floor, label: 'Floor', takes: FLAT },
    { key: KEYS.frame, label: 'Frame', takes: COLOUR_ONLY },
  ]
}
