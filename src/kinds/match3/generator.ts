import { generatorFor } from '../shared/matching/generator'
import { game } from './game'

export const generator = generatorFor(game, { sizes: [8, 6, 7, 9], colours: [5, 4, 6], gemsAMove: 2.5 })
