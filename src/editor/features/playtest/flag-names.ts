// What the tester's panel calls each flag.
import type { LogEntry } from '@/core/play/game-state'
import type { Project } from '@/core/project/schema'
import { flagsOf } from '@/core/story/flags'
import { isMadeFor } from '@/core/story/made-flags'
import { boxOf, entriesOf } from '@/core/story/needs'
import { tagKey } from '@/core/story/tags'

export interface NamedFlag {
  readonly flag: string
  /** The editor made a `link` flag, so the designer has never seen its name. */
  readonly type: 'typed' | 'item' | 'clue' | 'link'
  readonly name: string
}

function nameFlag(project: Project, flag: string): NamedFlag {
  const [box, use] = [boxOf(project, flag), flagsOf(project).get(tagKey(flag))]
  if (box && box.type !== 'join') return { flag, type: box.type, name: box.name || flag }
  if (box) {
    const opened = use?.neededBy[0]?.level
    return { flag, type: 'link', name: opened ? `Way to "${opened.name}"` : flag }
  }
  const { level, outcome } = use?.setBy.find((place) => place.level && isMadeFor(place.level, flag)) ?? {}
  return level
    ? { flag, type: 'link', name: `${outcome === 'solve' ? 'Solved' : 'Failed'} "${level.name}"` }
    : { flag, type: 'typed', name: flag }
}

/** The flags that get a switch. One that was made for a link has one only while the tester has it set by hand. */
export function switchableFlags(project: Project, byHand: readonly string[]): NamedFlag[] {
  const held = new Set(byHand.map(tagKey))
  return [...flagsOf(project).values()]
    .map(({ flag }) => nameFlag(project, flag))
    .filter(({ flag, type }) => type !== 'link' || held.has(tagKey(flag)))
}

/** How the line about a level that cannot be started ends. */
const AWAITED = /until (\S+) is set\.$/

function describeWait({ type, name }: NamedFlag): string | undefined {
  if (type === 'typed') return undefined
  return type === 'link' ? 'yet.' : `without the ${type} "${name}".`
}

/** Nothing for a link's flag that play has set, since the line before it says what was solved or failed. */
export function describeEntry(project: Project, { text, change }: LogEntry): string | undefined {
  if (!change) return text.replace(AWAITED, (words, flag: string) => describeWait(nameFlag(project, flag)) ?? words)
  const { type, name } = nameFlag(project, change.flag)
  const isGiven = type !== 'typed' && entriesOf(project, change.flag)[0]?.requires.length === 0
  if (isGiven && change.cause === 'set') return `Has the ${type} "${name}" from the start.`
  if (change.cause === 'set' || change.cause === 'cleared') return `You ${change.cause} ${name}.`
  if (type !== 'typed') return type === 'link' ? undefined : `Found the ${type} "${name}".`
  const needs = change.needs?.map((need) => nameFlag(project, need).name)
  return needs ? `With ${needs.join(' and ')}, the game set ${name}.` : text
}
