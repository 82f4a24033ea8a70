// The story's items and clues, in a printout's language.
import { groupBy } from '@/core/group'
import { translatedIn } from '@/core/languages/text'
import { levelIn, rulesTextsIn } from '@/core/languages/translate'
import { memoize } from '@/core/memo'
import { list } from '@/core/messages/message'
import { FIND_FIELD } from '@/core/play/finds'
import { findLevel } from '@/core/project/lookup'
import type { Level } from '@/core/project/schema'
import { flagsOf } from '@/core/story/flags'
import { levelEnd, type Needs, needsOf } from '@/core/story/needs'
import { tagKey } from '@/core/story/tags'
import { kinds } from '@/kinds/rules'
import type { Edition } from './edition'

export interface PrintedFind {
  readonly name: string
  readonly text: string
  readonly needs: Needs
  /** The ids of levels. */
  readonly explains: readonly string[]
}

type Wording = Pick<Edition, 'project' | 'language' | 't'>

/** By their flags' keys. */
export const findsOf = memoize(({ project, language }: Wording): ReadonlyMap<string, PrintedFind> => {
  const texts = rulesTextsIn(project, [], language, kinds)
  const finds = new Map<string, PrintedFind>()
  // A box that needs any of several things has an entry for each.
  for (const [key, entries] of groupBy(project.gameFlags, ({ flag }) => [tagKey(flag)])) {
    const [first] = entries
    if (!first?.box || first.box.type === 'join') continue
    const { name = first.flag, text = '', explains = [] } = first.box
    finds.set(key, {
      name: translatedIn(texts, FIND_FIELD, name),
      text: translatedIn(texts, FIND_FIELD, text),
      needs: entries.map(({ requires }) => requires),
      explains,
    })
  }
  return finds
})

const isMetAtStart = (needs: Needs): boolean => needs.some((flags) => flags.length === 0)

/** At an event, the organiser hands over those that must be earned. A booklet has nobody to do that. */
export function cluesTo(edition: Wording, { id }: Level, hasAll: boolean): PrintedFind[] {
  return [...findsOf(edition).values()].filter(
    (find) => find.text && find.explains.includes(id) && (hasAll || isMetAtStart(find.needs)),
  )
}

const nameOf = ({ language }: Wording, level: Level): string => levelIn(level, language, kinds).name

/** A line for each way to meet the needs. */
function afterLines(edition: Wording, needs: Needs): string[] {
  const { project, t } = edition
  const sourceOf = (flag: string): string => {
    const levels = (flagsOf(project).get(tagKey(flag))?.setBy ?? []).flatMap(({ level, outcome }) => {
      if (!level || level.draft) return []
      return outcome === 'fail' ? t('paper.failed', { name: nameOf(edition, level) }) : nameOf(edition, level)
    })
    return findsOf(edition).get(tagKey(flag))?.name ?? (levels.join(' / ') || '–')
  }
  return needs.map((flags, at) =>
    t(at === 0 ? 'paper.after' : 'paper.orAfter', { names: flags.map(sourceOf).join(' + ') }),
  )
}

/** Lines that tell the organiser what a puzzle waits for, since nothing on paper keeps it shut. */
export function opening(edition: Wording, { id }: Level): string[] {
  const needs = needsOf(edition.project, levelEnd(id))
  return isMetAtStart(needs) ? [] : afterLines(edition, needs)
}

/** Lines that tell the organiser when to hand it over, and what it helps with. */
export function handingOver(edition: Wording, find: PrintedFind): string[] {
  const { project, t } = edition
  const when = isMetAtStart(find.needs) ? [t('paper.fromStart')] : afterLines(edition, find.needs)
  const helped = find.explains.flatMap((id) => findLevel(project, id)?.level ?? []).filter(({ draft }) => !draft)
  const names = t.format(
    list(
      'commas',
      helped.map((level) => nameOf(edition, level)),
    ),
  )
  return helped.length > 0 ? [...when, t('paper.helpsWith', { names })] : when
}
