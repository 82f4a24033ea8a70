import { clsx } from 'clsx'
import { Activity, Heart, type LucideIcon, Skull, Zap } from 'lucide-react'
import type { ReactNode } from 'react'
import { FULL_METER, type Game } from '@/core/play/game-state'
import type { Meter } from '@/core/play/meters'
import { Gauge } from '@/ui/Gauge'
import { useTranslator } from '@/ui/translator'
import ui from '@/ui/widgets.module.css'
import styles from './meters.module.css'

const MAX_DRAWN = 7

interface MetersProps {
  readonly game: Game
  readonly used: ReadonlySet<Meter>
}

/** What the penalties have done to the player. */
export function Meters({ game: { health, stress, traps, enemies }, used }: MetersProps): ReactNode {
  const t = useTranslator()
  if (used.size === 0) return null
  return (
    <dl className={styles.meters}>
      {used.has('health') && <Reading name={t('play.health')} icon={Heart} value={health} gaugeClass={ui.good} />}
      {used.has('stress') && <Reading name={t('play.stress')} icon={Activity} value={stress} gaugeClass={ui.warning} />}
      {used.has('traps') && <Reading name={t('play.traps')} icon={Zap} value={traps} />}
      {used.has('enemies') && <Reading name={t('play.enemies')} icon={Skull} value={enemies} />}
    </dl>
  )
}

interface ReadingProps {
  readonly name: string
  readonly icon: LucideIcon
  readonly value: number
  /** Without it, the value is drawn as a row of icons. */
  readonly gaugeClass?: string
}

function Reading({ name, icon: Icon, value, gaugeClass }: ReadingProps): ReactNode {
  const t = useTranslator()
  return (
    <div data-figure={name}>
      <dt>
        <Icon /> {name}
      </dt>
      <dd>
        {gaugeClass ? (
          <Gauge className={clsx(styles.gauge, gaugeClass)} share={value / FULL_METER} />
        ) : (
          <span className={styles.tokens}>
            {Array.from({ length: Math.min(value, MAX_DRAWN) }, (_, index) => index + 1).map((token) => (
              <Icon key={token} />
            ))}
          </span>
        )}
        <strong>{t.format(Number(value.toFixed(2)))}</strong>
      </dd>
    </div>
  )
}
