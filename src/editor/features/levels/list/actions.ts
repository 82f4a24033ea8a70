import { compact } from '@/core/group'
import type { Kind } from '@/core/kind'
import { followersIn } from '@/core/numbering/series'
import { copyAs, copyPack, createLevel, createPack } from '@/core/project/create'
import {
  combineEdits,
  type Edit,
  insertLevels,
  insertPacks,
  moveLevels,
  movePacks,
  removeLevels,
  removePacks,
  type Slot,
  updateLevels,
  updatePacks,
} from '@/core/project/edits'
import { allLevels, findLevel } from '@/core/project/lookup'
import type { Level, Pack, Project } from '@/core/project/schema'
import { bindKinds } from '@/core/resources/bind'
import { usedId } from '@/core/resources/resolve'
import { retagger } from '@/core/story/flags'
import { afterAdding, afterRemoving, describeFreed } from '@/core/story/moving'
import { numberedName, plural } from '@/core/text/words'
import { openBoard } from '@/editor/document/board-session'
import { currentPlace, edit, editLevels, projectOf, useDocument } from '@/editor/document/document'
import { focusField } from '@/editor/document/focus'
import { announceLoss } from '@/editor/document/notices'
import { rowsOf } from '@/editor/document/rows'
import { currentPack, nameItems, selectedLevels, selectedPacks } from '@/editor/document/selected'
import { firstSelection, idsOf, type Selection, selectionOf } from '@/editor/document/selection'
import { useView } from '@/editor/document/view'
import { currentFiltering } from '@/editor/widgets/levels/filter'
import { randomId } from '@/host/random-id'
import { firstKind, kinds } from '@/kinds/rules'
import { kindViews } from '@/kinds/views'
import styles from '../board/level.module.css'
import { useLevelsView } from '../state'

const selection = (): Selection => useDocument.getState().selection

export function nameSelection(): string {
  return selection().of === 'levels' ? nameItems(selectedLevels(), 'level') : nameItems(selectedPacks(), 'pack')
}

function slotAfter(project: Project, levelId: string | undefined): Slot | undefined {
  const place = findLevel(project, levelId)
  return place && { pack: place.pack.id, before: place.pack.levels[place.index + 1]?.id }
}

function packAfter({ packs }: Project, packId: string | undefined): string | undefined {
  const index = packs.findIndex((pack) => pack.id === packId)
  return index < 0 ? undefined : packs[index + 1]?.id
}

function nextName(stem: string, siblings: readonly (Level | Pack)[]): string {
  const taken = siblings.map(({ name }) => name)
  return numberedName(stem, taken)
}

/** Adds levels after the selected ones, or at the end of the selected pack, or in a new pack if there is none. */
export function addLevels(label: string, added: readonly Level[], bringAlong: Edit = combineEdits()): void {
  const project = projectOf()
  const levels = added.map(retagger(project))
  const pack = (currentPack() ?? project.packs.at(-1))?.id
  const slot = slotAfter(project, selectedLevels().at(-1)?.id) ?? (pack && { pack })
  const change = slot
    ? insertLevels(levels, slot)
    : insertPacks([createPack(randomId(), nextName('Pack', project.packs), levels)])
  useView.setState({ filter: '' })
  edit(label, combineEdits(bringAlong, change, afterAdding(levels)), selectionOf('levels', idsOf(levels)))
}

export function addPacks(label: string, added: readonly Pack[], bringAlong: Edit = combineEdits()): void {
  const retag = retagger(projectOf())
  const packs = added.map((pack) => ({ ...pack, levels: pack.levels.map(retag) }))
  const last = selectedPacks().at(-1) ?? currentPack()
  const change = insertPacks(packs, packAfter(projectOf(), last?.id))
  useView.setState({ filter: '' })
  const relink = afterAdding(packs.flatMap(({ levels }) => levels))
  edit(label, combineEdits(bringAlong, change, relink), selectionOf('packs', idsOf(packs)))
}

/** The open level, or else the last of the selected pack or of the game. A new level takes after it. */
const neighbour = (): Level | undefined =>
  currentPlace()?.level ?? currentPack()?.levels.at(-1) ?? allLevels(projectOf()).at(-1)

/** Without a variant, the board has that of the neighbour, or of the last level in the pack that has one. */
function blankBoard(kind: Kind, wanted: string | undefined): unknown {
  const variants = kindViews.get(kind.id)?.variants
  if (!variants) return kind.blank()
  const variantOf = (level: Level): string | undefined => usedId(level, variants.type, kinds)
  const like = compact([neighbour(), ...[...(currentPack()?.levels ?? [])].reverse()]).find(
    (level) => level.kind === kind.id && (wanted === undefined || variantOf(level) === wanted),
  )
  const id = wanted ?? (like && variantOf(like))
  const resources = bindKinds(projectOf(), kinds).get(kind.id)?.resources ?? {}
  return (id === undefined ? undefined : variants.blank(resources, id, like && openBoard(like)?.board)) ?? kind.blank()
}

