import { clsx } from 'clsx'
import { Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { objectName } from '@/core/distribution/objects'
import type { Hand } from '@/core/distribution/one-game'
import { useProject } from '@/editor/document/document'
import { playLevels } from '@/editor/feature'
import { Thumbnail } from '@/editor/widgets/Thumbnail'
import { Button } from '@/ui/Button'
import { ChoiceField } from '@/ui/fields/Field'
import pages from '@/ui/pages.module.css'
import ui from '@/ui/widgets.module.css'
import styles from './distribution.module.css'
import { useOneGame } from './game-state'

/** The game as one player meets it, object by object. */
export function PlayerView({
  hands,
  players,
  nameOf,
}: {
  readonly hands: readonly Hand[]
  readonly players: readonly string[]
  nameOf(player: string): string
}): ReactNode {
  const isDealt = useProject().settings.distribution === 'dealt'
  const chosen = useOneGame((game) => game.viewer)
  const player = players.find((id) => id === chosen) ?? players[0]
  if (player === undefined) return null
  const stops = hands.flatMap(({ object, puzzleOf, everyone }, index) => {
    const own = isDealt ? puzzleOf.get(player) : undefined
    return [...(own ? [own] : []), ...everyone].map((level, at) => ({
      level,
      key: `${index} ${at}`,
      where: `${objectName(object)}${own && at === 0 ? '' : ', for everyone'}`,
    }))
  })
  const levels = stops.map(({ level }) => level)
  const playFrom = (start: number): void => playLevels(`As ${nameOf(player)}`, levels.slice(start))
  return (
    <section className={pages.sheet} aria-label="One player">
      <div className={styles.controls}>
        <ChoiceField
          label="View as"
          value={player}
          choices={new Map(players.map((id) => [id, nameOf(id)]))}
          onCommit={(viewer) => useOneGame.setState({ viewer })}
        />
        <span className={ui.spacer} />
        <Button disabled={stops.length === 0} onClick={() => playFrom(0)}>
          <Play /> Playtest these puzzles
        </Button>
      </div>
      {stops.length === 0 && <p className={ui.muted}>This player meets no puzzles.</p>}
      <ol className={styles.stops}>
        {stops.map(({ level, key, where }, index) => (
          <li key={key}>
            <button
              type="button"
              className={clsx(ui.row, ui.tile)}
              title={`Playtest from "${level.name}"`}
              onClick={() => playFrom(index)}
            >
              <Thumbnail level={level} />
              <span className={ui.rowText}>
                <span className={clsx(ui.rowName, ui.clip)}>{level.name}</span>
                <span className={clsx(ui.note, ui.clip)}>{where}</span>
              </span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  )
}
