import { hashText } from '@/core/hash'
import type { Kind, NamedBoard, ReadOptions } from '@/core/kind'
import { copyPack, createLevel, createPack, createProject } from '@/core/project/create'
import { looksLikeProject, readProject } from '@/core/project/file'
import { allLevels } from '@/core/project/lookup'
import { type Level, type Pack, PROJECT_EXTENSION, type Project } from '@/core/project/schema'
import { InputError, inFile } from '@/core/text/input-error'
import { fileName, fileStem } from '@/core/text/words'
import { kinds } from '@/kinds/rules'

export interface Source {
  /** The file's path, as messages should name it. */
  readonly path: string
  readonly text: string
}

export interface ImportOptions extends ReadOptions {
  readonly kind?: string
}

/** Reads a project, or wraps the puzzles of a bare text file in one. The content decides which it is. */
export function readSource(source: Source, options: ImportOptions = {}): { project: Project; isBare: boolean } {
  return inFile(source.path, () => {
    if (source.text.trim() === '') throw new InputError('The file is empty.')
    if (looksLikeProject(source.text)) return { project: readProject(source.text), isBare: false }
    const levels = readLevels(source, options)
    const id = hashText(levels.map((level) => level.id).join())
    const name = fileStem(source.path)
    return { project: createProject(id, name, [createPack(id, name, levels)]), isBare: true }
  })
}

/** The packs to add to `project`: one for all the bare files together, and each project's own, with unused ids. */
export function packsToImport(
  project: Project,
  sources: readonly Source[],
  options: ImportOptions = {},
): { packs: Pack[]; notes: string[] } {
  const read = sources.map((source) => ({ ...readSource(source, options), path: source.path }))
  const bare = read.filter(({ isBare }) => isBare)
  const packs = read.flatMap((file): readonly Pack[] => {
    if (!file.isBare) return file.project.packs
    return file === bare[0]
      ? file.project.packs.map((pack) => ({ ...pack, levels: bare.flatMap((each) => allLevels(each.project)) }))
      : []
  })
  const notes = read
    .filter(({ isBare }) => !isBare)
    .map(
      ({ path }) => `${fileName(path)} is a project. Its packs were added as they are, but not its project settings.`,
    )
  const taken = new Set([...project.packs, ...allLevels(project)].map((item) => item.id))
  const unused = (wanted: string): string => {
    let id = wanted
    while (taken.has(id) || id.includes('\0')) id = hashText(`${id}+`)
    taken.add(id)
    return id
  }
  return { packs: packs.map((pack) => copyPack(pack, unused)), notes }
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
  throw faults[0] ?? new InputError(`No line holds a puzzle. Puzzlewright reads its own projects, and ${forms}.`)
}
