// All but the English is model-translated.
import type { Catalogue } from '@/core/messages/message'

export const catalogue = {
  'match3.paper.task': {
    en: 'This one is played on a screen. Swap neighbours to line up three. Goals: {goals}.',
    de: 'Dieses Rätsel wird am Bildschirm gespielt. Tausche Nachbarn, um drei in eine Reihe zu bringen. Ziele: {goals}.',
    fr: 'Celui-ci se joue sur un écran. Échangez des voisins pour en aligner trois. Objectifs : {goals}.',
    es: 'Este se juega en una pantalla. Intercambia vecinas para alinear tres. Objetivos: {goals}.',
    it: 'Questo si gioca su uno schermo. Scambia due vicini per allinearne tre. Obiettivi: {goals}.',
    ja: 'これは画面で遊ぶパズルです。隣どうしを入れ替えて三つ並べます。目標：{goals}。',
  },
  'match3.paper.swaps': {
    en: 'Swaps, as (column, row) from the top left:',
    de: 'Tauschzüge, als (Spalte, Zeile) von oben links:',
    fr: 'Échanges, en (colonne, ligne) depuis le coin supérieur gauche :',
    es: 'Intercambios, como (columna, fila) desde arriba a la izquierda:',
    it: 'Scambi, come (colonna, riga) dall’alto a sinistra:',
    ja: '入れ替える位置（左上から数えた列, 行）：',
  },
} as const satisfies Catalogue

declare module '@/core/messages/message' {
  interface Catalogues {
    match3Paper: typeof catalogue
  }
}
