import type { ReactNode } from 'react'
import { nameOf } from '@/core/checks/problem'
import { type Progress, placeOf } from '@/core/checks/progress'
import type { Playthrough } from '@/core/story/playthrough'
import { formatNumber, plural } from '@/core/text/words'
import { Gauge } from '@/ui/Gauge'
import { StarRow } from '@/ui/StarRow'
import ui from '@/ui/widgets.module.css'
import styles from './players.module.css'

interface PlayersProps {
  readonly progress: Progress
  readonly plays: readonly Playthrough[]
  readonly chosen?: Playthrough
  onChoose(starsPerLevel: number | undefined): void
}

function describeEnd(play: Playthrough, progress: Progress): string {
  const shut = progress.story.gates.find(({ stars }) => stars > play.stars)?.nodes[0]
  if (!shut) return `Opens every pack, with ${formatNumber(play.stars)} ★`
  return `Stops ${formatNumber(shut.gate - play.stars)} ★ short of ${nameOf(placeOf(progress, shut))}`
}

/** How far a player gets who solves every level with one, two or three stars. */
export function Players({ progress, plays, chosen, onChoose }: PlayersProps): ReactNode {
  const levels = progress.story.nodes.filter(({ type }) => type === 'level')
  return (
    <div className={styles.players} role="toolbar" aria-label="How far players get">
      {plays.map((play) => {
        const reached = levels.filter((level) => play.has(level)).length
        const { starsPerLevel } = play
        return (
          <button
            key={starsPerLevel}
            type="button"
            className={ui.buttonRow}
            aria-pressed={play === chosen}
            title={`A player who solves every level with ${plural(starsPerLevel, 'star')}. Click to see what stays out of reach.`}
            onClick={() => onChoose(play === chosen ? undefined : starsPerLevel)}
          >
            <StarRow className={styles.stars} earned={starsPerLevel} />
            <strong>
              {formatNumber(reached)} of {plural(levels.length, 'level')}
            </strong>
            <Gauge className={styles.gauge} share={reached / (levels.length || 1)} />
            <span className={ui.note}>{describeEnd(play, progress)}</span>
          </button>
        )
      })}
    </div>
  )
}
