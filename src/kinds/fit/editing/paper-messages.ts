// All but the English is model-translated.
import type { Catalogue } from '@/core/messages/message'

export const catalogue = {
  'fit.paper.task': {
    en: 'Draw every piece into the board, with no overlap.',
    de: 'Zeichne jedes Teil ohne Überlappung in das Feld ein.',
    fr: 'Dessinez chaque pièce sur le plateau, sans chevauchement.',
    es: 'Dibuja todas las piezas en el tablero, sin solaparlas.',
    it: 'Disegna ogni pezzo nel tavolo, senza sovrapposizioni.',
    ja: 'すべてのピースを重ならないように盤面に描き入れましょう。',
  },
  'fit.paper.poses': {
    en: '{poses, select, both {Pieces may be turned and flipped.} turn {Pieces may be turned, but not flipped.} flip {Pieces may be flipped, but not turned.} other {Pieces may not be turned or flipped.}}',
    de: '{poses, select, both {Teile dürfen gedreht und gespiegelt werden.} turn {Teile dürfen gedreht, aber nicht gespiegelt werden.} flip {Teile dürfen gespiegelt, aber nicht gedreht werden.} other {Teile dürfen weder gedreht noch gespiegelt werden.}}',
    fr: '{poses, select, both {Les pièces peuvent être tournées et retournées.} turn {Les pièces peuvent être tournées, mais pas retournées.} flip {Les pièces peuvent être retournées, mais pas tournées.} other {Les pièces ne peuvent être ni tournées ni retournées.}}',
    es: '{poses, select, both {Las piezas se pueden girar y voltear.} turn {Las piezas se pueden girar, pero no voltear.} flip {Las piezas se pueden voltear, pero no girar.} other {Las piezas no se pueden girar ni voltear.}}',
    it: '{poses, select, both {I pezzi si possono ruotare e ribaltare.} turn {I pezzi si possono ruotare, ma non ribaltare.} flip {I pezzi si possono ribaltare, ma non ruotare.} other {I pezzi non si possono ruotare né ribaltare.}}',
    ja: '{poses, select, both {ピースは回転も反転もできます。} turn {ピースは回転できますが、反転はできません。} flip {ピースは反転できますが、回転はできません。} other {ピースは回転も反転もできません。}}',
  },
} as const satisfies Catalogue

declare module '@/core/messages/message' {
  interface Catalogues {
    fitPaper: typeof catalogue
  }
}
