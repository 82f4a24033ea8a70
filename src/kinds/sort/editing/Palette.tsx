import type { ReactNode } from 'react'
import { ORIGIN } from '@/core/grid'
import { capitalised, plural } from '@/core/text/words'
import { Drawing } from '@/ui/grid/Drawing'
import { Shelf, Swatch } from '@/ui/stage/Shelf'
import { type Board, stockOf } from '../board'
import { unitOf } from '../check'
import { COLOURS, type Colour, nameOf } from '../colours'
import { Ball } from '../view/Layer'
import styles from './editing.module.css'

export const PALETTE_WIDTH = 124
const AROUND_ORIGIN = { x: -0.5, y: -0.5, width: 1, height: 1 }

interface PaletteProps {
  readonly board: Board
  readonly chosen?: Colour
  onChoose(colour: Colour): void
}

/** Each colour, with how much of it the board has. */
export function Palette({ board, chosen, onChoose }: PaletteProps): ReactNode {
  return (
    <Shelf className={styles.palette} aria-label="Colours">
      {COLOURS.map((colour) => {
        const total = stockOf(board).get(colour)?.total
        return (
          <Swatch
            key={colour}
            className={styles.colour}
            label={`${capitalised(nameOf(colour))}${total ? `, ${plural(total, unitOf(board))}` : ''}`}
            aria-pressed={colour === chosen}
            onClick={() => onChoose(colour)}
          >
            <Drawing area={AROUND_ORIGIN}>
              <Ball layer={colour} at={ORIGIN} />
            </Drawing>
            <span>{total}</span>
          </Swatch>
        )
      })}
    </Shelf>
  )
}
