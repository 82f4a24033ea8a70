import { clsx } from 'clsx'
import { type KeyboardEvent, type MouseEvent, type ReactNode, useEffect, useMemo, useRef, useState } from 'react'
import type { Problem } from '@/core/checks/problem'
import { groupBy } from '@/core/group'
import type { Project } from '@/core/project/schema'
import { checkReleased, levelIdOf } from '@/core/releases/checks'
import { CHANGES, type Change, compare, type LevelDifference, type PackDifference } from '@/core/releases/compare'
import { CHANGE_LABELS, describePackChange, levelsWith, NO_CHANGES } from '@/core/releases/describe'
import { detailsOfPack } from '@/core/releases/details'
import { everyLevel, type Version, versionOfProject } from '@/core/releases/version'
import type { VersionLevel } from '@/core/releases/version-level'
import { capitalised, formatNumber, plural } from '@/core/text/words'
import { useProject } from '@/editor/document/document'
import { LongList } from '@/editor/widgets/LongList'
import { SeverityIcon } from '@/editor/widgets/Verdict'
import { kinds } from '@/kinds/rules'
import { Button } from '@/ui/Button'
import { Empty } from '@/ui/Empty'
import { ChoiceField } from '@/ui/fields/Field'
import ui from '@/ui/widgets.module.css'
import { accept, putLevelBack, reportAgain } from './actions'
import { LevelSides } from './LevelSides'
import styles from './releases.module.css'
import { Sides } from './Sides'

/** As in the style sheet. */
const ROW_HEIGHT = 46

interface ChangesProps {
  readonly older: Version
  readonly name: string
  /** The project that `older` was taken from, if it is no release. */
  readonly source?: Project
  /** The checks go by the latest release, so only its changes can be accepted. */
  readonly isLatest: boolean
  readonly first?: string
  onEdit(message: string): void
}

interface Row {
  readonly key: string
  readonly id: string
  readonly name: string
  readonly about: string
  readonly level?: LevelDifference<VersionLevel>
  readonly problems: readonly Problem[]
}

const isOpen = ({ isAccepted }: Problem): boolean => !isAccepted

function rowsFor(
  levels: readonly LevelDifference<VersionLevel>[],
  packs: readonly PackDifference[],
  problems: readonly Problem[],
): Row[] {
  const keyOf = (problem: Problem): string => {
    const level = levelIdOf(problem)
    return level === undefined ? `pack ${problem.pack?.id}` : `level ${level}`
  }
  const byKey = groupBy(problems, (problem) => [keyOf(problem)])
  const row = (key: string, rest: Omit<Row, 'key' | 'problems'>): Row => ({
    key,
    ...rest,
    problems: byKey.get(key) ?? [],
  })
  const ofPacks = new Map<string, Row>()
  // A pack that is itself unchanged may have taken levels that needed fewer stars.
  for (const { pack, level } of problems)
    if (pack && !level)
      ofPacks.set(
        pack.id,
        row(`pack ${pack.id}`, { id: pack.id, name: pack.name, about: 'Pack shuts levels that were open' }),
      )
  for (const [id, own] of groupBy(packs, (pack) => [pack.id]))
    ofPacks.set(
      id,
      row(`pack ${id}`, { id, name: own[0]?.name ?? '', about: `Pack ${own.map(describePackChange).join('; ')}` }),
    )
  const ofLevels = levels.map((level) => {
    const changes = capitalised(level.changes.map((change) => CHANGE_LABELS[change]).join(', '))
    const about = `${changes} · ${(level.after ?? level.before)?.pack.name}`
    return row(`level ${level.id}`, { id: level.id, name: level.name, about, level })
  })
  return [...ofPacks.values(), ...ofLevels]
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return
  event.preventDefault()
  const item = event.currentTarget.parentElement
  const next = (event.key === 'ArrowDown' ? item?.nextElementSibling : item?.previousElementSibling)?.querySelector(
    'button',
  )
  next?.focus()
  next?.click()
}

/** The first click of a double click puts another change, or the opposite button, under the pointer. */
const onFirstClick =
  (act: () => unknown) =>
  ({ detail }: MouseEvent): unknown =>
    detail < 2 && act()

