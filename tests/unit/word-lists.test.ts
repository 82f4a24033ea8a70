import { describe, expect, test } from 'vitest'
import { mergeProjects } from '@/core/merge/project'
import { createProject } from '@/core/project/create'
import { readProject, writeProject } from '@/core/project/file'
import { inCapitals, lettersOf } from '@/core/words/letters'
import { COMMONNESS, wordsIn } from '@/core/words/lexicon'
import { isLexiconLoaded, lexiconOf, loadLexicon } from '@/core/words/shelf'
import { importWordList } from '@/formats/word-list'

const imported = (text, language, lists = [], path = 'Mine.txt') => importWordList(lists, { path, text }, language)
const tiers = (text) => COMMONNESS.map((tier) => wordsIn(imported(text).lists[0][tier]))

async function lexiconFrom(text, language, fields = {}) {
  await loadLexicon('mine', [{ ...imported(text, language).lists[0], ...fields }])
  return lexiconOf('mine')
}

test.each([
  ['e\u0301te\u0301', 'fr', ['É', 'T', 'É']],
  ['straße', 'de', ['S', 'T', 'R', 'A', 'ß', 'E']],
  ['ılık', 'tr', ['I', 'L', 'I', 'K']],
  ['iki', 'tr', ['İ', 'K', 'İ']],
  ['iki', 'en', ['I', 'K', 'I']],
  ['κόσμος', 'el', ['Κ', 'Ο', 'Σ', 'Μ', 'Ο', 'Σ']],
  ['ёлка', 'ru', ['Ё', 'Л', 'К', 'А']],
  ['किताब', 'hi', ['कि', 'ता', 'ब']],
  ['ზღვა', 'ka', ['ზ', 'ღ', 'ვ', 'ა']],
])('%s in %s has its own letters, however often it is spelled', (word, language, letters) => {
  const once = inCapitals(word, language)
  expect([lettersOf(once), inCapitals(once, language)]).toEqual([letters, once])
})

describe('the filter', () => {
  test('English has no slurs in any tier, and keeps the words that only look like them', async () => {
    await loadLexicon('english', [])
    const english = lexiconOf('english')
    const known = (words) => words.split(' ').filter((word) => english.commonnessOf(word) !== undefined)
    expect(
      known(
        'CHINK CHINKS COLOREDS COONS PALEFACES DYKE FAGGOTS GOOKS GYPPED KIKE NIGGERS RETARD SPICS SQUAWS TRANNIES WOP',
      ),
    ).toEqual([])
    const innocent = 'ASSESS CLASS GRAPE JEWEL PUDDING SPICES SPICY SPOOF THERAPIST TRAP SPIT'
    expect(known(innocent)).toEqual(innocent.split(' '))
    expect(['WATER', 'ANCHOR', 'BOWLINE'].map((word) => english.commonnessOf(word))).toEqual([0, 1, 3])
  })

  test('an own list is filtered by its language, unless the designer says not to', async () => {
    const text = 'retard\nmerde\nmer'
    expect((await lexiconFrom('pédés\nmers', 'fr')).words).toEqual(['MERS'])
    expect((await lexiconFrom(text, 'fr')).words).toEqual(['RETARD', 'MER'])
    expect((await lexiconFrom(text, '')).words).toEqual(['MERDE', 'MER'])
    expect((await lexiconFrom(text, 'fr', { allowed: ['merde'] })).words).toEqual(['RETARD', 'MERDE', 'MER'])
    expect((await lexiconFrom(text, 'fr', { filterOffensive: false })).words).toHaveLength(3)
  })
})

test('a changed list is loaded again, and a missing one is named', async () => {
  const { lists } = imported('sea\nboat')
  await loadLexicon('mine', lists)
  expect([structuredClone(lists), imported('sea').lists, []].map((each) => isLexiconLoaded('mine', each))).toEqual([
    true,
    false,
    false,
  ])
  await expect(loadLexicon('mine', [])).rejects.toThrow('This project has no word list "mine".')
})

test('loads that overlap build a list once, and the last list asked for stays', async () => {
  const [older, newer] = [imported('old\nlist').lists, [{ ...imported('new\nlist').lists[0], filterOffensive: false }]]
  const loaded = await Promise.all(
    [older, older, newer].map((lists) => loadLexicon('mine', lists).then(() => lexiconOf('mine'))),
  )
  expect(loaded[0]).toBe(loaded[1])
  expect(lexiconOf('mine').words).toEqual(['NEW', 'LIST'])
})

describe('importing', () => {
  test.each([
    ['one to a line', '# Mine\nmer\nété\n\nbateau\n'],
    ['several to a line', 'mer, été; bateau'],
    ['a JSON list', '["mer", "été",\n"bateau"]'],
    ['counts', 'bateau 7\nmer 1,200\nété 30'],
    ['counts first', '7\tbateau\n1200\tmer\n30\tété'],
    ['thousands with points', 'bateau;97\nmer;12.000\nété;3.400'],
    ['thousands with spaces, and a total', 'bateau;97\nmer;12 000\nété;3 400\nTotal;15 497'],
    ['a count that is missing', 'été,3\nbateau,n/a\nmer,12'],
    ['shares', 'bateau;0,1\nmer;0,5\nété;0,25'],
    ['ranks', '1 mer\n2 été\n3 bateau'],
    ['a table', 'French words\nrank,pos,word,count\n1,n,bateau,7\n2,n,mer,1200\n3,n,"été",30'],
    ['a table in French', 'mot;fréquence\nbateau;7\nmer;1200\nété;30'],
    ['a Hunspell dictionary', '3\nmer/S\nété/AB\nbateau/X'],
  ])('%s', (_, text) => {
    expect(tiers(text)).toEqual([['mer', 'été', 'bateau'], [], [], []])
  })

  test('rank decides commonness, and an alphabetical list has none', () => {
    const word = (index) =>
      [...index.toString(26).padStart(4, '0')]
        .map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)))
        .join('')
    const sorted = Array.from({ length: 50_010 }, (_, index) => word(index))
    expect(tiers(sorted.join('\n')).map(({ length }) => length)).toEqual([0, 50_010, 0, 0])
    expect(tiers(sorted.reverse().join('\n')).map(({ length }) => length)).toEqual([5000, 15_000, 30_000, 10])
  })

  test('what is left out is named, and other files are refused', () => {
    expect(imported("sea\nboat\nfo'c'sle").notes).toEqual([`Left out, as not made of letters alone: "fo'c'sle".`])
    for (const text of ['', '1 2 3', '{"format": 1, "packs": []}'])
      expect(() => imported(text)).toThrow('Mine.txt: This is not a word list.')
  })

  test('the same file again replaces the words and keeps the settings', () => {
    const { lists, summary } = imported('quai\nmer', undefined, imported('mer', 'fr').lists)
    expect([lists, summary]).toMatchObject([
      [{ id: 'mine', language: 'fr', everyday: ['quai mer'] }],
      'Replaced the word list "Mine" with 2 words',
    ])
    expect(imported('sea', 'en', [], 'English.txt').id).toBe('own-english')
  })
})

test('lists are saved, and two that were added apart merge', () => {
  const base = createProject('id', 'Game', [])
  const [ours, theirs] = ['a.txt', 'b.txt'].map((path) => ({
    ...base,
    wordLists: imported('été\nan', 'fr', [], path).lists,
  }))
  const merged = readProject(writeProject(mergeProjects(base, ours, theirs)))
  expect([merged.wordLists, merged.conflicts]).toEqual([[...ours.wordLists, ...theirs.wordLists], []])
})
