import type { Kind, Kinds } from './kind'
import type { WordList } from './project/schema'
import { type Proof, type Puzzle, readBoard } from './proof'
import { InputError } from './text/input-error'
import { isLexiconLoaded, loadLexicon } from './words/shelf'

const loaded = new WeakSet<Kind>()

export function isLoaded(kind: Kind, board: unknown, lists: readonly WordList[]): boolean {
  return (!kind.load || loaded.has(kind)) && (!kind.words || isLexiconLoaded(kind.words.listOf(board), lists))
}

/** Readies this thread to play and solve a board. A word list that the project lacks is an `InputError`. */
export async function loadKind(kind: Kind, board: unknown, lists: readonly WordList[]): Promise<void> {
  await kind.load?.()
  loaded.add(kind)
  if (kind.words) await loadLexicon(kind.words.listOf(board), lists)
}

/** As `loadKind`, for a stored level. Where it cannot be loaded, the result is the proof that says why. */
export async function loadPuzzle(
  puzzle: Pick<Puzzle, 'kind' | 'board'>,
  kinds: Kinds,
  lists: readonly WordList[],
): Promise<Proof | undefined> {
  const { load, words } = kinds.get(puzzle.kind) ?? {}
  const reading = load || words ? readBoard(puzzle, kinds) : undefined
  try {
    if (reading?.type === 'read') await loadKind(reading.kind, reading.board, lists)
    return undefined
  } catch (fault) {
    if (fault instanceof InputError) return { type: 'invalid', faults: [{ message: fault.message }] }
    throw fault
  }
}
