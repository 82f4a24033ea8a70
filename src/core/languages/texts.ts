import type { Kinds } from '../kind'
import { memoize } from '../memo'
import { FIND_FIELD } from '../play/finds'
import type { Level, Pack, Project, TutorialStep } from '../project/schema'
import { readBoard } from '../proof'
import { bindKinds } from '../resources/bind'
import { collectResources } from '../resources/resolve'
import type { SourceText } from './text'

export const BOARD = 'board/'
export const RULES = 'rules/'
export const INTERFACE = 'interface/'

/** Without blanks, and with each of a list's texts once. */
function distinct(texts: readonly SourceText[]): SourceText[] {
  const seen = new Set<string>()
  return texts.filter(({ field, source }) => {
    const key = `${field} ${source}`
    return source.trim() !== '' && !seen.has(key) && seen.add(key)
  })
}

const within = (prefix: string, texts: readonly SourceText[]): SourceText[] =>
  texts.map((text) => ({ ...text, field: prefix + text.field }))

export const stepField = ({ id }: TutorialStep): string => `step/${inKey(id)}`

const knownTexts = new WeakMap<Level, readonly SourceText[]>()

export function levelTexts(level: Level, kinds: Kinds): readonly SourceText[] {
  const known = knownTexts.get(level)
  if (known) return known
  const reading = kinds.get(level.kind)?.texts && readBoard(level, kinds)
  const texts = distinct([
    { field: 'name', source: level.name, label: 'Name' },
    { field: 'prompt', source: level.config.prompt, label: 'Prompt' },
    { field: 'clue', source: level.clue, label: 'Clue', form: 'markdown' },
    ...within(BOARD, (reading?.type === 'read' && reading.kind.texts?.(reading.board)) || []),
    ...level.hints.map((source, at) => ({ field: 'hint', source, label: `Hint ${at + 1}`, isListed: true })),
    ...level.tutorial.map((step, at) => ({
      field: stepField(step),
      source: step.text,
      label: `Tutorial step ${at + 1}`,
    })),
  ])
  knownTexts.set(level, texts)
  return texts
}

export const packTexts: (pack: Pack) => readonly SourceText[] = memoize((pack: Pack) =>
  distinct([{ field: 'name', source: pack.name, label: 'Name of the pack' }]),
)

/** The game's name, its items and clues, and what the rule sets of these levels say.
 * Rule sets that say the same share a translation. */
export function gameTexts(project: Project, levels: readonly Level[], registry: Kinds): SourceText[] {
  const kinds = bindKinds(project, registry)
  const spoken = [...kinds.values()].flatMap((kind) => {
    const own = kind.resourceTexts ? levels.filter((level) => level.kind === kind.id) : []
    return collectResources(own, project, kinds).flatMap((resource) => kind.resourceTexts?.(resource) ?? [])
  })
  const finds = project.gameFlags.flatMap(({ box }) =>
    box
      ? [
          { field: FIND_FIELD, source: box.name ?? '', label: `Name of the ${box.type}` },
          { field: FIND_FIELD, source: box.text ?? '', label: `What "${box.name}" says` },
        ]
      : [],
  )
  return distinct([
    { field: 'name', source: project.name, label: 'Name of the game' },
    ...within(RULES, [...spoken, ...finds]),
  ])
}

function inKey(id: string): string {
  return id.replace(/[%/\s\p{Cc}]/gu, encodeURIComponent)
}

/** Names a text in files, as in "level/k3f9x2/clue". With its source, it is unique in the project. */
export function keyOf(
  { pack, level }: { readonly pack?: Pack; readonly level?: Level },
  { field }: SourceText,
): string {
  if (level) return `level/${inKey(level.id)}/${field}`
  if (pack) return `pack/${inKey(pack.id)}/${field}`
  return field.includes('/') ? field : `game/${field}`
}
