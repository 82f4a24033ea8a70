const turn = (cells) => cells.map(([x, y]) => [-y, x])

function waysOf({ rows }, rotate) {
  const ways = [rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? [[x, y]] : [])))]
  while (rotate && ways.length < 4) ways.push(turn(ways.at(-1)))
  return ways.map((cells) => {
    const [left, top] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])))
    return cells.map(([x, y]) => [x - left, y - top])
  })
}

/** The fewest pieces that win a given queue, or undefined. It shares no code with the kind, and prunes nothing. */
export function naiveFewest({ mode, rows, pieces, rotate, hand, goal, lines }) {
  const [width, height, size] = [rows[0].length, rows.length, mode === 'drop' ? 1 : hand]
  const columns = [...Array(width).keys()]
  const landings = (grid, cells) => {
    const isFree = (x, y) => cells.every(([dx, dy]) => x + dx < width && (y + dy < 0 || grid[y + dy]?.[x + dx] === '.'))
    return columns.flatMap((x) => {
      if (mode === 'place') return grid.flatMap((_, y) => (isFree(x, y) ? [[x, y]] : []))
      let y = -9
      while (isFree(x, y + 1)) y++
      return y < 0 ? [] : [[x, y]]
    })
  }
  const after = (grid, cells, [x, y]) => {
    const marks = grid.map((row) => [...row])
    for (const [dx, dy] of cells) marks[y + dy][x + dx] = '#'
    const across = marks.filter((row) => !row.includes('.'))
    const down = mode === 'place' ? columns.filter((at) => marks.every((row) => row[at] !== '.')) : []
    const next =
      mode === 'place'
        ? marks.map((row) => row.map((mark, at) => (across.includes(row) || down.includes(at) ? '.' : mark)).join(''))
        : marks.filter((row) => !across.includes(row)).map((row) => row.join(''))
    while (next.length < height) next.unshift('.'.repeat(width))
    return [next, across.length + down.length]
  }
  let layer = [{ grid: rows, left: [...pieces.keys()], count: 0 }]
  for (let used = 1; layer.length > 0; used++) {
    const reached = new Map()
    for (const { grid, left, count } of layer)
      for (const piece of left.filter((each) => Math.floor(each / size) === Math.floor(left[0] / size)))
        for (const cells of waysOf(pieces[piece], rotate))
          for (const corner of landings(grid, cells)) {
            const [next, made] = after(grid, cells, corner)
            const text = next.join('')
            if ({ lines: count + made >= lines, gems: !text.includes('*'), empty: !/[#*]/.test(text) }[goal])
              return used
            const rest = left.filter((each) => each !== piece)
            reached.set(`${text} ${rest} ${count + made}`, { grid: next, left: rest, count: count + made })
          }
    layer = [...reached.values()]
  }
  return undefined
}
