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
