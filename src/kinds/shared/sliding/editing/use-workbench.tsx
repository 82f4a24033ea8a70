import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { boundsOf, type Cell, describeCell } from '@/core/grid'
import type { BoardSurfaceProps } from '@/ui/grid/BoardSurface'
import { Cursor } from '@/ui/grid/Cursor'
import { Handles } from '@/ui/stage/Marks'
import staging from '@/ui/stage/stage.module.css'
import type { Stage } from '@/ui/stage/use-stage'
import { type Gesture, type GestureEffect, stretchable } from '../gestures'
import { type Layout, type PartOf, partAt, shapeOf } from '../layout'
import { partsWithIds } from '../operations'
import { shiftParts } from '../transform'
import { Halo } from '../view/Halo'
import { type Bench, commitNearby } from './bench'
import { Carried, newFrom, useCarriedParts } from './carrying'
import { useBoardInput } from './use-board-input'
import styles from './workbench.module.css'

interface WorkbenchOptions<L extends Layout> {
  /** Whether the board shows a position from the solution. */
  readonly isPreview: boolean
  resolve(stroke: Gesture): GestureEffect<L> | undefined
  /** For a screen reader. */
  describe(part: PartOf<L>): string
  /** Sentences about what else is at a cell. */
  notesOn?(cell: Cell): string[]
  colourOf(part: PartOf<L>): string
  draw(part: PartOf<L>): ReactNode
}

interface Workbench<L extends Layout> {
  /** As the gesture in progress would leave it. */
  readonly layout: L
  /** For the `StageBoard`. */
  readonly props: BoardSurfaceProps & { readonly stage: Stage; readonly hasCrosshair: boolean }
  /** The selection, the cursor and what is being carried, to draw over the parts. */
  readonly overlay: ReactNode
  classOf(part: PartOf<L>): string
  /** Puts a piece from the palette near the cursor. */
  addNew(stencil: PartOf<L>): void
}

/** All that an editor of sliding pieces does, apart from drawing its board. It must be inside a `DragArea`. */
export function useWorkbench<L extends Layout>(
  bench: Bench<L>,
  stage: Stage,
  options: WorkbenchOptions<L>,
): Workbench<L> {
  const { session } = bench
  const carry = useCarriedParts(bench, stage)
  const { effect, cursor, usesKeys, props } = useBoardInput(bench, stage, options.resolve)
  const layout = effect?.layout ?? bench.layout
  const selected = options.isPreview ? [] : partsWithIds(layout, effect?.ids ?? session.selection)
  const isSelecting = session.tool === 'select'
  const handled = isSelecting && !carry ? stretchable(selected) : undefined
  const underCursor = partAt(layout, cursor)
  const spoken =
    usesKeys &&
    [
      ...(options.notesOn?.(cursor) ?? []),
      underCursor ? options.describe(underCursor) : `Empty, ${describeCell(cursor)}`,
    ].join(' ')
  return {
    layout,
    props: { ...props, stage, hasCrosshair: !isSelecting, spoken },
    overlay: (
      <>
        {!carry && selected.map((part) => <Halo key={part.id} part={part} at={shapeOf(part).corner} />)}
        {handled && <Handles box={boundsOf(handled.cells)} radius={Math.min(5.5 / stage.scale, 0.16)} />}
        {effect?.marquee && effect.marquee.width * effect.marquee.height > 1 && (
          <rect className={staging.marquee} {...effect.marquee} rx={0.1} />
        )}
        {usesKeys && <Cursor cell={cursor} />}
        {carry && <Carried bench={bench} carry={carry} stage={stage} colourOf={options.colourOf} draw={options.draw} />}
      </>
    ),
    classOf: (part) => clsx(isSelecting && styles.movable, carry?.pieces.includes(part) && styles.away),
    addNew(stencil): void {
      commitNearby(bench, 'Add', shiftParts([newFrom(bench.layout, stencil)], cursor))
      session.chooseTool('select')
      stage.focus()
    },
  }
}
