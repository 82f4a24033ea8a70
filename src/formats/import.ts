import { RESULTS_MARK } from '@/core/campaign/records'
import { hashText } from '@/core/hash'
import type { Companions } from '@/core/pack-format'
import { createProject } from '@/core/project/create'
import { looksLikeProject, readProject } from '@/core/project/file'
import { PROJECT_EXTENSION, type Project } from '@/core/project/schema'
import { refuseConflictMarkers } from '@/core/text/decode'
import { InputError, inFile } from '@/core/text/input-error'
import { isRecord, parseJson } from '@/core/text/json'
import type { Doubt } from '@/core/text/reading'
import { fileName, fileStem } from '@/core/text/words'
import { mapFormat } from '@/kinds/files'
import { kinds } from '@/kinds/rules'
import { EXPORT_MARK } from './export/game-schema'
import { TEST_CASE_MARK } from './export/test-cases'
import { packFormatOf, readPackFile } from './pack-file'
import { describeForms, type ListOptions, projectOfLevels, readList } from './puzzle-list'
import { isQuest, readQuest } from './quest'
import { readLevelTable } from './tables/read'
import type { TextsFile } from './texts/file'
import { readTexts } from './texts/import-texts'
import { importTable } from './unreal/import-table'
import { type DataTable, readCsvTable, readJsonTable } from './unreal/read-rows'
import { isTagIni, readTagIni } from './unreal/tag-ini'

export interface Source {
  /** The file's path, as messages should name it. */
  readonly path: string
  readonly text: string
  /** For a map, the files that it names. */
  readonly companions?: Companions
}

export type ImportOptions = ListOptions

export interface SourceProject {
  readonly project: Project
  /** Only a `project` may be saved over. A `pack` is a whole game from another program. */
  readonly form: 'project' | 'quest' | 'pack' | 'list' | 'table' | 'tags' | 'texts'
  /** A translator's file, for each language that it has. */
  readonly texts?: readonly TextsFile[]
  /** A DataTable's rows, which an import matches with the levels that are there. */
  readonly table?: DataTable
  readonly notes?: readonly string[]
  readonly doubt?: Doubt
}

/** An object to a line. */
const JSON_LINES = /^\s*\{.*\}[ \t]*\n\s*\{/

/** JSON with no project keys is reported as another program's file, not as a project with a missing key. */
function refuseForeignJson(json: unknown): void {
  if (isRecord(json) && ('format' in json || 'packs' in json)) return
  // Unreal gives every row a Name.
  if (Array.isArray(json) && json.length > 0 && json.every((row) => isRecord(row) && 'Name' in row))
    throw new InputError('This list is not a DataTable of puzzles: no row has a PuzzleTag or a PuzzleType.', {
      line: 1,
    })
  throw foreignJsonFault()
}

function foreignJsonFault(): InputError {
  return new InputError(
    `This JSON is in a layout that Puzzlewright does not know, as it is no project, quest.json or export from Unreal. Write its levels as text: ${describeForms()}.`,
  )
}

/** Reads a project, or makes one of any other file that can be imported, by its content. Await `loadReaders` first. */
export function readSource(source: Source, options: ImportOptions = {}): SourceProject {
  const read = readImported(source, options)
  if (!read.texts) return read
  throw new InputError('These are translations. Import their file into the project that they came from.', {
    file: source.path,
  })
}

/** As `readSource`, and also reads translations, which mean nothing without a project to go into. */
export function readImported(source: Source, options: ImportOptions = {}): SourceProject {
  return inFile(source.path, (): SourceProject => {
    const { text } = source
    const name = fileStem(source.path)
    const isNamedProject = source.path.toLowerCase().endsWith(`.${PROJECT_EXTENSION}`)
    if (text.trim() === '') throw new InputError('The file is empty.')
    if (!isNamedProject && readLevelTable(text))
      throw new InputError(
        "This is a table of levels' settings. Import it by itself into the project that it came from.",
      )
    const blank = createProject(hashText(name), name, [])
    if (mapFormat.recognises(text)) {
      const { project, notes } = mapFormat.importMaps(blank, [source], kinds)
      return { project, notes, form: 'pack' }
    }
    const texts = isNamedProject || /^\s*[{[]/.test(text) ? undefined : readTexts(text)
    if (texts) return { project: blank, form: 'texts', texts }
    const format = packFormatOf(text, options)
    // In a game, a line of arrows may be a row of conveyors. Git puts a name after its own.
    if (!format || /^<{7} \S/m.test(text)) refuseConflictMarkers(text)
    if (format) return { ...readPackFile(format, source.path, text), form: format.isList ? 'list' : 'pack' }
    const ofTable = (table: DataTable): SourceProject => {
      const { project, notes } = importTable(blank, table, name)
      return { project, form: 'table', table, notes }
    }
    if (looksLikeProject(text)) {
      if (!isNamedProject && JSON_LINES.test(text)) throw foreignJsonFault()
      const json = parseJson(text)
      if (isRecord(json) && json.type === RESULTS_MARK)
        throw new InputError("These are a tester's results. Import them in the Results workspace.")
      if (isRecord(json) && (json.type === EXPORT_MARK || json.type === TEST_CASE_MARK))
        throw new InputError('This is an export for a game engine. Open the project that it was made from.')
      const table = readJsonTable(text, json)
      if (table) return ofTable(table)
      if (!isQuest(json) && !isNamedProject) refuseForeignJson(json)
      return isQuest(json)
        ? { project: readQuest(text, json, name), form: 'quest' }
        : { project: readProject(text, json), form: 'project' }
    }
    if (isTagIni(text)) return { project: { ...blank, engineTags: readTagIni(text) }, form: 'tags' }
    const table = readCsvTable(text)
    if (table) return ofTable(table)
    // A damaged project is better explained by its first syntax fault than as a list with no puzzles.
    const { levels, notes, doubt } = readList(
      fileName(source.path),
      text,
      options,
      () => isNamedProject && readProject(text),
    )
    return { project: projectOfLevels(name, levels), form: 'list', notes, doubt }
  })
}
