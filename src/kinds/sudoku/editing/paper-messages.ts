// All but the English is model-translated.
import type { Catalogue } from '@/core/messages/message'

export const catalogue = {
  'sudoku.paper.task': {
    en: 'Put each digit from 1 to {size} once in every row, column and box.',
    de: 'Trage jede Ziffer von 1 bis {size} einmal in jede Zeile, jede Spalte und jeden Block ein.',
    fr: 'Placez chaque chiffre de 1 à {size} une fois par ligne, colonne et bloc.',
    es: 'Pon cada cifra del 1 al {size} una vez en cada fila, columna y caja.',
    it: 'Metti ogni cifra da 1 a {size} una volta in ogni riga, colonna e riquadro.',
    ja: '各行・各列・各ブロックに 1 から {size} の数字を一つずつ入れましょう。',
  },
} as const satisfies Catalogue

declare module '@/core/messages/message' {
  interface Catalogues {
    sudokuPaper: typeof catalogue
  }
}
