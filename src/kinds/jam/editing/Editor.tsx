import { clsx } from 'clsx'
import { type ReactNode, useState } from 'react'
import { describeCell, ORIGIN, sameCell } from '@/core/grid'
import { inEnglish } from '@/core/messages/phrasebook'
import type { EditorProps } from '@/kinds/view-contract'
import { DragArea } from '@/ui/drag'
import { placedAt } from '@/ui/grid/svg'
import { useLooks } from '@/ui/skin/looks'
import { FaultMarks } from '@/ui/stage/Marks'
import { StageBoard } from '@/ui/stage/StageBoard'
import { useStage } from '@/ui/stage/use-stage'
import { useWorkbench } from '../../shared/sliding/editing/use-workbench'
import { shapeOf } from '../../shared/sliding/layout'
import { bodyPath } from '../../shared/sliding/view/paths'
import type { Board, Colour } from '../board'
import { effectOf } from '../gestures'
import { coloursOf, layoutOf } from '../layout'
import { catalogue } from '../messages'
import type { State } from '../rules'
import { blockKey, colourLabel } from '../slots'
import { BlockShape } from '../view/BlockShape'
import { fillOf } from '../view/colours'
import { describeBlock } from '../view/describe'
import { MovingBlock } from '../view/MovingBlock'
import { Tray } from '../view/Tray'
import { benchOf } from './actions'
import styles from './editing.module.css'
import { Palette } from './Palette'
import { describeMarks, VerdictMarks } from './VerdictMarks'

const PALETTE_WIDTH = 104
const START: State = {}

export function Editor(props: EditorProps<Board, State>): ReactNode {
  return (
    <DragArea autoScroll={false}>
      <Workbench {...props} />
    </DragArea>
  )
}

function Workbench({ session, preview, faults, insight }: EditorProps<Board, State>): ReactNode {
  const committed = layoutOf(session.board)
  const stage = useStage(committed, PALETTE_WIDTH)
  const [colour, setColour] = useState<Colour>('red')
  const bench = benchOf(session)
  const lookOf = useLooks()
  const { layout, props, overlay, classOf, addNew } = useWorkbench(bench, stage, {
    isPreview: preview !== undefined,
    resolve: (stroke) => effectOf(stroke, { ...bench, colour }),
    describe: (part) =>
      part.motion === 'wall'
        ? `Wall, ${describeCell(part.cells[0] ?? ORIGIN)}`
        : inEnglish(describeBlock(committed, START, part), { catalogue }),
    notesOn: (cell) => [
      ...describeMarks(committed, insight?.marks, cell),
      ...committed.openings
        .filter((each) => sameCell(each, cell))
        .map((each) => `${colourLabel(each.colour)} gate, ${each.side} side.`),
    ],
    colourOf(part): string {
      const [outer] = coloursOf(part)
      return outer ? fillOf(outer, lookOf(blockKey(outer))) : 'var(--board-wall)'
    },
    draw: (part) => <BlockShape block={part} />,
  })
  return (
    <StageBoard beside={<Palette colour={colour} onColour={setColour} onPick={addNew} />} {...props}>
      <Tray layout={layout} />
      {layout.parts.map((part) =>
        part.motion === 'wall' ? (
          <path
            key={part.id}
            className={clsx(styles.wall, classOf(part))}
            transform={placedAt(shapeOf(part).corner)}
            d={bodyPath(part)}
          />
        ) : (
          <MovingBlock key={part.id} layout={layout} state={preview ?? START} block={part} className={classOf(part)} />
        ),
      )}
      <FaultMarks cells={faults.flatMap(({ cell }) => cell ?? [])} />
      {!preview && layout === committed && <VerdictMarks layout={layout} marks={insight?.marks} />}
      {overlay}
    </StageBoard>
  )
}
