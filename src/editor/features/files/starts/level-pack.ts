import { createPack, createProject } from '@/core/project/create'
import type { Pack, Project } from '@/core/project/schema'
import { levelFrom, type NewId, type Written } from './content'

const ROW_WIDTH = 6

/** `lying` names the pieces that slide sideways. The rest slide up and down, and A leaves on the right. */
function crates(name: string, picture: string, lying: string): Written {
  const rows = picture.split(' ')
  const upright = [...new Set(picture.match(/[A-Z]/g))].filter((piece) => !lying.includes(piece))
  const goal = { piece: 'A', x: ROW_WIDTH - 2, y: rows.findIndex((row) => row.includes('A')) }
  return {
    name,
    kind: 'blocks',
    board: { rows, horizontal: lying, vertical: upright.join(''), goal },
    parMoves: 'auto',
  }
}

const HOUSE: readonly Written[] = [
  {
    ...crates('The front door', '...... ...... AA...B .....B ...... ......', 'A'),
    tutorial: [
      { id: 'goal', text: 'The red crate holds the kettle, so it leaves first.', target: 'A' },
      {
        id: 'clear',
        text: 'Slide this one out of the doorway.',
        target: 'B',
        move: { piece: 'B', to: { x: 5, y: 0 } },
      },
      { id: 'out', text: 'Now out with the kettle.', target: 'A', move: { piece: 'A', to: { x: 4, y: 2 } } },
    ],
  },
  crates('Under the stairs', '...... ...... ...... ....BB ...AAC .....C', 'AB'),
  crates('The kitchen', '..D.EE ..D.F. .AA.F. .BGCCC .BG... ......', 'ACE'),
  crates('The spare room', '...... GAA.E. G...E. CFFBB. C..... DDD...', 'ABDF'),
]

const VAN: readonly Written[] = [
  crates('Books at the bottom', '...... ...B.. ...BEE .GFFCC .GAA.D .....D', 'ACEF'),
  crates('This way up', '.CCCBB ..F... ..FDDD .EEE.G ..AA.G ....HH', 'ABCDEH'),
  crates('Mind the piano', '.EEECC FF..LD AA..LD B.JJII BGGKKH .....H', 'ACEFGIJK'),
  crates('Where is the kettle?', '....CJ EEKKCJ AA.HCJ ...HFF .IIDD. .GGBB.', 'ABDEFGIK'),
]

export function create(newId: NewId): Project {
  const pack = (name: string, levels: readonly Written[]): Pack =>
    createPack(
      newId(),
      name,
      levels.map((level) => levelFrom(newId, level)),
    )
  return createProject(newId(), 'Moving day', [
    pack('The old house', HOUSE),
    { ...pack('The van', VAN), locked: true, starsToUnlock: 4 },
  ])
}
