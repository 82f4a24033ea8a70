import type { ReactNode } from 'react'
import { type Box, sizeOfRows } from '@/core/grid'
import type { PictureProps } from '@/kinds/view-contract'
import { Drawing } from '@/ui/grid/Drawing'
import { squaresPath } from '@/ui/grid/svg'
import { SlotPath } from '@/ui/skin/SlotShapes'
import { useLook } from '@/ui/skin/use-look'
import { Frame } from '../../shared/polyomino/view/Wells'
import type { Board } from '../board'
import { nextPieces, pieceIn, type State, start } from '../rules'
import { KEYS } from '../slots'
import { everyCell, SmallPiece, Stack } from './Blocks'

const SHOWN_PIECES = 3

/** Where the first pieces lie: above a board that they fall into, and under any other. */
function stripOf({ mode, rows }: Board): Box {
  const { width, height } = sizeOfRows(rows)
  const side = Math.min(width / SHOWN_PIECES, 3)
  return { x: 0, y: mode === 'drop' ? -0.3 - side : height + 0.3, width, height: side }
}

/** The board with its strip. */
export function areaOf(board: Board): Box {
  const [strip, { width, height }] = [stripOf(board), sizeOfRows(board.rows)]
  return { x: 0, y: Math.min(0, strip.y), width, height: height + strip.height + 0.3 }
}

/** The pieces that come first, and no more than a player sees. */
export function Strip({ board, state = start(board) }: PictureProps<Board, State>): ReactNode {
  const { y, width, height } = stripOf(board)
  const held = state.hand.flatMap((slot) => pieceIn(board, state, slot) ?? [])
  const shown = [...held, ...nextPieces(board, state)].slice(0, SHOWN_PIECES)
  return [...shown.entries()].map(([at, { shape }]) => (
    <SmallPiece
      key={at}
      shape={shape}
      middle={{ x: width / 2 + (at - (shown.length - 1) / 2) * height, y: y + height / 2 }}
      scale={(0.86 * height) / Math.max(4, shape.width, shape.height)}
    />
  ))
}

export function Picture({ board, state }: PictureProps<Board, State>): ReactNode {
  const cells = everyCell(board)
  return (
    <Drawing area={areaOf(board)} margin={0.3}>
      <Frame cells={cells} keys={KEYS} />
      <SlotPath look={useLook(KEYS.floor)} d={squaresPath(cells, 0.04)} fill="var(--popup)" />
      <Stack rows={state?.rows ?? board.rows} />
      <Strip board={board} state={state} />
    </Drawing>
  )
}
