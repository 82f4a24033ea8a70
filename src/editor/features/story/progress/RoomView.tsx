import { clsx } from 'clsx'
import { ChevronDown, ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { formatNumber } from '@/core/text/words'
import { showWorkspace } from '@/editor/document/document'
import { showPlace } from '@/editor/feature'
import { IconButton } from '@/ui/IconButton'
import ui from '@/ui/widgets.module.css'
import { MarkBadge, placedAt } from './BoxView'
import type { Drawing } from './layout'
import { MARKS, markOfRoom } from './marks'
import styles from './progress.module.css'

interface RoomViewProps {
  readonly shown: Drawing['rooms'][number]
  readonly isCurrent: boolean
  readonly isFaded: boolean
  onFold(isFolded: boolean): void
}

export function RoomView({ shown, isCurrent, isFaded, onFold }: RoomViewProps): ReactNode {
  const {
    room: { id, pack, title, detail, gate },
    rect,
    isFolded,
    hidden,
    boxes,
  } = shown
  const mark = markOfRoom(shown)
  const label = [
    title,
    detail,
    gate > 0 && `opens at ${formatNumber(gate)} ★`,
    mark && MARKS[mark].name,
    isFaded && 'out of reach',
  ]
  return (
    <div
      className={clsx(styles.room, isFaded && styles.faded)}
      style={placedAt(rect)}
      data-room={id}
      data-mark={mark}
      data-closed={boxes.length === 0}
    >
      <div className={clsx('nopan', styles.roomHead)}>
        {pack && (
          <IconButton
            icon={isFolded ? ChevronRight : ChevronDown}
            label={`${isFolded ? 'Unfold' : 'Fold'} ${title}`}
            onClick={() => onFold(!isFolded)}
          />
        )}
        <button
          type="button"
          className={styles.roomName}
          disabled={!pack}
          aria-current={isCurrent}
          aria-label={label.filter(Boolean).join(', ')}
          title={title}
          onClick={() => showPlace({ pack })}
          onDoubleClick={() => showWorkspace('level')}
        >
          <strong className={ui.clip}>{title}</strong>
          <span className={ui.note}>{detail}</span>
        </button>
      </div>
      <MarkBadge mark={mark} />
      {hidden > 0 && (
        <p className={clsx(ui.note, ui.clip, styles.more)}>
          And {formatNumber(hidden)} more. Select one in the list to see it here.
        </p>
      )}
    </div>
  )
}
