import { type ReactNode, useState } from 'react'
import { ORIGIN, plus } from '@/core/grid'
import { inEnglish } from '@/core/messages/phrasebook'
import type { EditorProps } from '@/kinds/view-contract'
import { DragArea } from '@/ui/drag'
import { useLooks } from '@/ui/skin/looks'
import { FaultMarks, IdleBadge } from '@/ui/stage/Marks'
import { StageBoard } from '@/ui/stage/StageBoard'
import { useStage } from '@/ui/stage/use-stage'
import { useWorkbench } from '../../shared/sliding/editing/use-workbench'
import { piecesOf, shapeOf } from '../../shared/sliding/layout'
import { SlidingPart } from '../../shared/sliding/view/SlidingPart'
import type { Board } from '../board'
import { effectOf } from '../gestures'
import { type Layout, layoutOf } from '../layout'
import { catalogue } from '../messages'
import type { State } from '../rules'
import { keysOf } from '../slots'
import { describePart } from '../view/describe'
import { colourOf, PartShape } from '../view/PartShape'
import { exitOf, Tray } from '../view/Tray'
import { benchOf } from './actions'
import { Palette } from './Palette'

const PALETTE_WIDTH = 80
const BADGE_OFFSET = { x: 0.27, y: 0.27 }
const START: State = {}

export function Editor(props: EditorProps<Board, State>): ReactNode {
  return (
    <DragArea autoScroll={false}>
      <Workbench {...props} />
    </DragArea>
  )
}

/** If every piece moves freely, as in Klotski, new straight pieces should move freely too. */
function looksFree(layout: Layout): boolean {
  const pieces = piecesOf(layout)
  return pieces.length > 1 && pieces.every((piece) => piece.motion === 'free')
}

function Workbench({ session, preview, idleParts, faults }: EditorProps<Board, State>): ReactNode {
  const committed = layoutOf(session.board)
  const stage = useStage(committed, PALETTE_WIDTH)
  const [makesFreePieces, setMakesFreePieces] = useState(() => looksFree(committed))
  const bench = benchOf(session)
  const lookOf = useLooks()
  const { layout, props, overlay, classOf, addNew } = useWorkbench(bench, stage, {
    isPreview: preview !== undefined,
    resolve: (stroke) => effectOf(stroke, { ...bench, makesFreePieces }),
    describe: (part) => inEnglish(describePart(part), { catalogue }),
    colourOf: (part) => lookOf(...keysOf(part))?.colour ?? colourOf(part, committed),
    draw: (part) => <PartShape part={part} layout={committed} />,
  })
  return (
    <StageBoard
      beside={<Palette makesFreePieces={makesFreePieces} onMakeFreePieces={setMakesFreePieces} onPick={addNew} />}
      {...props}
    >
      <Tray layout={layout} />
      {layout.parts.map((part) => (
        <SlidingPart key={part.id} layout={layout} state={preview ?? START} part={part} className={classOf(part)}>
          <PartShape part={part} layout={layout} exit={exitOf(layout)} />
          {idleParts.includes(part.id) && layout === committed && (
            <IdleBadge at={plus(shapeOf(part).cells[0] ?? ORIGIN, BADGE_OFFSET)} />
          )}
        </SlidingPart>
      ))}
      <FaultMarks cells={faults.flatMap(({ cell }) => cell ?? [])} />
      {overlay}
    </StageBoard>
  )
}