export function newLevel(wanted: Kind | undefined = kinds.get(neighbour()?.kind ?? ''), variant?: string): void {
  const kind = !wanted || wanted.isExternal ? firstKind : wanted
  const name = nextName('Level', currentPack()?.levels ?? [])
  addLevels('New level', [createLevel(randomId(), kind, { name, board: blankBoard(kind, variant) })])
  if (kindViews.get(kind.id)?.startsWithTyping) focusField(`.${styles.board} :is(input, textarea)`)
}

export function newPack(): void {
  const pack = createPack(randomId(), nextName('Pack', projectOf().packs), [])
  useView.setState({ filter: '' })
  edit('New pack', insertPacks([pack]), selectionOf('packs', [pack.id]))
  useLevelsView.setState({ isRenaming: true })
}

export function duplicateSelection(): void {
  const label = `Duplicate ${nameSelection()}`
  const renamed = <Item extends Level | Pack>(item: Item): Item => ({ ...item, name: `${item.name} copy` })
  const packs = selectedPacks().map((pack) => renamed(copyPack(pack, randomId)))
  // A numbered level's copy takes the next number instead.
  const levels = selectedLevels().map((level) =>
    copyAs(followersIn(projectOf().packs).has(level.id) ? level : renamed(level), randomId()),
  )
  if (selection().of === 'packs') addPacks(label, packs)
  else addLevels(label, levels)
}

export function deleteSelection(verb: 'Delete' | 'Cut' = 'Delete'): void {
  const { of, ids } = selection()
  const name = nameSelection()
  const inside = selectedPacks().flatMap((pack) => pack.levels).length
  const remove = of === 'levels' ? removeLevels(ids) : removePacks(ids)
  const conflicts = projectOf().conflicts.length
  const levels = of === 'levels' ? selectedLevels() : selectedPacks().flatMap((pack) => pack.levels)
  const freed = describeFreed(projectOf(), levels)
  edit(`${verb} ${name}`, combineEdits(remove, afterRemoving(levels, verb === 'Cut')), selectionAfter(remove))
  const dropped = conflicts - projectOf().conflicts.length
  if (verb === 'Cut') return
  const done = `Deleted ${name}${inside > 0 ? `, with ${plural(inside, 'level')}` : ''}${freed ? `. ${freed}` : ''}`
  announceLoss(dropped > 0 ? `${done}. That drops the other version in ${plural(dropped, 'conflict')}` : done)
}

/** The selection after a removal: the item that moves into the place of the first one removed. */
function selectionAfter(remove: Edit): Selection {
  const [before, after] = [projectOf(), remove(projectOf())]
  const place = findLevel(before, selectedLevels()[0]?.id)
  const packIndex = place?.packIndex ?? before.packs.findIndex((pack) => selection().ids.includes(pack.id))
  const pack = after.packs[packIndex] ?? after.packs.at(-1)
  const listed = new Set(rowsOf(before, currentFiltering(), new Set()).map((row) => row.level))
  const nearby =
    place && pack ? [...pack.levels.slice(place.index), ...pack.levels.slice(0, place.index).reverse()] : []
  const level = nearby.find((candidate) => listed.has(candidate)) ?? nearby[0]
  if (level) return selectionOf('levels', [level.id])
  return pack ? selectionOf('packs', [pack.id]) : firstSelection(after)
}

export function rename(of: Selection['of'], id: string, name: string): void {
  const [noun, update] = of === 'levels' ? ['level', updateLevels] : ['pack', updatePacks]
  edit(`Rename ${noun} to "${name}"`, update([id], { name }))
}

export function setDraft(levels: readonly Level[], draft: boolean): void {
  editLevels(`Mark ${nameItems(levels, 'level')} as ${draft ? 'a draft' : 'finished'}`, levels, { draft })
}

export function moveSelection(change: Edit): void {
  // A fresh list of ids, so that the list opens the pack that they went to and scrolls there.
  edit(`Move ${nameSelection()}`, change, { ...selection(), ids: [...selection().ids] })
}

/** One place up or down. A level at the end of its pack goes on into the next. */
export function shiftSelection(by: 1 | -1): void {
  const project = projectOf()
  const { of, ids } = selection()
  const edgeOf = <Item>(items: readonly Item[]): Item | undefined => items.at(by < 0 ? 0 : -1)
  if (of === 'packs') {
    const index = project.packs.findIndex((pack) => pack.id === edgeOf(selectedPacks())?.id)
    if (project.packs[index + by]) moveSelection(movePacks(ids, project.packs[by < 0 ? index - 1 : index + 2]?.id))
    return
  }
  const place = findLevel(project, edgeOf(selectedLevels())?.id)
  if (!place) return
  const { pack, index, packIndex } = place
  const nextPack = project.packs[packIndex + by]
  if (pack.levels[index + by])
    moveSelection(moveLevels(ids, { pack: pack.id, before: pack.levels[by < 0 ? index - 1 : index + 2]?.id }))
  else if (nextPack)
    moveSelection(moveLevels(ids, { pack: nextPack.id, before: by < 0 ? undefined : nextPack.levels[0]?.id }))
}
