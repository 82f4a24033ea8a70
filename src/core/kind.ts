import type { ZodObject, ZodType } from 'zod'
import type { Slot } from './art/skin'
import type { Device } from './devices/device'
import type { TypedAnswers } from './devices/typed-answers'
import type { Generator } from './generation/generator'
import type { SourceText } from './languages/text'
import type { Catalogue, Message, Value } from './messages/message'
import type { Resources } from './resources/registry'
import type { ResourceRef } from './resources/type'
import type { RuleSet } from './rule-sets/schema'
import type { Reading, ReadOptions } from './text/reading'

/** The pure rules of one kind of puzzle. Shared code holds these with `unknown` boards, and goes by what each declares. */
export interface Kind<Board = unknown, State = unknown, Move = unknown, Findings = unknown> {
  readonly id: string
  /** What designers call it. */
  readonly label: string
  /** Its texts for players, from its `messages.ts`. In a web build it is empty, as the page has them parsed. */
  readonly catalogue?: Catalogue
  /** Checks only the shape, so that an unfinished draft can still be saved. */
  readonly board: ZodType<Board>
  /** The settings that a new or imported level starts with. A kind counts moves only if its par starts as "auto". */
  readonly levelDefaults: {
    readonly parMoves?: number | 'auto'
    readonly parTime?: number
    readonly config?: { readonly maxAttempts: number }
  }
  readonly text?: TextFormat<Board>
  /** A short way to type and print moves on the command line. */
  readonly letters?: MoveLetters<Move>
  /** Whether `status` can say `lost`. */
  readonly canLose: boolean
  /** Moves reveal hidden information, so the kind has no undo or restart. */
  readonly movesReveal?: boolean
  /** Whether this board's own rules take undo or restart away. */
  forbids?(board: Board, action: 'undo' | 'restart'): boolean
  /** Another program plays this kind. The editor has only a placeholder, which it cannot solve or create. */
  readonly isExternal?: boolean
  readonly device?: Device<Board, State>
  readonly typedAnswers?: TypedAnswers<Board, Move>
  /** The player deduces the answer, so a board with several is an error. */
  readonly mustBeUnique?: boolean
  /** The solver does not look for the shortest solution, so no `unproven` warning is given. */
  readonly isOpenEnded?: boolean
  readonly generator?: Generator<Board>
  readonly bots?: Bots<Board>
  /** The project's resources that the board refers to. */
  uses?(board: Board): ResourceRef[]
  /** The board with its references to `from` changed to `id`, and nothing else. A kind that has `uses` needs it. */
  relink?(board: Board, from: ResourceRef, id: string): Board
  /**
   * Adapts the board to another loaded resource, or a new version of its own. `from` is undefined if it was missing.
   */
  refit?(board: Board, to: unknown, from: unknown): { readonly board: Board; readonly loss?: string }
  /**
   * A digest of the part of a resource's stored data that decides verdicts, or recorded runs. Without this, the whole
   * counts. It is the kind's to say, since only the kind can read a rule set.
   */
  essenceOf?(data: unknown, of: 'verdicts' | 'runs'): string
  /**
   * For a board with words or pictures that decide nothing: the plain data that decides its verdict, and that which makes
   * it the same puzzle to a tester. Without this, the whole counts. A run keeps and replays its own board either way.
   */
  essenceOfBoard?(board: Board, of: 'verdicts' | 'runs'): unknown
  /** The parts of a resource, such as words, that an export must carry for this board to be played. */
  neededInPlay?(board: Board, resource: ResourceRef): readonly string[]
  /**
   * For a kind whose boards mean nothing without their resources. Returns the members that need them, which replace the
   * kind's own. It runs at every edit of a resource, so it must leave all work to those members.
   */
  bind?(resources: Resources): Partial<Kind<Board, State, Move, Findings>>
  /**
   * Returns the members that need resources, large code or tables, which replace the kind's own. `boards` is for
   * choosing tables. `blank`, `check`, `start`, `status`, `parts`, `canonical` and the Picture must work without it,
   * once the kind is bound.
   */
  prepare?(
    resources: Resources,
    cache: TableCache,
    boards: readonly Board[],
  ): Promise<Partial<Kind<Board, State, Move, Findings>>>
  /** On a bound or prepared kind, the resources that it was given. */
  readonly resources?: Resources
  /** What the board says to players. A board is never translated itself: its view asks `useBoardText` for each. */
  texts?(board: Board): SourceText[]
  /** As `texts`, for what a resource says, whichever boards use it. `bind` gives it. */
  resourceTexts?(resource: ResourceRef): SourceText[]
  blank(): Board
  /** Cheap. The solver and play only see boards with no faults. */
  check(board: Board): BoardFault[]
  /** What is wrong with a resource that this kind reads, whichever boards use it. `bind` gives it. */
  checkResource?(resource: ResourceRef): ResourceFault[]
  /** For a rule set whose conflict was just settled. It gives the same one if there is nothing to mend. */
  mendMerged?(ruleSet: RuleSet): RuleSet
  /** `bind` gives it. */
  readonly forEngines?: ForEngines<Board, State, Move>
  start(board: Board, seed: string): State
  apply(board: Board, state: State, move: Move): Step<State> | Rejected
  status(board: Board, state: State): 'playing' | 'won' | 'lost'
  /** For `replay`: the names of what each cell holds, in lower case and sorted, by row and column. */
  cellsOf?(board: Board, state: State): string[][][]
  solve(board: Board, from: State, budget: Budget): Verdict<Move, Findings>
  /** Describes a board beyond its verdict, such as its difficulty. Runs in a worker after every edit. */
  examine?(board: Board, verdict: Verdict<Move, Findings>, budget: Budget, detail: 'brief' | 'full'): Insight
  /**
   * The next move, where a whole solution would be long or would not be the step that a person should take next.
   * `findings` gives those of solving from the start, which is done once for all of a puzzle's hints.
   */
  hint?(board: Board, state: State, budget: Budget, findings?: () => Findings | undefined): Move | undefined
  /** The unfinished part of a hint given in `from`, if it still applies in `state`. It costs the player no new hint. */
  restOfHint?(board: Board, from: State, hint: Move, state: State): Move | undefined
  /** Equal for states that differ only in what no hint reads, such as pencil marks. Without it, all of a state counts. */
  positionKey?(board: Board, state: State): string
  /** Whether it is proven that no solution keeps all that the player has entered. */
  hasMistake?(board: Board, state: State, budget: Budget): boolean
  /** What a tutorial's step relies on, besides its part being there and its move being legal. Plain data. */
  premiseOf?(board: Board, state: State, lesson: Lesson<Move>): unknown
  /** What a hint or a tutorial can point at. The play view marks each with `data-part`. */
  parts(board: Board): Part[]
  /**
   * The things on this board that a designer can give a look, with the slots that they fall back on. Cheap, and it takes
   * a board with faults. Views ask for each with `useLooks`, and mark what it draws with `data-slot`.
   */
  slots?(board: Board): Slot[]
  /** For a kind whose slots belong to a resource: the key with `from` changed to `id`. Any other key stays as it is. */
  relinkSlot?(key: string, from: ResourceRef, id: string): string
  /** The gesture that a hint or a tutorial shows for a legal move. */
  gesture(board: Board, state: State, move: Move): Gesture
  /** The same text for boards that differ only by rotation, mirroring or lettering. */
  canonical?(board: Board): string
  count?(board: Board, budget: Budget): Count
  /** The parts that could each be removed without changing the shortest solution's length, or the only solution. */
  idleParts?(board: Board, solution: readonly Move[], budget: Budget): string[]
  /** For a kind whose rules have named mechanics, such as "Ice". `bind` gives it. */
  readonly mechanics?: Mechanics<Board, Move>
  /**
   * Small changes, the best first, that leave the `pinned` parts where they are. Each result is proven, and
   * none lets a player skip the mechanic that the level `teaches`.
   */
  suggest?(
    board: Board,
    aim: Aim,
    pinned: readonly string[],
    onProgress: (done: number) => void,
    teaches?: string,
  ): Suggestion<Board>[]
  /** What those parts are called, if not pieces. */
  readonly partNoun?: string
  /** A small change that is proven to leave one solution, where finding it is too slow for the editor's own thread. */
  makeUnique?(board: Board, budget: Budget, onProgress: (done: number) => void): Repair<Board>
  /**
   * A few words for a move that a picture of its result does not show, such as an aim. Designers read them. It gets the
   * solution's `earlier` moves and no state, since replaying some kinds takes their physics.
   */
  describeMove?(move: Move, board: Board, earlier: readonly Move[]): string
}

