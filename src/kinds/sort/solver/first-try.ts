import { Random } from '@/core/random'
import type { Board } from '../board'
import { colourOf, isHidden, masked } from '../colours'
import { apply, isFinished, isSorted, type Move, type State, start } from '../rules'
import { Model } from './model'
import { search } from './search'

const GAMES = 7
/** After this many guesses in a row that have no solution, the player undoes a move. */
const GUESSES = 2
const PLAN_LIMIT = 2000
const PLAN_WEIGHT = 2
const MOST_PLANS = 1000
/** For all the games. It is not a share of the budget, so that a larger budget never changes par. */
const MOST_POSITIONS = 200_000

/**
 * `memory` is the start, with all that has been seen in upper case. A layer never moves while it is hidden. The other
 * colours are sorted before they are dealt, so a guess owes nothing to where they really are.
 */
function guessAt(state: State, memory: State, random: Random): State {
  const unseen = random.shuffled([...memory.join('')].filter(isHidden).sort())
  return state.map((layers, tube) =>
    layers.replace(/[a-z]/g, (layer, at: number) => (isHidden(memory[tube]![at]!) ? unseen.pop()! : layer)),
  )
}

const remembered = (memory: State, state: State): State =>
  memory.map((layers, tube) =>
    layers.replace(/[a-z]/g, (layer, at: number) => (state[tube]![at] === layer ? layer : colourOf(layer))),
  )

function after(board: Board, state: State, move: Move): State {
  const step = apply(board, state, move)
  return 'rejected' in step ? state : step.state
}

/**
 * The middle length among the wins of a player who sees no hidden colour. It guesses them, follows a solution until the
 * guess is shown wrong, and undoes its way out of dead ends. As in play, an undone move does not count.
 */
export function firstTry(board: Board): number | undefined {
  const random = new Random('first try')
  let spent = 0
  const planFor = (guess: State): Move[] => {
    // A finished tube would have been uncovered.
    if (guess.some((layers) => masked(layers) !== layers && isFinished(board, layers))) return []
    const model = new Model(board)
    const { solution = [], visited } = search(model, model.read(guess), PLAN_LIMIT, PLAN_WEIGHT)
    spent += visited
    return solution
  }
  const play = (): number[] => {
    const undoable: State[] = []
    let state = start(board)
    let memory = state
    for (let plans = 0, misses = 0; plans < MOST_PLANS && spent < MOST_POSITIONS; plans++) {
      let guess = guessAt(state, memory, random)
      const plan = planFor(guess)
      misses = plan.length > 0 ? 0 : misses + 1
      if (misses > 0 && misses % GUESSES === 0) state = undoable.pop() ?? state
      for (const move of plan) {
        undoable.push(state)
        state = after(board, state, move)
        guess = after(board, guess, move)
        memory = remembered(memory, state)
        if (masked(state.join()) !== masked(guess.join())) break
      }
      if (isSorted(board, state)) return [undoable.length]
    }
    return []
  }
  const wins = Array.from({ length: GAMES }, play).flat()
  return wins.sort((one, other) => one - other)[wins.length >> 1]
}
