import type { Board, Material, Piece, Shape } from './board'

export type Draft = Omit<Piece, 'id'>

const BEAM = 300
const TARGET = 800

/** A piece that stands upright on the height `floor`. */
export function standing(
  shape: Shape,
  material: Material,
  x: number,
  floor: number,
  width: number,
  height = width,
): Draft {
  return { shape, material, x, y: floor + height / 2, width, height, turn: 0 }
}

export function targetOn(x: number, floor: number): Draft {
  return standing('ball', 'target', x, floor, TARGET)
}

/** Two posts and a plank, `height` in all. */
export function storey(material: Material, x: number, floor: number, height: number): Draft[] {
  return [
    ...[-850, 850].map((offset) => standing('box', material, x + offset, floor, BEAM, height - BEAM)),
    standing('box', material, x, floor + height - BEAM, 2400, BEAM),
  ]
}

export function boardOf(drafts: readonly Draft[], shots: number, width = 16_000): Board {
  const pieces = drafts.map((draft, index) => ({ id: index + 1, ...draft }))
  return { width, shots, sling: { x: 3400, y: 2200 }, pieces }
}
