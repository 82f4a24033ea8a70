const covers = (flag, need) => `${flag}.`.toLowerCase().startsWith(`${need}.`.toLowerCase())

/**
 * Walks every order of solving and failing, one level at a time, with none of the product's reasoning.
 * A level is `{ id, pack, needs, onSolve, onFail, stars, canFail }`; one with no stars cannot be solved.
 */
export function exploreEveryPlay({ packs, levels, gameFlags }, heldOpen = () => false) {
  const inReach = (state) => {
    const flags = levels.flatMap((level, at) => ({ S: level.onSolve, F: level.onFail })[state[at]] || [])
    const has = (need) => flags.some((flag) => covers(flag, need))
    for (const _ of gameFlags) for (const { flag, requires } of gameFlags) if (requires.every(has)) flags.push(flag)
    const stars = levels.reduce((sum, level, at) => sum + (state[at] === 'S' ? level.stars : 0), 0)
    const open = packs.filter((pack) => stars >= pack.gate || heldOpen(pack)).map(({ id }) => id)
    return [
      ...open,
      ...levels.filter((level) => open.includes(level.pack) && (!level.needs || has(level.needs))).map(({ id }) => id),
    ]
  }
  return walk(levels, inReach)
}

function walk(levels, inReach) {
  const futures = new Map()
  const softLocks = new Map()
  const future = (state) => {
    if (futures.has(state)) return futures.get(state)
    const now = inReach(state)
    const after = (at, outcome) => future(`${state.slice(0, at)}${outcome}${state.slice(at + 1)}`)
    const playable = [...levels.entries()].filter(([at, { id }]) => state[at] === '.' && now.includes(id))
    const reachable = new Set([
      ...now,
      ...playable.flatMap(([at, { stars, canFail }]) => [
        ...(stars ? after(at, 'S') : []),
        ...(canFail ? after(at, 'F') : []),
      ]),
    ])
    for (const [at, { id, canFail }] of playable) {
      const lost = canFail ? [...reachable].filter((target) => !after(at, 'F').has(target)) : []
      if (lost.length > 0) softLocks.set(id, new Set([...(softLocks.get(id) ?? []), ...lost]))
    }
    futures.set(state, reachable)
    return reachable
  }
  return { reachable: future('.'.repeat(levels.length)), softLocks }
}

/**
 * Walks every play of a story as it was drawn, knowing nothing of flags. A box is `{ id, type, mode, needs }`, where
 * each need is `{ id, outcome }`. Levels also have `pack`, `stars` and `canFail`, and clues have `explains`.
 */
export function exploreDrawing({ packs, boxes }) {
  const levels = boxes.filter(({ type }) => type === 'level')
  const finds = boxes.filter(({ type }) => type !== 'level')
  const timely = new Set()
  const inReach = (state) => {
    const held = new Set()
    const isMet = ({ id, outcome }) =>
      held.has(id) || state[levels.findIndex((level) => level.id === id)] === { solve: 'S', fail: 'F' }[outcome]
    const isOpen = ({ mode, needs }) => (mode === 'any' && needs.length > 0 ? needs.some(isMet) : needs.every(isMet))
    for (const _ of finds) for (const find of finds) if (isOpen(find)) held.add(find.id)
    const stars = levels.reduce((sum, level, at) => sum + (state[at] === 'S' ? level.stars : 0), 0)
    const openPacks = packs.filter(({ gate }) => stars >= gate).map(({ id }) => id)
    const open = levels.filter((level) => openPacks.includes(level.pack) && isOpen(level))
    for (const level of open.filter((each) => state[levels.indexOf(each)] === '.'))
      for (const clue of held) timely.add(`${clue} ${level.id}`)
    return [...openPacks, ...open.map(({ id }) => id)]
  }
  const plays = walk(levels, inReach)
  const lateClues = finds.flatMap(({ id, explains = [] }) =>
    explains.filter((lock) => plays.reachable.has(lock) && !timely.has(`${id} ${lock}`)).map((lock) => `${id} ${lock}`),
  )
  return { ...plays, lateClues }
}
