// All but the English is model-translated.
import type { Catalogue } from '@/core/messages/message'

export const catalogue = {
  'grid.paper.task': {
    en: 'Find the moves that win, and write them as arrows.',
    de: 'Finde die Züge zum Ziel und notiere sie als Pfeile.',
    fr: 'Trouvez les coups gagnants et notez-les par des flèches.',
    es: 'Encuentra los movimientos ganadores y anótalos con flechas.',
    it: 'Trova le mosse vincenti e scrivile con delle frecce.',
    ja: 'クリアする手順を見つけて、矢印で書いてください。',
  },
  'grid.paper.places': {
    en: 'A place is (column, row), from the top left.',
    de: 'Ein Feld ist (Spalte, Zeile), von oben links.',
    fr: 'Une case se note (colonne, ligne), depuis le coin supérieur gauche.',
    es: 'Una casilla es (columna, fila), desde arriba a la izquierda.',
    it: 'Una casella è (colonna, riga), dall’alto a sinistra.',
    ja: '位置は左上から数えた（列, 行）です。',
  },
} as const satisfies Catalogue

declare module '@/core/messages/message' {
  interface Catalogues {
    gridPaper: typeof catalogue
  }
}
