import { Ban, CircleHelp, Hourglass, type LucideIcon, RefreshCw, TriangleAlert } from 'lucide-react'
import type { Box, Mark } from './chart'
import type { ShownRoom } from './shown'

export const MARKS: Readonly<Record<Mark, { name: string; meaning: string; Icon: LucideIcon }>> = {
  'dead-end': { name: 'Dead end', meaning: 'No play gets to it, or past it', Icon: Ban },
  cycle: { name: 'Cycle', meaning: 'These wait for each other', Icon: RefreshCw },
  'soft-lock': { name: 'Soft lock', meaning: 'Failing it for good can shut something else', Icon: TriangleAlert },
  'late-clue': { name: 'Late clue', meaning: 'Nobody comes to it with its clue', Icon: Hourglass },
  unknown: { name: 'Not settled', meaning: 'There are too many branches to be sure', Icon: CircleHelp },
}

export const MODE_NAMES: Readonly<Record<NonNullable<Box['mode']>, string>> = { all: 'all', any: 'any', sets: 'some' }

/** A folded room also shows the worst mark inside it. */
export function markOfRoom({ room, isFolded }: ShownRoom): Mark | undefined {
  const inside = new Set(isFolded ? room.boxes.map(({ mark }) => mark) : [])
  return room.mark ?? (Object.keys(MARKS) as Mark[]).find((mark) => inside.has(mark))
}
