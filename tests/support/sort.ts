import { readBoards } from '@/kinds/sort/text'

/** A board from its tubes in the text form, such as "RB.." or ".... lock 2". */
export const rack = (style, ...tubes) =>
  readBoards([`${style} sort`, ...tubes.map((tube) => `tube ${tube}`)].join('\n')).boards[0].board

/** The fewest moves by a breadth-first search of every move, which shares no code with the kind. Nothing if none wins. */
export function naiveSort({ style, tubes }) {
  const first = tubes.map(({ layers }) => layers.toUpperCase())
  const tallest = Math.max(...tubes.map(({ capacity }) => capacity))
  const done = new Set(
    [...first.join('')].map((colour, _, all) =>
      colour.repeat(Math.min(tallest, all.filter((each) => each === colour).length)),
    ),
  )
  const depths = new Map([[first.join(), 0]])
  for (const [position, depth] of depths) {
    const state = position.split(',')
    const finished = state.filter((layers) => done.has(layers))
    if (finished.length === state.filter(Boolean).length) return depth
    const open = [...tubes.keys()].filter((at) => {
      const { lockCount = 0, lockColour } = tubes[at]
      const isLocked = finished.length < lockCount || (lockColour && !finished.join().includes(lockColour))
      return !isLocked && !done.has(state[at])
    })
    for (const from of open) {
      for (const to of open) {
        const [next, colour] = [[...state], state[from].at(-1)]
        if (from === to || !colour || (next[to] && next[to].at(-1) !== colour)) continue
        while (next[from].at(-1) === colour && next[to].length < tubes[to].capacity) {
          next[from] = next[from].slice(0, -1)
          next[to] += colour
          if (style === 'ball') break
        }
        if (!depths.has(next.join())) depths.set(next.join(), depth + 1)
      }
    }
  }
  return undefined
}

/** A small board that may have every feature, and may have faults. */
export function randomRack(random) {
  const tallest = 2 + random.below(3)
  const colours = ['R', 'B', 'Y', 'G'].slice(0, 2 + random.below(tallest === 4 ? 2 : 3))
  const tubes = Array.from({ length: colours.length + 1 + random.below(2) }, (_, at) => ({
    capacity: at === 0 || random.below(4) > 0 ? tallest : 1 + random.below(tallest),
    layers: '',
    ...[{ lockCount: 1 + random.below(2) }, { lockColour: random.pick(colours) }][random.below(14)],
  }))
  const amounts = [tallest, tallest, tallest, tallest, tallest - 1, 2 * tallest]
  const isPacked = random.below(3) > 0
  for (const colour of random.shuffled(colours.flatMap((each) => [...each.repeat(random.pick(amounts))]))) {
    const roomy = tubes.filter(({ capacity, layers }) => layers.length < capacity)
    const tube = isPacked ? roomy[0] : random.pick(roomy)
    if (tube) tube.layers += random.below(4) === 0 ? colour.toLowerCase() : colour
  }
  return { style: random.pick(['water', 'ball']), tubes }
}
