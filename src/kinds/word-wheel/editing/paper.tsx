import type { ReactNode } from 'react'
import { cellsOf } from '@/core/grid'
import type { Value } from '@/core/messages/message'
import { list, message } from '@/core/messages/message'
import type { PaperViews, PictureProps } from '@/kinds/view-contract'
import { Drawing } from '@/ui/grid/Drawing'
import { placedAt, squaresPath } from '@/ui/grid/svg'
import { Label, THICK, THIN } from '@/ui/paper/marks'
import { SlotRect } from '@/ui/skin/SlotShapes'
import { useLook } from '@/ui/skin/use-look'
import type { Board } from '../board'
import { lengthOf, puzzleOf } from '../board'
import { placesOf } from '../geometry'
import { type Move, type State, start } from '../rules'
import { KEYS } from '../skin'
import { catalogue } from './paper-messages'

/** In boxes. */
const WHEEL = 5.6
const ROW = 1.25
const SPACE = 0.7

/** The words run down columns beside the wheel, each as wide as its longest word. */
function layoutOf(board: Board): { words: { word: string; x: number; y: number }[]; width: number; height: number } {
  const { required } = puzzleOf(board)
  const rows = Math.max(5, Math.ceil(required.length / 2))
  let [x, width] = [0, WHEEL]
  const words = required.map((word, at) => {
    if (at % rows === 0) x = width + SPACE
    width = Math.max(width, x + lengthOf(word))
    return { word, x, y: (at % rows) * ROW }
  })
  return { words, width, height: Math.max(WHEEL, Math.min(rows, required.length) * ROW) }
}

function Figure({ board, state }: PictureProps<Board, State>): ReactNode {
  const { letters } = puzzleOf(board)
  const { words, ...area } = layoutOf(board)
  const [radius, plate] = [WHEEL / 2, useLook(KEYS.wheel)]
  if (state) return null
  const disc = { width: WHEEL, height: WHEEL, rx: radius }
  return (
    <Drawing area={area} margin={0.1}>
      {plate && <SlotRect look={plate} fit="cover" {...disc} />}
      <rect {...disc} {...THICK} />
      {[...placesOf(start(board).order).entries()].map(([tile, { x, y }]) => (
        <Label key={tile} x={radius * (1 + x)} y={radius * (1 + y)} size={1} isBold isOnArt={plate !== undefined}>
          {letters[tile] ?? ''}
        </Label>
      ))}
      {[...words.entries()].map(([at, { word, ...corner }]) => (
        <path
          key={at}
          transform={placedAt(corner)}
          d={squaresPath(cellsOf({ width: lengthOf(word), height: 1 }))}
          {...THIN}
          strokeWidth={0.035}
        />
      ))}
    </Drawing>
  )
}

export const wordWheelPaper: PaperViews<Board, State, Move> = {
  catalogue,
  task: () => message('wordWheel.paper.task'),
  Figure,
  width: (board) => 7.5 * layoutOf(board).width,
  answer(board): Value[] {
    const { required, bonus } = puzzleOf(board)
    return [
      list('commas', required),
      bonus.length > 0 ? message('wordWheel.paper.bonus', { words: list('commas', bonus) }) : '',
    ]
  },
}
