import { AIMS, ANGLES, POWERS } from '../aims'
import type { Poses } from '../board'
import type { Gallery } from './gallery'

/** How many of the eight aims around a shot must do as well, for a person to be able to repeat it. */
export const MARGIN = 2

/** The aims that are a step of angle, of power or of both away from each of `AIMS`. */
export const NEIGHBOURS: readonly (readonly number[])[] = AIMS.map((_, index) => {
  const [column, row] = [index % ANGLES, Math.floor(index / ANGLES)]
  return [row, row - 1, row + 1].flatMap((up) =>
    [column, column - 1, column + 1].flatMap((across) => {
      const isAim = up >= 0 && up < POWERS && across >= 0 && across < ANGLES
      return isAim && (up !== row || across !== column) ? up * ANGLES + across : []
    }),
  )
})

/** Whether the shots win as planned. A player who has slipped sees it, so the last may be corrected by a step. */
function stillWins(gallery: Gallery, poses: Poses, [aim, ...rest]: readonly number[]): boolean {
  if (aim === undefined || gallery.isWon(poses)) return gallery.isWon(poses)
  const tries = rest.length > 0 ? [aim] : [aim, ...NEIGHBOURS[aim]!]
  return tries.some((each) => stillWins(gallery, gallery.shoot(poses, each).poses, rest))
}

/** Whether every shot of a winning plan has enough neighbours that also lead to the win, in no more shots. */
export function isRepeatable(gallery: Gallery, poses: Poses, [aim, ...rest]: readonly number[]): boolean {
  if (aim === undefined) return true
  // The later shots are cheaper to judge.
  if (!isRepeatable(gallery, gallery.shoot(poses, aim).poses, rest)) return false
  let margin = 0
  return NEIGHBOURS[aim]!.some(
    (slip) => stillWins(gallery, gallery.shoot(poses, slip).poses, rest) && ++margin >= MARGIN,
  )
}