/** What a kind adds to the exports for engines, if a game could not read its boards and resources as they are stored. */
export interface ForEngines<Board, State, Move> {
  /** Of what the members of these names return. */
  readonly schemas: { readonly board: ZodObject; readonly testCase: ZodObject }
  /** Fields to add to the stored board's. */
  board(board: Board): object
  /** In the form that its type's `inEngine` describes. Nothing for a resource that the kind does not convert. */
  resource(resource: ResourceRef): object | undefined
  /** A solution with every position, to test a studio's own code. `states` has the start too. Nothing if too large. */
  testCase(board: Board, solution: readonly Move[], states: readonly State[]): object | undefined
}

export interface Mechanics<Board, Move> {
  /** All that the board's rules have, in their order. Cheap. */
  named(board: Board): readonly string[]
  /** Those that can act on this board. Cheap. */
  present(board: Board): readonly string[]
  /** Of each that is present. */
  judge(board: Board, known: Solution<Move>, budget: Budget): MechanicUse<Move>[]
}

/** A skippable mechanic comes with a solution under the real rules that avoids it, `optimal` if none such is shorter. */
export type MechanicUse<Move = unknown> = { readonly name: string } & (
  | { readonly type: 'needed' | 'unknown' }
  | ({ readonly type: 'skippable' } & Solution<Move>)
)

