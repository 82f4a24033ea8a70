import type { TextAction } from '@/host/contract'

/** One thing that the designer can do. Menus, context menus, shortcuts, buttons and the palette are all made from these. */
export interface Command {
  readonly id: string
  readonly label: string
  /** The first is the one shown. */
  readonly shortcuts?: readonly string[]
  /** Whether holding its key down runs it again and again. */
  readonly repeats?: boolean
  /** Whether its shortcut also works while a dialog has the focus. */
  readonly worksInDialogs?: boolean
  readonly submenu?: string
  /** What it means instead while a text field has the focus. */
  readonly textAction?: TextAction
  readonly enabled: boolean
  readonly checked?: boolean
  run(): unknown
}

/** A menu's commands, in the groups that its separators divide. */
export type CommandGroups = readonly (readonly Command[])[]

/** The menus in order. Each is a list of the groups between its separators, and each group a list of named places. */
export const MENUS = {
  File: [['open'], ['save'], ['import'], ['export'], ['print'], ['releases'], ['close']],
  Edit: [['undo'], ['clipboard'], ['selection']],
  Level: [['play', 'tutorial'], ['create'], ['arrange'], ['navigate'], ['solution']],
  Board: [['tools'], ['board'], ['picture']],
  View: [['palette', 'search'], ['workspaces'], ['zoom'], ['panes'], ['preferences']],
} as const

/** Commands by their place in the menus. Sources that share a place appear in the order of the sources. */
export type PlacedCommands = Partial<Record<(typeof MENUS)[keyof typeof MENUS][number][number], readonly Command[]>>

export interface CommandSource {
  commands?(): PlacedCommands
  /** The stores that `commands` reads, besides the document, the shared view, the focus and the preferences. */
  readonly commandStores?: readonly { getState(): unknown; subscribe(listener: () => void): () => void }[]
}
