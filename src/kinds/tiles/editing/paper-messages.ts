// All but the English is model-translated.
import type { Catalogue } from '@/core/messages/message'

export const catalogue = {
  'tiles.paper.task': {
    en: 'Slide tiles into the gap until they lie as in the small picture. Write the number of each tile that you push.',
    de: 'Schiebe die Plättchen in die Lücke, bis sie wie im kleinen Bild liegen. Notiere die Nummer jedes geschobenen Plättchens.',
    fr: 'Faites glisser les tuiles dans le vide pour obtenir la petite image. Notez le numéro de chaque tuile poussée.',
    es: 'Desliza las fichas al hueco hasta que queden como en la imagen pequeña. Anota el número de cada ficha que empujes.',
    it: 'Fai scorrere le tessere nel vuoto finché sono come nella figura piccola. Scrivi il numero di ogni tessera che spingi.',
    ja: 'タイルを空きにスライドさせて、小さい図と同じ並びにしましょう。動かしたタイルの番号を書いてください。',
  },
} as const satisfies Catalogue

declare module '@/core/messages/message' {
  interface Catalogues {
    tilesPaper: typeof catalogue
  }
}
