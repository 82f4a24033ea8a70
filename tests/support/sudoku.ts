import { prove } from '@/core/proof'
import { boardOf } from '@/kinds/sudoku/board'
import { sudoku } from '@/kinds/sudoku/kind'

export const BUDGET = { nodes: 1_000_000 }
const sudokuOnly = new Map([['sudoku', sudoku]])
export const boardFrom = (cells) => boardOf([...cells].map((sign) => Number(sign) || 0))
export const proveSudoku = (board, options) =>
  prove({ kind: 'sudoku', board, budget: BUDGET.nodes }, sudokuOnly, options)

/** Every solution, by trying each digit in each cell in turn. It shares nothing with the real solver. */
export function naiveSolutions(digits) {
  const size = Math.sqrt(digits.length)
  const [high, wide] = { 4: [2, 2], 6: [2, 3], 9: [3, 3] }[size]
  const housesOf = (cell) => {
    const [x, y] = [cell % size, Math.floor(cell / size)]
    return [x, y, Math.floor(x / wide) + 3 * Math.floor(y / high)]
  }
  const rivals = digits.map((_, cell) =>
    [...digits.keys()].filter(
      (other) => other !== cell && housesOf(other).some((house, at) => house === housesOf(cell)[at]),
    ),
  )
  const grid = [...digits]
  const fits = (cell, digit) => rivals[cell].every((other) => grid[other] !== digit)
  const solutions = []
  const fill = () => {
    const cell = grid.indexOf(0)
    if (cell < 0) return solutions.push([...grid])
    for (let digit = 1; digit <= size; digit++) {
      grid[cell] = digit
      if (fits(cell, digit)) fill()
    }
    grid[cell] = 0
  }
  if (digits.every((digit, cell) => !digit || fits(cell, digit))) fill()
  return solutions
}
