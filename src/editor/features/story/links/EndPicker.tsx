import type { ReactNode } from 'react'
import { memoizeLatest } from '@/core/memo'
import { canFailForGood } from '@/core/play/stakes'
import type { Project } from '@/core/project/schema'
import type { Start } from '@/core/story/links'
import { entriesOf } from '@/core/story/needs'
import { firstUnused } from '@/core/text/words'
import { projectOf } from '@/editor/document/document'
import { notify } from '@/editor/document/notices'
import { kinds } from '@/kinds/rules'
import { CompletingField } from '@/ui/fields/CompletingField'

/** Every start of a link, by a name of its own. */
const startsIn = memoizeLatest(1, (project: Project) => {
  const starts = new Map<string, Start>()
  const add = (name: string, within: string, start: Start): void => {
    const wanted = starts.has(name.trim()) ? `${name} (${within})`.trim() : name.trim()
    starts.set(
      firstUnused(starts, wanted, (number) => `${wanted} ${number}`),
      start,
    )
  }
  for (const entry of project.gameFlags) {
    const { flag, box } = entry
    if (entry === entriesOf(project, flag)[0] && (!box || box.type === 'item'))
      add(box?.name ?? flag, box?.type ?? 'flag', { type: 'flag', id: flag, outcome: 'solve' })
  }
  for (const pack of project.packs) {
    for (const level of pack.levels) {
      add(level.name, pack.name, { type: 'level', id: level.id, outcome: 'solve' })
      if (canFailForGood(level, kinds.get(level.kind)))
        add(`${level.name}, failed`, pack.name, { type: 'level', id: level.id, outcome: 'fail' })
    }
  }
  return starts
})

interface EndPickerProps {
  readonly label: string
  readonly placeholder: string
  offers(start: Start): boolean
  onPick(start: Start): void
}

/** Chooses a level, an item or a game flag by its name. */
export function EndPicker({ label, placeholder, offers, onPick }: EndPickerProps): ReactNode {
  const known = (): string[] => [...startsIn(projectOf())].flatMap(([name, start]) => (offers(start) ? name : []))
  const matches = (typed: string): string[] =>
    known().filter((name) => name.toLowerCase().includes(typed.toLowerCase()))
  const pick = (typed: string): void => {
    if (!typed) return
    const names = matches(typed)
    const name =
      names.length === 1
        ? names[0]
        : (names.find((each) => each === typed) ?? names.find((each) => each.length === typed.length))
    const start = startsIn(projectOf()).get(name ?? '')
    if (start) onPick(start)
    else notify(`Several names hold "${typed}". Choose one from the list`)
  }
  return (
    <CompletingField
      label={label}
      text=""
      placeholder={placeholder}
      known={known}
      parse={(typed) =>
        !typed.trim() || matches(typed.trim()).length > 0
          ? { value: typed.trim() }
          : { error: 'Nothing has that name.' }
      }
      onCommit={pick}
    />
  )
}
