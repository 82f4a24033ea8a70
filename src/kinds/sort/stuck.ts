import { type Board, stockOf } from './board'
import { colourOf, isHidden } from './colours'
import { apply, isSorted, type State } from './rules'

const MOST_POSITIONS = 300

const hiddenIn = (layers: string): number => [...layers].filter(isHidden).length

/** Whether it is finished, or would be if its hidden layers were of the right colour. */
function looksFinished(board: Board, layers: string): boolean {
  const top = colourOf(layers.slice(-1))
  return layers.length === stockOf(board).get(top)?.batch && [...layers].every((each) => each === top || isHidden(each))
}

/**
 * Whether no series of pours can finish a tube or uncover a layer. The answer never depends on a hidden layer's colour,
 * so it can be told to a player.
 */
export function isStuck(board: Board, from: State): boolean {
  if (isSorted(board, from)) return false
  const keyOf = (state: State): string =>
    state
      .map((layers, tube) => JSON.stringify({ ...board.tubes[tube], layers: layers.replace(/[a-z]/g, `${tube}?`) }))
      .sort()
      .join()
  const positions = new Map([[keyOf(from), from]])
  for (const state of positions.values()) {
    for (const [source, layers] of state.entries()) {
      for (const target of state.keys()) {
        const step = apply(board, state, { from: source, to: target })
        if ('rejected' in step) continue
        const [left = '', filled = ''] = [step.state[source], step.state[target]]
        if (hiddenIn(left) < hiddenIn(layers) || looksFinished(board, filled) || looksFinished(board, left))
          return false
        if (positions.set(keyOf(step.state), step.state).size > MOST_POSITIONS) return false
      }
    }
  }
  return true
}
