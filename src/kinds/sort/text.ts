import { InputError } from '@/core/text/input-error'
import type { FoundBoard, Reading } from '@/core/text/reading'
import { contentLines, type Line } from '@/core/text/table'
import { type Board, MAX_TUBES, type Style, TUBES_RULE, type Tube, tubeSchema } from './board'

const HEADING = /^(water|ball)s?[ -]?sort:?$/i
const TUBE = /^tube(?: \d+:?|:)? (\S+)(?: lock:? (\S+))?$/i
const FORM = 'Write a tube as "tube RGB.", with a dot for each free place, and perhaps "lock 2" or "lock R" after it.'

export function writeTubes(tubes: readonly Tube[]): string {
  const lines = tubes.map(({ capacity, layers, lockCount, lockColour }) => {
    const lock = lockCount ?? lockColour
    return `tube ${layers.padEnd(capacity, '.')}${lock ? ` lock ${lock}` : ''}\n`
  })
  return lines.join('')
}

export const writeBoard = ({ style, tubes }: Board): string => `${style} sort\n${writeTubes(tubes)}`

/** Without what a spreadsheet or a word processor adds. Three dots may have become an ellipsis. */
function linesOf(text: string): Line[] {
  return contentLines(text).map(({ number, text }) => ({
    number,
    text: text
      .normalize('NFKC')
      .replace(/[\s,;"]+/g, ' ')
      .trim(),
  }))
}

/** The tube, or what is wrong with the line. */
function tubeOn({ text }: Line): Tube | string {
  const [, places, lock] = TUBE.exec(text) ?? []
  if (places === undefined) return FORM
  if (/\.[^.]/.test(places)) return 'Layers go from the bottom up, so the dots for free places come last.'
  const opening = lock && (/^\d+$/.test(lock) ? { lockCount: Number(lock) } : { lockColour: lock.toUpperCase() })
  const parsed = tubeSchema.safeParse({ capacity: places.length, layers: places.split('.')[0], ...opening })
  return parsed.data ?? parsed.error?.issues[0]?.message ?? FORM
}

const startsTube = ({ text }: Line): boolean => /^tube\b/i.test(text)

function tubesOn(lines: readonly Line[]): Tube[] {
  return lines.map((line, at) => {
    const tube = at < MAX_TUBES ? tubeOn(line) : TUBES_RULE
    if (typeof tube === 'string') throw new InputError(tube, { line: line.number })
    return tube
  })
}

/** Copied tubes, which have no heading. Nothing for any other text. */
export function readTubes(text: string): Tube[] | undefined {
  const lines = linesOf(text)
  return lines.length > 0 && lines.every(startsTube) ? tubesOn(lines) : undefined
}

/** A board runs to its last tube. What follows may be the title of the next. */
function boardUnder(heading: Line, below: readonly Line[]): FoundBoard<Board>[] {
  const own = below.slice(0, below.map(startsTube).lastIndexOf(true) + 1)
  if (own.length === 0) return []
  const tubes = tubesOn(own)
  const style: Style = /^ball/i.test(heading.text) ? 'ball' : 'water'
  return [{ board: { style, tubes }, noun: 'Sort', lines: [heading, ...own].map(({ number }) => number) }]
}

export function readBoards(text: string): Reading<Board> {
  if (!/tube/i.test(text)) return { boards: [] }
  const lines = linesOf(text)
  const starts = [...lines.entries()].filter(([, line]) => HEADING.test(line.text))
  const [first, second] = lines.slice(0, starts[0]?.[0]).filter((line) => typeof tubeOn(line) !== 'string')
  if (first && second)
    throw new InputError('Put a line "water sort" or "ball sort" above each board\'s tubes.', { line: first.number })
  return {
    boards: starts.flatMap(([at, heading], index) => boardUnder(heading, lines.slice(at + 1, starts[index + 1]?.[0]))),
  }
}
