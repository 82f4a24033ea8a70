import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import type { SlotMove } from '@/core/art/moving'
import type { Skin } from '@/core/art/skin'
import type { Choices } from '@/core/generation/generator'
import type { Cell, Size } from '@/core/grid'
import type { BoardFault, Insight } from '@/core/kind'
import type { BoardTexts } from '@/core/languages/text'
import type { Catalogue, Value } from '@/core/messages/message'
import type { Resources } from '@/core/resources/registry'

/** Declared as a method, so that a kind's views fit the registry's unknown boards. */
type BoardText<Board> = { of(board: Board, resources: Resources, skin?: Skin): Value }['of']

/** How a kind looks and is played. `Play` is mounted afresh for each attempt. */
export interface PlayViews<Board = unknown, State = unknown, Move = unknown> {
  readonly playHint: Value | BoardText<Board>
  /** The solved board is the player's reward, so the win card shows it. */
  readonly hasReward?: boolean
  /** It has no text outside its own frame, so a theme's backdrop can show around it. A device is so anyway. */
  readonly isFramed?: boolean
  /** Fills its parent. */
  Picture(props: PictureProps<Board, State>): ReactNode
  Play(props: PlayProps<Board, State, Move>): ReactNode
}

export interface PictureProps<Board, State> {
  readonly board: Board
  /** Without one, it shows the start. */
  readonly state?: State
  /** Those of the bound kind. A list does not wait for what only `prepare` can load. */
  readonly resources?: Resources
  /** Only for a designer's eyes. */
  readonly showsAnswer?: boolean
}

export interface PlayProps<Board, State, Move> {
  readonly board: Board
  readonly resources: Resources
  readonly state: State
  /** The state in which the attempt before this one ended. */
  readonly lastFailed?: State
  readonly isOver: boolean
  /** Whether a device shows how much has been entered. It never shows whether that is right. */
  readonly showsProgress: boolean
  /** For play in real time, which can wait for the player: a tutorial's step or a hint is showing, with this move. */
  readonly cue?: { readonly move?: Move }
  /** Milliseconds on the play clock, for moves that carry their time. */
  now(): number
  /** The move counts at once. If it is animated, `state` stays as it is until the view calls `onAnimationEnd`. */
  onMove(move: Move, isAnimated?: boolean): void
  onAnimationEnd?(): void
}

/** The headings of the kind menu, in its order. */
export const KIND_GROUPS = [
  'Your game',
  'Slide and sort',
  'Match and clear',
  'Logic',
  'Words',
  'Physics',
  'Escape room',
] as const

/** How a kind is edited. */
export interface EditViews<Board = unknown, State = unknown> {
  readonly group: (typeof KIND_GROUPS)[number]
  /** Whether the editor draws on the stage, which zooms and pans. */
  readonly zooms: boolean
  /** For the status bar, where the kind has no tools to give one. */
  readonly editHint?: string
  /** A new level's focus goes to the first text field of its board. */
  readonly startsWithTyping?: boolean
  readonly variants?: Variants<Board>
  /** The first is the one to start with. */
  readonly tools: readonly Tool[]
  readonly commands: readonly BoardCommand<Board>[]
  readonly selection?: SelectionActions<Board>
  /** For a board of cells, which can then have notes. Off the stage, each cell's `data-part` is its number. */
  sizeOf?(board: Board): Size
  /** A few words for the toolbar, such as the size. */
  summary(board: Board): string
  Editor(props: EditorProps<Board, State>): ReactNode
  /** For a kind that suggests changes: its board, on which parts are pinned and unpinned. */
  Pins?(props: PinsProps<Board>): ReactNode
  /** The parts that a selection pins, if they are not its own ids. */
  pinsFor?(selection: readonly string[]): string[]
  /** For a generator with a `plan`: fields for its options that take text. */
  GeneratorForm?(props: GeneratorFormProps<Board>): ReactNode
  Settings(props: { readonly session: BoardSession<Board> }): ReactNode
}

export interface PinsProps<Board> {
  readonly board: Board
  readonly resources: Resources
  readonly pinned: readonly string[]
  onToggle(...parts: string[]): void
}

