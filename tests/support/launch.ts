import { boardOf, standing, storey, targetOn } from '@/kinds/launch/building'

export const HUT = boardOf([...storey('wood', 12_000, 0, 2000), targetOn(12_000, 0)], 3)

/** A rock that no shot can cross after a hit keeps the two targets apart. */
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
