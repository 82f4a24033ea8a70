import { type Choices, type Generator, nearestOf, numberOption, option, type Range } from '@/core/generation/generator'
import { memoize, memoizeByNumber } from '@/core/memo'
import { Random } from '@/core/random'
import type { Resources } from '@/core/resources/registry'
import { lettersOf } from '@/core/words/letters'
import { ENGLISH, type Lexicon } from '@/core/words/lexicon'
import { lexiconOf, wordLists } from '@/core/words/resource'
import { type Board, inOrder, keyOf, MAX_REQUIRED, MAX_WORDS } from './board'
import { bestFirst, isFair, RARE, wordsFrom } from './finder'

const SIZES = [6, 3, 4, 5, 7, 8, 9]
const LENGTHS = [3, 2, 4]
/** In order of commonness. */
const VOCABULARIES = { everyday: 'Everyday only', common: 'Common too', uncommon: 'Uncommon too' }
const WHEELS_TRIED = 40
/** The most required words that English wheels of each size often reach, with words of 3 letters or more. */
const REACH: Readonly<Record<number, number>> = { 3: 3, 4: 8, 5: 14, 6: 24 }

const fairWords = memoize((lexicon: Lexicon) =>
  memoizeByNumber((rarest) => lexicon.words.filter((word) => isFair(word, lexicon, rarest))),
)

function shapeOf(options: Choices): { size: number; minLength: number } {
  const size = SIZES.find((each) => String(each) === options.letters) ?? 6
  return { size, minLength: Math.min(size, LENGTHS.find((each) => String(each) === options.shortest) ?? 3) }
}

function generate(target: number, options: Choices, seed: string, resources: Resources): Board | undefined {
  const list = options.list ?? ENGLISH
  const lexicon = lexiconOf(resources, list)
  const { size, minLength } = shapeOf(options)
  const random = new Random(seed)
  const sized = lexicon.ofLength(size)
  // A project's list may have no word of this length that is as common as was asked for.
  const rarest = Math.max(
    Object.keys(VOCABULARIES).indexOf(options.words ?? ''),
    lexicon.commonnessOf(sized.find((word) => isFair(word, lexicon, RARE)) ?? '') ?? 0,
  )
  const roots = sized.filter((word) => isFair(word, lexicon, rarest))
  const best = nearestOf(WHEELS_TRIED, () => {
    const root = random.pick(roots)
    if (!root) return undefined
    const words = wordsFrom(fairWords(lexicon)(rarest), lettersOf(keyOf(root)), minLength)
    // Prefer the wheel with the fewest spare words, since it gives a slot to most words that a player would try.
    const miss = words.length < target ? MAX_WORDS + target - words.length : words.length - target
    return { made: { root, words }, miss }
  })
  if (!best) return undefined
  const { root, words } = best
  const required = [...new Set([root, ...bestFirst(words, lexicon)])].slice(0, target)
  const bonus = wordsFrom(lexicon.words, lettersOf(keyOf(root)), minLength).filter((word) => !required.includes(word))
  return { list, letters: root, minLength, required: inOrder(required), bonus: inOrder(bonus.slice(0, MAX_WORDS)) }
}

function range(options: Choices): Range {
  const { size, minLength } = shapeOf(options)
  const most = REACH[size - Math.max(0, minLength - 3)] ?? MAX_REQUIRED
  return { least: 1, most, from: Math.ceil(most / 4), to: Math.ceil(most * 0.6) }
}

export const generator: Generator<Board> = {
  measure: 'Words',
  resource: { option: 'list', type: wordLists.key },
  options: [
    numberOption('letters', 'Letters', SIZES),
    numberOption('shortest', 'Shortest word', LENGTHS, (length) => `${length} letters`),
    option('words', 'Required words', VOCABULARIES),
  ],
  range,
  look: ({ letters, required }) => [...letters, ...required],
  generate,
}
