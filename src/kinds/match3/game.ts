import { message } from '@/core/messages/message'
import type { Game } from '../shared/matching/game'
import { cellOf } from '../shared/matching/solver/layout'
import { openingFaults } from './check'
import { openingOf } from './solver/deal'
import { SwapEngine } from './solver/engine'
import { fromOf, type Swap, toOf } from './solver/swaps'
import type { Move } from './state'

const SHAPES = ['heart', 'drop', 'star', 'square', 'diamond', 'hexagon'] as const

export const game: Game<Move, Swap> = {
  id: 'match3',
  label: 'Match 3',
  noun: 'gem',
  names: ['red heart', 'blue drop', 'yellow star', 'green square', 'purple diamond', 'orange hexagon'],
  skills: {
    greedy: 'Takes the swap that does most for the goals at once.',
    skilled: 'Follows cascades, builds specials and looks two moves ahead.',
  },
  nameOf: (colour, count) => message(`match3.${SHAPES[colour - 1] ?? SHAPES[0]}`, { count }),
  partName: (cell) => message('match3.gemPart', { cell }),
  openingOf,
  openingFaults,
  engineFor: (layout) => new SwapEngine(layout),
  moveOf: (swap) => ({ from: cellOf(fromOf(swap)), to: cellOf(toOf(swap)) }),
}
