import { clsx } from 'clsx'
import { ArrowDown, ArrowRight, ArrowUp, Eye, EyeOff, Plus, Trash2 } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import {
  changeObjectId,
  dealtPuzzles,
  levelNamed,
  linkedLevels,
  linksToTimeline,
  objectName,
  replaceObject,
  unlockedBy,
} from '@/core/distribution/objects'
import { timelineOf, updateItems } from '@/core/distribution/timeline'
import { type Level, type QuestObject, storedId } from '@/core/project/schema'
import { formatDuration, plural } from '@/core/text/words'
import { edit, projectOf, useProject } from '@/editor/document/document'
import { bringIntoView } from '@/editor/document/focus'
import { announceLoss } from '@/editor/document/notices'
import { ProblemNotes } from '@/editor/widgets/ProblemNotes'
import { Button } from '@/ui/Button'
import { TextField } from '@/ui/fields/Field'
import { parseName } from '@/ui/fields/parse'
import type { Parsed } from '@/ui/fields/typing'
import { IconButton } from '@/ui/IconButton'
import pages from '@/ui/pages.module.css'
import ui from '@/ui/widgets.module.css'
import { addChosenLevels, addToTimelines, editObject, moveEntry, removing, useDropZone, type Zone } from './dropping'
import { Entry } from './Entry'
import styles from './objects.module.css'
import { PlaceFields } from './PlaceFields'
import { useDistributionView } from './state'

interface CardProps {
  readonly object: QuestObject
  readonly index: number
}

function parseId(typed: string, object: QuestObject): Parsed<string> {
  const id = typed.trim()
  const owner = projectOf().objects.find((other) => other !== object && other.id === id)
  if (owner) return { error: `${objectName(owner)} has this id.` }
  return id ? { value: id } : { error: 'Type an id.' }
}

export function ObjectCard({ object, index }: CardProps): ReactNode {
  const name = objectName(object)
  const card = useRef<HTMLElement>(null)
  const request = useDistributionView((view) => (view.objectInFocus?.index === index ? view.objectInFocus : undefined))
  useEffect(() => {
    if (!request) return
    bringIntoView(card.current)
    card.current?.querySelector<HTMLElement>(request.field ? `.${styles.place} input` : 'input')?.focus()
    useDistributionView.setState({ objectInFocus: undefined })
  }, [request])
  const remove = (): void => {
    editObject(`Delete the object "${name}"`, index, (current) => changeObjectId(current, undefined))
    announceLoss(`Deleted the object "${name}". Its levels are still in their packs`)
  }
  const rename = (to: string): void =>
    editObject(`Rename object to "${to}"`, index, (current) => replaceObject(current, { ...current, name: to }))
  const changeId = (id: string): void =>
    editObject(`Change the id of "${name}"`, index, (current) => changeObjectId(current, id))
  return (
    <section ref={card} className={clsx(pages.sheet, styles.card)} aria-label={name}>
      <header>
        <TextField label="Name" text={name} parse={parseName} onCommit={rename} />
        <TextField label="Id" text={object.id} parse={(typed) => parseId(typed, object)} onCommit={changeId} />
        <IconButton icon={Trash2} label="Delete the object" onClick={remove} />
      </header>
      <PlaceFields object={object} index={index} />
      <Links object={object} index={index} />
      <Timeline object={object} index={index} />
      <ProblemNotes place={{ object }} />
    </section>
  )
}

interface SideProps {
  readonly zone: Zone
  readonly title: string
  readonly meaning: string
  readonly action?: ReactNode
  readonly children: readonly ReactNode[]
}

function Side({ zone, title, meaning, action, children }: SideProps): ReactNode {
  const isOver = useDropZone((state) => state.zone?.object === zone.object && state.zone.side === zone.side)
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be laid out as the card needs
    <section
      role="group"
      className={clsx(styles.side, isOver && styles.over)}
      aria-label={title}
      data-object={zone.object}
      data-side={zone.side}
    >
      <h2>
        {title} <span className={ui.note}>{meaning}</span>
      </h2>
      {children.length > 0 ? <ul>{children}</ul> : <p className={clsx(ui.note, styles.sideEmpty)}>Drop levels here</p>}
      <div className={clsx(ui.buttonRow, styles.sideActions)}>
        <Button
          variant="quiet"
          title="Add the levels that are selected in the list"
          onClick={() => addChosenLevels(zone)}
        >
          <Plus /> Add selected
        </Button>
        {action}
      </div>
    </section>
  )
}

