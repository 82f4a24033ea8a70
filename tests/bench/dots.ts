import { dots } from '@/kinds/dots/kind'
import { benchBots } from './matching'

export const benchDots = () => benchBots(dots)
