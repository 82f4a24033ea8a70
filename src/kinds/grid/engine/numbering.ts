import type { Size } from '@/core/grid'
import { type Game, MOTIONS, type Motion } from '../language/game'

/** A slot is one layer of one cell. Its value is its occupant's code, shifted by this, and then its motion. */
export const MOTION_BITS = 3
export const MOTION_MASK = 7
export const STILL = 0
export const ACTION = MOTIONS.indexOf('action')

export const motionCode = (motion: Motion): number => MOTIONS.indexOf(motion)

/**
 * How a game on a board of one size is laid out in flat arrays. Cells go by columns, which is the order in which the
 * original engine moves things. Each layer has a run of codes: one for an empty slot, and one for each of its objects.
 */
export class Numbering {
  readonly width: number
  readonly height: number
  readonly cells: number
  /** By object. */
  readonly codeOf: Int32Array
  /** By code, or -1 for an empty slot. */
  readonly objectOf: Int32Array
  /** By code: the first slot of its layer. */
  readonly baseOf: Int32Array
  /** By code: the code of an empty slot in its layer. */
  readonly emptyOf: Int32Array
  /** By layer, and then the number of codes. */
  readonly firstCodes: Int32Array
  /** By motion: from a cell to its neighbour. */
  readonly steps: Int32Array
  /** By motion and cell: how many cells lie beyond it. */
  readonly room: readonly Uint8Array[]

  constructor(game: Game, { width, height }: Size) {
    this.width = width
    this.height = height
    this.cells = width * height
    const codes = game.layers.flatMap((objects, layer) => [-1, ...objects].map((object) => ({ object, layer })))
    this.objectOf = Int32Array.from(codes, ({ object }) => object)
    this.codeOf = Int32Array.from(game.objects, (_, object) => this.objectOf.indexOf(object))
    this.firstCodes = Int32Array.from([...codes.flatMap(({ object }, code) => (object < 0 ? code : [])), codes.length])
    this.baseOf = Int32Array.from(codes, ({ layer }) => layer * this.cells)
    this.emptyOf = Int32Array.from(codes, ({ layer }) => this.firstCodes[layer]!)
    this.steps = Int32Array.of(0, -1, 1, -height, height, 0)
    const byCell = (room: (x: number, y: number) => number): Uint8Array =>
      Uint8Array.from({ length: this.cells }, (_, cell) => room(Math.floor(cell / height), cell % height))
    const none = byCell(() => 0)
    this.room = [
      none,
      byCell((_, y) => y),
      byCell((_, y) => height - 1 - y),
      byCell((x) => x),
      byCell((x) => width - 1 - x),
      none,
    ]
  }

  /** The cell that has this place when counting row by row. */
  cellAt(index: number): number {
    return (index % this.width) * this.height + Math.floor(index / this.width)
  }

  indexOf(cell: number): number {
    return (cell % this.height) * this.width + Math.floor(cell / this.height)
  }
}
