import { mkdtempSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const rushHour = (rows, horizontal, vertical) => ({ rows, horizontal, vertical, goal: { piece: 'A', x: 4, y: 2 } })

export const TWO_MOVES = rushHour(['......', '...B..', 'AA.B..', '......', '......', '......'], 'A', 'B')
export const FOUR_MOVES = rushHour(['......', '..HH..', 'AALG..', '..LG..', '...D..', '...D..'], 'AH', 'DGL')
export const WALLED_OFF = rushHour(['......', '......', 'AA.#..', '......', '......', '......'], 'A')

/** Every piece is in the way and each has a shape of its own, so no budget that a test can afford settles it. */
export const TOO_HARD = {
  rows: ['AA.BBCCD', 'AA.BEECD', 'FFGGHEID', '.FGJHHII', 'KK.JJJ.L', 'M.NN.OOL', 'M.NPPQOO', '..N..Q..'],
  goal: { piece: 'A', x: 6, y: 6 },
  metric: 'step',
}

export const level = (id, board, fields = {}) => ({ id, name: id, kind: 'blocks', board, parMoves: 'auto', ...fields })
export const keypad = (id, config = {}, solution = [2, 4, 1]) => ({
  id,
  name: id,
  kind: 'sequence',
  board: { inputs: [1, 2, 3, 4], solution },
  parTime: 20,
  config,
})
export const pack = (id, levels, fields = {}) => ({ id, name: id, ...fields, levels })
export const projectText = (packs, fields = {}) =>
  JSON.stringify({ format: 1, name: 'Test', ...fields, packs }, null, 2)

export const temporaryFolder = () => realpathSync(mkdtempSync(join(tmpdir(), 'puzzlewright-')))
