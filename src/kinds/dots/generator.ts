import { generatorFor } from '../shared/matching/generator'
import { game } from './game'

export const generator = generatorFor(game, { sizes: [6, 5, 7, 8], colours: [4, 3, 5], gemsAMove: 2.5 })
