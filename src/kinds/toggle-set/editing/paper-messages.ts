// All but the English is model-translated.
import type { Catalogue } from '@/core/messages/message'

export const catalogue = {
  'toggleSet.paper.task': {
    en: 'Tick the switches that must be on.',
    de: 'Hake die Schalter ab, die an sein müssen.',
    fr: 'Cochez les interrupteurs à allumer.',
    es: 'Marca los interruptores que deben estar encendidos.',
    it: 'Spunta gli interruttori che devono essere accesi.',
    ja: 'オンにするスイッチにチェックを付けてください。',
  },
  'toggleSet.paper.on': {
    en: 'On: {names}',
    de: 'An: {names}',
    fr: 'Allumés : {names}',
    es: 'Encendidos: {names}',
    it: 'Accesi: {names}',
    ja: 'オン：{names}',
  },
  'toggleSet.paper.none': {
    en: 'All are off.',
    de: 'Alle sind aus.',
    fr: 'Tous sont éteints.',
    es: 'Todos están apagados.',
    it: 'Sono tutti spenti.',
    ja: 'すべてオフです。',
  },
} as const satisfies Catalogue

declare module '@/core/messages/message' {
  interface Catalogues {
    toggleSetPaper: typeof catalogue
  }
}
