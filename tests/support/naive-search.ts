const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
]

/**
 * The plainest search there is, sharing no code with the solver: a position is a string, and a move rewrites it.
 * Returns the fewest moves (undefined if there is no solution), and the positions seen if `countsAll` is set.
 */
export function naiveSearch({ rows, horizontal = '', vertical = '', goal, metric = 'slide' }, countsAll = false) {
  const width = rows[0].length
  const start = rows.join('')
  const letters = [...new Set(start)].filter((letter) => letter !== '.' && letter !== '#')
  const cellsOf = (position, letter) => [...position].flatMap((mark, at) => (mark === letter ? [at] : []))
  const cornerOf = (cells) => [Math.min(...cells.map((at) => at % width)), Math.floor(cells[0] / width)]

  const step = (position, letter, [dx, dy]) => {
    if (dx === 0 ? horizontal.includes(letter) : vertical.includes(letter)) return undefined
    const next = [...position.replaceAll(letter, '.')]
    for (const at of cellsOf(position, letter)) {
      const [x, to] = [(at % width) + dx, at + dx + dy * width]
      if (x < 0 || x >= width || next[to] !== '.') return undefined
      next[to] = letter
    }
    return next.join('')
  }
  const movesOf = (position, letter) => {
    const reached = new Set([position])
    for (const from of metric === 'path' ? reached : [position]) {
      for (const direction of STEPS) {
        for (let to = step(from, letter, direction); to; to = metric === 'slide' && step(to, letter, direction))
          reached.add(to)
      }
    }
    return reached
  }
  // Free pieces of one shape can stand in for each other, so only which cells belong together matters.
  const isAnonymous = (letter) => letter !== goal.piece && !`${horizontal}${vertical}`.includes(letter)
  const identity = (position) =>
    [...position].map((mark) => (letters.includes(mark) && isAnonymous(mark) ? position.indexOf(mark) : mark)).join()

  const seen = new Set([identity(start)])
  const queue = [[start, 0]]
  let moves
  for (const [position, depth] of queue) {
    if (cornerOf(cellsOf(position, goal.piece)).join() === `${goal.x},${goal.y}`) moves ??= depth
    if (moves !== undefined && !countsAll) break
    for (const next of letters.flatMap((letter) => [...movesOf(position, letter)])) {
      if (seen.size < seen.add(identity(next)).size) queue.push([next, depth + 1])
    }
  }
  return { moves, positions: seen.size }
}
