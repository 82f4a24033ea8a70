import type { Slot } from '@/core/art/skin'
import { FLAT, STRETCHED } from '@/core/art/takes'
import { boundsOf, cellKey, drawRows } from '@/core/grid'
import { groupBy } from '@/core/group'
import { memoize } from '@/core/memo'
import { isRectangle, shapeOf } from '../shared/sliding/layout'
import type { Board } from './board'
import { layoutOf, type Part } from './layout'
import { turnParts } from './transform'

export const KEYS = {
  goal: 'blocks/goal',
  anyBlock: 'blocks/block',
  wall: 'blocks/wall',
  floor: 'blocks/floor',
  frame: 'blocks/frame',
  exit: 'blocks/exit',
}
/** The shapes of the editor's palette, which can be given a look before a board has one. */
const USUAL_SHAPES = layoutOf({ rows: ['BBCCC', 'DEFGG', 'DE.GG', 'HE...', 'HH...'] }).parts

/** What tells an odd shape from others of its size, as in the key `blocks/2x2-10-11`. */
function rowsOf(part: Part): string[] {
  const shape = shapeOf(part)
  const filled = new Set(shape.cells.map(cellKey))
  return isRectangle(part) ? [] : drawRows(shape, (cell) => (filled.has(cellKey(cell)) ? '1' : '0'))
}

/** The part's own slot, and then those that it falls back on. A shape's first four are 0 to 3 clockwise turns of it. */
export const keysOf = memoize((part: Part): [string, ...string[]] => {
  if (part.motion === 'wall') return [KEYS.wall]
  if (part.isGoal) return [KEYS.goal]
  const keyAfter = (turns: number, turned = part): string =>
    turns > 0
      ? keyAfter(turns - 1, turnParts([turned], boundsOf(turned.cells), 'rotate')[0])
      : [`blocks/${shapeOf(turned).width}x${shapeOf(turned).height}`, ...rowsOf(turned)].join('-')
  return [keyAfter(0), keyAfter(1), keyAfter(2), keyAfter(3), KEYS.anyBlock]
})

function shapeSlot(part: Part): Slot {
  const [key, ...others] = keysOf(part)
  const { width, height, cells } = shapeOf(part)
  const drawn = rowsOf(part).join(' ').replace(/1/g, '■').replace(/0/g, '□')
  const fallbacks = [...new Set(others)].filter((other) => other !== key)
  return {
    key,
    label: drawn ? `Shape ${drawn}` : `${width} × ${height} block`,
    takes: STRETCHED,
    fallbacks,
    size: { width, height },
    ...(drawn && { cells }),
  }
}

export function slots(board: Board): Slot[] {
  const { parts } = layoutOf(board)
  const drawn = groupBy(parts, (part) => [keysOf(part)[0]])
  const shapes = [...USUAL_SHAPES, ...parts].filter((part) => keysOf(part).length > 1).map(shapeSlot)
  const ofParts: Slot[] = [
    { key: KEYS.goal, label: 'Goal piece', takes: STRETCHED },
    { key: KEYS.anyBlock, label: 'Any block', takes: STRETCHED },
    ...new Map(shapes.map((slot) => [slot.key, slot])).values(),
    { key: KEYS.wall, label: 'Wall', takes: STRETCHED },
  ]
  return [
    ...ofParts.map((slot) => ({
      ...slot,
      isSpare: !drawn.has(slot.key),
      parts: drawn.get(slot.key)?.map(({ id }) => id),
    })),
    { key: KEYS.floor, label: 'Floor', takes: FLAT },
    { key: KEYS.frame, label: 'Frame', takes: STRETCHED },
    { key: KEYS.exit, label: 'Exit', takes: FLAT },
  ]
}
