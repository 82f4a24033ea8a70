import type { FileLevel, PackFile, PackFormat } from '@/core/pack-format'
import { InputError } from '@/core/text/input-error'
import { leftOutNotes } from '@/core/text/left-out'
import type { Line } from '@/core/text/table'
import { firstNotes, formatNumber, listNames, plural } from '@/core/text/words'
import { type Board, lettersOf } from '../../board'
import { compile } from '../../language/compile'
import type { Game } from '../../language/game'
import { splitGame } from '../../language/levels'
import { SECTIONS } from '../../language/lines'
import { readScene } from '../../scene'
import { ruleSetIdFor } from '../rule-set-id'
import { sizeGuard } from '../sizes'

const HEADING = new RegExp(`^[^\\S\\n]*(${SECTIONS.slice(1).join('|')})[^\\S\\n]*(?:\\(|$)`, 'gim')
const MAX_LENGTH = 4_000_000
const MOST_MISTAKES = 200

/** "Objects", "Rules" and "Levels" could each be a title in a list of boards, so one heading is not enough. */
function recognises(text: string, isExpected: boolean): boolean {
  const headings = new Set<string | undefined>()
  for (const [, heading] of text.matchAll(HEADING)) headings.add(heading?.toLowerCase())
  if (headings.has('collisionlayers') || headings.has('winconditions')) return headings.size > 1
  return headings.has('objects') && (isExpected || (headings.has('legend') && headings.size > 2))
}

/** As in the original engine, the first row gives the width, and a short row repeats its last letter. */
function fitted(row: string, width: number): string {
  const letters = lettersOf(row)
  return letters.slice(0, width).join('') + (letters.at(-1) ?? '').repeat(Math.max(0, width - letters.length))
}

function sourceNotes({ mistakes, prelude }: Game): string[] {
  const errors = mistakes.filter(({ severity }) => severity === 'error').length
  return [
    ...(errors > 0 ? [`The levels cannot be played, as the rule set has ${plural(errors, 'mistake')}.`] : []),
    ...firstNotes(
      mistakes.map(
        ({ severity, line, column, message }) =>
          `${severity === 'error' ? 'Mistake' : 'Warning'} on line ${line}, column ${column}: ${message}`,
      ),
      MOST_MISTAKES,
    ),
    ...(prelude.settings.has('realtime_interval')
      ? ['The game runs in real time (realtime_interval). Here, time passes by a Wait move.']
      : []),
  ]
}

function raggedNotes(lines: readonly number[]): string[] {
  if (lines.length === 0) return []
  const places = `${lines.length > 1 ? 'lines' : 'line'} ${listNames(lines.map(String), MOST_MISTAKES)}`
  return [
    `A row is not as long as its level's first, on ${places}. As in PuzzleScript, a short row repeats its last letter, and a long one is cut.`,
  ]
}

function read(text: string, fileName: string): PackFile {
  if (text.length > MAX_LENGTH)
    throw new InputError(`A PuzzleScript game can have at most ${formatNumber(MAX_LENGTH)} characters.`)
  const { source, entries } = splitGame(text.split('\n'))
  const game = compile(source)
  const name = game.prelude.settings.get('title') ?? fileName
  const ruleSet = { id: ruleSetIdFor(name), name, source: [...source] }
  const isSound = game.mistakes.every(({ severity }) => severity !== 'error')

  const admit = sizeGuard()
  const levels: FileLevel<Board>[] = []
  const [ragged, faults]: [number[], string[]] = [[], []]
  let messages: Line[] = []
  for (const entry of entries) {
    if (entry.type === 'message') {
      if (entry.text !== '') messages.push({ number: entry.line, text: entry.text })
      continue
    }
    const { rows, lines, line } = entry
    const width = lettersOf(rows[0] ?? '').length
    admit({ width, height: rows.length }, line)
    const board = { ruleSet: ruleSet.id, rows: rows.map((row) => fitted(row, width)) }
    ragged.push(...lines.filter((_, y) => rows[y] !== board.rows[y]))
    // A mistake in the legend would show again in every level.
    for (const { message, cell } of isSound ? readScene(game, board).faults : [])
      faults.push(`Mistake on line ${lines[cell?.y ?? 0]}, in level ${levels.length + 1}: ${message}`)
    levels.push({ name: `Level ${levels.length + 1}`, board, prompt: messages.map((each) => each.text).join('\n') })
    messages = []
  }
  const notes = [
    ...sourceNotes(game),
    ...firstNotes(faults, MOST_MISTAKES),
    ...raggedNotes(ragged),
    ...leftOutNotes('a closing message has no level after it to show it', messages),
    ...(levels.length === 0 ? ['The game has no levels, so its pack is empty.'] : []),
  ]
  return { name, levels, resources: { ruleSets: [ruleSet] }, notes }
}

export const puzzleScript: PackFormat = {
  kind: 'grid',
  describes: 'PuzzleScript games',
  isList: false,
  recognises,
  read,
}