export interface Solution<Move = unknown> {
  readonly solution: readonly Move[]
  readonly optimal: boolean
}

export type Aim = 'harder' | 'solvable'

/** `words` say what changed, or why nothing did. The `selection` shows where. */
export type Repair<Board = unknown> =
  { readonly words: string } | { readonly words: string; readonly board: Board; readonly selection: readonly string[] }

export interface Suggestion<Board = unknown> {
  readonly label: string
  readonly board: Board
  readonly moves: number
}

/**
 * What `examine` says about a board, as plain data. A brief one needs only `solutions`, `leastMoves`, `par`,
 * `answer`, `headline` and `explanation`.
 */
export interface Insight {
  /** In place of "Solvable in 12 moves" or "No solution". It must fit a row of the list. */
  readonly headline?: string
  /** A few words each, beside the headline. */
  readonly facts?: readonly string[]
  /** Why it is unsolvable or ambiguous, and what to do. */
  readonly explanation?: string
  /** What a designer should know of a board that can be played. Each says what to do, and is listed as a problem. */
  readonly warnings?: readonly string[]
  /** Faults of a resource that only playing shows. Each is listed once, however many levels meet it. */
  readonly resourceFaults?: readonly ResourceFault[]
  /** 0, 1, or 2 for several. Absent if the budget ran out before that was settled. */
  readonly solutions?: number
  /** The fewest moves that a player could need, if the solution is only one of several ways to enter the answer. */
  readonly leastMoves?: number
  /** The moves for an automatic par, if the solution rests on what a player cannot see. Never fewer than its own. */
  readonly par?: number
  /** The solved cells, row by row. */
  readonly answer?: string
  /** Figures that bear on difficulty, by a short label such as "Moves". Higher is harder. */
  readonly measures?: Readonly<Record<string, number>>
  /** From 0 for a first lesson to 100 for the hardest that people play. 50 takes a casual player some five minutes. */
  readonly difficulty?: number
  /** For the kind's own editor, such as the cells to shade. */
  readonly marks?: Readonly<Record<string, readonly number[]>>
}

