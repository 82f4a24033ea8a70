import { Plus, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { Shelf, Swatch } from '@/ui/stage/Shelf'
import ui from '@/ui/widgets.module.css'
import { drawnShape } from '../piece'
import type { Shape } from '../shape'
import { PieceIcon } from './PieceIcon'
import { choosePiece, selectedPieces } from './piece-list'
import styles from './pieces.module.css'

/** The room that a stage leaves for it. */
export const SHELF_WIDTH = 132

interface PieceShelfProps {
  readonly session: Parameters<typeof choosePiece>[0]
  readonly caption: { readonly text: string; readonly title: string }
  /** The pieces that fit nowhere. */
  readonly faulty: readonly number[]
  draw(shape: Shape, piece: number): ReactNode
  onAdd(): void
}

/** Every piece of the board, in order. */
export function PieceShelf({ session, caption, faulty, draw, onAdd }: PieceShelfProps): ReactNode {
  const selected = selectedPieces(session)
  return (
    <Shelf className={styles.shelf}>
      <p className={ui.note} title={caption.title}>
        {caption.text}
      </p>
      {[...session.board.pieces.map(drawnShape).entries()].map(([index, shape]) => (
        <Swatch
          key={index}
          label={`Piece ${index + 1}${faulty.includes(index) ? ', which fits nowhere' : ''}`}
          aria-pressed={selected.includes(index)}
          onClick={(event) => choosePiece(session, index, event.shiftKey || event.ctrlKey || event.metaKey)}
        >
          <PieceIcon shape={shape}>{draw(shape, index)}</PieceIcon>
          <span>{index + 1}</span>
          {faulty.includes(index) && <TriangleAlert className={styles.alert} />}
        </Swatch>
      ))}
      <Swatch label="New piece" title="Draw a new piece" onClick={onAdd}>
        <Plus />
      </Swatch>
    </Shelf>
  )
}
