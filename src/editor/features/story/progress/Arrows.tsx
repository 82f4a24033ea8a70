import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { nameOfEnd, stopSetting } from '@/core/story/links'
import { edit, projectOf } from '@/editor/document/document'
import { keepFocus } from '@/editor/document/focus'
import { announceLoss, notify } from '@/editor/document/notices'
import { onDeleteKey } from '@/ui/shortcuts'
import { removeLink, showEnd, untie } from '../links/actions'
import styles from './arrows.module.css'
import { type Arrow, boxId } from './chart'
import type { Drawing } from './layout'

function describe({ from, to, type }: Arrow): string {
  const [source, target] = [from, to].map((end) => nameOfEnd(projectOf(), end))
  return type === 'explains'
    ? `Arrow: ${source} explains ${target}`
    : `Arrow from ${source}${type === 'fail' ? ' on failing' : ''} to ${target}`
}

function remove({ from, to, type, need }: Arrow): void {
  showEnd(to)
  if (need) removeLink(need, to)
  else if (type === 'explains') untie(from, to)
  else if (from.type === 'flag') notify(`${from.id} counts as ${to.id} because of its name. Rename it to part them`)
  else {
    const name = nameOfEnd(projectOf(), from)
    edit(`Stop "${name}" setting ${to.id}`, stopSetting(from))
    announceLoss(`"${name}" no longer sets ${to.id}`)
  }
  const box = document.querySelector<HTMLElement>(`[data-box="${CSS.escape(boxId(to))}"] button`)
  box?.focus({ preventScroll: true })
  keepFocus(() => box)
}

interface ArrowsProps {
  readonly drawing: Drawing
  /** The id of the selected box. Only its arrows are tab stops. */
  readonly current: string
  /** An arrow is selected for as long as it has the focus. */
  onSelect(isSelected: boolean): void
}

export function Arrows({ drawing: { width, height, gates, arrows }, current, onSelect }: ArrowsProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: a title would be a tooltip over the whole map
    <svg className={styles.lines} style={{ width, height }}>
      {gates.map(({ id, path, head, at, label }) => (
        <g key={id} className={styles.gate}>
          <path d={path} className={styles.stroke} />
          <path d={head} className={styles.head} />
          <text {...at}>{label}</text>
        </g>
      ))}
      {/* Under all the arrows, so that a click on one is never taken by the edge of its neighbour. */}
      {arrows.map(({ arrow, path }) => (
        <path
          key={arrow.id}
          d={path}
          className={clsx('nopan', styles.grip)}
          onPointerUp={({ currentTarget }) =>
            currentTarget.parentElement
              ?.querySelector<SVGElement>(`[data-arrow="${CSS.escape(arrow.id)}"]`)
              ?.focus({ preventScroll: true })
          }
        />
      ))}
      {arrows.map(({ arrow, path, head, caption, isInCycle }) => {
        const isNear = boxId(arrow.from) === current || boxId(arrow.to) === current
        return (
          // biome-ignore lint/a11y/useSemanticElements: a button cannot be a curve
          <g
            key={arrow.id}
            className={clsx('nopan', styles.arrow)}
            role="button"
            tabIndex={isNear ? 0 : -1}
            aria-label={describe(arrow)}
            data-type={isInCycle ? 'cycle' : arrow.type}
            data-arrow={arrow.id}
            data-near={isNear}
            onFocus={() => onSelect(true)}
            onBlur={() => onSelect(false)}
            onKeyDown={onDeleteKey(() => remove(arrow))}
          >
            <title>{`${describe(arrow)}. Click it and press Delete to unlink.`}</title>
            <path d={path} className={clsx(styles.grip, styles.core)} />
            <path d={path} className={styles.stroke} />
            <path d={head} className={styles.head} />
            {caption && (
              <text {...caption.at} textAnchor={caption.anchor}>
                {caption.text}
              </text>
            )}
          </g>
        )
      })}
    </svg>
  )
}
