// All but the English is model-translated.
import type { Catalogue } from '@/core/messages/message'

export const catalogue = {
  'dots.paper.task': {
    en: 'This one is played on a screen. Link neighbours of one colour. Goals: {goals}.',
    de: 'Dieses Rätsel wird am Bildschirm gespielt. Verbinde Nachbarn einer Farbe. Ziele: {goals}.',
    fr: 'Celui-ci se joue sur un écran. Reliez des voisins de même couleur. Objectifs : {goals}.',
    es: 'Este se juega en una pantalla. Une vecinos del mismo color. Objetivos: {goals}.',
    it: 'Questo si gioca su uno schermo. Collega vicini dello stesso colore. Obiettivi: {goals}.',
    ja: 'これは画面で遊ぶパズルです。となり合う同じ色をつなぎます。目標：{goals}。',
  },
  'dots.paper.lines': {
    en: 'Lines, each from its (column, row), counted from the top left:',
    de: 'Linien, jeweils ab (Spalte, Zeile) von oben links:',
    fr: 'Lignes, chacune depuis sa (colonne, ligne), à partir du coin supérieur gauche :',
    es: 'Líneas, cada una desde su (columna, fila), contando desde arriba a la izquierda:',
    it: 'Linee, ognuna dalla sua (colonna, riga), contando dall’alto a sinistra:',
    ja: 'つなぐ線（始点は左上から数えた列, 行）：',
  },
} as const satisfies Catalogue

declare module '@/core/messages/message' {
  interface Catalogues {
    dotsPaper: typeof catalogue
  }
}