export interface GeneratorFormProps<Board> {
  readonly options: Choices
  readonly plan: unknown
  readonly resources: Resources
  /** The open level's, if it uses the chosen resource. */
  readonly board?: Board
  /** Takes only the options that change. */
  onChange(options: Choices): void
}

/** For a kind in which each resource of one type is a game of its own. The kind menu offers each by name. */
interface Variants<Board> {
  readonly type: string
  /** A new level's board, or nothing if the resource is missing. `like` is that of a level near it in the same game. */
  blank(resources: Resources, id: string, like?: Board): Board | undefined
}

export interface KindViews<Board = unknown, State = unknown, Move = unknown>
  extends PlayViews<Board, State, Move>,
    EditViews<Board, State> {
  readonly paper?: PaperViews<Board, State, Move>
}

/** How a kind is printed, and saved as an image. Without any of it, the `Picture` stands for a puzzle on a screen. */
export interface PaperViews<Board = unknown, State = unknown, Move = unknown> {
  /** It is apart from the kind's own, so that no web build has it. */
  readonly catalogue?: Catalogue
  /** What to do with a pencil. */
  task?(board: Board): Value
  /** One `svg`, with all that a player needs and nothing of the answer. With a `state`, it is the solution, or null. */
  Figure?(props: PictureProps<Board, State>): ReactNode
  /** The figure's width in millimetres, if the page has the room. */
  width?(board: Board): number
  /** How many ruled lines the player needs. */
  lines?(board: Board): number
  /** The solution in paragraphs, if the figure does not say it all. The default is a strip of steps, with hints' words. */
  answer?(board: Board, solved: Replay<State, Move>): Value[]
}

export interface Replay<State = unknown, Move = unknown> {
  readonly moves: readonly Move[]
  /** The start, and the position after each move. */
  readonly states: readonly State[]
  readonly texts: BoardTexts
}

/** All of the editor that a kind's tools can reach. */
export interface BoardSession<Board = unknown> {
  readonly board: Board
  readonly resources: Resources
  /** Ids of the kind's own choosing. */
  readonly selection: readonly string[]
  readonly tool: string
  select(ids: readonly string[]): void
  chooseTool(id: string): void
  /** One step in the history. A `loss` is announced, with a way to undo it. Looks follow the `slots` that it moves. */
  edit(change: {
    label: string
    board: Board
    selection?: readonly string[]
    loss?: string
    slots?: readonly SlotMove[]
    /** Where each cell went, if they all moved. Notes on cells follow. */
    moveCell?(cell: Cell): Cell
  }): void
  /** Says why something could not be done. */
  refuse(message: string): void
}

export interface EditorProps<Board, State> {
  readonly session: BoardSession<Board>
  /** A position from the solution, to show in place of the start. */
  readonly preview?: State
  readonly idleParts: readonly string[]
  readonly faults: readonly BoardFault[]
  /** Of this very board, once the solver has it, and unless the solver is hidden. */
  readonly insight?: Insight
  /** Chooses one of the project's images. An empty id is none. */
  ImageField(props: { readonly label: string; readonly value: string; onCommit(id: string): void }): ReactNode
}

export interface Tool {
  readonly id: string
  readonly label: string
  readonly icon: LucideIcon
  readonly shortcut: string
  /** Shown in the status bar while the tool is chosen. */
  readonly hint: string
}

export interface BoardCommand<Board> {
  readonly id: string
  readonly label: string
  readonly shortcut?: string
  /** Gives the command a button on the toolbar. */
  readonly icon?: LucideIcon
  applies?(session: BoardSession<Board>): boolean
  run(session: BoardSession<Board>): void
}

/** What the Edit menu does while the board has the focus. */
export interface SelectionActions<Board> {
  selectAll(session: BoardSession<Board>): void
  remove(session: BoardSession<Board>): void
  duplicate(session: BoardSession<Board>): void
  /** Plain text for the selection, or for the whole board if nothing is selected. */
  copy(session: BoardSession<Board>): string
  /** Returns false for text that is not a selection of this kind. */
  paste(session: BoardSession<Board>, text: string): boolean
}
