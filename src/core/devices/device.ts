import type { BoardTexts } from '../languages/text'
import type { Value } from '../messages/message'

/** A kind whose player must know an answer, not work it out. A wrong answer is `lost`. */
export interface Device<Board, State = unknown> {
  /** The answer in a few words, for lists: "4 presses". */
  describe(board: Board): string
  /** Nothing if there is no end to what can be entered. */
  odds(board: Board): Odds | undefined
  /** The answer is one move, so there is no progress to show. */
  readonly isAnsweredAtOnce?: boolean
  /** The designer's own words for the wrong answer that ended an attempt. */
  reply?(board: Board, state: State, texts?: BoardTexts): string | undefined
  /** For an answer that one hint would give away: the words of each hint in turn. Only the last points at the move. */
  leads?(board: Board, texts?: BoardTexts): Value[]
  /** The least time in which the right answer can be given. */
  leastSeconds?(board: Board): number
  /** How long it takes to show the player the answer, at the start of each attempt. */
  secondsToShow?(board: Board): number
  /** Without it, the Unreal export leaves the level out. */
  readonly inEngine?: EngineForm<Board>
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
  /** The tags that a game needs for the device, whether or not the answer has them. */
  tagsOf?(board: Board): readonly string[]
  /** Builds a board from an answer. Missing details come from `known`, or get defaults that make the board playable. */
  boardFor(answer: Answer, known: Board | undefined): Board
}

/** The figures that decide the chance of passing by guessing. */
export interface Odds {
  /** How many different answers can be entered, timing aside. */
  readonly answers: number
  /** The chance that taps at random moments are all in time. Absent where time is not judged. */
  readonly inTime?: number
}
