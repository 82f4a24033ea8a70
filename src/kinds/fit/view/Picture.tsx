import type { ReactNode } from 'react'
import { sizeOfRows } from '@/core/grid'
import type { PictureProps } from '@/kinds/view-contract'
import { Drawing } from '@/ui/grid/Drawing'
import { placedAt, squaresPath } from '@/ui/grid/svg'
import { SlotPath } from '@/ui/skin/SlotShapes'
import { useLook } from '@/ui/skin/use-look'
import { Frame } from '../../shared/polyomino/view/Wells'
import type { Board } from '../board'
import { boardCells, shapeIn } from '../model'
import type { State } from '../rules'
import { KEYS } from '../slots'
import { dealOf } from '../tray'
import { Silhouette } from './Shapes'

const SHOWN_PIECES = 3

/** Players see it too, so it never shows the cut. With no state, a few pieces lie under the board. */
export function Picture({ board, state }: PictureProps<Board, State>): ReactNode {
  const { width, height } = sizeOfRows(board.rows)
  const loose = state ? [] : dealOf(board).slice(0, SHOWN_PIECES)
  const across = Math.max(width, height)
  const slot = across / SHOWN_PIECES
  const below = loose.length > 0 ? slot + 0.3 : 0
  const floor = useLook(KEYS.floor)
  const wide = state ? width : across
  return (
    <Drawing area={{ x: (width - wide) / 2, width: wide, height: height + below }} margin={0.3}>
      <Frame cells={boardCells(board)} keys={KEYS} />
      {floor && <SlotPath look={floor} d={squaresPath(boardCells(board), 0.02)} />}
      <PlacedPieces board={board} state={state} />
      {loose.map(({ piece, pose }, index) => {
        const shape = shapeIn(board, piece, pose)
        const middle = { x: width / 2 + (index - (loose.length - 1) / 2) * slot, y: height + 0.5 + slot / 2 }
        const scale = (0.92 * slot) / Math.max(3, shape.width, shape.height)
        const transform = `${placedAt(middle)} scale(${scale}) translate(${-shape.width / 2} ${-shape.height / 2})`
        return <Silhouette key={piece} board={board} piece={piece} shape={shape} transform={transform} />
      })}
    </Drawing>
  )
}

export function PlacedPieces({ board, state }: PictureProps<Board, State>): ReactNode {
  return state?.placed.map((each) => (
    <Silhouette
      key={each.piece}
      board={board}
      piece={each.piece}
      shape={shapeIn(board, each.piece, each)}
      transform={placedAt(each.to)}
    />
  ))
}
