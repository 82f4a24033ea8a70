// All but the English is model-translated.
import type { Catalogue } from '@/core/messages/message'

export const catalogue = {
  'wordWheel.paper.task': {
    en: 'Fill the boxes with words made of the wheel’s letters. A word uses each letter at most once.',
    de: 'Fülle die Kästchen mit Wörtern aus den Buchstaben des Rads. Ein Wort nutzt jeden Buchstaben höchstens einmal.',
    fr: 'Remplissez les cases avec des mots formés des lettres de la roue. Un mot utilise chaque lettre au plus une fois.',
    es: 'Rellena las casillas con palabras formadas con las letras de la rueda. Cada palabra usa cada letra una vez como máximo.',
    it: 'Riempi le caselle con parole fatte con le lettere della ruota. Una parola usa ogni lettera al massimo una volta.',
    ja: '円の文字でできる単語をマスに入れましょう。一つの単語で同じ文字を使えるのは一度だけです。',
  },
  'wordWheel.paper.bonus': {
    en: 'Other words that count: {words}',
    de: 'Weitere gültige Wörter: {words}',
    fr: 'Autres mots acceptés : {words}',
    es: 'Otras palabras válidas: {words}',
    it: 'Altre parole valide: {words}',
    ja: 'ほかに使える単語：{words}',
  },
} as const satisfies Catalogue

declare module '@/core/messages/message' {
  interface Catalogues {
    wordWheelPaper: typeof catalogue
  }
}
