import { clsx } from 'clsx'
import { Check, Plus, Trash2, Volume2, X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { recordedBeats } from '@/core/devices/beats'
import { plural } from '@/core/text/words'
import ui from '../../widgets.module.css'
import styles from './bench.module.css'
import { Timeline, type TimelineEdits } from './Timeline'
import { TrayButton } from './TrayButton'
import type { Recording } from './use-recording'

interface RhythmTrayProps extends TimelineEdits {
  /** In seconds, as is the tolerance. */
  readonly times: readonly number[]
  readonly tolerance: number
  /** How many beats have sounded, while they are being played. */
  readonly sounded?: number
  readonly recording: Recording
  /** More buttons. */
  readonly children?: ReactNode
  onListen(): void
}

/** The timeline of a rhythm with its buttons, or of the taps so far while recording. */
export function RhythmTray({ recording, children, onListen, ...timeline }: RhythmTrayProps): ReactNode {
  const { times, tolerance, onAdd, onDelete } = timeline
  const [picked, setPicked] = useState<number>()
  const chosen = Math.min(picked ?? times.length, times.length - 1)
  if (recording.take) {
    return (
      <>
        <div className={styles.head}>
          <h2 className={clsx(ui.caption, styles.recording)}>Recording</h2>
          <span className={ui.muted}>{plural(recording.take.length, 'beat')}</span>
          <span className={ui.spacer} />
          <TrayButton icon={X} label="Cancel" onClick={recording.cancel} />
          <TrayButton icon={Check} label="Done" variant="primary" onClick={recording.finish} />
        </div>
        <div inert>
          <Timeline {...timeline} times={recordedBeats(recording.take.map(({ at }) => at))} />
        </div>
      </>
    )
  }
  const isEmpty = times.length === 0
  return (
    <>
      <div className={styles.head}>
        <h2 className={ui.caption}>Rhythm</h2>
        <span className={clsx(ui.muted, ui.clip)}>{isEmpty ? 'Not set yet' : `± ${tolerance} s`}</span>
        <span className={ui.spacer} />
        {children}
        <TrayButton icon={Volume2} label="Listen" isPlain disabled={isEmpty} onClick={onListen} />
        {onAdd && <TrayButton icon={Plus} label="Add a beat" onClick={() => onAdd()} />}
        <TrayButton
          icon={Trash2}
          isPlain
          label={isEmpty ? 'Delete a beat' : `Delete beat ${chosen + 1}`}
          disabled={isEmpty}
          onClick={() => onDelete(chosen)}
        />
      </div>
      <Timeline {...timeline} onPick={setPicked} />
    </>
  )
}
