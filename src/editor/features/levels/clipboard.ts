import { z } from 'zod'
import { skinOfLevels } from '@/core/art/copying'
import { NO_SKIN } from '@/core/art/skin'
import { withNewcomers } from '@/core/notes/annotations'
import { arrivalIn, copyOf } from '@/core/project/copies'
import { copyAs, copyPack, createPack } from '@/core/project/create'
import { combineEdits, type Edit } from '@/core/project/edits'
import { writeProject } from '@/core/project/file'
import { allLevels } from '@/core/project/lookup'
import type { Level, Pack } from '@/core/project/schema'
import { withLooksOf } from '@/core/resources/looks'
import { normalizeLines } from '@/core/text/decode'
import { InputError } from '@/core/text/input-error'
import { currentSession } from '@/editor/document/board-session'
import { reportingFaults, showNotes } from '@/editor/document/dialogs'
import { currentPlace, projectOf, useDocument } from '@/editor/document/document'
import { focusArea, useFocus } from '@/editor/document/focus'
import { announceLoss } from '@/editor/document/notices'
import { currentPack, nameItems, selectedLevels, selectedPacks } from '@/editor/document/selected'
import { isEditing } from '@/editor/document/view'
import { choosingKind } from '@/editor/io/choose-kind'
import { readSource } from '@/formats/import'
import { loadReaders } from '@/formats/pack-file'
import { desktop } from '@/host/client'
import { randomId } from '@/host/random-id'
import { kinds } from '@/kinds/rules'
import { isInPopup, isTextInput } from '@/ui/shortcuts'
import { addLevels, addPacks } from './list/actions'
import { isDrawing } from './state'

// Levels and packs are both copied as a small project, so nothing is lost. This key marks a copy of levels.
const LOOSE_LEVELS = { copied: 'levels' } as const
const looseLevelsSchema = z.object({ copied: z.literal(LOOSE_LEVELS.copied) })

// What was cut is moving, so it keeps its notes in another project too.
const CUT = { isCut: true } as const
const cutSchema = z.object({ isCut: z.literal(CUT.isCut) })

export function writeClipboard(text: string): Promise<void> {
  return desktop?.writeClipboard(text) ?? navigator.clipboard.writeText(text)
}

export function readClipboard(): Promise<string> {
  return desktop?.readClipboard() ?? navigator.clipboard.readText()
}

/** The last levels that were copied here, with the renames that they already had. */
let lastCopy: { readonly text: string; readonly key: string; readonly renames: ReadonlySet<Edit> } | undefined

function renamesInEffect(): Edit[] {
  const { past, present } = useDocument.getState().history
  return [...past, present].flatMap(({ inCopies }) => inCopies ?? [])
}

function isCopiedHere(text: string): boolean {
  return lastCopy?.text === text && lastCopy.key === useDocument.getState().key
}

/** Whatever was renamed in this project since the text was copied from it. */
function renamesSince(text: string): Edit {
  const copy = isCopiedHere(text) ? lastCopy : undefined
  return combineEdits(...(copy ? renamesInEffect().filter((rename) => !copy.renames.has(rename)) : []))
}

/** Each stands for one of the levels' packs, and has only the looks that they inherit from it. */
function holdersOf(levels: readonly Level[]): Pack[] {
  const [project, copied] = [projectOf(), new Set(levels)]
  return project.packs
    .map(({ skin, levels: all }) => ({ skin, own: all.filter((level) => copied.has(level)) }))
    .filter(({ own }) => own.length > 0)
    .map(({ skin, own }, at) => ({
      ...createPack(at > 0 ? `copied-${at + 1}` : 'copied', 'Copied levels', own),
      skin: skinOfLevels(skin, own, project, kinds),
    }))
}

export function listSelectionAsText(isCut = false): string {
  const levels = selectedLevels()
  const packs = levels.length > 0 ? holdersOf(levels) : selectedPacks()
  const marks = { ...(levels.length > 0 && LOOSE_LEVELS), ...(isCut && CUT) }
  const text = writeProject({ ...copyOf(projectOf(), packs, kinds), ...marks })
  lastCopy = { text: normalizeLines(text), key: useDocument.getState().key, renames: new Set(renamesInEffect()) }
  return text
}

/** Pieces are pasted onto the board, as is a single board if the board has the focus. The rest goes to the list. */
export async function pasteText(pasted: string): Promise<void> {
  await reportingFaults('Nothing was pasted', async () => {
    const text = normalizeLines(pasted)
    const open = isDrawing() ? currentSession() : undefined
    if (open?.views.selection?.paste(open.session, text)) {
      focusArea('workspace')
      return
    }
    await loadReaders({ text })
    const read = await choosingKind((options) => readSource({ path: 'The clipboard', text }, options))
    if (!read) return
    const { form, notes = [] } = read.result
    if (form === 'table' || form === 'tags')
      throw new InputError('This is from Unreal. Import its file, so that it updates what is there.')
    if (form === 'quest')
      throw new InputError('This is a quest. Open or import its file, so that its objects come along.')
    const copied = withLooksOf(projectOf(), renamesSince(text)(read.result.project), kinds)
    const isBare = form === 'list'
    const isLoose = isBare || looseLevelsSchema.safeParse(copied).success
    const packSkin = isLoose ? ((currentPack() ?? projectOf().packs.at(-1))?.skin ?? NO_SKIN) : undefined
    const arriving = isCopiedHere(text) || cutSchema.safeParse(copied).success ? copied : withNewcomers(copied)
    const {
      copy: project,
      bringAlong,
      note,
    } = arrivalIn(projectOf(), arriving, kinds, { isHome: isCopiedHere(text), packSkin })
    // What was cut keeps its id, so that the objects that name it still find it.
    const taken = new Set([...projectOf().packs, ...allLevels(projectOf())].map(({ id }) => id))
    const newId = (id: string): string => (isBare || taken.has(id) || id.includes('\0') ? randomId() : id)
    const levels = allLevels(project)
    const only = isBare && levels.length === 1 ? levels[0] : undefined
    const isForBoard = open && only?.kind === open.kind.id && useFocus.getState().area === 'workspace'
    if (isForBoard) {
      open.session.edit({ label: 'Paste board', board: only.board, selection: [] })
      announceLoss(`Replaced the board of "${currentPlace()?.level.name}"`)
    } else if (isLoose) {
      const added = levels.map((level) => copyAs(level, newId(level.id)))
      addLevels(`Paste ${nameItems(added, 'level')}`, added, bringAlong)
    } else if (project.packs.length > 0) {
      const added = project.packs.map((pack) => copyPack(pack, newId))
      addPacks(`Paste ${nameItems(added, 'pack')}`, added, bringAlong)
    } else return
    // A board comes without its level's properties, so nothing was brought along.
    if (note && !isForBoard) announceLoss(note)
    showNotes('Notes on what was pasted', notes)
  })
}

/** A browser hands over the clipboard without asking only in its own paste event. */
export function connectBrowserPaste(): void {
  // Linux also pastes on a middle click, which here pans the board.
  let isMiddleClick = false
  const noteInput = (event: Event): void => {
    isMiddleClick = event instanceof PointerEvent && event.button === 1
  }
  window.addEventListener('keydown', noteInput)
  window.addEventListener('pointerdown', noteInput, true)
  window.addEventListener('paste', ({ clipboardData, target }) => {
    const text = clipboardData?.getData('text/plain')
    if (text && !isMiddleClick && isEditing() && !isTextInput(target) && !isInPopup(target)) void pasteText(text)
  })
}
