import { freeze } from 'immer'
import { wordListOf } from '@/core/load'
import { type Edit, updateLevels, updateProject } from '@/core/project/edits'
import { allLevels } from '@/core/project/lookup'
import type { Level, WordList } from '@/core/project/schema'
import { fileName, plural } from '@/core/text/words'
import { importWordList } from '@/formats/word-list'
import { files } from '@/host/client'
import { kinds } from '@/kinds/rules'
import { chooseFiles } from '../files/open'
import { openBoard } from '../state/board-session'
import { reportingFaults, showNotes } from '../state/dialogs'
import { edit, projectOf } from '../state/document'
import { announceLoss, notify } from '../state/notices'

function usingList(levels: readonly Level[], list: string): Edit {
  return (before) =>
    levels.reduce((project, level) => {
      const opened = openBoard(level)
      const board = opened?.kind.words?.withList(opened.board, list)
      return board ? updateLevels([level.id], { board })(project) : project
    }, before)
}

export function chooseWordList(levels: readonly Level[], list: string): void {
  edit('Change the word list', usingList(levels, list))
}

/** The given levels take the new list in the same step. */
export async function chooseAndImportWords(levels: readonly Level[] = []): Promise<void> {
  const paths = await chooseFiles('import')
  for (const path of paths) {
    await reportingFaults('The word list was not imported', async () => {
      const source = await files.readFile({ path })
      const { lists, id, summary, notes } = importWordList(projectOf().wordLists, source)
      const withList = updateProject({ wordLists: freeze(lists, true) })
      edit(`Import ${fileName(path)}`, (project) => usingList(levels, id)(withList(project)))
      notify(summary)
      showNotes(`Notes on ${fileName(path)}`, notes)
    })
  }
}

export function updateWordList(label: string, id: string, fields: Partial<WordList>): void {
  const wordLists = projectOf().wordLists.map((list) => (list.id === id ? { ...list, ...fields } : list))
  edit(label, updateProject({ wordLists }))
}

export function removeWordList({ id, name }: WordList): void {
  const users = allLevels(projectOf()).filter((level) => wordListOf(level, kinds) === id).length
  edit(
    `Remove the word list "${name}"`,
    updateProject({ wordLists: projectOf().wordLists.filter((list) => list.id !== id) }),
  )
  announceLoss(`Removed "${name}"${users > 0 ? `, which ${plural(users, 'level')} used` : ''}`)
}
