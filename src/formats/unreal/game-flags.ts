// The table of game flags: one row for each way in which the game comes to set a flag.
import { compact, groupBy } from '@/core/group'
import { updateProject } from '@/core/project/edits'
import type { GameFlag, Project } from '@/core/project/schema'
import { waysTo } from '@/core/story/flag-edits'
import type { FlagBox } from '@/core/story/schema'
import { claimTag } from '@/core/story/tag-names'
import { tagKey } from '@/core/story/tags'
import { InputError } from '@/core/text/input-error'
import { isSameJson } from '@/core/text/json'
import { listNames } from '@/core/text/words'
import { asBoolean, asList, asTag, plainName } from './cells'
import { NONE, rowNameFor } from './names'
import { parseText } from './struct-text'
import { type NamedRow, tagOf, textCell } from './write-rows'

export function gameFlagRows(gameFlags: readonly GameFlag[], form: 'json' | 'csv'): NamedRow[] {
  const names = new Set([tagKey(NONE)])
  // Unreal complains of a column that the struct lacks, so only a story with items or clues has their words.
  const hasWords = gameFlags.some(({ box }) => box?.name || box?.text)
  return gameFlags.map(({ flag, requires, box }) => ({
    name: claimTag(rowNameFor(flag), names),
    fields: {
      GameFlag: tagOf(flag),
      RequiredFlags: requires.map(tagOf),
      bAutomatic: box !== undefined,
      ...(hasWords && {
        DisplayName: textCell({ text: box?.name ?? '' }, `${flag}.name`, form),
        ClueText: textCell({ text: box?.text ?? '' }, `${flag}.text`, form),
      }),
    },
  }))
}

/** The table has no column for it, so a drawn flag's own name has to say what it is. */
function typeNamedBy(flag: string): FlagBox['type'] {
  if (flag.startsWith('Needs')) return 'join'
  return flag.startsWith('Clue') ? 'clue' : 'item'
}

export function readGameFlagRow(cells: readonly (readonly [string, unknown])[], line: () => number): GameFlag {
  const field = <Value>(heading: string, read: (value: unknown) => Value): Value => {
    try {
      const copies = cells.filter(([name]) => plainName(name) === plainName(heading)).map(([, value]) => value ?? '')
      if (copies.length === 0) throw new InputError('is missing')
      if (new Set(copies).size > 1) throw new InputError('is given twice, with different values. Keep one')
      return read(copies[0])
    } catch (error) {
      throw error instanceof InputError
        ? new InputError(`In this row, ${heading} ${error.reason}.`, { line: line() })
        : error
    }
  }
  const flag = field('GameFlag', asTag)
  if (!flag) throw new InputError('This row has no GameFlag. Give it one, or delete the row.', { line: line() })
  const requires = field('RequiredFlags', (value) => asList(value, asTag)).filter(Boolean)
  const optional = <Value>(heading: string, read: (value: unknown) => Value): Value | undefined =>
    cells.some(([name]) => plainName(name) === plainName(heading)) ? field(heading, read) : undefined
  const isAutomatic = optional('bAutomatic', (value) => value !== '' && asBoolean(value))
  const [name, text] = ['DisplayName', 'ClueText'].map((heading) =>
    optional(heading, (value) => parseText(String(value)).text),
  )
  const box = { type: typeNamedBy(flag), ...(name && { name }), ...(text !== undefined && { text }) }
  return { flag, requires, ...(isAutomatic && { box }), accepted: [] }
}

/** The flag's box with the table's words. Of several rows, one that was edited speaks for all. */
function rewordedBox(flag: string, old: FlagBox | undefined, rows: readonly GameFlag[]): FlagBox | undefined {
  const box = old ?? rows[0]?.box
  if (!box || box.type === 'join') return old ?? (box && { type: 'join' })
  const edited = (key: 'name' | 'text'): string | undefined =>
    rows.map((row) => row.box?.[key]).find((words) => words !== undefined && words !== (old?.[key] ?? ''))
  const [name, text] = [edited('name'), edited('text')]
  const start = old ?? { type: box.type, name: flag.replace(/^(Item|Clue)[._]|_[a-z0-9]{5}$/g, '') }
  return { ...start, ...(name && { name }), ...(text !== undefined && { text }) }
}

/** The table's rows for a flag take the place of the project's. Other game flags stay. */
export function importGameFlags(project: Project, rows: readonly GameFlag[]): { project: Project; notes: string[] } {
  let { gameFlags } = project
  const [added, changed]: [string[], string[]] = [[], []]
  const needsOf = (ways: readonly GameFlag[]): string[][] => ways.map(({ requires }) => requires.map(tagKey))
  for (const ways of groupBy(rows, ({ flag }) => [tagKey(flag)]).values()) {
    const flag = ways[0]?.flag ?? ''
    const old = waysTo(gameFlags, flag)
    const box = rewordedBox(flag, old[0]?.box, ways)
    const news = compact([
      !isSameJson(needsOf(old), needsOf(ways)) && 'prerequisites',
      old[0]?.box && !isSameJson(old[0].box, box) && 'words',
    ])
    if (news.length === 0) continue
    const updated = ways.map((way, index) => ({
      ...way,
      ...old[index],
      ...(box && { box }),
      requires: way.requires,
    }))
    gameFlags = old[0]
      ? gameFlags.flatMap((entry) => (entry === old[0] ? updated : old.includes(entry) ? [] : entry))
      : [...gameFlags, ...updated]
    if (old[0]) changed.push(`The game flag ${flag} now has the table's ${news.join(' and ')}.`)
    else added.push(flag)
  }
  return {
    project: updateProject({ gameFlags })(project),
    notes: [...(added.length > 0 ? [`The game now sets ${listNames(added, added.length)}.`] : []), ...changed],
  }
}
