import { RotateCcw } from 'lucide-react'
import { memo, type ReactNode, useMemo } from 'react'
import type { Game, LogEntry } from '@/core/play/game-state'
import { meterOf } from '@/core/play/meters'
import { allLevels, type LevelPlace } from '@/core/project/lookup'
import { useProject } from '@/editor/document/document'
import { bringIntoView } from '@/editor/document/focus'
import { kinds } from '@/kinds/rules'
import { formatClock } from '@/player/clock'
import type { LanguageChoice } from '@/player/Localised'
import { Meters } from '@/player/Meters'
import { Button } from '@/ui/Button'
import { ChoiceField, Section } from '@/ui/fields/Field'
import { isWithin } from '@/ui/shortcuts'
import ui from '@/ui/widgets.module.css'
import { levelsAround } from './actions'
import { FlagSwitches } from './FlagSwitches'
import { describeEntry } from './flag-names'
import { LanguageField } from './LanguageField'
import styles from './playtest.module.css'

interface TesterPanelProps {
  readonly game: Game
  readonly place: LevelPlace
  readonly language: LanguageChoice
  onEnter(levelId: string): void
  onSetFlag(flag: string, isSet: boolean): void
  onReset(): void
}

/** What a player would not see: the story's state, and why each thing happened. */
export function TesterPanel({
  game,
  place: { level },
  language,
  onEnter,
  onSetFlag,
  onReset,
}: TesterPanelProps): ReactNode {
  const project = useProject()
  const nearby = useMemo(() => levelsAround(project, level), [project, level])
  // Drafts count, since a tester can play them.
  const meters = useMemo(
    () => new Set(allLevels(project).flatMap((each) => meterOf(each.config, each, kinds.get(each.kind)) ?? [])),
    [project],
  )
  const choices = nearby.map(({ id, name }): [string, string] => {
    const { stars = 0, run } = game.visits.get(id) ?? {}
    return [id, `${name} ${run?.phase === 'locked' ? '(locked)' : '★'.repeat(stars)}`.trim()]
  })
  return (
    // A click on a button leaves the focus on the board, so that its keys go on working.
    <section
      className={styles.tester}
      aria-label="Tester"
      onMouseDownCapture={(event) =>
        isWithin(event.target, `button, .${styles.flagSwitches}`) && event.preventDefault()
      }
    >
      <Section title="Player">
        <ChoiceField label="Playing" value={level.id} choices={new Map(choices)} onCommit={onEnter} />
        <LanguageField choice={language} />
        <Meters game={game} used={meters} />
        <Button onClick={onReset}>
          <RotateCcw /> Reset everything
        </Button>
      </Section>
      <FlagSwitches game={game} onSetFlag={onSetFlag} />
      <Log entries={game.log} />
    </section>
  )
}

const Log = memo(function Log({ entries }: { readonly entries: readonly LogEntry[] }): ReactNode {
  const project = useProject()
  const lines = entries.map((entry) => ({ ...entry, text: describeEntry(project, entry) })).filter(({ text }) => text)
  return (
    <Section title="Event log">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll */}
      <ol className={styles.eventLog} aria-label="Events" tabIndex={0}>
        {lines.map(({ number, at, tone, text }) => (
          <li key={number} ref={bringIntoView}>
            <span className={ui.muted}>{formatClock(at / 1000)}</span>
            <span className={{ good: ui.good, bad: ui.error, plain: undefined }[tone]}>{text}</span>
          </li>
        ))}
      </ol>
    </Section>
  )
})
