import { hashText } from '@/core/hash'
import type { Kind, NamedBoard } from '@/core/kind'
import { createLevel, createPack, createProject } from '@/core/project/create'
import { refuseTooMany } from '@/core/project/file'
import { type Level, MAX_LEVELS, type Project } from '@/core/project/schema'
import { InputError } from '@/core/text/input-error'
import type { Doubt, Reading, ReadOptions } from '@/core/text/reading'
import { mapFormat, packFormats } from '@/kinds/files'
import { kinds } from '@/kinds/rules'
import { accountFor } from './line-account'

const MAX_BROKEN_LINES = 3

export interface ListOptions extends ReadOptions {
  readonly kind?: string
}

export interface List {
  readonly levels: Level[]
  /** Each starts with the file's name. */
  readonly notes: readonly string[]
  readonly doubt?: Doubt
}

/** If there is a fault, `boards` holds those that could be read apart from the broken lines. */
interface Attempt extends Reading {
  readonly kind: Kind
  readonly fault?: InputError
}

/** A reader may throw on a file of another kind. Retrying without the broken line shows whether the file is its own. */
function attempt(kind: Kind, text: string, options: ListOptions, linesLeft: number = MAX_BROKEN_LINES): Attempt {
  try {
    return { kind, boards: [], ...kind.text?.read(text, options) }
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault
    const { line } = fault.where
    const lines = line && linesLeft > 0 ? text.split('\n') : []
    const rest = lines.map((each, at) => (at + 1 === line ? '' : each)).join('\n')
    return { kind, fault, boards: rest ? attempt(kind, rest, options, linesLeft - 1).boards : [] }
  }
}

export function describeForms(candidates: readonly Kind[] = [...kinds.values()]): string {
  const files = packFormats.filter(({ kind }) => candidates.some(({ id }) => id === kind))
  return [...candidates.map(({ text }) => text), ...files].flatMap((form) => form?.describes ?? []).join('; ')
}

/** Its id comes from its content and its place, so that reading a file twice gives the same ids. */
export function importedLevel(kind: Kind, found: NamedBoard, index: number): Level {
  return createLevel(hashText(`${index} ${JSON.stringify(found.board)}`), kind, found)
}

export function projectOfLevels(name: string, levels: readonly Level[]): Project {
  const id = hashText(levels.map((level) => level.id).join())
  return createProject(id, name, [createPack(id, name, levels)])
}

/** The puzzles of a bare text file, whose content says what kind they are. `onFailure` may throw a better fault. */
export function readList(file: string, text: string, options: ListOptions, onFailure: () => unknown): List {
  const candidates = [...kinds.values()].filter((kind) => (options.kind ?? kind.id) === kind.id)
  const attempts = candidates.map((kind) => attempt(kind, text, options))
  const [match, ...rivals] = attempts.filter(({ boards }) => boards.length > 0)
  if (match && rivals.length > 0) {
    const couldBe = [match, ...rivals].map(({ kind }) => kind.id)
    throw new InputError(`This could be ${couldBe.join(' or ')}. Say which with --kind.`, { couldBe })
  }
  if (match && !match.fault) {
    refuseTooMany(match.boards.length, MAX_LEVELS, 'levels')
    const { boards, notes } = accountFor(text, match, (line) => attempt(match.kind, line, options, 0).boards.length > 0)
    return {
      levels: boards.map((found, index) => importedLevel(match.kind, found, index)),
      notes: [...notes, ...(match.doubt ? [match.doubt.note] : [])].map((note) => `${file}: ${note}`),
      doubt: match.doubt,
    }
  }
  onFailure()
  // The first kind's reader is the least specific, so prefer another reader's error.
  throw (
    match?.fault ??
    attempts.flatMap(({ fault }) => fault ?? []).at(-1) ??
    new InputError(
      `No line holds a puzzle. Puzzlewright reads its own projects, a quest.json, Unreal DataTables and tag files, ${mapFormat.describes}, and ${describeForms(candidates)}.`,
    )
  )
}
