import { jam } from '@/kinds/jam/kind'

const OUT = { right: [1, 0], bottom: [0, 1], left: [-1, 0], top: [0, -1] }

/** `gates` are as "red right 4,0 2". A block is its colours, or all of its fields. */
export function jamBoard(rows, blocks, ...gates) {
  return {
    rows: rows.split(' '),
    blocks: Object.fromEntries(
      Object.entries(blocks).map(([id, block]) => [
        id,
        typeof block === 'string' ? { colours: block.split(' ') } : block,
      ]),
    ),
    gates: gates.map((gate) => {
      const [colour, side, x, y, length] = gate.split(/[ ,]/)
      return { colour, side, x: Number(x), y: Number(y), length: Number(length) }
    }),
  }
}

export const solveJam = (board, nodes = 1_000_000) => jam.solve(board, jam.start(board, ''), { nodes })

/**
 * A plain breadth-first search that shares no code with the rules and prunes nothing. A position is the cells as a
 * string, and how many colours each block has lost. It gives the fewest drags if the block `fixed` is never moved aside.
 */
export function naiveJam({ rows, blocks, gates }) {
  const [width, letters] = [rows[0].length, Object.keys(blocks)]
  const cellsOf = (grid, letter) => {
    const cells = []
    for (let at = grid.indexOf(letter); at >= 0; at = grid.indexOf(letter, at + 1))
      cells.push([at % width, Math.floor(at / width)])
    return cells
  }
  const markAt = (grid, x, y) => (x >= 0 && x < width ? grid[y * width + x] : undefined)
  const sidesOf = (letter) =>
    Object.keys(OUT).filter((side) => blocks[letter].axis !== (OUT[side][0] ? 'vertical' : 'horizontal'))
  const isGate = (colour, side, x, y) =>
    gates.some((gate) => {
      const [along, across] = OUT[side][0] ? [y - gate.y, x - gate.x] : [x - gate.x, y - gate.y]
      return gate.colour === colour && gate.side === side && across === 0 && along >= 0 && along < gate.length
    })
  const leaves = (grid, letter, colour) =>
    sidesOf(letter).some((side) => {
      const [dx, dy] = OUT[side]
      const rays = cellsOf(grid, letter).map(([x, y]) => {
        let steps = 0
        while (['.', letter].includes(markAt(grid, x + dx * (steps + 1), y + dy * (steps + 1)))) steps++
        const [endX, endY] = [x + dx * steps, y + dy * steps]
        return { steps, line: dx ? endX : endY, isOpen: isGate(colour, side, endX, endY) }
      })
      return rays.some(({ steps }) => steps === 0) && rays.every(({ isOpen, line }) => isOpen && line === rays[0].line)
    })
  const drags = new Map()
  const dragsOf = (grid, letter) => {
    if (drags.has(letter + grid)) return drags.get(letter + grid)
    const reached = new Set([grid])
    for (const from of reached)
      for (const side of sidesOf(letter)) {
        const next = [...from.replaceAll(letter, '.')]
        const cells = cellsOf(from, letter).map(([x, y]) => [x + OUT[side][0], y + OUT[side][1]])
        if (!cells.every(([x, y]) => markAt(next, x, y) === '.')) continue
        for (const [x, y] of cells) next[y * width + x] = letter
        reached.add(next.join(''))
      }
    const ends = [...reached].map((end) => [end, blocks[letter].colours.map((colour) => leaves(end, letter, colour))])
    for (const end of reached) drags.set(letter + end, ends)
    return ends
  }

  return (fixed = '') => {
    const queue = [[rows.join(''), letters.map(() => 0), 0]]
    const seen = new Set()
    for (const [grid, lost, depth] of queue) {
      const gone = letters.filter((letter) => !grid.includes(letter))
      if (gone.length === letters.length) return depth
      for (const [at, letter] of letters.entries()) {
        const { colours, ice = 0, lock = 0 } = blocks[letter]
        if (gone.includes(letter) || gone.length < ice || gone.filter((other) => blocks[other].key).length < lock)
          continue
        for (const [dragged, leavesAs] of dragsOf(grid, letter)) {
          const isOut = leavesAs[lost[at]]
          if (!isOut && letter === fixed) continue
          const nowLost = lost.with(at, lost[at] + Number(isOut))
          const next = nowLost[at] === colours.length ? dragged.replaceAll(letter, '.') : dragged
          if (seen.size < seen.add(`${next}${nowLost}`).size) queue.push([next, nowLost, depth + 1])
        }
      }
    }
    return undefined
  }
}
