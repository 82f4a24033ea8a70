import type { Audience } from '@/core/campaign/shipped'
import type { Kinds } from '@/core/kind'
import type { Project } from '@/core/project/schema'
import { contentsOf, unplayableIn } from '@/core/releases/export-contents'
import { fileNameFor } from '@/core/text/file-names'
import { reportingFaults } from '@/editor/document/dialogs'
import { projectOf } from '@/editor/document/document'
import { exportText } from '@/editor/io/export-text'
import { proofOf } from '@/editor/solving/solver-state'
import { requirePars } from '@/editor/solving/waiting'
import { QUEST_FILE, questExportNotes, writeQuest } from '@/formats/quest'
import { writeWeb } from '@/formats/web'

export async function exportQuest(): Promise<void> {
  await reportingFaults('Nothing was exported', async () => {
    const project = projectOf()
    if (!(await requirePars(project))) return
    const notes = questExportNotes(project).join(' ')
    await exportText(QUEST_FILE, writeQuest(project, proofOf), { as: 'quest', remark: notes && `. ${notes}` })
  })
}

export async function exportWeb(project: Project, prepared: Kinds, audience: Audience): Promise<void> {
  await reportingFaults('Nothing was exported', async () => {
    if (!(await requirePars(project))) return
    const { default: kit } = await import('virtual:web-kit')
    await exportText(fileNameFor(project.name, 'html'), writeWeb(kit, project, proofOf, prepared, audience), {
      as: 'web',
      contents: contentsOf(project, prepared, unplayableIn(project, prepared)),
    })
  })
}
