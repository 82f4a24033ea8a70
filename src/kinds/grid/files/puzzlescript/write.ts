import { compact } from '@/core/group'
import type { PackWriter, WrittenPacks } from '@/core/pack-format'
import type { Level } from '@/core/project/schema'
import type { ResourceLists } from '@/core/resources/registry'
import type { RuleSet } from '@/core/rule-sets/schema'
import { InputError } from '@/core/text/input-error'
import { listNames } from '@/core/text/words'
import { type Board, lettersOf } from '../../board'
import type { Game } from '../../language/game'
import { gameOf } from '../../rule-set'
import { readScene, type Stack, spareLetters } from '../../scene'
import { sortPlayable } from '../playable'
import { asText, headingOf, originalSource } from './source'

/** About what the original engine's screen holds. */
const LONGEST_MESSAGE = 360

/** The original engine reads a level by 16-bit units, after turning its rows to lower case. */
const isSafeLetter = (letter: string): boolean => letter.toLowerCase().length === 1 && /^[^Σ\s]$/.test(letter)

/** Gives letters to the stacks that have none in the rule set, the same ones in all of a file's levels. */
class Legend {
  readonly lines: string[] = []
  private readonly letters = new Map<string, string>()
  private readonly spare = spareLetters()

  constructor(private readonly game: Game) {}

  rowsOf(board: Board): string[] {
    const { width, stacks } = readScene(this.game, board).scene
    return board.rows.map((row, y) => {
      const added = (x: number): string => this.letterFor(stacks[y * width + x] ?? [])
      const letters = lettersOf(row).map((letter, x) =>
        isSafeLetter(letter) && !Object.hasOwn(board.legend ?? {}, letter) ? letter : added(x),
      )
      // Such a row would be read as a message or a ruler.
      if (/^(message|=+$)/i.test(letters.join(''))) letters[0] = added(0)
      return letters.join('')
    })
  }

  private letterFor(stack: Stack): string {
    const { names, objects, layers, background } = this.game
    const isImplied = stack.length > 1 && layers[objects[background]?.layer ?? 0]?.length === 1
    const meaning = stack
      .flatMap((object) => (isImplied && object === background ? [] : objects[object]?.name))
      .join(' and ')
    let letter = this.letters.get(meaning)
    while (letter === undefined) {
      const { value } = this.spare.next()
      if (value.length > 1) throw new InputError('The levels have more different stacks than PuzzleScript has letters.')
      if (names.has(value) || value === 'm') continue
      letter = value
      this.letters.set(meaning, letter)
      this.lines.push(`${letter} = ${meaning}`)
    }
    return letter
  }
}

const messagesOf = ({ config }: Level): string[] =>
  compact(config.prompt.split(/[\n\r\u2028\u2029]/).map((line) => line.replace(/\p{Cc}/gu, ' ').trim()))

function levelNotes(levels: readonly Level[]): string[] {
  const note = (words: string, test: (level: Level) => boolean): string[] =>
    levels.some(test) ? [`${words}: ${listNames(levels.filter(test).map(({ name }) => `"${name}"`))}.`] : []
  return [
    ...note(
      'PuzzleScript has no limits on moves or time, so these have none there',
      ({ maxMoves, config }) => maxMoves > 0 || config.timeLimit > 0,
    ),
    ...note('PuzzleScript has no tutorials, so these have none there', ({ tutorial }) => tutorial.length > 0),
    ...note("These have a line in their prompt that may not fit PuzzleScript's screen", (level) =>
      messagesOf(level).some(({ length }) => length > LONGEST_MESSAGE),
    ),
  ]
}

function writeGame(
  ruleSet: RuleSet,
  boards: ReadonlyMap<Level, Board>,
): { readonly text: string; readonly notes: string[] } {
  const game = gameOf(ruleSet)
  const legend = new Legend(game)
  const levels = [...boards].flatMap(([level, board]) => [
    '',
    ...(/^(Level \d+)?$/.test(level.name) ? [] : [`(${asText(level.name)})`]),
    ...messagesOf(level).map((message) => `message ${message}`),
    ...legend.rowsOf(board),
  ])
  const { lines, notes } = originalSource(ruleSet, game, legend.lines)
  return {
    text: [...lines, '', ...headingOf('levels'), ...levels, ''].join('\n'),
    notes: [...notes, ...levelNotes([...boards.keys()])].map((note) => `${ruleSet.name}: ${note}`),
  }
}

function write(levels: readonly Level[], { ruleSets }: ResourceLists, stemOf: (id: string) => string): WrittenPacks {
  const { byRuleSet, leftOut } = sortPlayable(levels, ruleSets)
  const games = [...byRuleSet].map(([ruleSet, own]) => ({
    path: `${stemOf(ruleSet.id)}.txt`,
    ...writeGame(ruleSet, new Map(own.map(({ level, board }) => [level, board]))),
  }))
  return { files: games.map(({ path, text }) => ({ path, text })), leftOut, notes: games.flatMap(({ notes }) => notes) }
}

export const puzzleScriptWriter: PackWriter = {
  kind: 'grid',
  label: 'PuzzleScript',
  about:
    'A game for each rule set, with its levels and their prompts. Paste one into the PuzzleScript editor to play or share it.',
  write: (levels, project, namer) => write(levels, project, namer()),
}
