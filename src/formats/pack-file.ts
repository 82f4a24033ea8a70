import { keepingOwnNumbers } from '@/core/numbering/imported'
import type { PackFormat } from '@/core/pack-format'
import { type Level, type Project, propertySchema } from '@/core/project/schema'
import { fileName, fileStem } from '@/core/text/words'
import { packFormats } from '@/kinds/files'
import { kinds } from '@/kinds/rules'
import { importedLevel, type ListOptions, projectOfLevels } from './puzzle-list'

export function packFormatOf(text: string, { kind }: ListOptions): PackFormat | undefined {
  return packFormats.find(
    (format) =>
      (!format.isList || (kind ?? format.kind) === format.kind) && format.recognises(text, kind === format.kind),
  )
}

/** Must come before these texts are read, which is then synchronous. */
export async function loadReaders(...sources: readonly { readonly text: string }[]): Promise<void> {
  for (const format of packFormats)
    if (format.load && sources.some(({ text }) => format.recognises(text, false))) await format.load()
}

/** A project of the file's one pack, with what its levels depend on. */
export function readPackFile(format: PackFormat, path: string, text: string): { project: Project; notes: string[] } {
  const kind = kinds.get(format.kind)
  if (!kind) throw new Error(`There is no kind "${format.kind}".`)
  const file = format.read(text, fileStem(path))
  const levels = file.levels.map((found, index): Level => {
    const { prompt = '', properties = {} } = found
    const level = importedLevel(kind, found, index)
    return { ...level, config: { ...level.config, prompt }, properties }
  })
  const names = new Set(levels.flatMap(({ properties }) => Object.keys(properties)))
  const levelProperties = [...names].map((name) => propertySchema.parse({ name, type: 'text' }))
  return {
    project: { ...keepingOwnNumbers(projectOfLevels(file.name, levels)), ...file.resources, levelProperties },
    notes: file.notes.map((note) => `${fileName(path)}: ${note}`),
  }
}
