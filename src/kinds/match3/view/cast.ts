import { type Message, message } from '@/core/messages/message'
import { COLOUR } from '../../shared/matching/state'
import type { Cast } from '../../shared/matching/view/cast'
import { game } from '../game'
import { CLEARS_COLUMN, CLEARS_ROW, LINES, RAINBOW } from '../state'
import { Gem } from './Gem'

const POWERS: Readonly<Record<number, 'match3.clearsRow' | 'match3.clearsColumn' | 'match3.clearsBoth'>> = {
  [CLEARS_ROW]: 'match3.clearsRow',
  [CLEARS_COLUMN]: 'match3.clearsColumn',
  [LINES]: 'match3.clearsBoth',
}

function gemName(gem: number): Message {
  if (gem === RAINBOW) return message('match3.rainbow')
  const [plain, power] = [game.nameOf(gem & COLOUR, 1), POWERS[gem & LINES]]
  return power ? message(power, { gem: plain }) : plain
}

export const cast: Cast = { game, isChequered: true, Gem, gemName }
