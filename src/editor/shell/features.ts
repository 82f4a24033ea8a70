import { CommandPalette, paletteDialog } from '../commands/CommandPalette'
import type { Feature } from '../feature'
import { artFeature } from '../features/art'
import { cluesFeature } from '../features/clues'
import { distributionFeature } from '../features/distribution'
import { filesFeature } from '../features/files'
import { ownGameFeature } from '../features/files/play'
import { languagesFeature } from '../features/languages'
import { levelsFeature } from '../features/levels'
import { mechanicsFeature } from '../features/mechanics'
import { notesFeature } from '../features/notes'
import { overviewFeature } from '../features/overview'
import { packFeature } from '../features/pack'
import { paperFeature } from '../features/paper'
import { playtestFeature } from '../features/playtest'
import { releasesFeature } from '../features/releases'
import { resourcesFeature } from '../features/resources'
import { rulesFeature } from '../features/rules'
import { skinsFeature } from '../features/skins'
import { storyFeature } from '../features/story'
import { tablesFeature } from '../features/tables'
import { themeFeature } from '../features/theme'
import { featureDialog } from '../widgets/feature-dialog'
import { shellCommands } from './commands'

const shellFeature: Feature = { commands: shellCommands, dialogs: [featureDialog(paletteDialog, CommandPalette)] }

/** Workspaces, panes and the commands that share a place in a menu come in this order. */
export const FEATURES: readonly Feature[] = [
  filesFeature,
  levelsFeature,
  packFeature,
  storyFeature,
  distributionFeature,
  playtestFeature,
  rulesFeature,
  artFeature,
  skinsFeature,
  mechanicsFeature,
  cluesFeature,
  resourcesFeature,
  themeFeature,
  languagesFeature,
  overviewFeature,
  releasesFeature,
  notesFeature,
  tablesFeature,
  ownGameFeature,
  paperFeature,
  shellFeature,
]
