// All but the English is model-translated.
import type { Catalogue } from '@/core/messages/message'

export const catalogue = {
  'timing.paper.task': {
    en: 'Find the rhythm, or ask whoever has the answers to knock it. Mark its beats on the line, and knock it back.',
    de: 'Finde den Rhythmus, oder lass ihn dir von der Person mit den Lösungen vorklopfen. Markiere die Schläge auf der Linie und klopfe ihn nach.',
    fr: 'Trouvez le rythme, ou faites-le frapper par la personne qui a les réponses. Marquez les coups sur la ligne et reproduisez-le.',
    es: 'Encuentra el ritmo, o pide a quien tenga las respuestas que lo toque. Marca los golpes en la línea y repítelo.',
    it: 'Trova il ritmo, o chiedi a chi ha le risposte di batterlo. Segna i colpi sulla linea e ripetilo.',
    ja: 'リズムを見つけるか、答えを持つ人にたたいてもらいましょう。線の上に拍の印を付けて、同じようにたたきます。',
  },
  'timing.paper.beats': {
    en: 'Beats at {times} seconds, give or take {tolerance}.',
    de: 'Schläge bei {times} Sekunden, plus/minus {tolerance}.',
    fr: 'Coups à {times} secondes, à {tolerance} près.',
    es: 'Golpes a los {times} segundos, con un margen de {tolerance}.',
    it: 'Colpi a {times} secondi, con uno scarto di {tolerance}.',
    ja: '拍の位置は {times} 秒（誤差 {tolerance} 秒まで）。',
  },
} as const satisfies Catalogue

declare module '@/core/messages/message' {
  interface Catalogues {
    timingPaper: typeof catalogue
  }
}
