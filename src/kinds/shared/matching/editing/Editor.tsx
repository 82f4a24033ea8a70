import { type KeyboardEvent, type ReactNode, useState } from 'react'
import type { Cell } from '@/core/grid'
import type { Catalogue } from '@/core/messages/message'
import { inEnglish } from '@/core/messages/phrasebook'
import { capitalised } from '@/core/text/words'
import type { EditorProps } from '@/kinds/view-contract'
import { Button } from '@/ui/Button'
import { Cursor } from '@/ui/grid/Cursor'
import { squareIn, squaresPath } from '@/ui/grid/svg'
import { type Stroke, useGridInput } from '@/ui/grid/use-grid-input'
import { Shelf } from '@/ui/stage/Shelf'
import { StageBoard } from '@/ui/stage/StageBoard'
import { useStage } from '@/ui/stage/use-stage'
import { allCells, type Board, fixedAt, HOLE, markAt, sizeOf } from '../board'
import { painted } from '../edits'
import type { State } from '../state'
import type { Cast } from '../view/cast'
import { describeContents } from '../view/describe'
import { Field, type Motion } from '../view/Field'
import { Goals } from '../view/Goals'
import { Icon } from '../view/pieces'
import pieces from '../view/pieces.module.css'
import { GEM_COLOURS } from '../view/shapes'
import { repaint } from './actions'
import styles from './editing.module.css'

const PALETTE_WIDTH = 80
/** Of the board's width: room on its right, so that the goals do not cover a wide one. */
const GOALS_SHARE = 0.25

interface Props extends EditorProps<Board, State> {
  readonly cast: Cast
  readonly catalogue: Catalogue
}

export function Editor({ cast, catalogue, session, preview, faults, insight }: Props): ReactNode {
  const { game, Gem } = cast
  const { tool } = session
  const size = sizeOf(session.board)
  const stage = useStage({ ...size, width: size.width * (1 + GOALS_SHARE) }, PALETTE_WIDTH)
  const [chosen, setChosen] = useState(1)
  const colours = GEM_COLOURS.slice(0, session.board.colours)
  const colour = Math.min(chosen, colours.length)
  const choose = (next: number): void => {
    setChosen(next)
    session.chooseTool('gem')
  }
  const label = tool === 'erase' ? 'Erase' : `Paint ${tool === 'gem' ? game.noun : tool}`
  const after = ({ cells, isAlternate }: Stroke): Board => painted(session.board, tool, cells, colour, isAlternate)
  const { surface, props, stroke, cursor, usesKeys } = useGridInput({
    size,
    isDisabled: !!preview,
    onStroke: (made) => repaint(session, label, after(made)),
    onKey({ key }: KeyboardEvent): boolean {
      const isColour = colours.includes(Number(key))
      if (isColour) choose(Number(key))
      return isColour
    },
  })

  const board = stroke ? after(stroke) : session.board
  const [state, cells] = [preview ?? game.openingOf(board), allCells(board)]
  const fade = (cell: Cell): Motion | undefined =>
    tool === 'gem' && !preview && !fixedAt(board, cell) ? { name: 'dim' } : undefined
  const holes = cells.filter((cell) => markAt(board, cell) === HOLE)
  const fixed = cells.filter((cell) => fixedAt(board, cell))
  const remote = cells.filter((_, index) => insight?.marks?.remote?.includes(index))
  const palette = (
    <Shelf aria-label={`${capitalised(game.noun)}s`}>
      {colours.map((each) => (
        <Button
          key={each}
          variant="quiet"
          className={styles.colour}
          aria-label={`Fix ${game.names[each - 1]}s, key ${each}`}
          aria-pressed={tool === 'gem' && each === colour}
          onClick={() => choose(each)}
        >
          <Icon>
            <Gem value={each} />
          </Icon>
          <kbd>{each}</kbd>
        </Button>
      ))}
    </Shelf>
  )
  return (
    <StageBoard
      stage={stage}
      surface={surface}
      spoken={
        usesKeys &&
        `${fixedAt(board, cursor) ? 'Fixed' : 'On'} ${inEnglish(describeContents(cast, board, state, cursor), { catalogue })}`
      }
      beside={
        <>
          {palette}
          <Goals cast={cast} className={styles.goals} board={board} state={state} />
        </>
      }
      {...props}
    >
      <g cursor="crosshair">
        <path className={styles.holes} d={squaresPath(holes, 0.08)} />
        <Field cast={cast} board={board} state={state} motionAt={fade} />
      </g>
      {!preview && (
        <g className={styles.marks}>
          <path className={styles.fixed} d={squaresPath(fixed, 0.05)} />
          <path stroke="var(--bad)" d={squaresPath(faults.flatMap(({ cell }) => cell ?? []))} />
          <path stroke="var(--warn)" strokeDasharray="0.16 0.1" d={squaresPath(remote)} />
        </g>
      )}
      {usesKeys && <Cursor cell={cursor} className={pieces.cursor} {...squareIn(cursor)} rx={0} />}
    </StageBoard>
  )
}
