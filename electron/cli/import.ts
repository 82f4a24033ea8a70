import { type Command, InvalidArgumentError, Option } from 'commander'
import type { Project } from '@/core/project/schema'
import { findResource } from '@/core/resources/resolve'
import { levelsUsing, switchingTo } from '@/core/resources/switching'
import { InputError, inFile, unlessThrown } from '@/core/text/input-error'
import { plural } from '@/core/text/words'
import type { Source } from '@/formats/import'
import { type Import, importInto } from '@/formats/merge-in'
import { loadReaders } from '@/formats/pack-file'
import { analyticsIn } from '@/formats/tables/analytics-mapping'
import { readLevelTable } from '@/formats/tables/read'
import { barredNotes, importWordList } from '@/formats/word-list'
import type { WordOptions } from '@/formats/words/entries'
import { randomId } from '@/host/random-id'
import { kinds } from '@/kinds/rules'
import {
  addTableOptions,
  importAnalytics,
  importLevelTable,
  type TableImport,
  type TableOptions,
} from './import-tables'
import { namingFlags, printNotes, readInput } from './input'
import { FILE, readingCommand } from './reading-command'
import { type ReadingOptions, report } from './shared'
import { changeTarget, describeAdded, type Target } from './target-project'

interface ImportOptions extends ReadingOptions, WordOptions, TableOptions {
  readonly out: string
  readonly dryRun?: boolean
  /** The files are word lists in this language. */
  readonly words?: string
}

export function addImportCommand(program: Command): void {
  const command = readingCommand(
    program,
    'import',
    'add the files to a project as a pack, or update it from a level table, analytics, a DataTable or translations',
  )
    .argument('<files...>', FILE)
    .requiredOption('--out <project>', 'the project, which is created if need be')
    .option('--dry-run', 'say what would change, and write nothing')
    .option('--words <language>', 'the files are word lists in this language, such as fr', parseLanguage)
    .option('--word-column <column>', "the heading or number of a word list's column of words, or all")
    .option('--count-column <column>', "the column whose highest figure is the commonest word's, or none")
    .addOption(
      new Option('--rank-column <column>', "the column whose lowest figure is the commonest word's").conflicts(
        'countColumn',
      ),
    )
    .addOption(new Option('--names <names>', 'what to do with words that have a capital').choices(['keep', 'skip']))
  addTableOptions(command).action(importFiles)
}

export function parseLanguage(text: string): string {
  // A longer first part, such as "french", would pass as a valid tag but is a language's name.
  const tag = /^[a-z]{2,3}(-|$)/i.test(text) && unlessThrown(() => Intl.getCanonicalLocales(text).join())
  if (tag) return tag
  throw new InvalidArgumentError('It must be a language tag, such as fr or pt-BR.')
}

async function importWordLists(into: Project, sources: readonly Source[], options: WordOptions): Promise<Import> {
  let project = into
  const [summary, notes]: [string[], string[]] = [[], []]
  for (const source of sources) {
    const result = namingFlags(() => importWordList(project.wordLists, source, options))
    const { lists, list } = result
    const resource = findResource({ type: 'wordLists', id: list.id }, { wordLists: lists })
    const { change, losses } = await switchingTo(project, levelsUsing(project, resource, kinds), resource, kinds)
    project = change({ ...project, wordLists: lists })
    notes.push(...losses().map((loss) => `${loss}.`))
    summary.push(`${result.summary}. Its id is "${result.list.id}".`)
    notes.push(...[...result.notes, ...(await barredNotes(result.list))].map((note) => `${source.path}: ${note}`))
  }
  return { project, packs: [], updated: [], summary, notes }
}

function importSources({ project, isNew }: Target, sources: readonly Source[], options: ImportOptions): TableImport {
  const only = sources.length === 1 ? sources[0] : undefined
  if (!only && options.analytics) throw new InputError('Import one file of analytics at a time.')
  if (!only) return importInto(project, sources, options)
  const { path, text } = only
  const table = options.analytics ? undefined : inFile(path, () => readLevelTable(text, project))
  if (isNew && (table || options.analytics))
    throw new InputError(`There is no project at ${options.out}. Give --out the one that has these levels.`, {
      file: path,
    })
  if (table) return inFile(path, () => importLevelTable(project, table, options))
  if (options.analytics) return namingFlags(() => inFile(path, () => importAnalytics(project, text, options)))
  try {
    return importInto(project, sources, options)
  } catch (error) {
    if (!(error instanceof InputError) || error.where.couldBe || !analyticsIn(project, text)) throw error
    throw new InputError(
      `If these are figures about the project's levels, add --analytics. They were not read as levels:\n${error.reason}`,
      error.where,
    )
  }
}

async function importFiles(files: string[], options: ImportOptions): Promise<void> {
  const { out } = options
  if (!options.words && (options.wordColumn ?? options.countColumn ?? options.rankColumn ?? options.names))
    throw new InputError('Columns and --names are for word lists. Add --words with their language.')
  const sources: Source[] = []
  for (const file of files) sources.push(await readInput(file, options))
  await loadReaders(...sources)
  const result = await changeTarget(
    out,
    randomId(),
    async (target): Promise<TableImport> =>
      options.words
        ? importWordLists(target.project, sources, { ...options, language: options.words })
        : importSources(target, sources, options),
    options,
  )
  const { project, packs, updated, summary, notes, isNew, renumbered } = result
  printNotes(notes)
  const json = {
    project: out,
    created: isNew && !options.dryRun,
    dryRun: options.dryRun,
    updated: updated.length,
    renumbered: renumbered || undefined,
    notes,
    packs: packs.map(({ id, name, levels }) => ({ id, name, levels: levels.length })),
    wordLists: options.words && project.wordLists.map(({ id, name, language }) => ({ id, name, language })),
    ...result.json,
  }
  report(options, json, [
    ...packs.map((pack) => describeAdded(pack, out)),
    ...summary,
    ...(renumbered > 0 ? [`Renumbered ${plural(renumbered, 'level')} to follow the order.`] : []),
    ...(options.dryRun ? ['This was a dry run, so nothing was written.'] : []),
  ])
}
