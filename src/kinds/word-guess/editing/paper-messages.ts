// All but the English is model-translated.
import type { Catalogue } from '@/core/messages/message'

export const catalogue = {
  'wordGuess.paper.task': {
    en: 'Find the hidden word. Write a guess, and ask whoever has the answers to tick each letter that is in place and ring each that belongs elsewhere.',
    de: 'Finde das gesuchte Wort. Schreibe ein Wort auf. Wer die Lösungen hat, hakt Buchstaben am richtigen Platz ab und kreist die ein, die woanders hingehören.',
    fr: 'Trouvez le mot caché. Écrivez un essai : la personne qui a les réponses coche les lettres bien placées et entoure celles qui vont ailleurs.',
    es: 'Encuentra la palabra oculta. Escribe un intento: quien tenga las respuestas marcará las letras bien colocadas y rodeará las que van en otro sitio.',
    it: 'Trova la parola nascosta. Scrivi un tentativo: chi ha le risposte spunta le lettere al posto giusto e cerchia quelle che vanno altrove.',
    ja: '隠れた単語を当てましょう。予想を書いたら、答えを持つ人に、位置が正しい文字にはチェックを、位置が違う文字には丸を付けてもらいます。',
  },
  'wordGuess.paper.hard': {
    en: 'Each guess must use all that was marked before.',
    de: 'Jeder Versuch muss alles bisher Markierte verwenden.',
    fr: 'Chaque essai doit reprendre tout ce qui a été marqué.',
    es: 'Cada intento debe usar todo lo marcado antes.',
    it: 'Ogni tentativo deve usare tutto ciò che è stato segnato.',
    ja: '印の付いた文字は、次の予想でも必ず使います。',
  },
} as const satisfies Catalogue

declare module '@/core/messages/message' {
  interface Catalogues {
    wordGuessPaper: typeof catalogue
  }
}
