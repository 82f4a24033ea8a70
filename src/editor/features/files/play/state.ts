import { dialogState } from '@/editor/document/stores'
import type { GameCommand } from '@/host/play-contract'
import type { PlayTarget } from './targets'

export interface SetUp {
  /** The project's file. */
  readonly project: string
  readonly command?: GameCommand
  /** The command's, or else what the project last exported. */
  readonly firstTarget: PlayTarget
  /** Plays a level once the set-up is stored. It is given the folder, which is not remembered until it exists. */
  readonly thenPlay?: (folder: string | undefined) => void
}

export const setUpDialog = dialogState<SetUp>()
