import type { Slot } from '@/core/art/skin'
import { FLAT } from '@/core/art/takes'
import type { Board } from '../shared/matching/board'
import { slotsOf } from '../shared/matching/slots'
import { game } from './game'

export const KEYS = { row: 'match3/row', column: 'match3/column', rainbow: 'match3/rainbow' }

export function slots(board: Board): Slot[] {
  return slotsOf(game, board, [
    { key: KEYS.row, label: 'Row special’s mark', takes: FLAT },
    { key: KEYS.column, label: 'Column special’s mark', takes: FLAT, fallbacks: [KEYS.row] },
    { key: KEYS.rainbow, label: 'Colour special', takes: FLAT },
  ])
}
