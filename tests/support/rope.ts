import { boardOf, draft } from '@/kinds/rope/building'
import { rope } from '@/kinds/rope/kind'

export const DROP = boardOf({ x: 4000, y: 6800 }, { x: 4000, y: 1000 }, [
  draft('rope', 4000, 9200),
  draft('pickup', 4000, 4000),
])

/** The second cut must come near the top of the swing. */
export const SWING = boardOf({ x: 1600, y: 7000 }, { x: 6600, y: 1000 }, [
  draft('rope', 900, 9000),
  draft('rope', 4000, 9000),
  draft('pickup', 6300, 4300),
  draft('spikes', 2600, 1200, { width: 4000 }),
])

export const FOUR_ROPES = boardOf({ x: 4000, y: 6500 }, { x: 6400, y: 1000 }, [
  draft('rope', 1200, 7600),
  draft('rope', 3000, 9400, { slack: 1000 }),
  draft('rope', 5200, 9400, { slack: 600 }),
  draft('rope', 6800, 7600),
  draft('pickup', 6400, 3200),
])

export const cut = (piece, tick) => ({ tick, action: 'cut', piece })

/** Stops at a move that is refused, or at the end of the attempt. */
export const playMoves = (board, moves) =>
  moves.reduce((state, move) => rope.apply(board, state, move).state ?? state, rope.start(board, ''))
