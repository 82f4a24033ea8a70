import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { capitalised } from '@/core/text/words'
import { Button } from '@/ui/Button'
import ui from '@/ui/widgets.module.css'
import { newFind } from '../links/actions'
import arrows from './arrows.module.css'
import { ICONS } from './BoxView'
import { boxId } from './chart'
import { handleAt, headAt, pathDown } from './geometry'
import type { Drawing } from './layout'
import styles from './progress.module.css'
import { type Linking, useDragPoint } from './use-linking'

export const FIND_TYPES = ['item', 'clue'] as const

/** What follows the pointer in a drag, and what a link that was dropped on nothing can become. */
export function Carrying({ linking, drawing }: { readonly linking: Linking; readonly drawing: Drawing }): ReactNode {
  const { carried, droppedAt, cancel } = linking
  const point = useDragPoint((drag) => drag.point) ?? droppedAt
  if (!carried || !point) return null
  const [{ from, find }, at] = [carried, { left: point.x, top: point.y }]
  if (find)
    return (
      <span className={clsx(ui.row, styles.ghost)} style={at}>
        <FindLabel type={find} />
      </span>
    )
  const source = drawing.boxes.find(({ box }) => box.id === boxId(from))
  return (
    <>
      {source && (
        <svg className={clsx(arrows.lines, arrows.band)} aria-hidden>
          <path
            d={pathDown(handleAt(source.rect, source.box.type, from.outcome), [], point)}
            className={arrows.stroke}
          />
          <path d={headAt(point, { x: 0, y: 1 })} className={arrows.head} />
        </svg>
      )}
      {droppedAt && (
        <div
          className={clsx('nopan', styles.offer)}
          style={at}
          role="toolbar"
          aria-label="What it reveals"
          onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || cancel()}
        >
          {FIND_TYPES.map((type) => (
            <Button
              key={type}
              variant="quiet"
              autoFocus={type === 'item'}
              aria-label={`New ${type}`}
              onClick={() => {
                cancel()
                void newFind(type, from)
              }}
            >
              <FindLabel type={type} />
            </Button>
          ))}
        </div>
      )}
    </>
  )
}

export function FindLabel({ type }: { readonly type: (typeof FIND_TYPES)[number] }): ReactNode {
  const Icon = ICONS[type]
  return (
    <>
      <Icon /> {capitalised(type)}
    </>
  )
}
