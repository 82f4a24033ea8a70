import { namesAlike } from '@/core/languages/alike'
import { addLanguage, applyChanges, removeLanguage, translating } from '@/core/languages/edits'
import { languageName } from '@/core/languages/names'
import { type Row, rowsOf } from '@/core/languages/rows'
import { tallyOf } from '@/core/languages/tally'
import { updateProject } from '@/core/project/edits'
import { findLevel } from '@/core/project/lookup'
import type { Project } from '@/core/project/schema'
import { contentsOf } from '@/core/releases/export-contents'
import { plural } from '@/core/text/words'
import { edit, projectOf, showWorkspace, useDocument } from '@/editor/document/document'
import { announceLoss } from '@/editor/document/notices'
import { showPlace } from '@/editor/feature'
import { exportText } from '@/editor/io/export-text'
import { type TextsFormat, textsFile } from '@/formats/texts/export-texts'
import { kinds } from '@/kinds/rules'
import { changeView, idOf, showLanguage, shownLanguage, useLanguagesView } from './state'

/** The row that each step changed, by the project that it left. */
const editedRows = new WeakMap<Project, { readonly tag: string; readonly id: string }>()

export function translate(tag: string, row: Row, text: string): void {
  const [before, id] = [projectOf(), idOf(row)]
  const verb = text === '' ? 'Remove' : text === row.entry?.text ? 'Confirm' : 'Change'
  edit(`${verb} a translation in ${languageName(tag)}`, applyChanges(tag, [translating(row, text)]))
  if (projectOf() === before) return
  editedRows.set(projectOf(), { tag, id })
  const count = namesAlike(row, text, rowsOf(projectOf(), tag, kinds)).length
  const model = count > 0 ? { tag, row, text, count } : undefined
  useLanguagesView.setState(({ edited }) => ({ edited: new Set(edited).add(id), model }))
}

export function translateAlike(): void {
  const { model } = useLanguagesView.getState()
  if (!model) return
  const { tag, row, text } = model
  const changes = namesAlike(row, text, rowsOf(projectOf(), tag, kinds))
  const names = plural(changes.length, 'name')
  edit(`Translate ${names} into ${languageName(tag)}`, applyChanges(tag, changes))
  useLanguagesView.setState({ model: undefined, wanted: { id: idOf(row) } })
  announceLoss(`Translated ${names} like "${text}"`)
}

/** Undo and redo go to the row that they change. */
export function showWhereUndone(): void {
  useDocument.subscribe((now, before) => {
    const isUndo = now.history.future.includes(before.history.present)
    if (!isUndo && !before.history.future.includes(now.history.present)) return
    const place = editedRows.get(projectOf(isUndo ? before : now))
    if (!place) return
    const { tag: chosen, id } = place
    useLanguagesView.setState(({ edited }) => ({ chosen, edited: new Set(edited).add(id), wanted: { id } }))
  })
}

export function addAndShow(tag: string): void {
  edit(`Add ${languageName(tag)}`, addLanguage(tag))
  showLanguage(tag)
}

export function setOwnLanguage(language: string): void {
  const name = languageName(language)
  const hides = language !== projectOf().language && projectOf().languages.includes(language)
  edit(`Say that the project is in ${name}`, updateProject({ language }))
  if (hides)
    announceLoss(`Players of ${name} now get the texts as they are written, and not their ${name} translations`)
}

export function removeShownLanguage(): void {
  const tag = shownLanguage(projectOf())
  const { translated, outdated } = tallyOf(projectOf(), tag, kinds)
  edit(`Remove ${languageName(tag)}`, removeLanguage(tag))
  // It stays chosen, so that Undo shows it again.
  changeView({ chosen: tag })
  announceLoss(`Removed ${languageName(tag)}, with ${plural(translated + outdated, 'translation')}`)
}

export function exportShownLanguage(format: TextsFormat): Promise<void> {
  const { path, text } = textsFile(projectOf(), shownLanguage(projectOf()), format)
  return exportText(path, text, { contents: contentsOf(projectOf(), kinds) })
}

export function openOwnerOf({ level, pack }: Row): void {
  showWorkspace('level')
  showPlace(level ? { pack: findLevel(projectOf(), level.id)?.pack, level } : { pack })
}
