import { InputError } from '@/core/text/input-error'
import { listNames, plural } from '@/core/text/words'
import { type Bundle, type ExportFile, IMAGE_FOLDER } from '../export/bundle'
import type { Game } from '../export/game-schema'
import { Budget } from './budget'
import { checkJson } from './check-json'
import { dataOf, type TemplateData } from './data'
import { Engine, type Pausing } from './engine'
import { ESCAPES, escapeFor, extensionOf } from './escapes'
import { type Part, partsOf, type TemplateFile } from './parts'
import { pathOf, TakenPaths } from './paths'
import { mistakeAt } from './pieces'

/** What `gameOf` gives: the JSON export's data, with its images' files. */
export type Shipped = Bundle & { readonly game: Game }

/** `skipped` has the ids of levels that get no file from a template which has a file for each level. */
export type TemplateBundle = Bundle & { readonly skipped?: readonly string[] }

const IMAGE_PATH = new RegExp(`${IMAGE_FOLDER}/[\\w-]+\\.\\w+`, 'g')

/** What each of a part's files is for, and its variables. */
function subjectsOf({ each }: Part, data: TemplateData): { by: string; variables: object; id?: string }[] {
  if (each === 'project') return [{ by: 'the project', variables: data }]
  return each === 'pack'
    ? data.packs.map((pack) => ({ by: `pack "${pack.name}"`, variables: { ...data, pack } }))
    : data.levels.map((level) => ({
        id: level.id,
        by: `level "${level.name}"`,
        variables: { ...data, pack: level.pack, level },
      }))
}

interface CompiledPart {
  readonly part: Part
  readonly renderName: ReturnType<Engine['compile']>
  readonly renderBody: ReturnType<Engine['compile']>
}

/** Throws the mistakes that need no project to be seen. */
export function compileTemplate(template: TemplateFile, game?: Game): CompiledPart[] {
  const engine = new Engine(template.text, new Budget(game))
  return partsOf(template).map((part) => ({
    part,
    renderName: engine.compile(part.file),
    renderBody: engine.compile(part.body),
  }))
}

/** A mistake is an `InputError` with the template's line. */
export function* renderTemplate(template: TemplateFile, { game, ...shipped }: Shipped): Pausing<TemplateBundle> {
  const parts = compileTemplate(template, game)
  const [data, taken, files] = [dataOf(game), new TakenPaths(), [] as ExportFile[]]
  const [blank, unescaped] = [[] as string[], [] as string[]]
  const skipped = new Set(parts.some(({ part }) => part.each === 'level') ? data.levels.map(({ id }) => id) : [])
  let guarded = 0
  for (const { part, renderName, renderBody } of parts)
    for (const { by, variables, id } of subjectsOf(part, data)) {
      try {
        const path = pathOf(yield* renderName(variables), part.file.line)
        const pieces = yield* renderBody(variables)
        const name = part.escape ?? escapeFor(path)
        const texts = ESCAPES[name ?? 'none'].write(pieces, () => guarded++)
        const text = texts.join('')
        if (text.trim() === '') blank.push(path)
        else {
          if (extensionOf(path) === 'json') checkJson(path, pieces, texts)
          if (!name && pieces.some(({ type }) => type === 'value')) unescaped.push(path)
          taken.claim(path, by, part.file.line)
          files.push({ path, text })
          if (id !== undefined) skipped.delete(id)
        }
      } catch (error) {
        const isNamed = part.each === 'project' || !(error instanceof InputError) || error.reason.includes(by)
        throw isNamed ? error : new InputError(`${error.reason} (In ${by}.)`, error.where)
      }
    }
  if (files.length === 0) throw mistakeAt(parts[0]?.part.body.line ?? 1, 'The template gives no text to write.')

  const named = new Set(files.flatMap(({ text }) => text.match(IMAGE_PATH) ?? []))
  const images = shipped.files.filter(({ path }) => named.has(path))
  const notes = [
    images.length > 0 ? shipped.notes : [],
    blank.length > 0 ? `Not written, as the template gives no text for them: ${listNames(blank)}.` : [],
    unescaped.length > 0
      ? `Text is not escaped in ${listNames(unescaped)}, as the type is not known. Choose a way with "escape:" in the header.`
      : [],
    guarded > 0
      ? `An apostrophe keeps ${plural(guarded, 'cell')} from running as a formula. For a file that only your game reads, write "escape: plain-csv" in the header.`
      : [],
  ].flat()
  const levels = shipped.levels - skipped.size
  return { ...shipped, levels, files: [...files, ...images], notes, skipped: [...skipped] }
}

/** For where nothing waits for the thread. */
export function renderWhole(template: TemplateFile, shipped: Shipped): Bundle {
  const work = renderTemplate(template, shipped)
  for (;;) {
    const { done, value } = work.next()
    if (done) return value
  }
}
