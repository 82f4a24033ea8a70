// All but the English is model-translated.
import type { Catalogue } from '@/core/messages/message'

export const catalogue = {
  'blocks.paper.task': {
    en: 'Slide the pieces until {piece} lies in the dashed outline. A piece with a rail moves only along it. Write each move as a letter and arrows.',
    de: 'Schiebe die Steine, bis {piece} im gestrichelten Umriss liegt. Ein Stein mit Schiene bewegt sich nur entlang der Schiene. Notiere jeden Zug als Buchstaben mit Pfeilen.',
    fr: 'Faites glisser les pièces jusqu’à ce que {piece} soit dans le contour en pointillé. Une pièce à rail ne bouge que le long du rail. Notez chaque coup par une lettre et des flèches.',
    es: 'Desliza las piezas hasta que {piece} quede en el contorno discontinuo. Una pieza con raíl solo se mueve a lo largo de él. Anota cada movimiento con una letra y flechas.',
    it: 'Fai scorrere i pezzi finché {piece} è nel contorno tratteggiato. Un pezzo con un binario si muove solo lungo di esso. Scrivi ogni mossa con una lettera e delle frecce.',
    ja: 'ピースをスライドさせて、{piece} を点線の枠に入れましょう。レールのあるピースはその方向にだけ動きます。手順を文字と矢印で書いてください。',
  },
} as const satisfies Catalogue

declare module '@/core/messages/message' {
  interface Catalogues {
    blocksPaper: typeof catalogue
  }
}
