import { match3 } from '@/kinds/match3/kind'
import { benchBots } from './matching'

export const benchMatch3 = () => benchBots(match3)
