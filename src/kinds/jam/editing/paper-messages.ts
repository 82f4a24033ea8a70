// All but the English is model-translated.
import type { Catalogue } from '@/core/messages/message'

export const catalogue = {
  'jam.paper.task': {
    en: 'Slide every block out through a gate with its sign. Arrows keep a block to one axis. Ice waits for that many blocks to leave, and a lock for that many keys. Write each move as a letter and arrows.',
    de: 'Schiebe jeden Block durch ein Tor mit seinem Zeichen hinaus. Pfeile halten einen Block auf einer Achse. Eis wartet, bis so viele Blöcke draußen sind, ein Schloss auf so viele Schlüssel. Notiere jeden Zug als Buchstaben mit Pfeilen.',
    fr: 'Faites sortir chaque bloc par une porte portant son signe. Des flèches limitent un bloc à un axe. La glace attend la sortie d’autant de blocs, et un cadenas d’autant de clés. Notez chaque coup par une lettre et des flèches.',
    es: 'Saca cada bloque por una puerta con su signo. Las flechas limitan un bloque a un eje. El hielo espera a que salgan tantos bloques, y un candado, tantas llaves. Anota cada movimiento con una letra y flechas.',
    it: 'Fai uscire ogni blocco da una porta con il suo segno. Le frecce tengono un blocco su un asse. Il ghiaccio attende che escano altrettanti blocchi, e un lucchetto altrettante chiavi. Scrivi ogni mossa con una lettera e delle frecce.',
    ja: 'すべてのブロックを同じ印のゲートから出しましょう。矢印のあるブロックはその方向にだけ動きます。氷はその数のブロックが、錠はその数の鍵が出ると外れます。手順を文字と矢印で書いてください。',
  },
} as const satisfies Catalogue

declare module '@/core/messages/message' {
  interface Catalogues {
    jamPaper: typeof catalogue
  }
}
