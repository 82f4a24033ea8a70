// All but the English is model-translated.
import type { Catalogue } from '@/core/messages/message'

export const catalogue = {
  'patternMatch.paper.task': {
    en: 'Find the order of the lights, or ask whoever has the answers to point it out once. Then number them in that order.',
    de: 'Finde die Reihenfolge der Lichter, oder lass sie dir von der Person mit den Lösungen einmal zeigen. Nummeriere sie dann in dieser Reihenfolge.',
    fr: 'Trouvez l’ordre des lumières, ou faites-le montrer une fois par la personne qui a les réponses. Numérotez-les ensuite dans cet ordre.',
    es: 'Encuentra el orden de las luces, o pide a quien tenga las respuestas que lo señale una vez. Luego numéralas en ese orden.',
    it: 'Trova l’ordine delle luci, o chiedi a chi ha le risposte di indicarlo una volta. Poi numerale in quell’ordine.',
    ja: 'ライトの順番を見つけるか、答えを持つ人に一度だけ示してもらいましょう。その順に番号を書きます。',
  },
  'patternMatch.paper.order': {
    en: 'In order, as (column, row) from the top left:',
    de: 'Der Reihe nach, als (Spalte, Zeile) von oben links:',
    fr: 'Dans l’ordre, en (colonne, ligne) depuis le coin supérieur gauche :',
    es: 'En orden, como (columna, fila) desde arriba a la izquierda:',
    it: 'In ordine, come (colonna, riga) dall’alto a sinistra:',
    ja: '順番（左上から数えた列, 行）：',
  },
  'patternMatch.paper.times': {
    en: 'At {times} seconds.',
    de: 'Bei {times} Sekunden.',
    fr: 'À {times} secondes.',
    es: 'A los {times} segundos.',
    it: 'A {times} secondi.',
    ja: 'タイミングは {times} 秒。',
  },
} as const satisfies Catalogue

declare module '@/core/messages/message' {
  interface Catalogues {
    patternMatchPaper: typeof catalogue
  }
}
