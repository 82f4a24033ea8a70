import type { ReactNode, SVGAttributes } from 'react'
import type { Cell } from '@/core/grid'
import { useLooks } from '@/ui/skin/looks'
import { drawn } from '../../shared/physics/view/drawing'
import { Shards } from '../../shared/physics/view/Shards'
import type { Board } from '../board'
import type { Frame } from '../physics/simulate'
import { keysOf } from '../slots'
import { paintOf } from './drawing'
import { Pieces } from './PieceShape'
import { Ball } from './Sling'
import type { Showing } from './use-film'

interface BurstProps {
  readonly paint: SVGAttributes<SVGElement>
  readonly step: number
  readonly frames: readonly Frame[]
  find(frame: Frame): Cell | null | undefined
}

/** Shards that fly from where a thing was last seen. */
function Burst({ paint, step, frames, find }: BurstProps): ReactNode {
  const goneAt = frames.findIndex((frame) => !find(frame))
  const before = frames[goneAt - 1]
  const at = before && find(before)
  return at && <Shards paint={paint} at={at} steps={step - goneAt} />
}

/** One moment of a shot. */
export function Action({ board, showing }: { readonly board: Board; readonly showing: Showing }): ReactNode {
  const last = showing.frames.at(-1)
  // A shot that is still about at the end is cleared away.
  const frames = [...showing.frames, { poses: last?.poses ?? [] }]
  const now: Frame | undefined = frames[Math.min(showing.step, frames.length - 1)]
  const lookOf = useLooks()
  const moment = { frames, step: showing.step }
  return (
    <>
      <Pieces board={board} poses={now?.poses ?? []} />
      {now?.shot && <Ball at={drawn(now.shot)} />}
      <Burst paint={{ fill: 'var(--field-shore)' }} {...moment} find={({ shot }) => shot} />
      {board.pieces.map((piece, index) => (
        <Burst
          key={piece.id}
          paint={paintOf(piece.material, lookOf(...keysOf(piece))?.colour)}
          {...moment}
          find={({ poses }) => poses[index]}
        />
      ))}
    </>
  )
}
