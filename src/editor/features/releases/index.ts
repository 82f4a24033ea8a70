import { isEditing } from '@/editor/document/view'
import type { Feature } from '@/editor/feature'
import { comparisonDialog } from '@/editor/io/comparison'
import { featureDialog } from '@/editor/widgets/feature-dialog'
import { chooseOtherFile, problemActions } from './actions'
import { ComparisonDialog } from './ComparisonDialog'
import { ReleasedBadge, ReleasedNotice } from './LevelMarks'
import { NameDialog, nameDialog } from './NameDialog'

async function compareWithFile(): Promise<void> {
  const other = await chooseOtherFile()
  if (other) comparisonDialog.open({ other })
}

export const releasesFeature: Feature = {
  commands: () => ({
    releases: [
      { id: 'release', label: 'Mark as a release…', enabled: isEditing(), run: () => nameDialog.open({}) },
      { id: 'releases', label: 'Releases and changes…', enabled: isEditing(), run: () => comparisonDialog.open({}) },
      { id: 'compare-file', label: 'Compare with another file…', enabled: isEditing(), run: compareWithFile },
    ],
  }),
  dialogs: [featureDialog(comparisonDialog, ComparisonDialog), featureDialog(nameDialog, NameDialog)],
  LevelBadge: ReleasedBadge,
  LevelNotice: ReleasedNotice,
  problemActions,
}
