import { clsx } from 'clsx'
import { ChevronDown, ChevronRight } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { addGameFlag } from '@/core/story/flag-edits'
import { type FlagUse, flagsOf } from '@/core/story/flags'
import { entriesOf } from '@/core/story/needs'
import { tagKey } from '@/core/story/tags'
import { formatNumber } from '@/core/text/words'
import { edit, projectOf, useProject } from '@/editor/document/document'
import { bringIntoView } from '@/editor/document/focus'
import { Input } from '@/ui/fields/controls'
import { Section } from '@/ui/fields/Field'
import { onDeleteKey } from '@/ui/shortcuts'
import ui from '@/ui/widgets.module.css'
import { FindSettings } from '../links/FindSettings'
import { showFlag, useStoryView } from '../state'
import { removeFlag } from './actions'
import { FlagDetails } from './FlagDetails'
import { FlagField } from './FlagField'
import styles from './flags.module.css'

const MAX_LISTED = 100
const FILTERS_FROM = 12

function declare(flag: string): void {
  if (!flag) return
  const isDeclared = projectOf().gameFlags.some((entry) => tagKey(entry.flag) === tagKey(flag))
  if (!isDeclared) edit(`Add the game flag ${flag}`, addGameFlag(flag))
  showFlag(flag)
}

export function FlagList(): ReactNode {
  const project = useProject()
  const flags = flagsOf(project)
  const openFlag = useStoryView((view) => view.openFlag)
  const [filter, setFilter] = useState('')
  const matching = [...flags].filter(([key]) => key === openFlag || key.includes(tagKey(filter.trim())))
  const listed = matching.filter(([key], index) => index < MAX_LISTED || key === openFlag)
  const [{ flag = '', box = undefined } = {}] = entriesOf(project, openFlag ?? '')
  // Its first name renames its flag, which must not take the focus from its settings.
  const place = project.gameFlags.findIndex((entry) => entry.flag === flag)
  const isFind = box !== undefined && box.type !== 'join'
  return (
    <>
      {isFind && <FindSettings key={place} flag={flag} box={box} />}
      <Section title="Game flags">
        <FlagField label="Add one" value="" placeholder="Story.HasLantern" onCommit={declare} />
        <p className={ui.note}>The game sets these outside any puzzle, such as when a key is picked up.</p>
      </Section>
      <Section title="All flags">
        {(flags.size >= FILTERS_FROM || filter) && <Input label="Filter flags" value={filter} onChange={setFilter} />}
        {flags.size === 0 && (
          <p className={ui.note}>None yet. Link two levels in Progress, and their flag is made for you.</p>
        )}
        <ul className={styles.list}>
          {listed.map(([key, use]) => (
            <FlagRow key={key} use={use} isOpen={key === openFlag} isScrolledTo={!isFind} />
          ))}
        </ul>
        {matching.length > listed.length && (
          <p className={ui.note}>And {formatNumber(matching.length - listed.length)} more. Filter to find them.</p>
        )}
      </Section>
    </>
  )
}

interface FlagRowProps {
  readonly use: FlagUse
  readonly isOpen: boolean
  /** An item's or a clue's own settings, above the list, matter more than its flag. */
  readonly isScrolledTo: boolean
}

function FlagRow({ use, isOpen, isScrolledTo }: FlagRowProps): ReactNode {
  const { flag, setBy, neededBy } = use
  const isDrawn = setBy.every(({ gameFlag }) => gameFlag?.box)
  const setters = setBy.every(({ gameFlag }) => gameFlag)
    ? isDrawn
      ? 'its links'
      : 'the game'
    : formatNumber(setBy.length)
  return (
    <li ref={isOpen && isScrolledTo ? bringIntoView : undefined} aria-label={flag}>
      <button
        type="button"
        className={clsx(ui.item, styles.row)}
        aria-expanded={isOpen}
        onKeyDown={onDeleteKey(() => removeFlag(flag))}
        onClick={() => useStoryView.setState({ openFlag: isOpen ? undefined : tagKey(flag) })}
      >
        {isOpen ? <ChevronDown /> : <ChevronRight />}
        <strong className={ui.clip} title={flag}>
          {flag}
        </strong>
        <span className={ui.note}>
          {setBy.length > 0 ? `Set by ${setters}` : <span className={ui.error}>Never set</span>} ·{' '}
          {neededBy.length > 0 ? `needed by ${formatNumber(neededBy.length)}` : 'not needed here'}
        </span>
      </button>
      {isOpen && <FlagDetails use={use} />}
    </li>
  )
}
