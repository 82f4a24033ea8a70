import type { BoardFault } from '@/core/kind'
import type { Message } from '@/core/messages/message'
import type { Board } from './board'
import type { Engine } from './solver/engine'
import type { Layout } from './solver/layout'
import type { State } from './state'

/** It starts the ids of a kind's messages and the keys of its slots. */
export type GameId = 'match3' | 'dots'

/**
 * What sets one of these kinds apart, for the code that they share. That code calls every coloured piece a gem.
 * An `Option` is a move in the engine's own form.
 */
export interface Game<Move = unknown, Option = unknown> {
  readonly id: GameId
  readonly label: string
  /** What designers call a gem, and one of each colour. */
  readonly noun: string
  readonly names: readonly string[]
  /** How each bot plays. */
  readonly skills: { readonly greedy: string; readonly skilled: string }
  /** What players call so many gems of a colour, without the number. */
  nameOf(colour: number, count: number): Message
  /** What they call the gem in a cell. */
  partName(cell: Message): Message
  /** The starting position. A board with faults has one too, so that it can be drawn. */
  openingOf(board: Board): State
  openingFaults(board: Board): BoardFault[]
  engineFor(layout: Layout): Engine<Option>
  moveOf(option: Option): Move
}
