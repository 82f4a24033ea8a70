import fc from 'fast-check'

const SHAPES = [
  ['#'],
  ['#'],
  ['##'],
  ['##'],
  ['#', '#'],
  ['#', '#'],
  ['###'],
  ['##', '##'],
  ['#.', '##'],
  ['##', '.#'],
  ['#.#', '###'],
  ['##', '#.', '##'],
].map((rows) => rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? [[x, y]] : []))))

const place = fc.nat(40)
const attempt = fc.record({
  shape: fc.constantFrom(...SHAPES),
  x: place,
  y: place,
  motion: fc.constantFrom('free', 'free', 'free', 'horizontal', 'vertical'),
})

/** Small boards with every sort of piece, made without the project's own editing code. */
export const smallBoards = fc
  .record({
    width: fc.integer({ min: 3, max: 5 }),
    height: fc.integer({ min: 3, max: 4 }),
    attempts: fc.array(attempt, { minLength: 3, maxLength: 7, size: 'max' }),
    walls: fc.array(fc.tuple(place, place), { maxLength: 2 }),
    target: fc.tuple(place, place),
    metric: fc.constantFrom('slide', 'step', 'path'),
  })
  .map(({ width, height, attempts, walls, target, metric }) => {
    const grid = Array.from({ length: height }, () => Array(width).fill('.'))
    const within = (shape, x, y) => [
      x % (width - Math.max(...shape.map((cell) => cell[0]))),
      y % (height - Math.max(...shape.map((cell) => cell[1]))),
    ]
    const letters = { free: '', horizontal: '', vertical: '' }
    for (const [index, { shape, x, y, motion }] of attempts.entries()) {
      const [left, top] = within(shape, x, y)
      if (shape.some(([dx, dy]) => grid[top + dy][left + dx] !== '.')) continue
      for (const [dx, dy] of shape) grid[top + dy][left + dx] = 'ABCDEFG'[index]
      letters[motion] += 'ABCDEFG'[index]
    }
    const { shape, motion, ...first } = attempts[0]
    const start = within(shape, first.x, first.y)
    const aimed = within(shape, ...target)
    const [x, y] = [motion === 'vertical' ? start[0] : aimed[0], motion === 'horizontal' ? start[1] : aimed[1]]
    for (const [wallX, wallY] of walls.map(([a, b]) => [a % width, b % height])) {
      const coversGoal = shape.some(([dx, dy]) => x + dx === wallX && y + dy === wallY)
      if (grid[wallY][wallX] === '.' && !coversGoal) grid[wallY][wallX] = '#'
    }
    const { horizontal, vertical } = letters
    return { rows: grid.map((row) => row.join('')), horizontal, vertical, goal: { piece: 'A', x, y }, metric }
  })
