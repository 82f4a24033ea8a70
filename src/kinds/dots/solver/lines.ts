import { SPOTS, STEPS, STRIDE } from '../../shared/matching/solver/layout'
import type { Position } from '../../shared/matching/solver/position'

/** A path's spots. */
export type Line = readonly number[]

export function closes(line: Line): boolean {
  return line.indexOf(line[line.length - 1]!) < line.length - 1
}

/** Whether the spot is the top left of four dots of one colour. */
export function startsSquare(gems: Uint8Array, spot: number): boolean {
  const colour = gems[spot]
  return (
    colour !== 0 && gems[spot + 1] === colour && gems[spot + STRIDE] === colour && gems[spot + STRIDE + 1] === colour
  )
}

/**
 * Every line through a group of dots that has no loop, and one loop for each colour that has any. The lines of a group
 * with a loop are left out: they are far too many, and none clears a dot that the loop does not.
 */
export function linesOf({ gems, layout }: Position): Line[] {
  const lines: Line[] = []
  const isSeen = new Uint8Array(SPOTS)
  let looped = 0
  for (const first of layout.spots) {
    const colour = gems[first]!
    if (colour === 0 || isSeen[first] || (gems[first + 1] !== colour && gems[first + STRIDE] !== colour)) continue
    const group = [first]
    isSeen[first] = 1
    let ends = 0
    for (const spot of group) {
      for (const step of STEPS) {
        if (gems[spot + step] !== colour) continue
        ends++
        if (!isSeen[spot + step]) group.push(spot + step)
        isSeen[spot + step] = 1
      }
    }
    // A group is a tree exactly when it has fewer links than dots.
    if (ends / 2 < group.length) for (const start of group) addLines(gems, [start], lines)
    else if (!(looped & (1 << colour))) {
      looped |= 1 << colour
      const corner = group.find((spot) => startsSquare(gems, spot))
      lines.push(corner ? [corner, corner + 1, corner + STRIDE + 1, corner + STRIDE, corner] : loopFrom(gems, [first])!)
    }
  }
  return lines
}

/** Adds each line of a tree that begins so, in one of its two directions. */
function addLines(gems: Uint8Array, line: number[], lines: Line[]): void {
  const last = line[line.length - 1]!
  const before = line.length > 1 ? line[line.length - 2] : 0
  if (last > line[0]!) lines.push(line.slice())
  for (const step of STEPS) {
    if (gems[last + step] !== gems[last] || last + step === before) continue
    line.push(last + step)
    addLines(gems, line, lines)
    line.pop()
  }
}

function loopFrom(gems: Uint8Array, line: Line): Line | undefined {
  const last = line.at(-1)!
  for (const step of STEPS) {
    const next = last + step
    if (gems[next] !== gems[last] || next === line.at(-2)) continue
    const loop = line.includes(next) ? [...line.slice(line.indexOf(next)), next] : loopFrom(gems, [...line, next])
    if (loop) return loop
  }
  return undefined
}
