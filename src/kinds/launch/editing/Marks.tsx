import { type ReactNode, useMemo } from 'react'
import { Badge, FlightLine, Ghost, type Scaled } from '../../shared/physics/editing/Marks'
import type { Aim } from '../aims'
import { type Board, posesOf } from '../board'
import { disturbed, filmShot } from '../physics/shot'

/** The whole flight of a first shot, what it breaks, and where it leaves what it moves. */
export function FlightPath({ board, aim, scale }: Scaled & { readonly board: Board; readonly aim: Aim }): ReactNode {
  const frames = useMemo(() => filmShot(board, posesOf(board), aim), [board, aim])
  const after = frames.at(-1)?.poses ?? []
  const moved = disturbed(posesOf(board), after)
  return (
    <g>
      <FlightLine points={frames.flatMap(({ shot }) => shot ?? [])} />
      {board.pieces.map((piece, index) => {
        const pose = after[index]
        if (!pose) return <Badge key={piece.id} at={piece} sign="lost" scale={scale} />
        if (!moved.includes(index)) return undefined
        return <Ghost key={piece.id} piece={{ ...piece, ...pose }} />
      })}
    </g>
  )
}
