import { Activity, Heart } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Game, PlayableLevel } from '@/core/play/game-state'
import { type Meter, meterOf } from '@/core/play/meters'
import { useTranslator } from '@/ui/translator'
import ui from '@/ui/widgets.module.css'
import stakes from '../stakes.module.css'

interface VitalsProps {
  readonly game: Game
  readonly level: PlayableLevel
  readonly used: ReadonlySet<Meter>
}

/** Health and stress, as far as the game uses them, on a level that puts either at stake. */
export function Vitals({ game, level, used }: VitalsProps): ReactNode {
  const t = useTranslator()
  const atStake = meterOf(level.stakes, level, level.kind)
  if (atStake !== 'health' && atStake !== 'stress') return null
  return (
    <p className={stakes.stake} data-stake="vitals">
      {used.has('health') && (
        <>
          <Heart className={ui.error} aria-label={t('play.health')} /> {t.format(Math.round(game.health))}
        </>
      )}
      {used.has('health') && used.has('stress') && <span />}
      {used.has('stress') && (
        <>
          <Activity className={ui.warning} aria-label={t('play.stress')} /> {t.format(Math.round(game.stress))}
        </>
      )}
    </p>
  )
}
