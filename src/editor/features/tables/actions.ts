import { guessDirection } from '@/core/analytics/agreement'
import { removeMeasure, setMeasures } from '@/core/analytics/edits'
import { allLevels } from '@/core/project/lookup'
import { contentsOf } from '@/core/releases/export-contents'
import { InputError, inFile } from '@/core/text/input-error'
import { fileName, plural } from '@/core/text/words'
import { reportingFaults } from '@/editor/document/dialogs'
import { edit, projectOf } from '@/editor/document/document'
import { announceLoss, notify } from '@/editor/document/notices'
import { selectionOf } from '@/editor/document/selection'
import { showOverviewPage, useView } from '@/editor/document/view'
import { chooseFiles } from '@/editor/io/choose-file'
import { exportText } from '@/editor/io/export-text'
import { readChosen } from '@/editor/io/read'
import { analyticsDialog, offerLevelTable } from '@/editor/io/tables'
import { proofOf } from '@/editor/solving/solver-state'
import type { Source } from '@/formats/import'
import type { AnalyticsImport } from '@/formats/tables/analytics-import'
import type { Mapping } from '@/formats/tables/analytics-mapping'
import { readAnalyticsSheet } from '@/formats/tables/analytics-sheet'
import { applyTableChanges, type TableChange } from '@/formats/tables/changes'
import { TABLE_FILE, writeLevelTable } from '@/formats/tables/write'
import { kinds } from '@/kinds/rules'
import { remember, useCharted } from './memory'

export const ANALYTICS_PAGE = 'analytics'

export async function exportLevelTable(): Promise<void> {
  const project = projectOf()
  const mark = (1.5).toLocaleString().includes(',') ? 'comma' : 'point'
  const waiting = allLevels(project).filter((level) => !level.draft && !proofOf(level)).length
  const remark = waiting > 0 ? `, without the solver's figures for ${plural(waiting, 'level')} still being solved` : ''
  await exportText(TABLE_FILE, writeLevelTable(project, proofOf, mark), {
    remark,
    contents: contentsOf(project, kinds),
  })
}

async function chooseTable(take: (source: Source) => void): Promise<void> {
  const [path, other] = await chooseFiles('import')
  if (!path) return
  await reportingFaults('Nothing was imported', async () => {
    if (other) throw new InputError('Choose one table at a time.')
    const source = await readChosen(path)
    if (source) inFile(fileName(path), () => take(source))
  })
}

export function chooseLevelTable(): Promise<void> {
  return chooseTable((source) => {
    if (!offerLevelTable(source))
      throw new InputError(
        'This is not a table of levels. It needs a header with "id" and a setting, such as "parMoves". Export the level table to start from.',
      )
  })
}

export function chooseAnalytics(): Promise<void> {
  return chooseTable(({ path, text }) => analyticsDialog.open({ path, sheet: readAnalyticsSheet(text) }))
}

export function applyChanges(path: string, changes: readonly TableChange[]): void {
  const ids = [...new Set(changes.map(({ level }) => level.id))]
  useView.setState({ filter: '' })
  edit(`Import ${fileName(path)}`, applyTableChanges(changes), selectionOf('levels', ids))
  announceLoss(`Made ${plural(changes.length, 'change')} to ${plural(ids.length, 'level')}`)
}

export function applyAnalytics(path: string, { measures, matched }: AnalyticsImport, mapping: Mapping): void {
  void remember({ mapping })
  edit(`Import ${fileName(path)}`, setMeasures(measures))
  if (!measures.some(({ name }) => name === useCharted.getState().measure))
    // A win rate says more about difficulty than the count of starts that usually comes first.
    useCharted.setState({ measure: (measures.find(({ name }) => guessDirection(name)) ?? measures[0])?.name })
  showOverviewPage(ANALYTICS_PAGE)
  notify(`Imported ${plural(measures.length, 'measure')} for ${plural(matched, 'level')}`)
}

export function removeFromProject(measure: string): void {
  edit(`Remove "${measure}"`, removeMeasure(measure))
  announceLoss(`Removed "${measure}" from every level`)
}
