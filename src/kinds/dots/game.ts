import { message } from '@/core/messages/message'
import type { Game } from '../shared/matching/game'
import { COLOURS } from '../shared/matching/slots'
import { cellOf } from '../shared/matching/solver/layout'
import { openingFaults } from './check'
import { type Move, usualWay } from './line'
import { openingOf } from './solver/deal'
import { LineEngine } from './solver/engine'
import type { Line } from './solver/lines'

export const game: Game<Move, Line> = {
  id: 'dots',
  label: 'Dots',
  noun: 'dot',
  names: COLOURS.map((colour) => `${colour} dot`),
  skills: {
    greedy: 'Draws the line that does most for the goals at once.',
    skilled: 'Drops dots into squares, and looks two moves ahead.',
  },
  nameOf: (colour, count) => message(`dots.${COLOURS[colour - 1] ?? COLOURS[0]}`, { count }),
  partName: (cell) => message('dots.dotPart', { cell }),
  openingOf,
  openingFaults,
  engineFor: (layout) => new LineEngine(layout),
  moveOf: (line) => ({ path: usualWay(line.map(cellOf)) }),
}
