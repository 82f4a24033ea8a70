import { useHasSession } from '@/editor/document/board-session'
import type { Feature } from '@/editor/feature'
import { useSolverVersion } from '@/editor/solving/solver-state'
import { ignoringBoards } from '@/editor/widgets/config-form'
import { featureDialog } from '@/editor/widgets/feature-dialog'
import { desktop } from '@/host/client'
import { kindCommands, zoomCommands } from './board/commands'
import { connectBrowserPaste } from './clipboard'
import { levelCommands } from './commands'
import { editCommands } from './edit-commands'
import { GeneratorDialog } from './generation/GeneratorDialog'
import { SuggestionDialog } from './generation/SuggestionDialog'
import { PackList } from './list/PackList'
import { TemplateDialog } from './list/TemplateDialog'
import { StatusHint } from './StatusHint'
import { FailureSettings } from './settings/FailureSettings'
import { KindSettings, LevelSettings } from './settings/LevelSettings'
import { PackSettings } from './settings/PackSettings'
import { ProjectSettings } from './settings/ProjectSettings'
import { PropertyEditor } from './settings/PropertyEditor'
import { PropertyValues } from './settings/PropertyValues'
import { StarSettings } from './settings/StarSettings'
import { solverCommands } from './solver/commands'
import { solverPane } from './solver/pane'
import { UniqueProgress } from './solver/UniqueProgress'
import { followOpenLevel, generatorDialog, suggestionDialog, templateDialog, useLevelsView } from './state'
import { Workspace } from './Workspace'

export const levelsFeature: Feature = {
  start(): void {
    followOpenLevel()
    if (!desktop) connectBrowserPaste()
  },
  commands: () => ({
    ...editCommands(),
    ...levelCommands(),
    ...kindCommands(),
    ...zoomCommands(),
    ...solverCommands(),
  }),
  commandStores: [useLevelsView, useHasSession, useSolverVersion],
  workspaces: [{ id: 'level', label: 'Level', Content: Workspace }],
  panes: [solverPane],
  BoardOverlay: UniqueProgress,
  levelSections: [
    { order: 10, Content: LevelSettings },
    { order: 50, Content: KindSettings },
    { order: 60, Content: StarSettings },
    { order: 70, Content: ignoringBoards(FailureSettings) },
    { order: 100, Content: ignoringBoards(PropertyValues) },
  ],
  packSections: [{ order: 10, Content: PackSettings }],
  projectSections: [
    { order: 10, Content: ProjectSettings },
    { order: 100, Content: PropertyEditor },
  ],
  dialogs: [
    featureDialog(generatorDialog, GeneratorDialog),
    featureDialog(suggestionDialog, SuggestionDialog),
    featureDialog(templateDialog, TemplateDialog),
  ],
  slots: { list: PackList, hint: StatusHint },
}
