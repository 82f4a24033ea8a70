import { piecesOf, shapeOf } from '../../shared/sliding/layout'
import { MAX_SIDE } from '../../shared/sliding/rows'
import { exitsOf } from '../exits'
import { type Block, coloursOf, type Layout } from '../layout'
import type { State } from '../rules'

/** A block's code is its column, its row above that, and then the number of colours that it has left. 0 is gone. */
export const ROW_SHIFT = 4
export const ONE_LAYER = 1 << 8
export const CORNER = ONE_LAYER - 1
export const COLUMN = 15
export const NONE = -1

interface Model {
  /** Each is a corner, counted from the block's own. */
  readonly cells: Int32Array
  /** Its cells as bits, row by row. */
  readonly rows: Int32Array
  /** The columns that its corner can be in, as bits. */
  readonly columns: number
  readonly goesAcross: boolean
  readonly goesDown: boolean
  readonly ice: number
  readonly lock: number
  readonly keys: number
  /** By the number of colours left. For each exit: its corner, and then the rows that it sweeps, as bits. */
  readonly exits: readonly Int32Array[]
}

function modelOf(layout: Layout, block: Block): Model {
  const { cells, width, height } = shapeOf(block)
  const rowsOf = (covered: typeof cells, top: number): number[] => {
    const rows = Array<number>(height).fill(0)
    for (const { x, y } of covered) rows[y - top]! |= 1 << x
    return rows
  }
  const exits = [undefined, ...[...coloursOf(block)].reverse()].map((colour) =>
    Int32Array.from(
      exitsOf(layout, block, colour).flatMap(({ corner, swept }) => [
        corner.x | (corner.y << ROW_SHIFT),
        ...rowsOf(swept, corner.y),
      ]),
    ),
  )
  return {
    cells: Int32Array.from(cells, ({ x, y }) => x | (y << ROW_SHIFT)),
    rows: Int32Array.from(rowsOf(cells, 0)),
    columns: (2 << (layout.width - width)) - 1,
    goesAcross: block.motion !== 'vertical',
    goesDown: block.motion !== 'horizontal',
    ice: block.traits?.ice ?? 0,
    lock: block.traits?.lock ?? 0,
    keys: block.traits?.key ? 1 : 0,
    exits,
  }
}

/** A position that blocks can be taken out of and put into, kept as a row of bits for each row of cells. */
export class Yard {
  readonly blocks: readonly Block[]
  /** By block. */
  readonly codes: Int32Array
  /** After `flood`: the corners that the block can be dragged to, as bits, row by row. */
  readonly reach = new Int32Array(MAX_SIDE)
  /** How many floods it has made, which is most of a search's work. */
  floods = 0
  private readonly models: readonly Model[]
  private readonly height: number
  private readonly taken = new Int32Array(MAX_SIDE)
  private readonly room = new Int32Array(MAX_SIDE)
  private blocksGone: number
  private keysGone: number

  constructor(layout: Layout) {
    this.blocks = piecesOf(layout)
    this.models = this.blocks.map((block) => modelOf(layout, block))
    this.codes = new Int32Array(this.blocks.length)
    this.height = layout.height
    this.blocksGone = this.blocks.length
    this.keysGone = this.models.reduce((sum, { keys }) => sum + keys, 0)
    for (const { motion, cells } of layout.parts) if (motion === 'wall') this.taken[cells[0]!.y]! |= 1 << cells[0]!.x
  }

  get isEmpty(): boolean {
    return this.blocksGone === this.blocks.length
  }

  codesOf(state: State): Int32Array {
    return Int32Array.from(this.blocks, (block) => {
      const { x, y, shed = 0, isGone = false } = { ...shapeOf(block).corner, ...state[block.id] }
      return isGone ? 0 : x | (y << ROW_SHIFT) | ((coloursOf(block).length - shed) * ONE_LAYER)
    })
  }

  show(codes: Int32Array, from = 0): void {
    for (let block = 0; block < this.codes.length; block++) this.set(block, codes[from + block]!)
  }

  /** A block that is taken out counts as having left. */
  set(block: number, code: number): void {
    const old = this.codes[block]!
    if (old === code) return
    const model = this.models[block]!
    if (old !== 0) this.toggle(model, old)
    if (code !== 0) this.toggle(model, code)
    const leaving = Number(code === 0) - Number(old === 0)
    this.blocksGone += leaving
    this.keysGone += leaving * model.keys
    this.codes[block] = code
  }

  /** Fills `reach`. Returns false, and fills nothing, for a block that is gone, frozen or locked. */
  flood(block: number): boolean {
    const code = this.codes[block]!
    const model = this.models[block]!
    if (code === 0 || model.ice > this.blocksGone || model.lock > this.keysGone) return false
    this.floods++
    const { reach, room, taken } = this
    const { cells, goesAcross, goesDown } = model
    const last = this.height - model.rows.length
    const first = (code & CORNER) >> ROW_SHIFT
    for (let y = 0; y < this.height; y++) {
      reach[y] = 0
      room[y] = NONE
    }
    this.toggle(model, code)
    reach[first] = 1 << (code & COLUMN)
    for (let pending = 1 << first; pending !== 0; ) {
      const y = 31 - Math.clz32(pending)
      pending ^= 1 << y
      const [top, bottom] = goesDown ? [Math.max(0, y - 1), Math.min(last, y + 1)] : [y, y]
      for (let row = top; row <= bottom; row++) {
        if (room[row] !== NONE) continue
        let barred = 0
        for (let at = 0; at < cells.length; at++)
          barred |= taken[row + (cells[at]! >> ROW_SHIFT)]! >> (cells[at]! & COLUMN)
        room[row] = model.columns & ~barred
      }
      let bits = reach[y]!
      for (let before = 0; goesAcross && bits !== before; ) {
        before = bits
        bits |= ((bits << 1) | (bits >> 1)) & room[y]!
      }
      reach[y] = bits
      for (let row = top; row <= bottom; row++) {
        const entered = bits & room[row]! & ~reach[row]!
        if (entered === 0) continue
        reach[row]! |= entered
        pending |= 1 << row
      }
    }
    this.toggle(model, code)
    return true
  }

  /** After `flood`: the corner of an exit that the block can take. With `all`, it adds every such corner to that. */
  findExit(block: number, all?: number[]): number {
    const code = this.codes[block]!
    const model = this.models[block]!
    const exits = model.exits[code >> 8]!
    const { length } = model.rows
    let found = NONE
    for (let at = 0; at < exits.length && (all || found === NONE); at += length + 1) {
      const corner = exits[at]!
      const top = corner >> ROW_SHIFT
      if ((this.reach[top]! & (1 << (corner & COLUMN))) === 0) continue
      this.toggle(model, code)
      let struck = 0
      for (let row = 0; row < length; row++) struck |= this.taken[top + row]! & exits[at + 1 + row]!
      this.toggle(model, code)
      if (struck !== 0) continue
      found = corner
      all?.push(corner)
    }
    return found
  }

  /** The corner of an exit that one drag takes the block to. */
  wayOut(block: number): number {
    return this.flood(block) ? this.findExit(block) : NONE
  }

  private toggle({ rows }: Model, code: number): void {
    const top = (code & CORNER) >> ROW_SHIFT
    for (let row = 0; row < rows.length; row++) this.taken[top + row]! ^= rows[row]! << (code & COLUMN)
  }
}
