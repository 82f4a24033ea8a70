import type { SkinOwner } from '@/core/art/edits'
import type { Slot } from '@/core/art/skin'
import type { Kinds } from '@/core/kind'
import { memoize } from '@/core/memo'
import type { Level, Project } from '@/core/project/schema'
import { bindKinds } from '@/core/resources/bind'
import { resourceNames } from '@/core/resources/registry'
import { usedId } from '@/core/resources/resolve'
import { readingOf } from '@/editor/document/board-session'
import { ownSkin } from '@/editor/widgets/skins/looks'
import { kinds } from '@/kinds/rules'

/** A slot, with the first level that shows it, or failing that offers it. */
export interface Entry {
  readonly slot: Slot
  readonly level?: Level
}

export interface SlotGroup {
  readonly id: string
  readonly title: string
  readonly entries: readonly Entry[]
}

function keep(entries: Map<string, Entry>, entry: Entry): void {
  const known = entries.get(entry.slot.key)
  if (!known || (known.slot.isSpare && !entry.slot.isSpare)) entries.set(entry.slot.key, entry)
}

// Kept by list of levels, so that changing a look reads no board again.
const entriesIn = memoize((bound: Kinds) =>
  memoize((levels: readonly Level[]): Entry[] => {
    const entries = new Map<string, Entry>()
    for (const level of levels) {
      const kind = bound.get(level.kind)
      const reading = kind?.slots && readingOf(level)
      if (reading?.type === 'read')
        for (const slot of kind?.slots?.(reading.board) ?? []) keep(entries, { slot, level })
    }
    return [...entries.values()]
  }),
)

/** The slots of an owner's levels by kind or rule set, and then the owner's looks that none of them asks for. */
export function groupsOf(project: Project, owner: SkinOwner): SlotGroup[] {
  const bound = bindKinds(project, kinds)
  const lists = owner.level ? [[owner.level]] : (owner.pack ? [owner.pack] : project.packs).map(({ levels }) => levels)
  const entries = new Map<string, Entry>()
  for (const entry of lists.flatMap((levels) => entriesIn(bound)(levels))) keep(entries, entry)
  const wanted = new Set([...entries.values()].flatMap(({ slot }) => [slot.key, ...(slot.fallbacks ?? [])]))
  const names = resourceNames(project, 'ruleSets')
  const groups = new Map<string, SlotGroup & { readonly entries: Entry[] }>()
  const add = (id: string, title: string, entry: Entry): void => {
    const group = groups.get(id) ?? { id, title, entries: [] }
    group.entries.push(entry)
    groups.set(id, group)
  }
  const own = ownSkin(project, owner)
  for (const entry of entries.values()) {
    if (entry.slot.isUnlisted && !own[entry.slot.key]) continue
    const { kind = '' } = entry.level ?? {}
    const ruleSet = entry.level && usedId(entry.level, 'ruleSets', kinds)
    add(`${kind} ${ruleSet}`, names.get(ruleSet ?? '') ?? kinds.get(kind)?.label ?? kind, entry)
  }
  for (const key of Object.keys(own)) {
    const slot: Slot = { key, label: key.slice(key.lastIndexOf('/') + 1), takes: ['image', 'colour', 'border'] }
    if (!entries.has(key))
      add(String(wanted.has(key)), wanted.has(key) ? 'Standing in for others' : 'In no level here', { slot })
  }
  return [...groups.values()]
}
