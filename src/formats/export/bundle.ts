import { groupBy } from '@/core/group'
import { allLevels } from '@/core/project/lookup'
import type { Level, Project } from '@/core/project/schema'
import { InputError } from '@/core/text/input-error'
import { listNames } from '@/core/text/words'

export const WORDS_SUFFIX = '.words.txt'
export const LICENCE_SUFFIX = '.licence.txt'
export const IMAGE_FOLDER = 'images'

/** Whether an exported file's `text` is its bytes in base64. */
export function isBinaryFile(path: string): boolean {
  return path.startsWith(`${IMAGE_FOLDER}/`) && !path.endsWith('.svg')
}

export interface ExportFile {
  /** Within the export's folder, with `/` between its parts. */
  readonly path: string
  readonly text: string
}

export interface Omission {
  readonly level: Level
  /** Completes the sentence "Left out, as …". */
  readonly reason: string
}

/** What one export writes. The same project always gives the same bytes. */
export interface Bundle {
  readonly files: readonly ExportFile[]
  readonly levels: number
  readonly leftOut: readonly Omission[]
  readonly notes: readonly string[]
}

/** Splits the levels into those to export and those left out, with a reason. Drafts are always left out. */
export function sortOut(
  project: Project,
  whyNot: (level: Level) => string | undefined,
): { kept: Set<Level>; leftOut: Omission[] } {
  const [kept, leftOut] = [new Set<Level>(), [] as Omission[]]
  for (const level of allLevels(project)) {
    const reason = level.draft ? 'drafts are never exported' : whyNot(level)
    if (reason) leftOut.push({ level, reason })
    else kept.add(level)
  }
  return { kept, leftOut }
}

const MAX_NAMED = 40

export function nameLevels(levels: readonly Level[]): string {
  return listNames(
    levels.map(({ name }) => `"${name}"`),
    MAX_NAMED,
  )
}

/** A sentence for each reason. */
export function describeOmissions(leftOut: readonly Omission[]): string[] {
  return [...groupBy(leftOut, ({ reason }) => [reason])].map(
    ([reason, group]) => `Left out, as ${reason}: ${nameLevels(group.map(({ level }) => level))}.`,
  )
}

export function refuseEmpty(kept: ReadonlySet<Level>, leftOut: readonly Omission[]): void {
  if (kept.size === 0) throw new InputError(['There is no level to export.', ...describeOmissions(leftOut)].join(' '))
}

/** A file in an export's way, with the other project that exported it, if one did. */
export interface ForeignFile {
  readonly path: string
  readonly project?: string
  /** The folder's record cannot be read, so the file may well be this project's. */
  readonly isRecordDamaged?: boolean
  /** That project is not in its place and has this one's id, so it may be this one under its old name. */
  readonly isProjectGone?: boolean
}

/** One sentence for each source of the files, saying what would be lost by replacing them. */
export function describeForeign(foreign: readonly ForeignFile[]): string[] {
  return [...groupBy(foreign, ({ project }) => [project])].map(([project, group]) => {
    const names = listNames(
      group.map(({ path }) => path),
      MAX_NAMED,
    )
    const [was, it] = group.length === 1 ? ['was', 'it'] : ['were', 'them']
    if (group.some(({ isRecordDamaged }) => isRecordDamaged))
      return `The folder's .puzzlewright-export is damaged or has git's conflict markers, so it is not known who wrote ${names}. Replacing ${it} loses what is there.`
    if (group.some(({ isProjectGone }) => isProjectGone))
      return `${names} ${was} exported from ${project}, which is not there now. If you renamed it to this project, go ahead. If this is a copy, going ahead breaks that export, as this one will replace or remove ${it}.`
    return project === undefined
      ? `${names} ${was} edited since the last export, or made by something else. Replacing ${it} loses what is there.`
      : `${names} ${was} exported from ${project}. Replacing ${it} would break that export.`
  })
}

/** What changed since the last export, and what happened to the files that were in the folder. */
export function describeExportResult({
  foreign,
  removed,
  kept,
  changes,
}: Record<'removed' | 'kept', readonly string[]> & {
  readonly foreign: readonly ForeignFile[]
  readonly changes?: { readonly sentence: string }
}): string[] {
  const sentences: [readonly string[], string][] = [
    [foreign.map(({ path }) => path), 'Replaced, though edited or made by something else'],
    [removed, 'Removed, as no longer part of the export'],
    [kept, 'No longer part of the export, but kept because it was changed'],
  ]
  const ofFiles = sentences.flatMap(([paths, words]) => (paths.length > 0 ? `${words}: ${listNames(paths)}.` : []))
  return changes?.sentence ? [changes.sentence, ...ofFiles] : ofFiles
}
