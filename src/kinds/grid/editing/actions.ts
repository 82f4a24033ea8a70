import {
  type Box,
  type Cell,
  cellsOf,
  clampInto,
  isInside,
  minus,
  ORIGIN,
  plus,
  type Size,
  sameCell,
  type Turn,
  turning,
} from '@/core/grid'
import { compact } from '@/core/group'
import type { SelectionActions } from '@/kinds/view-contract'
import type { Board } from '../board'
import { contentsOf, countObjects } from '../draft'
import { describeCounts } from '../refit'
import { cropped, type Lifted, lift, turned } from './arranging'
import { readCopy, writeCopy } from './clipboard'
import {
  type Change,
  commit,
  contextOf,
  type EditContext,
  landing,
  liftSelection,
  namePatch,
  type Session,
  selectionOf,
  whyClosed,
} from './context'
import { erased, stackAt, withinReach } from './painting'
import { listedObjects } from './palette-state'

const TURN_VERBS = { rotate: 'Rotate', mirror: 'Mirror', flip: 'Flip' }

/** The cell under the pointer or the keyboard's cursor, where a paste goes. */
export const pasteAt: { cell?: Cell } = {}

/** An action that needs a rule set without errors. */
function inContext<Rest extends unknown[]>(
  act: (context: EditContext, ...rest: Rest) => void,
): (session: Session, ...rest: Rest) => void {
  return (session, ...rest) => {
    const context = contextOf(session)
    if (context) act(context, ...rest)
    else session.refuse("This board cannot be edited until its rule set's mistakes are put right.")
  }
}

const wholeOf = ({ width, height }: Size): Box => ({ ...ORIGIN, width, height })
const isWhole = ({ selected, scene }: EditContext): boolean =>
  !selected || (selected.width === scene.width && selected.height === scene.height)

export const placed = (lifted: Lifted, corner: Cell): Lifted => ({
  ...lifted,
  corner: clampInto(corner, lifted.under, lifted.patch),
})

function changeSelection(context: EditContext, change: (lifted: Lifted, context: EditContext) => Change): void {
  commit(context, (each) => {
    const lifted = liftSelection(each)
    return lifted && change(lifted, each)
  })
}

export function nudge(context: EditContext, step: Cell): void {
  changeSelection(context, (lifted, reach) => landing(reach, 'Move', placed(lifted, plus(lifted.corner, step))))
}

function turnBoard(context: EditContext, how: Turn): void {
  const { game, scene, session } = context
  const reason = whyClosed(context, contentsOf(game, [...countObjects(scene.stacks).keys()]))
  if (reason) session.refuse(`${reason}, so the whole board cannot be turned.`)
  else
    commit(context, () => ({
      label: `${TURN_VERBS[how]} board`,
      scene: turned(game, scene, how),
      moveCell: turning(scene, how),
    }))
}

export const turn = inContext((context, how: Turn) => {
  const { game, scene, selected, session } = context
  if (!selected || (isWhole(context) && context.closed.size === 0)) turnBoard(context, how)
  else if (how === 'rotate' && (selected.width > scene.height || selected.height > scene.width))
    session.refuse('There is no room to rotate that. Make the board larger.')
  else
    changeSelection(context, (lifted, reach) => {
      const patch = turned(game, lifted.patch, how)
      // About its middle. Rounding towards zero brings it back to its place after four turns.
      const shift = Math.trunc((lifted.patch.width - patch.width) / 2)
      return landing(reach, TURN_VERBS[how], placed({ ...lifted, patch }, plus(lifted.corner, { x: shift, y: -shift })))
    })
})

/** The box is in the present board's cells, and may reach past any edge. */
export function resizeTo(context: EditContext, box: Box): void {
  const { game, scene, session } = context
  const outside = cellsOf(scene).filter((cell) => !isInside(minus(cell, box), box))
  const lost = countObjects(outside.map((cell) => stackAt(scene, cell)))
  lost.delete(game.background)
  const reason = whyClosed(context, [...lost.keys()])
  const loss = lost.size > 0 ? `Shrinking the board removed ${describeCounts(game, lost)}` : undefined
  if (reason) session.refuse(`${reason}, so the board cannot shrink past it.`)
  else
    commit(context, () => ({
      label: `Resize board to ${box.width}×${box.height}`,
      scene: cropped(game, scene, box),
      moveCell: (cell) => minus(cell, box),
      loss,
    }))
}

export const resizeBoard = inContext((context, size: Size) => resizeTo(context, wholeOf(size)))

export const stepBrush = inContext(({ game, brush, paletteStore }, by: 1 | -1) => {
  const objects = listedObjects(game)
  const next = objects.at((objects.indexOf(brush.at(-1) ?? 0) + by) % objects.length)
  if (next !== undefined) paletteStore.setState({ brush: [next] })
})

function paste(context: EditContext, { patch, corner }: Pick<Lifted, 'patch'> & { corner?: Cell }): void {
  const { game, scene, closed } = context
  const isReplacing = !corner && closed.size === 0
  const size = isReplacing
    ? patch
    : { width: Math.max(scene.width, patch.width), height: Math.max(scene.height, patch.height) }
  const hasGrown = size.width > scene.width || size.height > scene.height
  const objects = [...countObjects(patch.stacks).keys()]
  const barred = whyClosed(context, objects)
  if (barred && withinReach(context, objects).length === 0) return void context.session.refuse(`${barred}.`)
  const notes = compact([
    corner ? hasGrown && `The board grew to ${size.width}×${size.height}` : 'Replaced the board',
    barred && `${barred}, so that was left out`,
  ])
  const room = cropped(game, scene, wholeOf(size))
  const under = corner ? room : erased(context, room, cellsOf(room), 'all')
  const change = landing(
    context,
    'Paste',
    placed({ under, patch, corner: ORIGIN }, corner ? (pasteAt.cell ?? corner) : ORIGIN),
  )
  commit(context, () => ({
    ...change,
    ...(!corner && { label: 'Paste board', lifted: undefined }),
    loss: notes.join('. '),
  }))
  if (corner) context.session.chooseTool('select')
}

export const selectionActions: SelectionActions<Board> = {
  selectAll: inContext(({ session, scene }) => {
    session.select(selectionOf(wholeOf(scene)))
    session.chooseTool('select')
  }),
  remove: inContext((context) =>
    changeSelection(context, ({ under, patch }, reach) => ({
      label: `Delete ${namePatch(reach, patch)}`,
      scene: under,
    })),
  ),
  duplicate: inContext((context) => {
    const { scene, selected, session } = context
    if (!selected) return
    const { width, height } = selected
    const steps = [
      { x: width, y: 0 },
      { x: 0, y: height },
      { x: -width, y: 0 },
      { x: 0, y: -height },
    ]
    const corner = steps
      .map((step) => plus(selected, step))
      .find((each) => sameCell(each, clampInto(each, scene, selected)))
    if (corner)
      changeSelection(context, (lifted, reach) => landing(reach, 'Duplicate', { ...lifted, under: scene, corner }))
    else session.refuse('There is no room for a copy beside that. Make the board larger.')
  }),
  copy(session): string {
    const context = contextOf(session)
    if (!context) return session.board.rows.join('\n')
    const lifted = liftSelection(context) ?? lift(context, context.scene, wholeOf(context.scene))
    return writeCopy(context.game, lifted, isWhole(context))
  },
  paste(session, text): boolean {
    const context = contextOf(session)
    const copy = context && readCopy(context.game, text)
    if (!context || !copy) return false
    if (typeof copy === 'string') session.refuse(`${copy}, so nothing was pasted.`)
    else paste(context, copy)
    return true
  },
}
