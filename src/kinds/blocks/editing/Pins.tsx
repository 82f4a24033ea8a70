import { Pin } from 'lucide-react'
import type { ReactNode } from 'react'
import { inEnglish } from '@/core/messages/phrasebook'
import { Drawing } from '@/ui/grid/Drawing'
import { placedAt } from '@/ui/grid/svg'
import { shapeOf } from '../../shared/sliding/layout'
import type { Board } from '../board'
import { layoutOf } from '../layout'
import { catalogue } from '../messages'
import { describePart } from '../view/describe'
import { PartShape } from '../view/PartShape'
import { exitOf, Tray } from '../view/Tray'
import styles from './editing.module.css'

interface PinsProps {
  readonly board: Board
  readonly pinned: readonly string[]
  onToggle(part: string): void
}

export function Pins({ board, pinned, onToggle }: PinsProps): ReactNode {
  const layout = layoutOf(board)
  return (
    <Drawing area={layout} margin={0.6} role="group" aria-label="Pinned pieces" aria-hidden={false}>
      <Tray layout={layout} />
      {layout.parts.map((part) => {
        const { corner, cells } = shapeOf(part)
        return (
          // biome-ignore lint/a11y/useSemanticElements: it is a shape
          <g
            key={part.id}
            className={styles.pinnable}
            transform={placedAt(corner)}
            role="checkbox"
            tabIndex={0}
            aria-label={inEnglish(describePart(part), { catalogue })}
            aria-checked={pinned.includes(part.id)}
            onClick={() => onToggle(part.id)}
            onKeyDown={({ key }) => [' ', 'Enter'].includes(key) && onToggle(part.id)}
          >
            <PartShape part={part} layout={layout} exit={exitOf(layout)} />
            {cells[0] && pinned.includes(part.id) && (
              <g className={styles.pin} transform={placedAt(cells[0])}>
                <circle cx={0.5} cy={0.5} r={0.32} />
                <Pin x={0.28} y={0.28} size={0.44} />
              </g>
            )}
          </g>
        )
      })}
    </Drawing>
  )
}
