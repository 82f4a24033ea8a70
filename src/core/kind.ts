import type { ZodType } from 'zod'

/** The pure rules of one kind of puzzle. Shared code holds these with `unknown` boards and never asks which it has. */
export interface Kind<Board = unknown, State = unknown, Move = unknown> {
  readonly id: string
  /** What designers call it. */
  readonly label: string
  /** Raise it when the solver's answers can change, so that cached verdicts expire. */
  readonly solverVersion: number
  /** Shape only: an unfinished draft must still save. */
  readonly board: ZodType<Board>
  /** The settings that a new or imported level starts with. */
  readonly levelDefaults: { readonly parMoves?: number | 'auto'; readonly parTime?: number }
  readonly text?: TextFormat<Board>
  /** Whether `status` can say `lost`. */
  readonly canLose: boolean
  /** Another program plays it. Here it only has a stand-in, which proves nothing, and none can be made. */
  readonly isExternal?: boolean
  readonly device?: Device<Board>
  blank(): Board
  /** Cheap. The solver and play only see boards with no faults. */
  check(board: Board): BoardFault[]
  start(board: Board, seed: string): State
  apply(board: Board, state: State, move: Move): Step<State> | Rejected
  status(board: Board, state: State): 'playing' | 'won' | 'lost'
  solve(board: Board, from: State, budget: Budget): Verdict<Move>
  /** What a hint or a tutorial can point at. The play view marks each with `data-part`. */
  parts(board: Board): Part[]
  /** How a hand makes a legal move. */
  gesture(board: Board, state: State, move: Move): Gesture
  /** The same text for boards that differ only by rotation, mirroring or lettering. */
  canonical?(board: Board): string
  count?(board: Board, budget: Budget): Count
  /** The parts that could each be removed without changing the length of this shortest solution. */
  idleParts?(board: Board, solution: readonly Move[], budget: Budget): string[]
}

/** A kind whose player must know an answer, not work it out. A wrong answer is `lost`. */
export interface Device<Board> {
  /** The answer in a few words, for lists: "4 presses". */
  describe(board: Board): string
  odds(board: Board): Odds
  /** The least time in which the right answer can be given. */
  leastSeconds?(board: Board): number
  /** How long it takes to show the player the answer, at the start of each attempt. */
  secondsToShow?(board: Board): number
  readonly inEngine: EngineForm<Board>
}

/** A device's answer in the few fields that a game engine's data asset has. */
export interface Answer {
  readonly entries: readonly number[]
  readonly values: readonly string[]
  readonly times: readonly number[]
  readonly toggles: readonly string[]
  readonly tolerance: number
  /** What can be pressed. */
  readonly inputs: readonly number[]
}

export interface EngineForm<Board> {
  /** The engine's names for this sort of puzzle, and for its sort of input. */
  readonly type: string
  readonly inputType: string
  /** Just the fields that this device uses. */
  answerOf(board: Board): Partial<Answer>
  /** What an answer does not say comes from the `known` board, or is filled in so that the board can be played. */
  boardFor(answer: Answer, known: Board | undefined): Board
}

/** What a blind guesser is up against. */
export interface Odds {
  /** How many different answers can be entered, timing aside. */
  readonly answers: number
  /** The chance that taps at random moments are all in time. Absent where time is not judged. */
  readonly inTime?: number
}

export interface Part {
  readonly id: string
  readonly name: string
  /** What a player must learn to use it, in the plural: "walls". */
  readonly sort: string
}

export interface Gesture {
  readonly part: string
  /** A drag's stops, as offsets from the part: in the units of its SVG, or else in its own heights. A tap has none. */
  readonly path?: readonly { readonly x: number; readonly y: number }[]
  /** For a hint, where pointing does not say it all. */
  readonly words?: string
}

export interface BoardFault {
  readonly message: string
  readonly cell?: { readonly x: number; readonly y: number }
}

export interface Step<State> {
  readonly state: State
  /** How many moves it counts as. */
  readonly cost: number
}

export interface Rejected {
  readonly rejected: string
}

/** Counts work, not time, so that a verdict is the same on every machine. */
export interface Budget {
  readonly nodes: number
}

export type Verdict<Move = unknown> =
  | { readonly type: 'solved'; readonly solution: readonly Move[]; readonly optimal: boolean }
  | { readonly type: 'unsolvable' }
  | { readonly type: 'unknown' }

export interface Count {
  readonly of: 'states' | 'solutions'
  readonly total: number
  readonly complete: boolean
}

/** What a bare text file cannot say for itself. Each kind takes the options that it knows. */
export interface ReadOptions {
  readonly metric?: string
  readonly goal?: string
}

export interface NamedBoard<Board = unknown> {
  readonly name: string
  readonly board: Board
}

export interface TextFormat<Board> {
  /** What `read` takes, for the message about a file that holds none of it. */
  readonly describes: string
  /** Returns nothing for text of another kind, and throws an `InputError` for a broken puzzle of this one. */
  read(text: string, options: ReadOptions): NamedBoard<Board>[]
}

export type Kinds = ReadonlyMap<string, Kind>
