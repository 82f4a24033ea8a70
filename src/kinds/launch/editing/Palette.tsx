import type { ReactNode } from 'react'
import { Button } from '@/ui/Button'
import { Drawing } from '@/ui/grid/Drawing'
import { isFixture } from '../../shared/physics/arranging'
import { slingPiece } from '../arranging'
import { METRE, type Piece, type Shape } from '../board'
import { standing, targetOn } from '../building'
import { PieceShape } from '../view/PieceShape'
import { Sling } from '../view/Sling'
import styles from './palette.module.css'

export const MATERIAL_NAMES = { wood: 'Wood', stone: 'Stone', glass: 'Glass', rock: 'Rock' }
export type Stuff = keyof typeof MATERIAL_NAMES

const NATURES: Readonly<Record<Stuff, string>> = {
  wood: 'light, and breaks under a hard blow',
  stone: 'heavy, and hardly breaks',
  glass: 'slippery, and breaks easily',
  rock: 'never moves or breaks',
}
const STUFFS = Object.keys(NATURES) as Stuff[]

const SHAPES: readonly (readonly [name: string, shape: Shape, width: number, height: number])[] = [
  ['Post', 'box', 300, 1700],
  ['Plank', 'box', 2400, 300],
  ['Crate', 'box', 1000, 1000],
  ['Ball', 'ball', 800, 800],
  ['Ramp', 'ramp', 1600, 1000],
  ['Roof', 'roof', 1800, 900],
]

export function stencilsOf(material: Stuff): Record<string, Piece> {
  return {
    ...Object.fromEntries(
      SHAPES.map(([name, shape, width, height]) => [
        name,
        { id: 1, ...standing(shape, material, 0, 0, width, height) },
      ]),
    ),
    Target: { id: 1, ...targetOn(0, 0) },
    Sling: slingPiece({ sling: { x: 0, y: 0 } }),
  }
}

export function Materials({ chosen, onChoose }: { readonly chosen: Stuff; onChoose(stuff: Stuff): void }): ReactNode {
  return STUFFS.map((stuff) => (
    <Button
      key={stuff}
      variant="quiet"
      className={styles.stuff}
      aria-pressed={stuff === chosen}
      title={`${MATERIAL_NAMES[stuff]}: ${NATURES[stuff]}`}
      onClick={() => onChoose(stuff)}
    >
      {MATERIAL_NAMES[stuff]}
    </Button>
  ))
}

export function PieceIcon({ piece }: { readonly piece: Piece }): ReactNode {
  const side = Math.max(1.6, Math.max(piece.width, piece.height) / METRE + 0.3)
  return (
    <Drawing area={{ y: isFixture(piece) ? -0.8 : 0, width: 0, height: 0 }} margin={isFixture(piece) ? 1 : side / 2}>
      {isFixture(piece) ? <Sling sling={{ x: 0, y: 1300 }} isLoaded /> : <PieceShape piece={piece} />}
    </Drawing>
  )
}
