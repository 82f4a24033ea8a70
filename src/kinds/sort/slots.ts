import type { Slot } from '@/core/art/skin'
import { FLAT, STRETCHED } from '@/core/art/takes'
import { capitalised } from '@/core/text/words'
import { type Board, countHidden, hasLock, stockOf, tallestOf } from './board'
import { COLOURS, nameOf } from './colours'

export const KEYS = { tube: 'sort/tube', hidden: 'sort/hidden', cork: 'sort/cork', lock: 'sort/lock' }

export const colourKey = (layer: string): string => `sort/${nameOf(layer)}`

export function slots(board: Board): Slot[] {
  return [
    ...COLOURS.map((colour) => ({
      key: colourKey(colour),
      label: capitalised(nameOf(colour)),
      takes: FLAT,
      isSpare: !stockOf(board).has(colour),
    })),
    { key: KEYS.hidden, label: 'Hidden layer', takes: FLAT, isSpare: countHidden(board) === 0 },
    { key: KEYS.tube, label: 'Tube', takes: STRETCHED, size: { width: 1, height: tallestOf(board) } },
    { key: KEYS.cork, label: 'Cork', takes: FLAT },
    { key: KEYS.lock, label: 'Lock', takes: FLAT, isSpare: !board.tubes.some(hasLock) },
  ]
}
