import { type Box, type Cell, cellAtIndex, cellsOf, indexOfCell, isInside, plus, type Turn } from '@/core/grid'
import { memoize } from '@/core/memo'
import { contentsOf, nameOf, stackWith } from '../draft'
import type { Game } from '../language/game'
import type { Scene, Stack } from '../scene'
import { erased, looseIn, type Reach, stackAt, withinReach } from './painting'

/** Objects that are held above a board. What they cover comes back when they move on. */
export interface Lifted {
  readonly under: Scene
  /** Its stacks lack the usual background, so the board shows through. */
  readonly patch: Scene
  readonly corner: Cell
}

export const boxOf = ({ patch, corner }: Lifted): Box => ({
  x: corner.x,
  y: corner.y,
  width: patch.width,
  height: patch.height,
})

/** The box may reach past the scene, whose new cells are empty. */
export function cropped(game: Game, scene: Scene, box: Box): Scene {
  const floor = stackWith(game, [])
  const stacks = cellsOf(box).map((cell) => (isInside(cell, scene) ? stackAt(scene, cell) : floor))
  return { width: box.width, height: box.height, stacks }
}

export function lift(reach: Reach, scene: Scene, box: Box): Lifted {
  const cut = cropped(reach.game, scene, box)
  const patch = { ...cut, stacks: cut.stacks.map(memoize((stack: Stack) => looseIn(reach, stack))) }
  const cells = cellsOf(box).filter((_, at) => patch.stacks[at]?.length)
  return { under: erased(reach, scene, cells, 'all'), patch, corner: { x: box.x, y: box.y } }
}

/** Each object replaces what its layer held. */
export function landed(reach: Reach, { under, patch, corner }: Lifted): Scene {
  const stacks = under.stacks.slice()
  const onto = memoize((above: Stack) => {
    const objects = withinReach(reach, above)
    return memoize((below: Stack) => (objects.length > 0 ? stackWith(reach.game, [...below, ...objects]) : below))
  })
  for (const [at, above] of patch.stacks.entries()) {
    const cell = plus(corner, cellAtIndex(at, patch.width))
    if (above.length > 0 && isInside(cell, under))
      stacks[indexOfCell(cell, under.width)] = onto(above)(stackAt(under, cell))
  }
  return { ...under, stacks }
}

/** For each cell of a scene, what it holds that the same cell of a later one does not. */
export function droppedBetween(game: Game, before: Scene, after: Scene): Stack[] {
  const gone = memoize((old: Stack) =>
    memoize((now: Stack) => contentsOf(game, old).filter((each) => !now.includes(each))),
  )
  return before.stacks.flatMap((old, at) => (old === after.stacks[at] ? [] : [gone(old)(after.stacks[at] ?? old)]))
}

const HEADINGS: Record<Turn, readonly string[]> = {
  rotate: ['up', 'right', 'down', 'left'],
  mirror: ['left', 'right'],
  flip: ['up', 'down'],
}

/** ArrowUp turns into ArrowRight, if its layer has an arrow for every heading that the turn passes through. */
function turnedObject(game: Game, object: number, how: Turn): number {
  const headings = HEADINGS[how]
  const [, start, heading = '', end] = /^(.*)(up|right|down|left)(.*)$/.exec(nameOf(game, object).toLowerCase()) ?? []
  const siblings = game.layers[game.objects[object]?.layer ?? 0] ?? []
  const family = headings.map((each) =>
    siblings.find((other) => nameOf(game, other).toLowerCase() === `${start}${each}${end}`),
  )
  if (!headings.includes(heading) || family.includes(undefined)) return object
  return family[(headings.indexOf(heading) + 1) % headings.length] ?? object
}

/** A rotation is a quarter turn clockwise. */
export function turned(game: Game, scene: Scene, how: Turn): Scene {
  const { width, height } = scene
  const size = how === 'rotate' ? { width: height, height: width } : { width, height }
  const sourceOf = ({ x, y }: Cell): Cell =>
    how === 'rotate'
      ? { x: y, y: height - 1 - x }
      : how === 'mirror'
        ? { x: width - 1 - x, y }
        : { x, y: height - 1 - y }
  const facing = memoize((stack: Stack): Stack => {
    const objects = stack.map((object) => (object === game.background ? object : turnedObject(game, object, how)))
    if (String(objects) === String(stack)) return stack
    return stack.includes(game.background) ? stackWith(game, objects) : objects
  })
  return { ...size, stacks: cellsOf(size).map((cell) => facing(stackAt(scene, sourceOf(cell)))) }
}
