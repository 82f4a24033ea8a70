import { allLevels } from '@/core/project/lookup'
import { InputError } from '@/core/text/input-error'
import { fileName, plural } from '@/core/text/words'
import { QUEST_FILE, writeQuest } from '@/formats/quest'
import { files } from '@/host/client'
import { proofOf } from '../solving/results'
import { ask, reportingFaults } from '../state/dialogs'
import { projectOf, useDocument } from '../state/document'
import { notify } from '../state/notices'
import { chooseTarget } from './save'

/** Asks where, starting beside the project, and writes the text there. */
export async function exportText(name: `${string}.${'json' | 'csv'}`, text: string, remark = ''): Promise<void> {
  await reportingFaults('Nothing was exported', async () => {
    const own = useDocument.getState().file?.path
    const target = await chooseTarget(
      own ? own.slice(0, -fileName(own).length) + name : name,
      name.endsWith('.csv') ? 'csv' : 'json',
    )
    if (!target) return
    if (target.path === own) throw new InputError('That is the open project. Choose another name.')
    const chosen = fileName(target.path)
    if ((await files.saveFile({ ...target, text })) === 'conflict') {
      const answer = await ask({
        title: `${chosen} already exists`,
        message: 'Replacing it loses what it holds now.',
        answers: ['Replace it', 'Cancel'],
      })
      if (answer !== 'Replace it') return
      await files.saveFile({ ...target, text, overwrite: true })
    }
    notify(`Exported ${chosen}${remark}`)
  })
}

export async function exportQuest(): Promise<void> {
  const levels = allLevels(projectOf())
  const unsolved = levels.filter((level) => !level.draft && level.parMoves === 'auto' && !proofOf(level))
  if (unsolved.length > 0)
    throw new InputError(
      `The automatic par of ${plural(unsolved.length, 'level')} is not known yet, starting with "${unsolved[0]?.name}". Export again once the solver has finished.`,
    )
  const drafts = levels.filter((level) => level.draft).length
  await exportText(
    QUEST_FILE,
    writeQuest(projectOf(), proofOf),
    drafts > 0 ? `, without ${plural(drafts, 'draft')}` : '',
  )
}
