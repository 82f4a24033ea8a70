import { type Command, InvalidArgumentError, Option } from 'commander'
import type { Project } from '@/core/project/schema'
import { findResource } from '@/core/resources/resolve'
import { levelsUsing, switchingTo } from '@/core/resources/switching'
import { InputError, unlessThrown } from '@/core/text/input-error'
import type { Source } from '@/formats/import'
import { type Import, importInto } from '@/formats/merge-in'
import { loadReaders } from '@/formats/pack-file'
import { barredNotes, importWordList } from '@/formats/word-list'
import type { WordOptions } from '@/formats/words/entries'
import { randomId } from '@/host/random-id'
import { kinds } from '@/kinds/rules'
import { namingFlags, printNotes, readInput } from './input'
import { FILE, readingCommand } from './reading-command'
import { type ReadingOptions, report } from './shared'
import { changeTarget, describeAdded } from './target-project'

interface ImportOptions extends ReadingOptions, WordOptions {
  readonly out: string
  /** The files are word lists in this language. */
  readonly words?: string
}

export function addImportCommand(program: Command): void {
  readingCommand(
    program,
    'import',
    'add the files to a project as a pack, or update it from a DataTable or translations',
  )
    .argument('<files...>', FILE)
    .requiredOption('--out <project>', 'the project, which is created if need be')
    .option('--words <language>', 'the files are word lists in this language, such as fr', parseLanguage)
    .option('--word-column <column>', "the heading or number of a word list's column of words, or all")
    .option('--count-column <column>', "the column whose highest figure is the commonest word's, or none")
    .addOption(
      new Option('--rank-column <column>', "the column whose lowest figure is the commonest word's").conflicts(
        'countColumn',
      ),
    )
    .addOption(new Option('--names <names>', 'what to do with words that have a capital').choices(['keep', 'skip']))
    .action(importFiles)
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

async function importFiles(files: string[], options: ImportOptions): Promise<void> {
  const { out } = options
  if (!options.words && (options.wordColumn ?? options.countColumn ?? options.rankColumn ?? options.names))
    throw new InputError('Columns and --names are for word lists. Add --words with their language.')
  const sources: Source[] = []
  for (const file of files) sources.push(await readInput(file, options))
  await loadReaders(...sources)
  const result = await changeTarget(out, randomId(), ({ project }) =>
    options.words
      ? importWordLists(project, sources, { ...options, language: options.words })
      : importInto(project, sources, options),
  )
  const { project, packs, updated, summary, notes, isNew } = result
  printNotes(notes)
  const json = {
    project: out,
    created: isNew,
    updated: updated.length,
    notes,
    packs: packs.map(({ id, name, levels }) => ({ id, name, levels: levels.length })),
    wordLists: options.words && project.wordLists.map(({ id, name, language }) => ({ id, name, language })),
  }
  report(options, json, [...packs.map((pack) => describeAdded(pack, out)), ...summary])
}
