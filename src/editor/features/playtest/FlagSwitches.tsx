import { clsx } from 'clsx'
import { Switch } from 'radix-ui'
import { type ReactNode, useMemo, useState } from 'react'
import type { Game } from '@/core/play/game-state'
import { needsMetBy } from '@/core/story/tag-names'
import { tagKey } from '@/core/story/tags'
import { capitalised, formatNumber } from '@/core/text/words'
import { useProject } from '@/editor/document/document'
import { Input } from '@/ui/fields/controls'
import { Section } from '@/ui/fields/Field'
import fields from '@/ui/fields/fields.module.css'
import ui from '@/ui/widgets.module.css'
import { useTester } from './actions'
import { type NamedFlag, switchableFlags } from './flag-names'
import styles from './playtest.module.css'

const MAX_FLAGS = 40
const SORTS = [
  { title: 'items', types: ['item'] },
  { title: 'clues', types: ['clue'] },
  { title: 'flags', types: ['typed', 'link'] },
]
const list = new Intl.ListFormat('en-GB')

interface FlagSwitchesProps {
  readonly game: Game
  onSetFlag(flag: string, isSet: boolean): void
}

/** The project's items, clues and flags. Nothing if it has none. */
export function FlagSwitches({ game, onSetFlag }: FlagSwitchesProps): ReactNode {
  const project = useProject()
  const byHand = useTester((tester) => tester.testerFlags)
  const [filter, setFilter] = useState('')
  const { flags, sorts } = useMemo(() => {
    const all = switchableFlags(project, byHand)
    const groups = SORTS.map(({ title, types }) => ({ title, own: all.filter(({ type }) => types.includes(type)) }))
    const used = groups.filter(({ own }) => own.length > 0)
    return { flags: used.flatMap(({ own }) => own), sorts: list.format(used.map(({ title }) => title)) }
  }, [project, byHand])
  const met = useMemo(() => new Set(game.flags.flatMap(needsMetBy)), [game.flags])
  const isSet = ({ flag }: NamedFlag): boolean => met.has(tagKey(flag))
  // biome-ignore lint/correctness/useExhaustiveDependencies: `isSet` changes only with `met`
  const shown = useMemo(() => {
    if (flags.length <= MAX_FLAGS) return flags
    const found = flags.filter(({ name }) => tagKey(name).includes(tagKey(filter.trim())))
    // Where the list is cut short, the flags that are set matter most.
    if (found.length > MAX_FLAGS) found.sort((left, right) => Number(isSet(right)) - Number(isSet(left)))
    return found.slice(0, MAX_FLAGS)
  }, [flags, filter, met])
  if (flags.length === 0) return null
  return (
    <Section title={capitalised(sorts)}>
      {flags.length > MAX_FLAGS && (
        <Input
          label={`Filter ${sorts}`}
          placeholder={`Filter ${formatNumber(flags.length)} ${sorts}`}
          value={filter}
          onChange={setFilter}
        />
      )}
      <div className={styles.flagSwitches}>
        {shown.map((named) => {
          const { flag, name } = named
          const id = `flag-${tagKey(flag)}`
          return (
            <label key={id} className={ui.row} htmlFor={id} title={name}>
              <Switch.Root
                id={id}
                className={fields.switch}
                checked={isSet(named)}
                onCheckedChange={(isOn) => onSetFlag(flag, isOn)}
              >
                <Switch.Thumb />
              </Switch.Root>
              <span className={clsx(ui.clip, !isSet(named) && ui.muted)}>{name}</span>
            </label>
          )
        })}
      </div>
    </Section>
  )
}
