import { AIMS, ANGLES } from '../aims'
import type { Poses } from '../board'
import type { Gallery } from './gallery'

/** Four lattices that make up all the aims, so that a sweep which is cut short is still spread evenly. */
const PASSES = [2, 1, 0, 3].map((pass) =>
  [...AIMS.keys()].filter((index) => ((index % ANGLES) + 2 * Math.floor(index / ANGLES)) % 4 === pass).reverse(),
)

/** Plays every aim from a position, until the allowance is spent or `isEnough` says so after a pass. */
export function sweep(gallery: Gallery, poses: Poses, allowance: number, isEnough?: () => boolean): void {
  const limit = gallery.work + allowance
  for (const pass of PASSES) {
    for (const aim of pass) if (gallery.work < limit) gallery.shoot(poses, aim)
    if (isEnough?.() || gallery.work >= limit) return
  }
}

/** The sweep of the next shot, which leaves half the budget for any others. */
export function openingSweep(gallery: Gallery, poses: Poses, shotsLeft: number, budget: number): void {
  sweep(gallery, poses, shotsLeft > 1 ? budget / 2 : budget)
}
