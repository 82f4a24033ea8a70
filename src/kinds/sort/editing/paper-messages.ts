// All but the English is model-translated.
import type { Catalogue } from '@/core/messages/message'

export const catalogue = {
  'sort.paper.water': {
    en: 'Pour until each tube holds one colour. The top colour pours onto the same colour or into an empty tube, as much as fits. A finished tube stays shut. Write each pour, such as 1→3.',
    de: 'Gieße um, bis jedes Glas nur eine Farbe enthält. Die oberste Farbe fließt auf dieselbe Farbe oder in ein leeres Glas, so viel hineinpasst. Ein fertiges Glas bleibt zu. Notiere jeden Zug, etwa 1→3.',
    fr: 'Versez jusqu’à n’avoir qu’une couleur par tube. La couleur du dessus coule sur la même couleur ou dans un tube vide, tant qu’il y a de la place. Un tube terminé reste fermé. Notez chaque coup, par exemple 1→3.',
    es: 'Vierte hasta que cada tubo tenga un solo color. El color de arriba cae sobre el mismo color o en un tubo vacío, todo lo que quepa. Un tubo completo queda cerrado. Anota cada jugada, por ejemplo 1→3.',
    it: 'Versa finché ogni provetta ha un solo colore. Il colore in cima va sullo stesso colore o in una provetta vuota, finché c’è posto. Una provetta completa resta chiusa. Scrivi ogni mossa, ad esempio 1→3.',
    ja: '1本1色になるまで注ぎましょう。いちばん上の色は、同じ色の上か空の試験管に、入るだけ移ります。完成した試験管は動かせません。1→3のように手順を書いてください。',
  },
  'sort.paper.ball': {
    en: 'Move one top ball at a time, onto the same colour or into an empty tube, until each tube holds one colour. A finished tube stays shut. Write each move, such as 1→3.',
    de: 'Lege immer eine oberste Kugel auf dieselbe Farbe oder in ein leeres Glas, bis jedes Glas nur eine Farbe enthält. Ein fertiges Glas bleibt zu. Notiere jeden Zug, etwa 1→3.',
    fr: 'Déplacez une bille du dessus à la fois, sur la même couleur ou dans un tube vide, jusqu’à n’avoir qu’une couleur par tube. Un tube terminé reste fermé. Notez chaque coup, par exemple 1→3.',
    es: 'Mueve una bola de arriba cada vez, sobre el mismo color o a un tubo vacío, hasta que cada tubo tenga un solo color. Un tubo completo queda cerrado. Anota cada jugada, por ejemplo 1→3.',
    it: 'Sposta una pallina in cima alla volta, sullo stesso colore o in una provetta vuota, finché ogni provetta ha un solo colore. Una provetta completa resta chiusa. Scrivi ogni mossa, ad esempio 1→3.',
    ja: 'いちばん上のボールを1個ずつ、同じ色の上か空の試験管に移して、1本1色にそろえましょう。完成した試験管は動かせません。1→3のように手順を書いてください。',
  },
  'sort.paper.locks': {
    en: 'A lock opens once that many tubes, or that colour, are finished.',
    de: 'Ein Schloss öffnet sich, sobald so viele Gläser oder diese Farbe fertig sind.',
    fr: 'Un cadenas s’ouvre une fois ce nombre de tubes, ou cette couleur, terminé.',
    es: 'Un candado se abre al completar ese número de tubos o ese color.',
    it: 'Un lucchetto si apre quando completi quel numero di provette o quel colore.',
    ja: 'ロックは、その本数またはその色を完成させると開きます。',
  },
  'sort.paper.hidden': {
    en: 'Some colours stay hidden until they are uncovered, so play this one on a screen.',
    de: 'Manche Farben bleiben verdeckt, bis sie frei liegen. Spiele dieses Rätsel daher am Bildschirm.',
    fr: 'Certaines couleurs restent cachées tant qu’elles sont recouvertes : jouez celui-ci sur un écran.',
    es: 'Algunos colores siguen ocultos hasta que se destapan, así que juega este en una pantalla.',
    it: 'Alcuni colori restano nascosti finché non vengono scoperti, quindi gioca questo su uno schermo.',
    ja: '上の色を移すまで見えない色があるため、このパズルは画面で遊んでください。',
  },
} as const satisfies Catalogue

declare module '@/core/messages/message' {
  interface Catalogues {
    sortPaper: typeof catalogue
  }
}
