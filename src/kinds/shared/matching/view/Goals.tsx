import { clsx } from 'clsx'
import { Check } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslator } from '@/ui/translator'
import ui from '@/ui/widgets.module.css'
import type { Board } from '../board'
import { goalsOf } from '../goals'
import { GOALS_PART } from '../rules'
import type { State } from '../state'
import type { Cast } from './cast'
import { Blocker, Icon, Jelly } from './pieces'
import styles from './pieces.module.css'

interface GoalsProps {
  readonly cast: Cast
  readonly board: Board
  readonly state: State
  readonly className?: string
}

export function Goals({ cast: { game, Gem }, board, state, className }: GoalsProps): ReactNode {
  const t = useTranslator()
  const { id } = game
  return (
    <ul className={clsx(styles.goals, className)} aria-label={t(`${id}.goals`)} data-part={GOALS_PART}>
      {goalsOf(game, board, state).map(({ type, colour, things, left }) => {
        const words = left > 0 ? t(`${id}.toGo`, { count: left, things }) : t(`${id}.done`, { things })
        return (
          <li key={colour ?? type} title={words}>
            {type !== 'score' && (
              <Icon>
                {colour ? (
                  <Gem value={colour} />
                ) : type === 'jelly' ? (
                  <Jelly id={id} value={2} />
                ) : (
                  <Blocker id={id} value={1} />
                )}
              </Icon>
            )}
            {left > 0 ? (
              <b key={left} aria-hidden>
                {t.format(left)}
              </b>
            ) : (
              <Check className={ui.good} />
            )}
            {type === 'score' && (
              <span className={ui.muted} aria-hidden>
                {' '}
                {t.format(things)}
              </span>
            )}
            <span className={ui.unseen}> {words}</span>
          </li>
        )
      })}
    </ul>
  )
}