function timeOf({ draft, estimate, parTime }: Level): string {
  if (draft) return 'draft'
  return estimate || parTime ? formatDuration(estimate || parTime) : ''
}

function Links({ object, index }: CardProps): ReactNode {
  const project = useProject()
  const zone: Zone = { object: index, side: 'dealt' }
  const dealt = dealtPuzzles(project, object)
  const isUnused = project.settings.distribution === 'timeline'
  const convert = (): void =>
    void addToTimelines(`Turn the links of "${objectName(object)}" into timeline items`, linksToTimeline(object, dealt))
  const count = dealt.length > 0 ? `one of ${plural(dealt.length, 'puzzle')} for each player` : 'one for each player'
  return (
    <Side
      zone={zone}
      title={isUnused ? 'Linked' : 'Dealt'}
      meaning={isUnused ? 'not shown to players' : count}
      action={
        dealt.length > 0 && (
          <Button variant="quiet" onClick={convert}>
            All to the timeline <ArrowRight />
          </Button>
        )
      }
    >
      {linkedLevels(project, object).map((level) => (
        <Entry
          key={level.id}
          from={zone}
          level={level}
          name={level.name}
          note={[storedId(level) === unlockedBy(object) && 'unlocks', timeOf(level)].filter(Boolean).join(' · ')}
          isIdle={level.draft}
          removeLabel="Unlink"
          onRemove={() => edit(`Unlink "${level.name}"`, removing(zone, level))}
        >
          <IconButton
            icon={ArrowRight}
            label="Move to the timeline"
            onClick={() => moveEntry(zone, level, { object: index, side: 'timeline' })}
          />
        </Entry>
      ))}
    </Side>
  )
}

function Timeline({ object, index }: CardProps): ReactNode {
  const project = useProject()
  const items = timelineOf(object)
  const gap = useDropZone(({ zone }) => (zone?.object === index ? zone.row : undefined))
  const zoneOf = (row?: number): Zone => ({ object: index, side: 'timeline', row })
  const seen = new Map<string, number>()
  return (
    <Side zone={zoneOf()} title="Timeline" meaning="everyone plays these, in order">
      {items.map(({ type, title, puzzleId, isEnabled }, row) => {
        const level = levelNamed(project, puzzleId)
        const name = level?.name ?? (type === 'puzzle' ? `Missing puzzle ${puzzleId ?? ''}` : (title ?? type))
        // Keyed by name, so that a row keeps the focus while it is moved.
        const copy = seen.set(name, (seen.get(name) ?? 0) + 1).get(name)
        const other = isEnabled ? 'off' : 'on'
        const toggle = (): void => {
          const switched = updateItems(object, (_, at) => (at === row ? { enabled: !isEnabled } : undefined))
          edit(`Switch "${name}" ${other}`, replaceObject(object, switched))
        }
        const moveTo = (place: number): void => moveEntry(zoneOf(row), level, zoneOf(place))
        const remove = (): void => {
          edit(`Take "${name}" off the timeline`, removing(zoneOf(row), level))
          if (type !== 'puzzle') announceLoss(`Removed "${name}" from the timeline`)
        }
        return (
          <Entry
            key={`${name} ${copy}`}
            from={zoneOf(row)}
            level={level}
            name={name}
            note={isEnabled ? (level ? timeOf(level) : title && type) : 'off'}
            isMissing={type === 'puzzle'}
            isIdle={!isEnabled || level?.draft}
            isDropBefore={gap === row}
            removeLabel="Take off the timeline"
            onRemove={remove}
          >
            <IconButton icon={ArrowUp} label="Move up" onClick={() => moveTo(row - 1)} />
            <IconButton icon={ArrowDown} label="Move down" onClick={() => moveTo(row + 2)} />
            <IconButton icon={isEnabled ? Eye : EyeOff} label={`Switch ${other}`} onClick={toggle} />
          </Entry>
        )
      })}
    </Side>
  )
}
