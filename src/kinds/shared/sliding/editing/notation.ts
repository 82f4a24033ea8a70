import { minus, ORIGIN } from '@/core/grid'
import type { Gesture } from '@/core/kind'
import { arrowsOf, runsOf } from '@/ui/paper/moves'

/** A drag on paper, as "A→2↓". */
export function writtenDrag({ part, path = [] }: Gesture): string {
  return part + runsOf(path.flatMap((stop, at) => arrowsOf(minus(stop, path[at - 1] ?? ORIGIN)))).join('')
}
