import { type KeyboardEvent, type ReactNode, useState } from 'react'
import type { Cell } from '@/core/grid'
import type { EditorProps } from '@/kinds/view-contract'
import { type Stroke, useGridInput } from '@/ui/grid/use-grid-input'
import { useStage } from '@/ui/stage/use-stage'
import { allCells, type Board, fixedAt, GEM_NAMES, HOLE, markAt, sizeOf } from '../board'
import { painted } from '../edits'
import { openingOf } from '../solver/deal'
import type { State } from '../state'
import { describeContents } from '../view/describe'
import { Field, type Motion } from '../view/Field'
import { Goals } from '../view/Goals'
import { Gem, Icon } from '../view/pieces'
import { GEM_COLOURS, squaresPath } from '../view/shapes'
import { repaint } from './actions'
import { tools } from './tools'

const PALETTE_WIDTH = 80
/** Of the board's width: room on its right, so that the goals do not cover a wide one. */
const GOALS_SHARE = 0.25

export function Editor({ session, preview, faults, insight }: EditorProps<Board, State>): ReactNode {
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
  const after = ({ cells, isAlternate }: Stroke): Board => painted(session.board, tool, cells, colour, isAlternate)
  const { surface, props, stroke, cursor, usesKeys } = useGridInput({
    size,
    isDisabled: !!preview,
    onStroke: (made) =>
      repaint(
        session,
        tool === 'erase' ? 'Erase' : `Paint ${tools.find(({ id }) => id === tool)?.label.toLowerCase()}`,
        after(made),
      ),
    onKey({ key }: KeyboardEvent): boolean {
      const isColour = colours.includes(Number(key))
      if (isColour) choose(Number(key))
      return isColour
    },
  })

  const board = stroke ? after(stroke) : session.board
  const [state, cells] = [preview ?? openingOf(board), allCells(board)]
  const fade = (cell: Cell): Motion | undefined =>
    tool === 'gem' && !preview && !fixedAt(board, cell) ? { name: 'dim' } : undefined
  return (
    <div {...stage.props}>
      <div className="match3-editor" role="application" aria-label="Board" {...props}>
        <svg aria-hidden>
          <g ref={surface} className="match3-board" transform={stage.transform}>
            <path
              className="match3-holes"
              d={squaresPath(
                cells.filter((cell) => markAt(board, cell) === HOLE),
                0.08,
              )}
            />
            <Field board={board} state={state} motionAt={fade} />
            {!preview && (
              <>
                <path
                  className="match3-fixed"
                  d={squaresPath(
                    cells.filter((cell) => fixedAt(board, cell)),
                    0.05,
                  )}
                />
                <path className="match3-fault" d={squaresPath(faults.flatMap(({ cell }) => cell ?? []))} />
                <path
                  className="match3-fault"
                  data-remote
                  d={squaresPath(cells.filter((_, index) => insight?.marks?.remote?.includes(index)))}
                />
              </>
            )}
            {usesKeys && <rect className="match3-cursor" {...cursor} width={1} height={1} />}
          </g>
        </svg>
        <p className="unseen" aria-live="polite">
          {usesKeys && `${fixedAt(board, cursor) ? 'Fixed' : 'On'} ${describeContents(board, state, cursor)}`}
        </p>
      </div>
      <div
        className="stage-shelf match3-palette"
        role="toolbar"
        aria-label="Gems"
        aria-orientation="vertical"
        data-scrolls
      >
        {colours.map((each) => (
          <button
            key={each}
            type="button"
            className="button quiet"
            aria-label={`Fix ${GEM_NAMES[each - 1]}s, key ${each}`}
            aria-pressed={tool === 'gem' && each === colour}
            onClick={() => choose(each)}
          >
            <Icon>
              <Gem gem={each} />
            </Icon>
            <kbd>{each}</kbd>
          </button>
        ))}
      </div>
      <div className="match3-editor-goals">
        <Goals board={board} state={state} />
      </div>
    </div>
  )
}
