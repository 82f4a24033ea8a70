import type { Feature } from '@/editor/feature'
import { featureDialog } from '@/editor/widgets/feature-dialog'
import { brokenRules } from './broken-rules'
import { rulesCommands } from './commands'
import { currentRules, followOpenLevel } from './current'
import { followRuleEdits } from './impact/use-impact'
import { carryPalettes } from './objects/changing'
import { RenameDialog, renameDialog } from './RenameDialog'
import { RulesWorkspace } from './RulesWorkspace'
import { chooseRuleSet } from './rule-sets'
import { showLine, useRulesView } from './state'
import { TemplateDialog, templateDialog } from './TemplateDialog'
import { useTrial } from './trial/state'
import { showWhereUndone } from './undo'

export const rulesFeature: Feature = {
  start(): void {
    followOpenLevel()
    showWhereUndone()
    followRuleEdits()
    carryPalettes()
  },
  commands: rulesCommands,
  commandStores: [useRulesView, useTrial],
  workspaces: [
    {
      id: 'rules',
      label: 'Rules',
      Content: RulesWorkspace,
      follows: 'level',
      isWide: true,
      resource: () => ({ type: 'ruleSets', id: currentRules().ruleSet.id }),
      hint: 'A level plays beside its rules: click it first · U undoes a move · R restarts · Y shows why the last move did that',
    },
  ],
  boardCover: brokenRules,
  dialogs: [featureDialog(renameDialog, RenameDialog), featureDialog(templateDialog, TemplateDialog)],
  reveal({ resource, line = 1, column }): void {
    if (resource?.type !== 'ruleSets') return
    chooseRuleSet(resource.data.id)
    showLine(line, column)
  },
}
