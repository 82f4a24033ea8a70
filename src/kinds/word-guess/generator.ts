import { type Generator, nearestOf, numberOption, option } from '@/core/generation/generator'
import { DEFAULT_BUDGET } from '@/core/project/schema'
import { Random } from '@/core/random'
import { COMMONNESS, ENGLISH } from '@/core/words/lexicon'
import { lexiconOf, wordLists } from '@/core/words/resource'
import { goodAnswers } from './answers'
import type { Board } from './board'
import { gamesFrom, typicalGame } from './solver/solve'

const WORDS_A_TRY = 12
const ANSWERS = {
  familiar: 'Everyday and common',
  everyday: 'Everyday',
  common: 'Common',
  uncommon: 'Uncommon',
  rare: 'Rare',
}

export const generator: Generator<Board> = {
  measure: 'Guesses',
  caption: ({ answer }) => answer,
  look: ({ answer }) => [...answer],
  resource: { option: 'list', type: wordLists.key },
  options: [
    numberOption('letters', 'Letters', [5, 3, 4, 6, 7, 8]),
    option('words', 'Answers', ANSWERS),
    option('mode', 'Mode', { normal: 'Normal', hard: 'Hard' }),
  ],
  // A short word tests few letters with each guess, and has many neighbours.
  range: ({ letters }) =>
    Number(letters) < 5 ? { least: 2, most: 7, from: 4, to: 6 } : { least: 2, most: 5, from: 3, to: 4 },
  generate(target, { letters, words = '', mode, list = ENGLISH }, seed, resources): Board | undefined {
    const random = new Random(seed)
    const lexicon = lexiconOf(resources, list)
    const tier = (COMMONNESS as readonly string[]).indexOf(words)
    const answers = goodAnswers(lexicon, Number(letters), tier < 0 ? undefined : [tier, tier])
    return nearestOf(WORDS_A_TRY, () => {
      const answer = random.pick(answers)
      if (answer === undefined) return undefined
      const board = { answer, guesses: Number(letters) < 5 ? 8 : 6, hard: mode === 'hard', list }
      const games = gamesFrom(board, lexicon, [], { nodes: DEFAULT_BUDGET })
      const game = games && typicalGame(games)
      return game?.isFound ? { made: board, miss: Math.abs(game.words.length - target) } : undefined
    })
  },
}