export function Changes({ older, name, source, isLatest, first, onEdit }: ChangesProps): ReactNode {
  const project = useProject()
  // A release has no drafts, so a draft is new to it only once it is finished.
  const newer = useMemo(() => versionOfProject(project, kinds, source && everyLevel), [project, source])
  const { levels, packs } = useMemo(() => compare(older, newer), [older, newer])
  const problems = useMemo(() => (isLatest ? checkReleased(project, kinds) : []), [isLatest, project])
  const all = useMemo(() => rowsFor(levels, packs, problems), [levels, packs, problems])
  const [wanted, setWanted] = useState<Change | 'all'>('all')
  const filters = new Map<Change | 'all', string>([['all', `All changes (${formatNumber(all.length)})`]])
  for (const change of CHANGES) {
    const { length } = levelsWith(levels, change)
    if (length > 0) filters.set(change, `${capitalised(CHANGE_LABELS[change])} (${formatNumber(length)})`)
  }
  const filter = filters.has(wanted) ? wanted : 'all'
  const rows = filter === 'all' ? all : all.filter(({ level }) => level?.changes.includes(filter))
  const [start] = useState(() =>
    Math.max(
      0,
      rows.findIndex(({ id }) => id === first),
    ),
  )
  // Once a row is put back and gone, the one that takes its place is shown.
  const [picked, setPicked] = useState({ key: rows[start]?.key, index: start })
  const shown = rows.find(({ key }) => key === picked.key) ?? rows[picked.index] ?? rows.at(-1)
  const side = useRef<HTMLDivElement>(null)
  useEffect(() => side.current?.querySelector('ul')?.parentElement?.scrollTo(0, (start - 2) * ROW_HEIGHT), [start])
  const open = problems.filter(isOpen)
  const acceptThese = (these: readonly Problem[]): void => {
    accept(these)
    onEdit(`Accepted ${plural(these.length, 'change')}`)
  }
  const restore = async (id: string): Promise<void> => {
    const message = await putLevelBack(older, id, source)
    if (message) onEdit(message)
  }
  if (!shown)
    return (
      <div className={styles.blank}>
        <Empty
          title={`${NO_CHANGES} since ${name}`}
          advice="Levels that you add, remove, move or edit will be listed here."
        />
      </div>
    )
  const { level } = shown
  return (
    <div className={styles.changes}>
      <div ref={side} className={styles.side}>
        <ChoiceField<Change | 'all'> label="Show" hidesLabel value={filter} choices={filters} onCommit={setWanted} />
        <LongList label="Changes" className={styles.list} items={rows} rowHeight={ROW_HEIGHT}>
          {(row) => (
            <button
              type="button"
              className={clsx(ui.item, styles.change)}
              aria-pressed={row === shown}
              onClick={() => setPicked({ key: row.key, index: rows.indexOf(row) })}
              onKeyDown={moveFocus}
            >
              <span className={ui.rowText}>
                <span className={clsx(ui.rowName, ui.clip)}>{row.name}</span>
                <span className={clsx(ui.note, ui.clip)}>{row.about}</span>
              </span>
              {row.problems.some(isOpen) && <SeverityIcon severity="error" />}
            </button>
          )}
        </LongList>
        {open.length > 1 && (
          <Button onClick={() => acceptThese(open)}>Accept all {formatNumber(open.length)} that affect players</Button>
        )}
      </div>
      <section className={styles.details} aria-label="The change">
        <header className={ui.row}>
          <span className={ui.rowText}>
            <h3 className={ui.clip}>{shown.name}</h3>
            <span className={ui.note}>{shown.about}</span>
          </span>
          {level?.before && <Button onClick={onFirstClick(() => restore(level.id))}>Put this level back</Button>}
        </header>
        {shown.problems.map((problem) => (
          <div key={problem.identity} className={clsx(ui.row, styles.problem)}>
            {isOpen(problem) ? <SeverityIcon severity="error" /> : <span className={ui.tag}>Accepted</span>}
            <p className={ui.spacer}>{problem.message}</p>
            <Button onClick={onFirstClick(() => (isOpen(problem) ? acceptThese([problem]) : reportAgain(problem)))}>
              {isOpen(problem) ? 'Accept the change' : 'Report it again'}
            </Button>
          </div>
        ))}
        {level ? (
          <LevelSides key={level.id} difference={level} name={name} />
        ) : (
          <Sides name={name} details={detailsOfPack(shown.id, older, newer)} />
        )}
      </section>
    </div>
  )
}
