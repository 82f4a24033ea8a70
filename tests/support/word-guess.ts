import { Random } from '@/core/random'

const list = (id, words) => ({
  id,
  name: id,
  language: id,
  filterOffensive: false,
  everyday: [words],
  common: [],
  uncommon: [],
  rare: [],
})

/** Small lists in five scripts and spellings. Each id is the list's language. */
export const WORD_LISTS = [
  list('fr', 'école élève forêt fêter marée phare plage sable vague voile ancre barge côtes leçon'),
  list('ru', 'волна берег лодка якорь парус океан ветер чайка ёршик рыбак'),
  list('tr', 'deniz balık liman kayık sahil dalga martı irmik ılgın'),
  list('he', 'ספינה מלחים מפרשים סירות מגדלור דייגת חופים'),
  list('hi', 'किनारा नाविक सागर मछली लहरें किताब कमल जहाज'),
]

/** Made-up words of one length, which is the most that a list of this size can ask of the solver. */
export function hugeList(size, length) {
  const random = new Random('huge')
  const words = new Set()
  const letter = (_, place) => random.pick([...(place % 2 ? 'aaeeeiioouyr' : 'bcddfghkllmnnprrssttvwz')])
  while (words.size < size) words.add(Array.from({ length }, letter).join(''))
  return { ...list('huge', [...words].join(' ')), language: '' }
}
