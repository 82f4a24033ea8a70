import type { ReactNode } from 'react'
import type { Message } from '@/core/messages/message'
import type { Game } from '../game'

export interface PieceProps {
  /** As the state has it: a gem's bits, or a number of layers. */
  readonly value: number
}

/** How a kind's gems look and are spoken of, for the views that the kinds share. */
export interface Cast {
  readonly game: Game
  readonly isChequered: boolean
  /** Drawn about the origin, in cells. */
  Gem(props: PieceProps): ReactNode
  gemName(gem: number): Message
}
