import { boundsOf, type Cell, minus, plus } from '@/core/grid'
import { cellsAt, type Pose, poseCell, posed, type Shape, shapeOf } from '../../shared/polyomino/shape'
import type { Spot } from '../../shared/polyomino/spot'

/** Cells to cover, and how many pieces of each family there are to do it. */
export interface Task {
  readonly cells: readonly Cell[]
  readonly families: readonly { readonly shapes: readonly Shape[]; readonly count: number }[]
  readonly poses: readonly Pose[]
}

export interface Placement extends Spot {
  readonly family: number
  /** The numbers of its cells, lowest first. */
  readonly bits: readonly number[]
  /** How many placements it stands for under the board's symmetry. */
  readonly weight: number
}

/** Numbers the cells along the short side, where dead ends show soonest, and lists placements by their first cell. */
export class Placements {
  /** The length of the short side. */
  readonly stride: number
  readonly length: number
  /** The family whose mirror-image placements are left out, or -1. */
  readonly pivot: number
  /** The last cell on which the pivot can start. */
  readonly pivotDeadline: number
  private readonly cells: (Cell | undefined)[] = []
  private readonly bitOf: (cell: Cell) => number
  private readonly symmetries: ((cell: Cell) => Cell)[]
  private readonly known: Placement[][] = []
  private readonly ways: { family: number; shape: Shape; first: Cell }[]

  constructor({ cells, families, poses }: Task) {
    const box = boundsOf(cells)
    const isWide = box.width > box.height
    const stride = isWide ? box.height : box.width
    const rank = ({ x, y }: Cell): number => (isWide ? x * stride + y : y * stride + x)
    this.stride = stride
    this.length = box.width * box.height
    this.bitOf = (cell) => {
      const { x, y } = minus(cell, box)
      return x < 0 || y < 0 || x >= box.width || y >= box.height ? -1 : rank({ x, y })
    }
    for (const cell of cells) this.cells[this.bitOf(cell)] = cell
    this.ways = families.flatMap(({ shapes }, family) =>
      shapes.map((shape) => ({
        family,
        shape,
        first: shape.cells.reduce((best, cell) => (rank(cell) < rank(best) ? cell : best)),
      })),
    )

    const outline = shapeOf(cells)
    this.symmetries = poses
      .filter((pose) => posed(outline, pose).key === outline.key)
      .map((pose) => {
        const shift = minus(box, boundsOf(cells.map((cell) => poseCell(cell, pose))))
        return (cell) => plus(poseCell(cell, pose), shift)
      })
    // The pivot is the unique piece with the fewest poses, since limiting it by symmetry prunes the most.
    const [single] = families
      .filter(({ count }) => count === 1)
      .sort((a, b) => a.shapes.length - b.shapes.length || b.shapes[0]!.cells.length - a.shapes[0]!.cells.length)
    this.pivot = single && this.symmetries.length > 1 ? families.indexOf(single) : -1
    const pivotWays = this.ways.filter(({ family }) => family === this.pivot)
    let deadline = this.length - 1
    while (this.pivot >= 0 && deadline >= 0 && this.place(pivotWays, deadline).length === 0) deadline--
    this.pivotDeadline = deadline
  }

  isCell(bit: number): boolean {
    return this.cells[bit] !== undefined
  }

  startingAt(bit: number): readonly Placement[] {
    this.known[bit] ??= this.place(this.ways, bit)
    return this.known[bit]
  }

  private place(ways: Placements['ways'], bit: number): Placement[] {
    const start = this.cells[bit]
    if (!start) return []
    return ways.flatMap(({ family, shape, first }) => {
      const to = minus(start, first)
      if (!shape.cells.every((cell) => this.isCell(this.bitOf(plus(cell, to))))) return []
      const cells = cellsAt(shape, to)
      const bits = this.bitsOf(cells)
      const weight = family === this.pivot ? this.weigh(cells, bits) : 1
      return weight > 0 ? [{ family, shape, to, bits, weight }] : []
    })
  }

  private bitsOf(cells: readonly Cell[]): number[] {
    return cells.map(this.bitOf).sort((left, right) => left - right)
  }

  /** Symmetric placements have equally many solutions, so the first is weighted for all of them and the rest get 0. */
  private weigh(cells: readonly Cell[], bits: readonly number[]): number {
    const images = this.symmetries.map((symmetry) => this.bitsOf(cells.map(symmetry)))
    const isEarlier = (image: readonly number[]): boolean => {
      const at = image.findIndex((bit, index) => bit !== bits[index])
      return at >= 0 && image[at]! < bits[at]!
    }
    return images.some(isEarlier) ? 0 : new Set(images.map(String)).size
  }
}
