// All but the English is model-translated.
import type { Catalogue } from '@/core/messages/message'

export const catalogue = {
  'nonogram.paper.task': {
    en: 'Shade the runs of cells that the numbers give, in order, with at least one empty cell between runs.',
    de: 'Male die Blöcke aus, die die Zahlen angeben, der Reihe nach und mit mindestens einem leeren Feld dazwischen.',
    fr: 'Noircissez les suites de cases données par les nombres, dans l’ordre, avec au moins une case vide entre elles.',
    es: 'Sombrea los tramos que indican los números, en orden y con al menos una casilla vacía entre ellos.',
    it: 'Annerisci i gruppi di caselle indicati dai numeri, in ordine e con almeno una casella vuota tra loro.',
    ja: '数字の数だけ続けてマスを順に塗りましょう。かたまりの間は 1 マス以上空けます。',
  },
} as const satisfies Catalogue

declare module '@/core/messages/message' {
  interface Catalogues {
    nonogramPaper: typeof catalogue
  }
}
