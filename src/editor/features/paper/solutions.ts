import { clamp } from '@/core/grid'
import { list, type Message, message, type Value } from '@/core/messages/message'
import type { Level } from '@/core/project/schema'
import { isAmbiguous, type Proof, replaySolution } from '@/core/proof'
import { needsOf, prepare } from '@/core/resources/prepare'
import { plural } from '@/core/text/words'
import { openBoard } from '@/editor/document/board-session'
import { hasFinalVerdict, proofOf, solverStateOf, useSolverVersion } from '@/editor/solving/solver-state'
import { solveAgain } from '@/editor/solving/waiting'
import { kinds } from '@/kinds/rules'
import { type Edition, textsOf } from './edition'
import { pause } from './offstage'
import type { Work } from './work'

const MOST_STEPS = 12

export interface Solution {
  /** The solved position, or steps towards it, each after so many moves. None if there is no solution. */
  readonly steps: readonly { readonly moves: number; readonly state: unknown }[]
  readonly words: readonly Value[]
  /** Only for a kind that counts them, and hides nothing that a player must spend moves to find. */
  readonly moves?: number
}

function verdictsOf(levels: readonly Level[], { signal, report }: Work): Promise<void> {
  let waiting = solveAgain(levels)
  return new Promise((resolve) => {
    const check = (): void => {
      waiting = waiting.filter((level) => !hasFinalVerdict(level) && !solverStateOf(level).isStopped)
      if (waiting.length > 0 && !signal.aborted) {
        report({
          doing: `Waiting for the solver: ${plural(waiting.length, 'puzzle')} to go`,
          share: 1 - waiting.length / levels.length,
        })
        return
      }
      stop()
      resolve()
    }
    const stop = useSolverVersion.subscribe(check)
    signal.addEventListener('abort', check, { once: true })
    check()
  })
}

function whyNone(proof: Proof | undefined): Message {
  if (proof?.type === 'unsolvable') return message('paper.unsolvable')
  if (proof?.type === 'external') return message('paper.external')
  return message(proof?.type === 'invalid' ? 'paper.unfinished' : 'paper.unknown')
}

async function solutionOf(edition: Edition, level: Level): Promise<Solution> {
  const [proof, opened] = [proofOf(level), openBoard(level)]
  if (proof?.type !== 'solved' || !opened) return { steps: [], words: [whyNone(proof)] }
  const { board, views } = opened
  const kind = (await prepare(needsOf([level], edition.project, kinds), kinds)).get(level.kind) ?? opened.kind
  const { states } = replaySolution(kind, board, proof.solution)
  const answer = views.paper?.answer?.(board, { moves: proof.solution, states, texts: textsOf(edition, level) })
  const words = answer ?? [
    list(
      'sentences',
      proof.solution.map((move, at) => kind.gesture(board, states[at], move).words),
    ),
  ]
  const { length } = proof.solution
  const count = answer ? 1 : clamp(length, 1, MOST_STEPS)
  return {
    steps: Array.from({ length: count }, (_, step) => {
      const moves = Math.round(((step + 1) * length) / count)
      return { moves, state: states[moves] }
    }),
    words: isAmbiguous(kind, proof) ? [...words, message('paper.several')] : words,
    moves: kind.levelDefaults.parMoves === 'auto' && !kind.movesReveal ? proof.moves : undefined,
  }
}

/** Waits for the solver, and replays what it found. */
export async function solutionsOf(
  edition: Edition,
  levels: readonly Level[],
  work: Work,
): Promise<Map<Level, Solution>> {
  await verdictsOf(levels, work)
  const solutions = new Map<Level, Solution>()
  for (const level of levels) {
    await pause()
    work.signal.throwIfAborted()
    solutions.set(level, await solutionOf(edition, level))
    if (solutions.size % 10 === 0)
      work.report({ doing: 'Playing the solutions', share: solutions.size / levels.length })
  }
  return solutions
}
