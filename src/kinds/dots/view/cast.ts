import type { Cast } from '../../shared/matching/view/cast'
import { game } from '../game'
import { Dot } from './Dot'

export const cast: Cast = { game, isChequered: false, Gem: Dot, gemName: (colour) => game.nameOf(colour, 1) }
