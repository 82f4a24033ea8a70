import { RESULTS_MARK } from '@/core/campaign/records'
import { hashText } from '@/core/hash'
import type { Kind, NamedBoard, ReadOptions } from '@/core/kind'
import { createLevel, createPack, createProject } from '@/core/project/create'
import { looksLikeProject, readProject } from '@/core/project/file'
import { type Level, PROJECT_EXTENSION, type Project } from '@/core/project/schema'
import { InputError, inFile } from '@/core/text/input-error'
import { isRecord, parseJson } from '@/core/text/json'
import { fileStem } from '@/core/text/words'
import { kinds } from '@/kinds/rules'
import { isQuest, readQuest } from './quest'

export interface Source {
  /** The file's path, as messages should name it. */
  readonly path: string
  readonly text: string
}

export interface ImportOptions extends ReadOptions {
  readonly kind?: string
}

export interface SourceProject {
  readonly project: Project
  /** Only a `project` may be saved over. */
  readonly form: 'project' | 'quest' | 'list'
}

/** Reads a project, or makes one of a quest or of the puzzles in a bare text file. The content decides which it is. */
export function readSource(source: Source, options: ImportOptions = {}): SourceProject {
  return inFile(source.path, (): SourceProject => {
    const { text } = source
    const name = fileStem(source.path)
    if (text.trim() === '') throw new InputError('The file is empty.')
    if (looksLikeProject(text)) {
      const json = parseJson(text)
      if (isRecord(json) && json.type === RESULTS_MARK)
        throw new InputError("These are a tester's results. Import them in the Results workspace.")
      return isQuest(json)
        ? { project: readQuest(text, json, name), form: 'quest' }
        : { project: readProject(text, json), form: 'project' }
    }
    const levels = readLevels(source, options)
    const id = hashText(levels.map((level) => level.id).join())
    return { project: createProject(id, name, [createPack(id, name, levels)]), form: 'list' }
  })
}

function readLevels({ path, text }: Source, options: ImportOptions): Level[] {
  const candidates = [...kinds.values()].filter((kind) => kind.text && (options.kind ?? kind.id) === kind.id)
  const matches: { kind: Kind; boards: NamedBoard[] }[] = []
  const faults: unknown[] = []
  for (const kind of candidates) {
    try {
      const boards = kind.text?.read(text, options) ?? []
      if (boards.length > 0) matches.push({ kind, boards })
    } catch (fault) {
      faults.push(fault)
    }
  }
  const [match] = matches
  if (matches.length > 1) {
    throw new InputError(`This could be ${matches.map(({ kind }) => kind.id).join(' or ')}. Say which with --kind.`)
  }
  if (match) {
    return match.boards.map((found, index) =>
      createLevel(hashText(`${index} ${JSON.stringify(found.board)}`), match.kind, found),
    )
  }
  // A damaged project is better explained by its first syntax fault than as a list with no puzzles.
  if (path.toLowerCase().endsWith(`.${PROJECT_EXTENSION}`)) readProject(text)
  const forms = candidates.map((kind) => kind.text?.describes).join('; ')
  throw (
    faults[0] ??
    new InputError(`No line holds a puzzle. Puzzlewright reads its own projects, a quest.json, and ${forms}.`)
  )
}
