import type { Cell } from '@/core/grid'
import { mirrored, type Pose, posesFor, turned } from '../shared/polyomino/shape'
import { nearestRoom } from '../shared/polyomino/spot'
import type { Board } from './board'
import { shapeIn } from './model'
import { roomFor, type State } from './rules'

/** The free place nearest to where a piece's corner is held, if one is near. */
export function snap(board: Board, state: State, piece: number, pose: Pose, corner: Cell): Cell | undefined {
  const [shape, hasRoom] = [shapeIn(board, piece, pose), roomFor(board, state, piece)]
  return nearestRoom(corner, (to) => hasRoom({ shape, to }))
}

/** The pose after a tap. Taps go through each distinct rotation, and then through each flipped one. */
export function nextPose(board: Board, piece: number, pose: Pose): Pose {
  const keyOf = (each: Pose): string => shapeIn(board, piece, each).key
  const ways = posesFor(board).filter((each, at, all) => all.findIndex((other) => keyOf(other) === keyOf(each)) === at)
  return ways[(ways.findIndex((each) => keyOf(each) === keyOf(pose)) + 1) % ways.length] ?? pose
}

export type Twist = 'turn' | 'flip'

export function twisted({ rotate, flip }: Board, pose: Pose, twist: Twist): Pose {
  if (twist === 'turn') return rotate ? turned(pose) : pose
  return flip ? mirrored(pose) : pose
}
