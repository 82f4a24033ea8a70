// All but the English is model-translated.
import type { Catalogue } from '@/core/messages/message'

export const catalogue = {
  'jam.paper.task': {
    en: 'Slide every block out through a gate with its sign that is wide enough.',
    de: 'Schiebe jeden Block durch ein Tor mit seinem Zeichen hinaus, das breit genug ist.',
    fr: 'Faites sortir chaque bloc par une porte assez large portant son signe.',
    es: 'Saca cada bloque por una puerta con su signo que sea lo bastante ancha.',
    it: 'Fai uscire ogni blocco da una porta abbastanza larga con il suo segno.',
    ja: 'すべてのブロックを、同じ印で幅の足りるゲートから出しましょう。',
  },
  'jam.paper.axis': {
    en: 'Arrows keep a block to one axis.',
    de: 'Pfeile halten einen Block auf einer Achse.',
    fr: 'Des flèches limitent un bloc à un axe.',
    es: 'Las flechas limitan un bloque a un eje.',
    it: 'Le frecce tengono un blocco su un asse.',
    ja: '矢印のあるブロックはその方向にだけ動きます。',
  },
  'jam.paper.ice': {
    en: 'Ice thaws once that many blocks have left.',
    de: 'Eis taut, sobald so viele Blöcke draußen sind.',
    fr: 'La glace fond une fois ce nombre de blocs sortis.',
    es: 'El hielo se derrite cuando ha salido ese número de bloques.',
    it: 'Il ghiaccio si scioglie quando è uscito quel numero di blocchi.',
    ja: '氷はその数のブロックが出ると溶けます。',
  },
  'jam.paper.lock': {
    en: 'A lock opens once that many keys have left.',
    de: 'Ein Schloss öffnet sich, sobald so viele Schlüssel draußen sind.',
    fr: 'Un cadenas s’ouvre une fois ce nombre de clés sorties.',
    es: 'Un candado se abre cuando ha salido ese número de llaves.',
    it: 'Un lucchetto si apre quando è uscito quel numero di chiavi.',
    ja: '錠はその数の鍵が出ると外れます。',
  },
  'jam.paper.layers': {
    en: 'A block with layers loses only its outer colour, and the rest stays in front of that gate.',
    de: 'Ein Block mit Schichten verliert nur seine äußere Farbe, und der Rest bleibt vor diesem Tor.',
    fr: 'Un bloc à couches ne perd que sa couleur extérieure, et le reste demeure devant cette porte.',
    es: 'Un bloque con capas solo pierde su color exterior, y el resto se queda ante esa puerta.',
    it: 'Un blocco a strati perde solo il colore esterno, e il resto rimane davanti a quella porta.',
    ja: '層のあるブロックは外側の色だけが出て、残りはそのゲートの前にとどまります。',
  },
  'jam.paper.write': {
    en: 'Write each move as a letter and arrows.',
    de: 'Notiere jeden Zug als Buchstaben mit Pfeilen.',
    fr: 'Notez chaque coup par une lettre et des flèches.',
    es: 'Anota cada movimiento con una letra y flechas.',
    it: 'Scrivi ogni mossa con una lettera e delle frecce.',
    ja: '手順を文字と矢印で書いてください。',
  },
} as const satisfies Catalogue

declare module '@/core/messages/message' {
  interface Catalogues {
    jamPaper: typeof catalogue
  }
}
