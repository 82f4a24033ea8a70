import { clsx } from 'clsx'
import { ChevronDown, ChevronRight } from 'lucide-react'
import { type ReactNode, useMemo, useState } from 'react'
import { storedId } from '@/core/project/schema'
import { isRecord } from '@/core/text/json'
import { formatNumber, plural } from '@/core/text/words'
import { selectedLevels } from '@/editor/document/selected'
import type { Game } from '@/formats/export/game-schema'
import { dataOf } from '@/formats/template/data'
import { JSON_NOTATION, printValue } from '@/formats/template/values'
import ui from '@/ui/widgets.module.css'
import styles from './template.module.css'

const MOST_ITEMS = 20
const LONGEST_VALUE = 120

interface Inserting {
  onInsert(text: string): void
}

/** The variables, with the selected level's values. */
export function DataTree({ game, onInsert }: Inserting & { readonly game: Game }): ReactNode {
  const variables = useMemo(() => {
    const [data, selected] = [dataOf(game), selectedLevels().map(storedId)[0]]
    const level = data.levels.find(({ id }) => id === selected) ?? data.levels[0]
    return { level, pack: level?.pack, ...data }
  }, [game])
  return (
    <div className={styles.data}>
      <p className={ui.note}>Click a name to put it in the template. Use level and pack in a loop, or under "each:".</p>
      <ul>
        {Object.entries(variables).map(([name, value]) => (
          <Entry key={name} name={name} path={name} value={value} onInsert={onInsert} />
        ))}
      </ul>
    </div>
  )
}

interface EntryProps extends Inserting {
  readonly name: string
  readonly path: string
  readonly value: unknown
}

function childrenOf(path: string, value: unknown): Omit<EntryProps, 'onInsert'>[] {
  if (Array.isArray(value))
    return value.slice(0, MOST_ITEMS).map((item, at) => ({ name: `[${at}]`, path: `${path}[${at}]`, value: item }))
  if (!isRecord(value)) return []
  return Object.getOwnPropertyNames(value)
    .filter((name) => value[name] !== undefined)
    .map((name) => ({
      name,
      path: /^[a-z_]\w*$/i.test(name) ? `${path}.${name}` : `${path}[${JSON.stringify(name)}]`,
      value: value[name],
    }))
}

function Entry({ name, path, value, onInsert }: EntryProps): ReactNode {
  const [isOpen, setOpen] = useState(path === 'level')
  const children = childrenOf(path, value)
  const count = Array.isArray(value) ? value.length : 0
  const Chevron = isOpen ? ChevronDown : ChevronRight
  const shown = children.length === 0 ? printValue(value, JSON_NOTATION) : count > 0 ? plural(count, 'item') : ''
  return (
    <li>
      <div className={styles.entry}>
        {children.length > 0 ? (
          <button type="button" aria-label={`Inside ${path}`} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            <Chevron />
          </button>
        ) : (
          <span />
        )}
        <button type="button" className={ui.item} title={`Insert ${path}`} onClick={() => onInsert(`{{ ${path} }}`)}>
          <span>{name}</span>
          <span className={clsx(ui.clip, ui.muted)}>{shown.slice(0, LONGEST_VALUE)}</span>
        </button>
      </div>
      {isOpen && (
        <ul>
          {children.map((child) => (
            <Entry key={child.path} {...child} onInsert={onInsert} />
          ))}
          {count > MOST_ITEMS && <li className={ui.note}>And {formatNumber(count - MOST_ITEMS)} more</li>}
        </ul>
      )}
    </li>
  )
}
