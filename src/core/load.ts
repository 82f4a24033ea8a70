import type { Kind, Kinds } from './kind'
import type { WordList } from './project/schema'
import { type Proof, readBoard, type StoredBoard } from './proof'
import { InputError } from './text/input-error'
import { hasWordList, isLexiconLoaded, loadLexicon } from './words/shelf'

/** What some boards need in a thread before they are played or solved: their kinds' code, and word lists by id. */
export interface Needs {
  readonly code: readonly Kind[]
  readonly lists: readonly string[]
}

const loaded = new WeakSet<Kind>()

export function needsOf(kind: Kind | undefined, board: unknown): Needs {
  return { code: kind?.load ? [kind] : [], lists: kind?.words ? [kind.words.listOf(board)] : [] }
}

/** Enough to replay recorded moves, which no kind checks against a word list. */
export function codeFor(puzzles: readonly { readonly kind: string }[], kinds: Kinds): Needs {
  const used = new Set(puzzles.map(({ kind }) => kind))
  return { code: [...kinds.values()].filter(({ id, load }) => load && used.has(id)), lists: [] }
}

export function wordListOf(puzzle: StoredBoard, kinds: Kinds): string | undefined {
  const reading = kinds.get(puzzle.kind)?.words && readBoard(puzzle, kinds)
  return reading?.type === 'read' ? reading.kind.words?.listOf(reading.board) : undefined
}

export function lacksWordList(puzzle: StoredBoard, kinds: Kinds, lists: readonly WordList[]): boolean {
  const id = wordListOf(puzzle, kinds)
  return id !== undefined && !hasWordList(id, lists)
}

/** Of all the puzzles, less any word list that the project lacks. */
export function needsOfAll(puzzles: readonly StoredBoard[], kinds: Kinds, lists: readonly WordList[]): Needs {
  const ids = new Set(puzzles.flatMap((puzzle) => wordListOf(puzzle, kinds) ?? []))
  return { ...codeFor(puzzles, kinds), lists: [...ids].filter((id) => hasWordList(id, lists)) }
}

export function isLoaded(needs: Needs, lists: readonly WordList[]): boolean {
  return needs.code.every((kind) => loaded.has(kind)) && needs.lists.every((id) => isLexiconLoaded(id, lists))
}

/** A word list that the project lacks is an `InputError`. */
export async function load(needs: Needs, lists: readonly WordList[] = []): Promise<void> {
  for (const kind of needs.code) {
    await kind.load?.()
    loaded.add(kind)
  }
  for (const id of needs.lists) await loadLexicon(id, lists)
}

/** Readies this thread for a stored level. Where that cannot be done, the result is the proof that says why. */
export async function loadPuzzle(
  puzzle: StoredBoard,
  kinds: Kinds,
  lists: readonly WordList[],
): Promise<Proof | undefined> {
  const id = wordListOf(puzzle, kinds)
  try {
    await load({ ...codeFor([puzzle], kinds), lists: id === undefined ? [] : [id] }, lists)
    return undefined
  } catch (fault) {
    if (fault instanceof InputError) return { type: 'invalid', faults: [{ message: fault.message }] }
    throw fault
  }
}
