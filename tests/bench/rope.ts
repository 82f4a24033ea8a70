import { prove } from '@/core/proof'
import { boardOf, draft } from '@/kinds/rope/building'
import { rope } from '@/kinds/rope/kind'
import { FOUR_ROPES } from '../support/rope'
import { cpuSeconds, median, report } from './report'

const seconds = (value) => `${value.toFixed(2)} s`
const kinds = new Map([['rope', rope]])
const proving = (board) => cpuSeconds(() => prove({ kind: 'rope', board, budget: 1_000_000 }, kinds))
const reportVerdict = (name, time) => report(`Rope: ${name}`, seconds(time), { text: 'under 2 s', isMet: time < 2 })

export async function benchRope() {
  await rope.prepare()
  reportVerdict('verdict and windows, four ropes', proving(FOUR_ROPES))
  const made = [...'abcdefghi'].map((seed) => rope.generator.generate(4, { features: 'ropes' }, seed)).map(proving)
  reportVerdict('generated levels of four ropes, median', median(made))
  reportVerdict('generated levels of four ropes, slowest', Math.max(...made))
  reportVerdict('giving up on four ropes', proving({ ...FOUR_ROPES, goal: { x: 4000, y: 9900 } }))
  const more = [
    draft('blower', 1500, 6000, { turn: -900 }),
    draft('blower', 6500, 5000, { turn: 900 }),
    draft('bubble', 2500, 4000),
    draft('bumper', 4000, 2000, { turn: 150 }),
    draft('rock', 6000, 2400),
    draft('pickup', 100, 100),
  ]
  const crowded = boardOf(FOUR_ROPES.load, FOUR_ROPES.goal, [...FOUR_ROPES.pieces, ...more])
  const walled = { ...crowded, pieces: [...crowded.pieces, { id: 20, ...draft('spikes', 700, 700, { height: 1400 }) }] }
  reportVerdict('giving up on four ropes with every other piece', proving(walled))
}
