// All but the English is model-translated.
import type { Catalogue } from '@/core/messages/message'

export const catalogue = {
  'riddle.paper.write': {
    en: 'Write your answer.',
    de: 'Schreibe deine Antwort auf.',
    fr: 'Écrivez votre réponse.',
    es: 'Escribe tu respuesta.',
    it: 'Scrivi la tua risposta.',
    ja: '答えを書いてください。',
  },
  'riddle.paper.choose': {
    en: 'Ring one answer.',
    de: 'Kreise eine Antwort ein.',
    fr: 'Entourez une réponse.',
    es: 'Rodea una respuesta.',
    it: 'Cerchia una risposta.',
    ja: '答えを一つ選んで丸を付けてください。',
  },
  'riddle.paper.also': {
    en: 'Also right: {answers}',
    de: 'Auch richtig: {answers}',
    fr: 'Également juste : {answers}',
    es: 'También vale: {answers}',
    it: 'Va bene anche: {answers}',
    ja: 'ほかの正解：{answers}',
  },
} as const satisfies Catalogue

declare module '@/core/messages/message' {
  interface Catalogues {
    riddlePaper: typeof catalogue
  }
}
