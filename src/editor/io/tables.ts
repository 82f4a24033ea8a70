import { inFile } from '@/core/text/input-error'
import type { Source } from '@/formats/import'
import { analyticsIn } from '@/formats/tables/analytics-mapping'
import type { AnalyticsSheet } from '@/formats/tables/analytics-sheet'
import { readLevelTable } from '@/formats/tables/read'
import type { HeadedSheet } from '@/formats/tables/sheet'
import { projectOf } from '../document/document'
import { dialogState } from '../document/stores'

export interface TableFile<Sheet> {
  readonly path: string
  readonly sheet: Sheet
}

export const levelTableDialog = dialogState<TableFile<HeadedSheet>>()
export const analyticsDialog = dialogState<TableFile<AnalyticsSheet>>()

/** Opens the preview if the file is a table of the levels' settings, and says whether it is. */
export function offerLevelTable({ path, text }: Source): boolean {
  const sheet = inFile(path, () => readLevelTable(text, projectOf()))
  if (sheet) levelTableDialog.open({ path, sheet })
  return sheet !== undefined
}

/** The same for a table of figures about the levels. */
export function offerAnalytics({ path, text }: Source): boolean {
  const sheet = analyticsIn(projectOf(), text)
  if (sheet) analyticsDialog.open({ path, sheet })
  return sheet !== undefined
}
