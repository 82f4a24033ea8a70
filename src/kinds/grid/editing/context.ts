import type { StoreApi } from 'zustand'
import type { Box, Cell } from '@/core/grid'
import { compact } from '@/core/group'
import { listNames, plural } from '@/core/text/words'
import type { BoardSession } from '@/kinds/view-contract'
import type { Board } from '../board'
import { boardOf, countObjects, type Draft, draftOf, isUsable, layerOf, nameOf } from '../draft'
import { describeCounts } from '../refit'
import { gameOf } from '../rule-set'
import type { Scene, Stack } from '../scene'
import { boxOf, droppedBetween, type Lifted, landed, lift } from './arranging'
import { isSameScene, type Reach } from './painting'
import { type PaletteState, paletteStoreOf } from './palette-state'

export type Session = BoardSession<Board>

/** All that an edit needs. */
export interface EditContext extends Draft, PaletteState, Reach {
  readonly session: Session
  readonly paletteStore: StoreApi<PaletteState>
  readonly selected?: Box
}

export interface Change {
  readonly label: string
  readonly scene: Scene
  /** What is selected afterwards. */
  readonly lifted?: Lifted
  readonly loss?: string
  readonly moveCell?: (cell: Cell) => Cell
}

export const selectionOf = ({ x, y, width, height }: Box): string[] => [String([x, y, width, height])]

function selectedBox([id]: readonly string[], scene: Scene): Box | undefined {
  const [x = 0, y = 0, width = 0, height = 0] = id?.split(',').map(Number) ?? []
  return width > 0 && x + width <= scene.width && y + height <= scene.height ? { x, y, width, height } : undefined
}

/** Nothing if the rule set has an error, since its objects and layers cannot then be trusted. */
export function contextOf(session: Session): EditContext | undefined {
  const ruleSet = session.resources.ruleSets?.get(session.board.ruleSet)
  if (!ruleSet || !isUsable(gameOf(ruleSet))) return undefined
  const [draft, paletteStore] = [draftOf(gameOf(ruleSet), session.board), paletteStoreOf(ruleSet)]
  const chosen = paletteStore.getState()
  const closed = new Set([...chosen.hidden, ...chosen.locked])
  return { ...draft, ...chosen, session, paletteStore, closed, selected: selectedBox(session.selection, draft.scene) }
}

// A selection that was moved or pasted still floats, so that moving it again uncovers what it hid.
const floating = new WeakMap<readonly string[], { lifted: Lifted; scene: Scene; closed: string }>()

export function liftSelection(context: EditContext): Lifted | undefined {
  const known = floating.get(context.session.selection)
  const isAfloat = known?.closed === String([...context.closed]) && isSameScene(known.scene, context.scene)
  return isAfloat ? known.lifted : context.selected && lift(context, context.scene, context.selected)
}

/** "Crate" for a patch of one object, and "3 objects" for more. */
export function namePatch({ game }: Reach, { stacks }: Scene): string {
  const objects = stacks.flat()
  return objects.length === 1 ? nameOf(game, objects[0] ?? 0) : plural(objects.length, 'object')
}

export function landing(reach: Reach, verb: string, lifted: Lifted): Change {
  return { label: `${verb} ${namePatch(reach, lifted.patch)}`, scene: landed(reach, lifted), lifted }
}

/** Says which of these objects cannot be touched, if any. */
export function whyClosed({ game, closed, hidden }: EditContext, objects: Stack): string | undefined {
  const barred = [...new Set(objects)].filter((object) => closed.has(layerOf(game, object)))
  const [first] = barred
  if (first === undefined) return undefined
  const layer = layerOf(game, first)
  const names = barred.filter((object) => layerOf(game, object) === layer).map((object) => nameOf(game, object))
  return `${listNames(names)} ${names.length > 1 ? 'are' : 'is'} on layer ${layer + 1}, which is ${hidden.has(layer) ? 'hidden' : 'locked'}`
}

function sideEffects({ game, scene: before, unread }: EditContext, { scene, lifted, loss }: Change): string[] {
  const covered = countObjects(lifted ? droppedBetween(game, lifted.under, scene) : [])
  const countUnread = ({ stacks }: Scene): number =>
    unread.size > 0 ? stacks.filter((each) => unread.has(each)).length : 0
  const replaced = countUnread(before) - countUnread(scene)
  return compact([
    loss,
    covered.size > 0 && `That replaced ${describeCounts(game, covered)}`,
    replaced > 0 && `Removed what the rule set could not read from ${plural(replaced, 'cell')}`,
  ])
}

/** Makes a change one step. If it does nothing, it is tried with every layer open, to tell whether one was in the way. */
export function commit(context: EditContext, make: (context: EditContext) => Change | undefined): void {
  const { session, game, scene } = context
  const change = make(context)
  const selection = change?.lifted ? selectionOf(boxOf(change.lifted)) : []
  if (change?.lifted)
    floating.set(selection, { lifted: change.lifted, scene: change.scene, closed: String([...context.closed]) })
  if (change && !isSameScene(change.scene, scene)) {
    const loss = sideEffects(context, change).join('. ') || undefined
    session.edit({
      label: change.label,
      board: boardOf(context, change.scene),
      selection,
      loss,
      moveCell: change.moveCell,
    })
    return
  }
  if (change?.lifted) session.select(selection)
  const free = context.closed.size > 0 ? make({ ...context, closed: new Set() })?.scene : undefined
  const touched = free ? [...droppedBetween(game, scene, free), ...droppedBetween(game, free, scene)].flat() : []
  const reason = whyClosed(context, touched)
  if (reason) session.refuse(`${reason}.`)
}
