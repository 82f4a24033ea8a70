// All but the English is model-translated.
import type { Catalogue } from '@/core/messages/message'

export const catalogue = {
  'sequence.paper.task': {
    en: 'Write the code, using these keys.',
    de: 'Schreibe den Code aus diesen Tasten auf.',
    fr: 'Écrivez le code avec ces touches.',
    es: 'Escribe el código con estas teclas.',
    it: 'Scrivi il codice con questi tasti.',
    ja: 'このキーを使って暗証番号を書いてください。',
  },
} as const satisfies Catalogue

declare module '@/core/messages/message' {
  interface Catalogues {
    sequencePaper: typeof catalogue
  }
}
