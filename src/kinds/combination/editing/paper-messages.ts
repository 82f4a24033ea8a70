// All but the English is model-translated.
import type { Catalogue } from '@/core/messages/message'

export const catalogue = {
  'combination.paper.task': {
    en: 'Ring one setting on each dial.',
    de: 'Kreise auf jedem Rad eine Stellung ein.',
    fr: 'Entourez une position sur chaque molette.',
    es: 'Rodea una posición en cada rueda.',
    it: 'Cerchia una posizione su ogni rotella.',
    ja: '各ダイヤルから一つ選んで丸を付けてください。',
  },
} as const satisfies Catalogue

declare module '@/core/messages/message' {
  interface Catalogues {
    combinationPaper: typeof catalogue
  }
}
