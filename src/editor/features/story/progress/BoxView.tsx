import { clsx } from 'clsx'
import { ArrowDown, Check, Flag, KeyRound, ScrollText, X } from 'lucide-react'
import type { CSSProperties, ReactNode } from 'react'
import type { Outcome } from '@/core/story/graph'
import { OUTCOMES } from '@/core/story/made-flags'
import { showWorkspace } from '@/editor/document/document'
import { Thumbnail } from '@/editor/widgets/Thumbnail'
import { onDeleteKey } from '@/ui/shortcuts'
import ui from '@/ui/widgets.module.css'
import { removeFlag } from '../flags/actions'
import { changeMode, showEnd } from '../links/actions'
import { type Box, boxId, type Mark } from './chart'
import { handleAt, type Rect } from './geometry'
import { MARKS, MODE_NAMES } from './marks'
import styles from './progress.module.css'
import type { Linking } from './use-linking'

export const ICONS = { item: KeyRound, clue: ScrollText, flag: Flag, level: Flag }

export const placedAt = ({ x, y, width, height }: Rect): CSSProperties => ({ left: x, top: y, width, height })

export function MarkBadge({ mark }: { readonly mark: Mark | undefined }): ReactNode {
  if (!mark) return null
  const { Icon, name } = MARKS[mark]
  return (
    <span className={clsx(ui.row, styles.mark)} aria-hidden>
      <Icon /> {name}
    </span>
  )
}

interface BoxViewProps {
  readonly box: Box
  readonly rect: Rect
  readonly isCurrent: boolean
  readonly isFaded: boolean
  readonly linking: Linking
}

export function BoxView({ box, rect, isCurrent, isFaded, linking }: BoxViewProps): ReactNode {
  const { type, title, detail, level, end, mode } = box
  const [mark, Icon, from] = [box.mark && MARKS[box.mark], ICONS[type], linking.carried?.from]
  const isTarget = from !== undefined && boxId(from) !== box.id && !linking.droppedAt
  const otherMode = mode === 'all' ? 'any' : 'all'
  return (
    <div
      className={clsx('nopan', styles.spot, isFaded && styles.faded)}
      style={placedAt(rect)}
      data-box={box.id}
      data-mark={box.mark}
    >
      <button
        type="button"
        className={clsx(ui.row, styles.box)}
        data-type={type}
        aria-current={isCurrent}
        aria-label={[title, detail, mode && `needs ${MODE_NAMES[mode]}`, mark?.name, isFaded && 'out of reach']
          .filter(Boolean)
          .join(', ')}
        title={mark ? `${title}: ${mark.meaning}` : title}
        onClick={() => (isTarget ? linking.finishAt(box) : showEnd(end))}
        onKeyDown={level ? undefined : onDeleteKey(() => removeFlag(end.id))}
        onDoubleClick={() => level && showWorkspace('level')}
      >
        {level ? <Thumbnail level={level} /> : <Icon />}
        <span className={styles.boxText}>
          <strong className={ui.clip}>{title}</strong>
          <span className={clsx(ui.note, ui.clip)}>{detail}</span>
        </span>
      </button>
      <MarkBadge mark={box.mark} />
      {mode && (
        <button
          type="button"
          className={styles.mode}
          tabIndex={isCurrent && !from ? 0 : -1}
          aria-label={`Needs ${MODE_NAMES[mode]}: let ${title} need ${otherMode} instead`}
          title={`It needs ${MODE_NAMES[mode]} of these. Click for ${otherMode}.`}
          onClick={() => (isTarget ? linking.finishAt(box) : changeMode(end, otherMode))}
        >
          {MODE_NAMES[mode]}
        </button>
      )}
      {isTarget && box.needCount === 1 && linking.offersOr && (
        <button
          type="button"
          className={styles.or}
          data-or="true"
          aria-label={`Or: another way to ${title}`}
          onClick={() => linking.finishAt(box, 'any')}
        >
          or
        </button>
      )}
      {(level ? OUTCOMES : OUTCOMES.slice(0, 1)).map((outcome) => (
        <Handle
          key={outcome}
          box={box}
          rect={rect}
          outcome={outcome}
          isTabStop={isCurrent && !isTarget}
          linking={linking}
        />
      ))}
    </div>
  )
}

interface HandleProps extends Pick<BoxViewProps, 'box' | 'rect' | 'linking'> {
  readonly outcome: Outcome
  readonly isTabStop: boolean
}

function Handle({ box: { type, title, end }, rect, outcome, isTabStop, linking }: HandleProps): ReactNode {
  const from = { ...end, outcome }
  const [Icon, when] =
    type !== 'level' ? [ArrowDown, ''] : outcome === 'solve' ? [Check, ' on solving'] : [X, ' on failing']
  const label = type === 'clue' ? `Tie ${title} to a level` : `Link ${title}${when}`
  return (
    <button
      type="button"
      className={styles.handle}
      style={{ left: handleAt(rect, type, outcome).x - rect.x }}
      data-outcome={outcome}
      tabIndex={isTabStop ? 0 : -1}
      aria-label={label}
      title={`${label}: drag to another box`}
      onPointerDown={(event) => linking.drag(event, { from })}
      onClick={() => linking.isDragEnd() || linking.pick(from)}
    >
      <Icon />
    </button>
  )
}
