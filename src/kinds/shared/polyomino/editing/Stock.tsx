import { clsx } from 'clsx'
import { memo, type ReactNode } from 'react'
import { Section } from '@/ui/fields/Field'
import { Swatch } from '@/ui/stage/Shelf'
import ui from '@/ui/widgets.module.css'
import { drawnShape, type Piece, pieceOf } from '../piece'
import type { Shape } from '../shape'
import type { StockSet } from '../stock'
import { PieceIcon } from './PieceIcon'
import styles from './pieces.module.css'

interface StockProps {
  readonly sets: readonly StockSet[]
  /** The same function at every render, so that the icons are drawn once. */
  draw(shape: Shape): ReactNode
  /** It should not select them: that would open the pad, and move these buttons from under the pointer. */
  onAdd(pieces: readonly Piece[]): void
}

const StockIcon = memo(function StockIcon({ rows, draw }: { rows: string } & Pick<StockProps, 'draw'>): ReactNode {
  const shape = drawnShape(pieceOf(rows))
  return <PieceIcon shape={shape}>{draw(shape)}</PieceIcon>
})

export function Stock({ sets, draw, onAdd }: StockProps): ReactNode {
  return (
    <Section title="Stock">
      {sets.map(({ name, names, shapes }) => (
        <div key={name} className={styles.stock}>
          {Object.entries(shapes).map(([letter, rows]) => (
            <Swatch key={letter} label={`Add the ${letter} ${name}`} onClick={() => onAdd([pieceOf(rows)])}>
              <StockIcon rows={rows} draw={draw} />
            </Swatch>
          ))}
          <button
            type="button"
            className={clsx(ui.link, styles.addAll)}
            onClick={() => onAdd(Object.values(shapes).map(pieceOf))}
          >
            Add all {Object.keys(shapes).length} {names}
          </button>
        </div>
      ))}
    </Section>
  )
}