/** Returns a slow-to-build table from storage or from `build`, or undefined. A changed table must get a new name. */
export type TableCache = (
  name: string,
  build: (onProgress: (done: number) => void) => Uint8Array,
) => Promise<Uint8Array | undefined>

/** For a kind with luck in it: players that, like a person, cannot see what is to come. */
export interface Bots<Board> {
  /** The weakest first. A label is an adjective, as in "Greedy bot". */
  readonly skills: readonly { readonly id: string; readonly label: string; readonly description: string }[]
  /** Plays one game with the seed's luck. Returns the number of moves if it won within `mostMoves`. */
  play(board: Board, skill: string, seed: string, mostMoves: number): number | undefined
}

export interface Part {
  readonly id: string
  readonly name: Value
  /** The type of part, in the plural, such as "walls". The tutorial check uses it to find types that are not taught. */
  readonly sort: string
}

/** A tutorial's step, as a kind sees it. */
export interface Lesson<Move = unknown> {
  readonly target: string
  readonly tap: boolean
  readonly move?: Move
}

export interface Gesture {
  readonly part: string
  /** A drag's stops, as offsets from the part: in the units of its SVG, or else in its own heights. A tap has none. */
  readonly path?: readonly { readonly x: number; readonly y: number }[]
  /** For a hint, where pointing does not say it all. */
  readonly words?: Value
  /** Other parts that the words speak of. */
  readonly related?: readonly string[]
}

export interface BoardFault {
  readonly message: string
  readonly cell?: { readonly x: number; readonly y: number }
  /** A fault of a resource that only this board brings out. It is listed on the resource. */
  readonly cause?: ResourceFault
}

/** A mistake in a resource's text. Lines and columns count from 1. */
export interface ResourceFault {
  readonly resource: ResourceRef
  readonly severity: 'error' | 'warning'
  readonly line: number
  /** Absent if the fault is a whole line's. The message then names the line. */
  readonly column?: number
  readonly message: string
  /** Tells an accepted warning from others, and stays the same when its line moves. The default is the message. */
  readonly identity?: string
}

export interface Step<State> {
  readonly state: State
  /** How many moves it counts as. */
  readonly cost: number
}

export interface Rejected {
  readonly rejected: Message
}

/** Counts work, not time, so that a verdict is the same on every machine. */
export interface Budget {
  readonly nodes: number
  /** The moves that a player has left. An open-ended solver may keep searching for a solution that fits. */
  readonly mostMoves?: number
}

export type Verdict<Move = unknown, Findings = unknown> = (
  | ({ readonly type: 'solved' } & Solution<Move>)
  | { readonly type: 'unsolvable' }
  | { readonly type: 'unknown' }
) & {
  /** What the search learned on the way, so that `examine` need not search again. It is never stored. */
  readonly findings?: Findings
}

export interface Count {
  readonly of: 'states' | 'solutions'
  readonly total: number
  readonly complete: boolean
}

export interface NamedBoard<Board = unknown> {
  readonly name: string
  readonly board: Board
}

export interface TextFormat<Board> {
  /** What `read` takes, for the message about a file that holds none of it. */
  readonly describes: string
  /** Finds no boards in text of another kind, and throws an `InputError` for what is surely a broken puzzle of this one. */
  read(text: string, options: ReadOptions): Reading<Board>
}

export interface MoveLetters<Move> {
  /** What `read` takes, for the message about other text. */
  readonly describes: string
  /** Both return nothing if they cannot give every move. */
  read(text: string): Move[] | undefined
  write(moves: readonly Move[]): string | undefined
}

export type Kinds = ReadonlyMap<string, Kind>
