import { boardOf, standing, storey, targetOn } from '@/kinds/launch/building'
import { launch } from '@/kinds/launch/kind'

export const HUT = boardOf([...storey('wood', 12_000, 0, 2000), targetOn(12_000, 0)], 3)

/** A rock keeps the two targets apart. */
export const APART = boardOf([targetOn(8000, 0), standing('box', 'rock', 10_500, 0, 600, 3000), targetOn(14_000, 0)], 3)

export const WALLED_IN = boardOf([...storey('rock', 12_000, 0, 2000), targetOn(12_000, 0)], 2)

export const EVERY_SORT = boardOf(
  [
    standing('ramp', 'rock', 8000, 0, 1200, 600),
    ...storey('glass', 10_500, 0, 1800),
    targetOn(10_500, 0),
    standing('roof', 'wood', 10_500, 1800, 1800, 800),
    ...storey('wood', 13_800, 0, 2200),
    targetOn(13_800, 0),
    standing('ball', 'stone', 13_800, 2200, 800),
  ],
  4,
)

/** On `EVERY_SORT`, these throw the pieces about, and only the last wins. */
export const RECORDED_SHOTS = [
  { angle: 24, power: 4 },
  { angle: 6, power: 5 },
  { angle: 24, power: 4 },
]

export const playShots = (board, aims) =>
  aims.reduce((state, aim) => launch.apply(board, state, aim).state, launch.start(board, ''))
