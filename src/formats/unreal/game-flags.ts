// The table of game flags: one row for each way in which the game comes to set a flag.
import { groupBy } from '@/core/group'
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
import { type NamedRow, tagOf } from './write-rows'

export function gameFlagRows(gameFlags: readonly GameFlag[]): NamedRow[] {
  const names = new Set([tagKey(NONE)])
  return gameFlags.map(({ flag, requires, box }) => ({
    name: claimTag(rowNameFor(flag), names),
    fields: { GameFlag: tagOf(flag), RequiredFlags: requires.map(tagOf), bAutomatic: box !== undefined },
  }))
}

/** The table has no names or texts, so a drawn flag's own name has to say what it is. */
function boxNamedBy(flag: string): FlagBox {
  if (flag.startsWith('Needs')) return { type: 'join' }
  return { type: flag.startsWith('Clue') ? 'clue' : 'item', name: flag.replace(/^(Item|Clue)[._]|_[a-z0-9]{5}$/g, '') }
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
  const hasColumn = cells.some(([name]) => plainName(name) === plainName('bAutomatic'))
  const isAutomatic = hasColumn && field('bAutomatic', (value) => value !== '' && asBoolean(value))
  return { flag, requires, ...(isAutomatic && { box: boxNamedBy(flag) }), accepted: [] }
}

/** The table's rows for a flag take the place of the project's. Other game flags stay. */
export function importGameFlags(project: Project, rows: readonly GameFlag[]): { project: Project; notes: string[] } {
  let { gameFlags } = project
  const [added, changed]: [string[], string[]] = [[], []]
  const needsOf = (ways: readonly GameFlag[]): string[][] => ways.map(({ requires }) => requires.map(tagKey))
  for (const ways of groupBy(rows, ({ flag }) => [tagKey(flag)]).values()) {
    const flag = ways[0]?.flag ?? ''
    const old = waysTo(gameFlags, flag)
    if (isSameJson(needsOf(old), needsOf(ways))) continue
    const updated = ways.map((way, index) => ({
      ...way,
      ...(old[0]?.box && { box: old[0].box }),
      ...old[index],
      requires: way.requires,
    }))
    gameFlags = old[0]
      ? gameFlags.flatMap((entry) => (entry === old[0] ? updated : old.includes(entry) ? [] : entry))
      : [...gameFlags, ...updated]
    ;(old[0] ? changed : added).push(flag)
  }
  return {
    project: updateProject({ gameFlags })(project),
    notes: [
      ...(added.length > 0 ? [`The game now sets ${listNames(added, added.length)}.`] : []),
      ...changed.map((flag) => `The game flag ${flag} now has the table's prerequisites.`),
    ],
  }
}
