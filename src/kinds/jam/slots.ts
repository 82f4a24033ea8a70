import type { Slot } from '@/core/art/skin'
import { FLAT, STRETCHED } from '@/core/art/takes'
import { piecesOf } from '../shared/sliding/layout'
import { type Board, COLOURS, type Colour } from './board'
import { coloursOf, layoutOf } from './layout'

export const KEYS = { floor: 'jam/floor', rim: 'jam/rim', ice: 'jam/ice', key: 'jam/key', lock: 'jam/lock' }
export const blockKey = (colour: Colour): string => `jam/block-${colour}`
export const gateKey = (colour: Colour): string => `jam/gate-${colour}`
export const colourLabel = (colour: Colour): string => colour.charAt(0).toUpperCase() + colour.slice(1)

export function slots(board: Board): Slot[] {
  const blocks = piecesOf(layoutOf(board))
  const lacks = (trait: 'ice' | 'key' | 'lock'): boolean => !blocks.some(({ traits }) => traits?.[trait])
  return [
    ...COLOURS.flatMap((colour): Slot[] => [
      {
        key: blockKey(colour),
        label: `${colourLabel(colour)} block`,
        takes: STRETCHED,
        isSpare: !blocks.some((block) => coloursOf(block).includes(colour)),
      },
      {
        key: gateKey(colour),
        label: `${colourLabel(colour)} gate`,
        takes: STRETCHED,
        isSpare: !board.gates.some((gate) => gate.colour === colour),
        size: { width: 3, height: 1 },
      },
    ]),
    { key: KEYS.ice, label: 'Ice', takes: STRETCHED, isSpare: lacks('ice') },
    { key: KEYS.key, label: 'Key', takes: FLAT, isSpare: lacks('key') },
    { key: KEYS.lock, label: 'Lock', takes: FLAT, isSpare: lacks('lock') },
    { key: KEYS.floor, label: 'Floor', takes: FLAT },
    { key: KEYS.rim, label: 'Rim and walls', takes: ['colour'] },
  ]
}
