import { type Cell, minus } from '@/core/grid'
import { type Message, message } from '@/core/messages/message'
import { type Board, indexOf, sizeOf } from '../board'
import type { GameId } from '../game'
import type { Beat, Blast, State } from '../state'
import type { Motion } from './Field'

const MILLISECONDS = { pop: 190, blast: 320, fall: 150, fallPerRow: 35, shuffle: 420 }
/** Each beat of a cascade is this much quicker than the last, down to a floor, so that a long one does not drag. */
const HASTE = { share: 0.95, floor: 0.45 }

/** One stretch of a move's animation. */
export interface Scene {
  readonly state: State
  readonly milliseconds: number
  readonly blasts?: readonly Blast[]
  readonly caption?: Message
  motionAt(cell: Cell): Motion | undefined
}

/** All that follows from the player's own action, which the kind shows itself. */
export function scenesOf(id: GameId, board: Board, start: State, beats: readonly Beat[]): Scene[] {
  const { width, height } = sizeOf(board)
  const middle = { x: (width - 1) / 2, y: (height - 1) / 2 }
  return beats.flatMap((beat, index): Scene[] => {
    const before = beats[index - 1]?.state ?? start
    const pace = Math.max(HASTE.floor, HASTE.share ** index)
    switch (beat.type) {
      case 'clear': {
        const motionAt = (cell: Cell): Motion | undefined => {
          const at = indexOf(board, cell)
          return beat.struck[at]
            ? { name: beat.state.blockers[at] || beat.state.gems[at] ? 'crack' : 'pop' }
            : undefined
        }
        const milliseconds = pace * (beat.blasts.length > 0 ? MILLISECONDS.blast : MILLISECONDS.pop)
        return [{ state: before, milliseconds, blasts: beat.blasts, motionAt }]
      }
      case 'fall': {
        const motionAt = (cell: Cell): Motion | undefined => {
          const drop = beat.drops[indexOf(board, cell)]
          return drop ? { name: 'fall', from: { x: 0, y: -drop } } : undefined
        }
        const milliseconds = pace * (MILLISECONDS.fall + MILLISECONDS.fallPerRow * Math.max(...beat.drops))
        return [{ state: beat.state, milliseconds, motionAt }]
      }
      case 'shuffle':
        return (['gather', 'scatter'] as const).map((name) => ({
          state: name === 'gather' ? before : beat.state,
          milliseconds: MILLISECONDS.shuffle,
          caption: message(`${id}.reshuffling`),
          motionAt: (cell) => (before.gems[indexOf(board, cell)] ? { name, to: minus(middle, cell) } : undefined),
        }))
      default:
        return []
    }
  })
}
