import type { WordList } from '@/core/project/schema'
import { readBoard, type StoredBoard } from '@/core/proof'
import { ENGLISH, inLines, tiersOf } from '@/core/words/lexicon'
import { lexiconOf } from '@/core/words/shelf'
import { kinds } from '@/kinds/rules'

/** The lists that these loaded levels use, cut down to the words that playing them needs, and already filtered. */
export function carriedWordLists(levels: readonly StoredBoard[]): WordList[] {
  const needed = new Map<string, Set<readonly string[]>>()
  for (const level of levels.filter(({ kind }) => kinds.get(kind)?.words)) {
    const reading = readBoard(level, kinds)
    if (reading.type !== 'read' || !reading.kind.words) continue
    const { listOf, neededInPlay } = reading.kind.words
    const id = listOf(reading.board)
    needed.set(id, (needed.get(id) ?? new Set<readonly string[]>()).add(neededInPlay(reading.board, lexiconOf(id))))
  }
  return [...needed].map(([id, groups]) => {
    const lexicon = lexiconOf(id)
    const kept = new Set([...groups].flat())
    const words = lexicon.words.filter((word) => kept.has(word))
    const tiers = tiersOf((rank) => inLines(words.filter((word) => lexicon.commonnessOf(word) === rank)))
    return {
      id,
      name: lexicon.list.name,
      language: lexicon.list.language,
      filterOffensive: false,
      allowed: [],
      ...tiers,
    }
  })
}

/** The terms that must travel with a list's words. */
export function noticeFor({ id }: WordList, own: readonly WordList[]): string {
  if (id !== ENGLISH || own.some((list) => list.id === id)) return ''
  const files = import.meta.glob<string>('../../../resources/licences/scowl.txt', {
    query: '?raw',
    import: 'default',
    eager: true,
  })
  return Object.values(files).join('')
}
