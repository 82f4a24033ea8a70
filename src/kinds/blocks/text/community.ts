import { connectedGroups, describeCell } from '@/core/grid'
import { InputError } from '@/core/text/input-error'
import { naturalMotion, piecesOf, shapeOf } from '../../shared/sliding/layout'
import { EMPTY, LETTERS, WALL } from '../../shared/sliding/rows'
import type { Board, Metric } from '../board'
import { boardOf, type Layout, layoutOf, type Part } from '../layout'

/** A community's text format. It has a letter for each cell, and its goal and rules are implied. */
export interface Form {
  readonly name: string
  readonly width: number
  readonly height: number
  readonly empty: RegExp
  readonly wall?: string
  /** What stands for the pieces after Z, in order. */
  readonly pastZ?: string
  /** Adds the goal and the rules, or says why the board is not of this form. */
  complete(layout: Layout): Layout | string
}

const RED_LETTERS = ['X', 'A', 'a', 'R', 'r']

const RUSH_HOUR: Form = {
  name: 'Rush Hour',
  width: 6,
  height: 6,
  empty: /[o.]/,
  wall: 'x',
  complete(layout): Layout | string {
    const cars = piecesOf(layout)
    const bent = cars.find((car) => naturalMotion(car.cells) === 'free')
    if (bent)
      return `Car ${bent.id} at ${describeCell(shapeOf(bent).corner)} is not a straight line of two or more cells.`
    const inLane = cars.filter((car) => car.cells.every((cell) => cell.y === 2))
    const lettered = RED_LETTERS.flatMap((letter) => cars.filter((car) => car.id === letter))
    const red = lettered.find((car) => inLane.includes(car)) ?? lettered[0]
    if (!red) return 'There is no red car. Letter it X, A or R.'
    if (!inLane.includes(red)) return `The red car, ${red.id}, must lie along row 3.`
    const parts = layout.parts.map(
      (part): Part =>
        part.motion === 'wall' ? part : { ...part, motion: naturalMotion(part.cells), isGoal: part === red },
    )
    return { ...layout, parts, target: { x: layout.width - red.cells.length, y: 2 }, metric: 'slide' }
  },
}

const KLOTSKI: Form = {
  name: 'Klotski',
  width: 4,
  height: 5,
  empty: /[@.]/,
  pastZ: '[\\]^_`',
  complete(layout): Layout | string {
    const squares = layout.parts.filter((part) => shapeOf(part).key === '0,0 1,0 0,1 1,1')
    const goal = squares.length === 1 ? squares[0] : squares.find((square) => square.id === 'A')
    if (squares.length === 0) return 'There is no 2×2 piece to bring to the exit.'
    if (!goal) return 'There are several 2×2 pieces. Letter the one that must reach the exit A.'
    if (layout.parts.flatMap((part) => part.cells).length === layout.width * layout.height)
      return 'No cell is empty. In Klotski, write an empty cell as @ or a dot.'
    const parts = layout.parts.map((part) => ({ ...part, isGoal: part === goal }))
    return { ...layout, parts, target: { x: 1, y: 3 }, metric: 'path' }
  },
}

export const FORMS: readonly Form[] = [RUSH_HOUR, KLOTSKI]

/** `rowLines` are the lines of a grid's rows, so that a fault in one cell is reported on its own line. */
export function readCells(
  cells: string,
  line: number,
  metric: Metric | undefined,
  rowLines: readonly number[] = [],
): { noun: string; board: Board } {
  const fail = (reason: string, row = 0): never => {
    throw new InputError(reason, { line: rowLines[row] ?? line })
  }
  const symbols = [...cells]
  const form =
    FORMS.find(({ width, height }) => width * height === symbols.length) ??
    fail(`This board has ${symbols.length} cells. Rush Hour has 36 and Klotski has 20.`)
  const spare = (): string[] => LETTERS.filter((letter) => !cells.includes(letter))
  const unlettered = `ox${cells.includes('Z') ? (form.pastZ ?? '') : ''}`
  const stored = symbols.map((symbol, index) => {
    if (form.empty.test(symbol)) return EMPTY
    if (symbol === form.wall) return WALL
    if (unlettered.includes(symbol)) return spare()[unlettered.indexOf(symbol)]
    if (/[A-Za-z0-9]/.test(symbol)) return symbol
    const cell = rowLines.length > 1 ? index % form.width : index
    const reason = `Cell ${cell + 1} is "${symbol}", which is not a piece or a space in ${form.name}.`
    return fail(reason, Math.floor(index / form.width))
  })
  const rows = Array.from({ length: form.height }, (_, y) =>
    stored.slice(y * form.width, (y + 1) * form.width).join(''),
  )
  const plain = layoutOf({ rows })
  const split = plain.parts.find((part) => connectedGroups(part.cells).length > 1)
  if (split) fail(`The letter ${split.id} is used in two separate places. Give each piece its own letter.`)
  const layout = form.complete(plain)
  if (typeof layout === 'string') return fail(layout)
  return { noun: form.name, board: boardOf({ ...layout, metric: metric ?? layout.metric }) }
}
