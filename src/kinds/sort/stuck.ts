import { type Board, shapeOf, stockOf } from './board'
import { colourOf, isHidden } from './colours'
import { apply, isSorted, type State } from './rules'

const MOST_POSITIONS = 150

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
  const shapes = board.tubes.map(shapeOf)
  const keyOf = (state: State): string =>
    state
      .map((layers, tube) => `${shapes[tube]} ${layers.replace(/[a-z]+/g, (hidden) => `${tube}?${hidden.length}`)}`)
      .sort()
      .join()
  const positions = new Map([[keyOf(from), from]])
  for (const state of positions.values()) {
    for (const [source, layers] of state.entries()) {
      for (const [target, other] of state.entries()) {
        if (other && other.at(-1) !== layers.at(-1)) continue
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
